"""The server's standard input."""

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
