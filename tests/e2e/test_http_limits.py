"""What the --http port puts up with."""

import gzip
import json
import os
import re
import resource
import socket

from hosting import fetch
from league import TOKEN, LeagueTest, Listener, api

POST = b"POST /api/v1/%s HTTP/1.1\r\nConnection: close\r\nAuthorization: Bearer " + TOKEN.encode() + b"\r\n"


class HttpLimits(LeagueTest):
    def connect(self, server, start):
        port = int(re.search(r"serving http://\S+:(\d+)", server.err)[1])
        connection = self.enterContext(socket.create_connection(("127.0.0.1", port), timeout=30))
        connection.sendall(start)
        return connection

    def answer_to(self, server, request):
        with self.connect(server, request).makefile("rb") as stream:
            head, body = stream.read().split(b"\r\n\r\n", 1)
        return int(head.split()[1]), list(json.loads(body))

    def test_500_stalled_connections_take_no_thread_and_shut_nobody_out(self):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
        server = self.start_league("--web", "127.0.0.1:0")
        listener = Listener(server)
        for _ in range(500):
            self.connect(server, b"GET /healthz HTTP/1.1\r\nHost:")
        self.assertEqual(fetch(server, "/healthz"), (200, "ok\n"))
        self.assertLessEqual(len(os.listdir(f"/proc/{server.popen.pid}/task")), 16)
        api(server, "ban", player="10.0.0.7")
        listener.wait_for("act")

    def test_every_failure_is_an_error_in_json(self):
        server = self.start_league()
        packed = gzip.compress(b" " * 1_000_000)
        packed_length = b"Content-Length: %d\r\n\r\n" % len(packed)
        chunk = b"400\r\n" + b" " * 1024 + b"\r\n"
        for status, request in [
            (431, b"GET /healthz HTTP/1.1\r\n" + b"A: b\r\n" * 20_000 + b"\r\n"),
            (413, POST % b"say" + b"Content-Length: 50000\r\n\r\n" + b" " * 50_000),
            (413, POST % b"say" + b"Transfer-Encoding: chunked\r\n\r\n" + chunk * 50),
            (415, POST % b"say" + b"Content-Encoding: gzip\r\n" + packed_length + packed),
            (400, b"\x16\x03\x01 not HTTP\r\n\r\n"),
            (400, POST % b"say" + b"\r\n"),
            (404, POST % b"dance" + b"\r\n"),
            (405, POST % b"status" + b"\r\n"),
            (401, b"POST /admin HTTP/1.1\r\nConnection: close\r\n\r\n"),
        ]:
            self.assertEqual(self.answer_to(server, request), (status, ["error"]), request[:60])

    def test_a_post_needs_no_body(self):
        self.assertEqual(self.answer_to(self.start_league(), POST % b"reload" + b"\r\n"), (200, ["message"]))
