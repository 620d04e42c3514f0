"""The server's standard input."""

import os
import re

from hosting import LOOPBACK, HostingTest
from programs import BIN, wait_for


class Console(HostingTest):
    def test_a_line_is_run_whole_or_not_at_all(self):
        lines = ["ban 10.0.0.7" + 5000 * " " + "1h", "ban 10.0.0.8 1h", "ban 10.0.0.9"]
        typed = self.write("typed", "\n".join(lines))
        server = self.spawn("sh", "-c", 'exec "$@" < "$0"', typed, BIN / "kickabout-server", *LOOPBACK)
        wait_for(lambda: server.out.count("\n") == 3, "three answers")
        self.assertRegex(server.out, "too long.*\nbanned 10.0.0.8 until.*\nbanned 10.0.0.9")
        self.assertEqual(re.findall(r"10\.0\.0\.\d", self.admin("bans")), ["10.0.0.8", "10.0.0.9"])

    def at_a_terminal(self, *words):
        """Gives the program, and a function that types a line for it."""
        keyboard, terminal = os.openpty()
        for end in (keyboard, terminal):
            self.addCleanup(os.close, end)
        redirect = ("sh", "-c", 'exec "$@" < "$0"', os.ttyname(terminal))
        program = self.spawn(*redirect, BIN / "kickabout-server", *words)
        return program, lambda line: os.write(keyboard, f"{line}\n".encode())

    def test_a_terminal_asks_before_it_closes_the_season(self):
        server, type_in = self.at_a_terminal(*LOOPBACK)
        for line in ("close-season", "status", "close-season", " Yes"):
            type_in(line)
        wait_for(lambda: "closed season" in server.out, "the season to close")
        question = r"This closes season 1, .*\nGo ahead\? \[y/N\] "
        self.assertRegex(server.out, f"^{question}nothing was done\n{question}closed season 1\n$")

    def test_the_admin_program_asks_only_at_a_terminal_and_without_yes(self):
        self.start_server()
        for answer, code in (("n", 1), ("y", 0)):
            admin, type_in = self.at_a_terminal("admin", "close-season")
            type_in(answer)
            self.assertEqual(admin.wait(), code)
            self.assertIn("This closes season 1,", admin.err)
        admin, _ = self.at_a_terminal("admin", "close-season", "--yes")
        self.assertEqual((admin.wait(), admin.out, admin.err), (0, "closed season 2\n", ""))
        self.assertEqual(self.admin("close-season").strip(), "closed season 3")
