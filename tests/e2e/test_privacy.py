import json
import select
import socket

from hosting import fetch
from league import AUTHORISED, LeagueTest
from programs import wait_for


def holds(datagram, text):
    """Messages are packed to the bit, so text may start anywhere in a byte."""
    bits = int.from_bytes(datagram, "little")
    return any(text.encode() in (bits >> shift).to_bytes(len(datagram), "little") for shift in range(8))


class Privacy(LeagueTest):
    def test_a_capture_holds_no_password_name_or_chat(self):
        password, room_password, name, chat = secrets = "open sesame", "swordfish", "Zebedee", "mind the gap"
        server = self.start_server("--name", "The Den", "--password", password, "--greeting", chat)
        host, port = server.address.split(":")
        tap = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        tap.bind(("127.0.0.1", 0))
        tap.settimeout(30)
        tap.sendto(b"\xff\xff\xff\xff\x01".ljust(256, b"\0"), (host, int(port)))
        self.assertTrue(holds(tap.recv(2000), "The Den"), "the search finds what is public")

        client = self.start(
            "kickabout-bots", "--connect", f"127.0.0.1:{tap.getsockname()[1]}", "--password", password,
            "--room", "den", "--room-password", room_password, "--name", name, "--seconds", 1,
        )
        capture, client_address = [], None
        while client.popen.poll() is None:
            if select.select([tap], [], [], 0.1)[0]:
                datagram, sender = tap.recvfrom(2000)
                capture.append(datagram)
                from_server = sender[1] == int(port)
                client_address = client_address if from_server else sender
                tap.sendto(datagram, client_address if from_server else (host, int(port)))
        self.assertEqual(client.wait(), 0, client.err)
        self.assertEqual([text for text in secrets if any(holds(each, text) for each in capture)], [])

    def test_a_changed_key_stops_the_password_until_it_is_trusted(self):
        def join(*flags):
            return self.start(
                "kickabout", "--headless", "--fps", 5, "--connect", server.address, "--seconds", 0.1, *flags
            )

        server = self.start_server("--password", "olé", "--data-dir", self.folder / "first")
        self.assert_fails(join(), 1, "needs a password", "--password")
        self.assertEqual(join("--password", "olé").wait(), 0)
        server.stop()
        port = server.address.split(":")[1]
        server = self.start_server("--password", "olé", "--data-dir", self.folder / "second", "--port", port)
        self.assert_fails(join("--password", "olé"), 1, "has changed", "--trust-new-key")
        self.assertEqual(join("--password", "olé", "--trust-new-key").wait(), 0)
        self.assertEqual(join("--password", "olé").wait(), 0)

    def test_a_changed_key_is_told_with_no_password_and_stops_no_script(self):
        def log_of_a_visit(*flags):
            game = self.start(
                "kickabout", "--headless", "--fps", 5, "--connect", server.address, "--seconds", 0.1, *flags
            )
            self.assertEqual(game.wait(), 0, game.err)
            return game.err

        server = self.start_server("--data-dir", self.folder / "first")
        self.assertNotIn("has changed", log_of_a_visit())
        server.stop()
        port = server.address.split(":")[1]
        server = self.start_server("--data-dir", self.folder / "second", "--port", port)
        self.assertRegex(log_of_a_visit(), "has changed.*--trust-new-key")
        self.assertNotIn("has changed", log_of_a_visit("--trust-new-key") + log_of_a_visit())

    def test_the_status_of_a_closed_server_names_nobody_to_a_stranger(self):
        def status(headers):
            return fetch(server, "/status", None, headers)[1]

        config = self.write("server.toml", "")
        server = self.start_league("--config", config)
        self.arrive(server, "Zebedee", "--room", "Zebedee's den", "--mode", "football")
        forwarded = {"X-Forwarded-For": "127.0.0.1"}
        self.assertIn("Zebedee", status(forwarded))
        self.admin("--data-dir", self.folder / "data", "allow", "Zebedee")
        for setting in ("password = 'sesame'", "private = true"):
            config.write_text(setting)
            self.admin("--data-dir", self.folder / "data", "reload")
            for headers in ({}, forwarded | AUTHORISED):
                self.assertIn("Zebedee", status(headers))
            for headers in (forwarded, {"Forwarded": "for=192.0.2.7"}, {"x-real-ip": "192.0.2.7"}):
                self.assertNotIn("Zebedee", status(headers))
            hidden, whole = json.loads(status(forwarded)), json.loads(status({}))
            self.assertEqual((hidden["players"], hidden["rooms"][0].keys()), (1, whole["rooms"][0].keys()))

    def test_a_killed_game_gets_its_seat_back_on_a_full_server(self):
        server = self.start_server("--max-players", 1)
        flags = ("--headless", "--fps", 5, "--connect", server.address, "--mode", "football")
        game = self.start("kickabout", *flags)
        wait_for(lambda: " joined " in server.err, "the first run")
        game.popen.kill()
        self.assertEqual(self.start("kickabout", *flags, "--seconds", 0.1).wait(), 0)
        self.assertIn("is back in football-1", server.err)
