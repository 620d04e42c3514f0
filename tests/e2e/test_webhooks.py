"""The webhook, against a stand-in for its receiver."""

import contextlib
import http.server
import itertools
import json
import socket
import threading
import time

from league import LeagueTest, Listener, api
from programs import wait_for


def trickle(start):
    yield start
    while True:
        time.sleep(0.1)
        yield b"x"


class Webhooks(LeagueTest):
    def start_receiver(self, *answers):
        """Gives those answers, each a status and headers or what to stream, and then accepts everything."""
        posts, waiting = [], list(answers)

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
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
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        self.addCleanup(receiver.shutdown)
        return f"http://127.0.0.1:{receiver.server_port}/hook/secret?a=b%20c", posts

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
        server = self.start_league("--webhook", url, "--webhook-format", "discord")
        for name in ("@everyone", "Bob", "Cy"):
            self.arrive(server, name)
        wait_for(lambda: "the webhook is off" in server.err, "it to give up")
        self.arrive(server, "Di")
        server.stop()
        times, _, bodies = zip(*posts)
        self.assertEqual([body["allowed_mentions"] for body in bodies], 3 * [{"parse": []}])
        self.assertNotIn("@everyone", bodies[0]["content"])
        self.assertIn("**Bob** joined", bodies[2]["content"])
        self.assertGreaterEqual(times[1] - times[0], 2)
        self.assertGreaterEqual(times[2] - times[1], 1.5)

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
