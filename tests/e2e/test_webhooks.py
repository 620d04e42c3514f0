"""The webhook, against a stand-in for its receiver."""

import contextlib
import http.server
import itertools
import json
import re
import socket
import ssl
import subprocess
import threading
import time

from league import LeagueTest, Listener, api, page
from programs import BIN, wait_for


def trickle(start):
    yield start
    while True:
        time.sleep(0.1)
        yield b"x"


class Webhooks(LeagueTest):
    def start_receiver(self, *answers, tls=None):
        """Gives those answers, each a status and headers or what to stream, and then accepts everything."""
        posts, waiting = [], list(answers)
        agents = self.agents = set()

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                agents.add(self.headers["User-Agent"])
                posts.append((time.monotonic(), self.path, body))
                answer = waiting.pop(0) if waiting else (204, {})
                if not isinstance(answer, tuple):
                    with contextlib.suppress(OSError):
                        self.wfile.writelines(answer)
                    return
                status, headers = answer
                self.send_response(status)
                for name, value in (headers | {"Content-Length": "0"}).items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        receiver = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        if tls:
            receiver.socket = tls.wrap_socket(receiver.socket, server_side=True)
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        self.addCleanup(receiver.shutdown)
        scheme = "https" if tls else "http"
        return f"{scheme}://127.0.0.1:{receiver.server_port}/hook/secret?a=b%20c", posts

    def test_json_is_tried_again_in_order_and_the_link_stays_out_of_the_log(self):
        url, posts = self.start_receiver((500, {}), (503, {}))
        server = self.start_league("--webhook", url)
        self.play_in_the_den(server, "Ann", "Bob")
        wait_for(lambda: any(body["type"] == "result" for _, _, body in posts), "a result", seconds=90)
        self.assertEqual([body["name"] for _, _, body in posts[:4]], ["Ann", "Ann", "Ann", "Bob"])
        self.assertGreaterEqual(posts[2][0] - posts[1][0], 2)
        self.assertEqual(posts[0][1], "/hook/secret?a=b%20c")
        self.assertIn("is failing", server.err)
        self.assertNotIn("secret", server.err)

    def post_by_https_without_debians_folder(self, is_trusted):
        """As a tarball does on Arch: Debian's OpenSSL, and certificates only in /etc/ssl/certs."""
        key, certificate, store = (self.folder / name for name in ("key.pem", "own.pem", "certs"))
        subprocess.run(
            ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
             "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key,
             "-out", certificate], check=True, capture_output=True,
        )
        store.mkdir()
        if is_trusted:
            (store / "ca-certificates.crt").write_bytes(certificate.read_bytes())
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        url, posts = self.start_receiver(tls=tls)
        unshare = ["unshare", "--map-root-user", "--mount"]
        if self.spawn(*unshare, "test", "-d", "/usr/lib/ssl").wait() != 0:
            self.skipTest("this is not Debian, or mount namespaces are not allowed here")
        for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
            self.env.pop(name, None)
        server = self.spawn(
            *unshare, "sh", "-ec", 'mount -t tmpfs no /usr/lib/ssl; mount -B "$0" /etc/ssl/certs; exec "$@"',
            store, BIN / "kickabout-server", "--bind", "127.0.0.1", "--port", 0, "--webhook", url,
        )
        address = wait_for(lambda: re.search(r"listening on (\S+)\n", server.err), "the server")[1]
        self.start("kickabout-bots", "--connect", address, "--name", "Ann")
        wait_for(lambda: posts or "is failing" in server.err, "a post")
        return [body["name"] for _, _, body in posts]

    def test_https_trusts_the_certificates_of_a_system_that_is_not_debian(self):
        self.assertEqual(self.post_by_https_without_debians_folder(is_trusted=True), ["Ann"])

    def test_https_refuses_a_receiver_that_the_system_does_not_trust(self):
        self.assertEqual(self.post_by_https_without_debians_folder(is_trusted=False), [])

    def test_a_retry_has_the_id_that_the_event_has_on_the_stream(self):
        url, posts = self.start_receiver((500, {}))
        server = self.start_league("--webhook", url)
        listener = Listener(server)
        for name in ("Ann", "Bob"):
            self.arrive(server, name)
        wait_for(lambda: len(posts) == 3, "the posts")
        first, second = ((int(number), event) for number, event, _ in listener.events)
        self.assertEqual([(body["event_id"], body) for _, _, body in posts], [first, first, second])

    def test_an_answer_that_trickles_or_never_ends_is_cut_off(self):
        accepted = b"HTTP/1.1 200 OK\r\n"
        endless = itertools.chain([accepted + b"\r\n"], itertools.repeat(bytes(1000)))
        url, posts = self.start_receiver(trickle(b"HTTP/"), trickle(accepted + b"\r\n"), endless)
        server = self.start_league("--webhook", url)
        for name in ("Ann", "Bob", "Cy"):
            self.arrive(server, name)
        wait_for(lambda: len(posts) == 4, "the posts")
        self.assertEqual([body["name"] for _, _, body in posts], ["Ann", "Ann", "Bob", "Cy"])

    def test_endless_headers_are_refused_at_their_limit(self):
        endless = itertools.chain([b"HTTP/1.1 200 OK\r\n"], itertools.repeat(b"X-Filler: 0123456789\r\n"))
        server = self.start_league("--webhook", self.start_receiver(endless)[0])
        self.arrive(server, "Ann")
        wait_for(lambda: "is failing: header limit exceeded" in server.err, "the refusal")

    def test_what_was_waiting_at_a_kill_is_posted_after_it_and_nothing_else_is(self):
        url, posts = self.start_receiver((204, {}), (429, {"Retry-After": "60"}))
        server = self.start_league("--webhook", url)
        for name in ("Ann", "Bob"):
            self.arrive(server, name)
        wait_for(lambda: len(posts) == 2, "the refusal")
        server.popen.kill()
        server.wait()
        self.start_league("--webhook", url)
        wait_for(lambda: len(posts) == 3, "the post")
        self.assertEqual([body["name"] for _, _, body in posts], ["Ann", "Bob", "Bob"])
        self.assertEqual(posts[1][2], posts[2][2])

    def test_what_is_waiting_at_the_stop_is_posted(self):
        url, posts = self.start_receiver((429, {"Retry-After": "2"}), (503, {}))
        server = self.start_league("--webhook", url)
        for name in ("Ann", "Bob"):
            self.arrive(server, name)
        api(server, "cup-open", name="Shield")
        server.popen.terminate()
        self.assertEqual(server.wait(), 0)
        self.assertCountEqual([body["name"] for _, _, body in posts], 3 * ["Ann"] + ["Shield", "Bob"])

    def test_discord_is_given_the_time_it_asks_for_and_left_alone_once_the_hook_is_gone(self):
        spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5"}
        url, posts = self.start_receiver((429, {"Retry-After": "2"}), (204, spent), (404, {}))
        flags = ("--webhook-format", "discord", "--webhook-events", "join")
        server = self.start_league("--webhook", url, *flags)
        for name in ("@everyone", "Bob", "Cy"):
            self.arrive(server, name)
        wait_for(lambda: "the webhook is off" in server.err, "it to give up")
        self.arrive(server, "Di")
        server.stop()
        self.assertRegex(*self.agents, r"^DiscordBot \(https://\S+, \d+\.\d+\.\d+\)$")
        times, _, bodies = zip(*posts)
        self.assertEqual([body["allowed_mentions"] for body in bodies], 3 * [{"parse": []}])
        self.assertNotIn("@everyone", bodies[0]["content"])
        self.assertIn("**Bob** joined", bodies[2]["content"])
        self.assertGreaterEqual(times[1] - times[0], 2)
        self.assertGreaterEqual(times[2] - times[1], 1.5)

    def test_each_webhook_gets_its_own_events_and_a_cards_link_opens_only_its_replay(self):
        (discord, cards), (script, goals) = self.start_receiver(), self.start_receiver()
        config = self.write("server.toml", f"""
            password = "sesame"
            [[webhook]]
            url = "{discord}"
            format = "discord"
            [[webhook]]
            url = "{script}"
            events = ["goal"]""")
        server = self.start_league("--config", config, "--record", "--web", "127.0.0.1:0")
        flags = ("--password", "sesame", "--room", "Den", "--map", "gale", "--rules", "brisk")
        for name in ("Ann", "Bob"):
            self.arrive(server, name, *flags, "--bots", "off")
        card = wait_for(lambda: cards, "a card", seconds=90)[0][2]["embeds"][0]
        self.assertRegex(card["title"], r"^Ann \d+–\d+ Bob$")
        self.assertEqual({body["type"] for _, _, body in wait_for(lambda: goals, "a goal")}, {"goal"})
        name, permit = re.search(r"\?replay=(.+)#pass=(\w+)>", card["description"]).groups()
        wait_for(lambda: page(server, f"/replay?name={name}&pass={permit}")[0] == 200, "the replay")
        for path in (f"/replay?name={name}", f"/replay?name=a{name}&pass={permit}",
                     f"/matches?name={name}&pass={permit}"):
            self.assertEqual(page(server, path)[0], 403, path)
        api(server, "close-season!")
        lines = wait_for(lambda: [body["content"] for _, _, body in cards if "content" in body], "the news")
        self.assertRegex(lines[0], r"^:trophy: Season 1 is over")

    def test_a_webhook_whose_events_have_changed_posts_nothing_from_before(self):
        url, posts = self.start_receiver()
        server = self.start_league("--webhook", url, "--webhook-events", "result")
        self.arrive(server, "Ann").stop()
        server.stop()
        self.arrive(self.start_league("--webhook", url, "--webhook-events", "join"), "Bob")
        self.assertEqual(wait_for(lambda: posts, "a post")[0][2]["name"], "Bob")
        self.assertEqual(len(list((self.folder / "data").glob("webhook-bookmark*"))), 1)

    def test_a_receiver_that_never_answers_costs_no_match_and_no_result(self):
        silent = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        server = self.start_league("--webhook", f"http://127.0.0.1:{silent.getsockname()[1]}/")
        listener = Listener(server)
        self.play_in_the_den(server, "Ann", "Bob")
        listener.wait_for("result")
        server.popen.terminate()
        self.assertEqual(server.wait(), 0)
        self.assertTrue(api(self.start_league(), "results"))

    def test_a_bad_link_is_refused_without_being_shown(self):
        server = self.start("kickabout-server", "--check", "--webhook", "ftp://example.org/secret")
        self.assert_fails(server, 2, "--webhook")
        self.assertNotIn("secret", server.err)
