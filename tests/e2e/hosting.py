"""What the tests of running a server share."""

import http.client
import json
import re
from pathlib import Path

from programs import ProgramTest, wait_for

ROOT = Path(__file__).resolve().parents[2]
DEPLOY = ROOT / "server/deploy"
LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")


def fetch(server, path, body=None, headers=None):
    connection = http.client.HTTPConnection(re.search(r"serving http://(\S+)", server.err)[1], timeout=30)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        reply = connection.getresponse()
        return reply.status, reply.read().decode(errors="replace")
    finally:
        connection.close()


def status_of(server):
    return json.loads(fetch(server, "/status")[1])


class HostingTest(ProgramTest):
    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start_http_server(self, *flags):
        return self.start_server("--http", "127.0.0.1:0", *flags)

    def start_admin(self, *words):
        return self.start("kickabout-server", "admin", *words)

    def admin(self, *words):
        process = self.start_admin(*words)
        self.assertEqual(process.wait(), 0, process.err)
        return process.out

    def start_player(self, server, name="Ann", *more_flags):
        flags = ("--connect", server.address, "--name", name, "--mode", "football", "--seconds", 0)
        return self.start("kickabout-bots", *flags, *more_flags)

    def join(self, server, name="Ann", *more_flags):
        """Returns once the match is under way."""
        player = self.start_player(server, name, *more_flags)

        def is_playing():
            rooms = status_of(server)["rooms"]
            return any(name in room["players"] and room["phase"] != "warmup" for room in rooms)

        wait_for(is_playing, f"{name} to play")
        return player

    def assert_turned_away(self, player, word):
        self.assertEqual(player.wait(), 1)
        self.assertIn(word, player.out + player.err)
