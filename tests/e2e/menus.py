"""What the tests that drive the real window share."""

import re

from namespaces import NamespaceTest
from programs import read_trace, wait_for


class MenuTest(NamespaceTest):
    def setUp(self):
        super().setUp()
        self.start_display()
        self.trace = self.folder / "trace.jsonl"
        self.seen = 0

    def launch(self, *flags):
        self.game = self.switch.start("kickabout", "--verbose", "--fps", 30, "--trace", self.trace, *flags)
        self.expect("Title > Play")

    def expect(self, focus):
        found = wait_for(lambda: re.compile("menu: " + focus).search(self.game.err, self.seen), focus)
        self.seen = found.end()

    def keys(self, words):
        self.xdotool("key", *words.split())

    def wait_until_confirmed(self, what, wanted):
        wait_for(lambda: any(map(wanted, read_trace(self.trace, "confirmed"))), what, seconds=60)

    def click_through_to_hosting(self):
        for x, y, page in ((200, 300, "Host a game > Start"), (640, 119, "Invite your friends > Play")):
            self.xdotool("mousemove", x, y, "click", 1)
            self.expect(page)
