"""However few files a server may open, its visitors leave enough for the league."""

import contextlib
import os
import re
import resource
import socket

from keeping import DatabaseTest
from programs import BIN, wait_for

UPGRADE = (
    b"GET /play HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


class FewDescriptors(DatabaseTest):
    def start(self, program, *flags):
        return self.spawn("sh", "-c", 'ulimit -n 128 && exec "$@"', "sh", BIN / program, *flags)

    def visit(self, port, request):
        connection = self.enterContext(socket.socket())
        connection.settimeout(0.05)
        with contextlib.suppress(OSError):
            connection.connect(("127.0.0.1", port))
            connection.sendall(request)

    def test_a_crowd_at_every_door_costs_no_ban_result_or_replay(self):
        server = self.start_with_races("--record", "--web", "127.0.0.1:0")
        http, web = map(int, re.findall(r"(?:serving|web on) http://127.0.0.1:(\d+)", server.err))
        for port, request in ((web, UPGRADE + b"\r\n"), (web, b"GET / HTTP/1.1\r\n"), (http, b"GET /")):
            for _ in range(150):
                self.visit(port, request)
        self.assertLess(len(os.listdir(f"/proc/{server.popen.pid}/fd")), 100)
        self.assertIn("banned", self.admin("ban", "10.0.0.7"))
        self.race(server)
        wait_for(lambda: "Ann" in self.admin("results"), "the result")
        wait_for(lambda: list(self.data.rglob("*.replay")), "the replay")
        self.assertIn("raise 'ulimit -n'", server.err)

    def test_if_they_run_out_all_the_same_the_log_says_so(self):
        server = self.start_with_races()
        self.wait_for_metric(server, "database_ok 1")
        resource.prlimit(server.popen.pid, resource.RLIMIT_NOFILE, (10, 128))
        self.race(server)
        wait_for(lambda: re.search("not being stored.*Too many open files", server.err), "the cause")
