import os
import signal
import socket
import subprocess

from hosting import LOOPBACK, HostingTest, fetch, status_of
from programs import BIN, wait_for


def free_udp_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Admin(HostingTest):
    def test_list_and_kick(self):
        server = self.start_http_server("--name", "Friday league")
        player = self.join(server, "Big Bob")
        self.assertIn("Friday league", self.admin("status"))
        self.assertIn("Big Bob", self.admin("rooms"))
        self.assertIn("Big Bob", self.admin("players"))
        self.assert_fails(self.start_admin("kick", "Cy"), 1, "nobody here is called 'Cy'")
        self.assertEqual(self.admin("say", "[a,b]", "--", "--port"), "said: [a,b] --port\n")
        self.assert_fails(self.start_admin("dance"), 2, "help")
        self.admin("kick", "Big Bob", "too", "loud")
        self.assert_turned_away(player, "too loud")

    def test_a_confirmed_ban_survives_kill_9(self):
        server = self.start_http_server()
        self.join(server)
        self.admin("ban", "Ann", "1h", "own goals")
        server.popen.kill()
        server.wait()

        server = self.start_http_server()
        self.assert_turned_away(self.start_player(server), "own goals")
        self.admin("unban", "Ann")
        self.join(server)
        self.assertEqual(len(list(self.folder.rglob("*.sock"))), 1)

    def test_two_servers_have_their_own_keys_and_are_told_apart(self):
        ports = {}
        for name in ("First", "Second"):
            ports[name] = free_udp_port()
            self.start_server("--name", name, "--port", ports[name])
        self.assertEqual(len({file.read_bytes() for file in self.folder.rglob("server.key")}), 2)
        self.assert_fails(self.start_admin("status"), 2, *(f"--port {port}" for port in ports.values()))
        for name, port in ports.items():
            self.assertIn(name, self.admin("status", "--port", port))

    def test_a_long_data_dir(self):
        data = self.folder / ("é " * 60) / ("x" * 200)
        self.assert_fails(self.start_admin("status", "--data-dir", data), 1, "no running server")
        self.start_http_server("--data-dir", data)
        self.assertIn("open", self.admin("status", "--data-dir", data))
        self.assertEqual({file.stat().st_mode & 0o077 for file in (data, *data.iterdir())}, {0})

    def test_reload(self):
        config = self.write("server.toml", 'name = "One"\ncontent = "content"')
        (self.folder / "content").mkdir()
        server = self.start_http_server("--config", config)

        config.write_text('name = "Two"\nagones = true')
        self.assertIn("need a restart: agones", self.admin("reload"))
        config.write_text('name = "Three"\nmax-rooms = 0')
        self.assert_fails(self.start_admin("reload"), 1, "server.toml:2")
        config.write_text('name = "Three"\ncontent = "content"')
        broken = self.write("content/maps/broken.tmx", "<map")
        self.assert_fails(self.start_admin("reload"), 1, "broken.tmx")
        self.assertEqual(status_of(server)["name"], "Two")

        broken.unlink()
        server.popen.send_signal(signal.SIGHUP)
        wait_for(lambda: status_of(server)["name"] == "Three", "the reload")

    def test_http_needs_the_token(self):
        server = self.start_http_server("--data-dir", self.folder)
        token = (self.folder / "admin-token").read_text().strip()
        for header in ("", "Bearer ", f"Bearer {token[:-1]}", f"Bearer {token[:-1]}x", token):
            self.assertEqual(fetch(server, "/admin", "drain", {"Authorization": header})[0], 401)
        bearer = {"Authorization": f"Bearer {token}"}
        self.assertEqual(fetch(server, "/admin", "say hello", bearer), (200, "said: hello\n"))
        self.assertEqual(fetch(server, "/admin", "dance", bearer)[0], 400)
        self.assertEqual(fetch(server, "/admin", "kick Cy", bearer)[0], 409)
        self.assertFalse(status_of(server)["draining"])
        self.assertNotIn(token, server.err)

    def test_console(self):
        command = [BIN / "kickabout-server", *LOOPBACK]
        typed = "help\r\n\ndance\ndrain\n"
        done = subprocess.run(command, input=typed, env=self.env, capture_output=True, text=True, timeout=60)
        self.assertEqual(done.returncode, 0, done.stderr)
        for words in ("Lift a ban", "no command 'dance'", "draining"):
            self.assertIn(words, done.stdout)

    def test_closed_standard_streams(self):
        server = self.spawn("sh", "-c", 'exec "$@" <&- >&-', "sh", BIN / "kickabout-server", *LOOPBACK)
        wait_for(lambda: "listening on" in server.err, "the server")
        self.assertEqual(os.readlink(f"/proc/{server.popen.pid}/fd/0"), "/dev/null")
        self.admin("drain")
        self.assertEqual(server.wait(), 0)

    def test_typing_does_not_stop_a_background_server(self):
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"meant for the shell\n")
        script = 'exec <>"$0"; set -m; "$@" & trap "kill -9 $!" TERM; wait $!'
        command = ("bash", "-c", script, os.ttyname(terminal), BIN / "kickabout-server", *LOOPBACK)
        shell = self.spawn("setsid", *command)
        wait_for(lambda: "listening on" in shell.err, "the server")
        self.admin("drain")
        self.assertEqual(shell.wait(), 0)
        self.assertEqual(shell.out, "")
