"""What the tests of a server's data folder share."""

import sqlite3

from hosting import HostingTest, fetch
from programs import wait_for

ONE_SECOND_RACE = "mode = 'castle'\n[race]\nseconds = 1\ncountdown-ticks = 0\nresult-ticks = 3000"


class DatabaseTest(HostingTest):
    def setUp(self):
        super().setUp()
        self.data = self.folder / "state"
        self.file = self.data / "kickabout.db"
        self.env["STATE_DIRECTORY"] = str(self.data)

    def hold(self, *statements):
        database = sqlite3.connect(self.file, isolation_level=None, timeout=30)
        self.addCleanup(database.close)
        for statement in statements:
            database.execute(statement).fetchall()
        return database

    def start_with_races(self, *flags):
        content = self.write("content/brief.toml", ONE_SECOND_RACE).parent
        return self.start_http_server("--content", content, "--drain-seconds", 0, *flags)

    def race(self, server, name="Ann"):
        return self.start_player(server, name, "--mode", "castle", "--rules", "brief", "--room", name)

    def wait_for_metric(self, server, line):
        wait_for(lambda: f"\nkickabout_{line}\n" in fetch(server, "/metrics")[1], line, seconds=20)
