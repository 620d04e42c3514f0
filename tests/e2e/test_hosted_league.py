"""A game that is hosted from the menu has the league."""

import contextlib
import sqlite3

from menus import MenuTest
from programs import read_trace, wait_for


class HostedLeague(MenuTest):
    def start_hosting(self):
        self.seen = 0
        self.launch("--name", "Hal")
        self.click_through_to_hosting()

    def close_page(self):
        """A key in the same frame would go to the page too."""
        self.keys("Escape")
        frames = len(read_trace(self.trace, "drawn"))
        wait_for(lambda: len(read_trace(self.trace, "drawn")) > frames + 30, "the page to close")

    def stop_hosting(self, in_a_rated_match=False):
        self.keys("Escape")
        self.expect("Menu > ")
        self.keys("Up Return")
        if in_a_rated_match:
            self.expect(r"Stop hosting\? > No")
            self.keys("Right Return")
        self.expect("Title > Play")

    def type_command(self, line):
        self.keys("Return")
        self.expect("Chat > ")
        self.xdotool("type", line)
        self.keys("Return")

    def invite(self, name, *flags):
        flags = ("--name", name, "--mode", "football", "--seconds", 0, *flags)
        return self.switch.start("kickabout-bots", *flags)

    def stored(self, query, folder="host"):
        file = self.folder / ".local/share/kickabout" / folder / "kickabout.db"
        if not file.exists():
            return []
        with contextlib.closing(sqlite3.connect(file, timeout=30)) as database:
            return database.execute(query).fetchall()

    def test_it_keeps_results_bans_and_keys_from_one_game_to_the_next(self):
        self.start_hosting()
        self.close_page()
        self.invite("Bob")
        self.wait_until_confirmed("the kick-off", lambda line: line["phase"] == "play")
        self.type_command("/status")
        self.expect("/status > name")
        self.close_page()
        self.stop_hosting(in_a_rated_match=True)
        people = self.stored("SELECT name, walked_out FROM match_players WHERE key <> '' ORDER BY name")
        self.assertEqual(people, [("Bob", 0), ("Hal", 1)])

        self.click_through_to_hosting()
        self.close_page()
        self.type_command("/ban 127.0.0.1 rude")  # which is the host's own address too
        wait_for(lambda: self.stored("SELECT reason FROM bans") == [("rude",)], "the ban")
        self.stop_hosting()

        self.click_through_to_hosting()
        stranger = self.invite("Pest")
        self.assertEqual(stranger.wait(), 1)
        self.assertIn("rude", stranger.out + stranger.err)
        home = self.folder / ".local/share/kickabout"
        self.assertEqual((home / "host/server.key").read_text(), (home / "host-identity").read_text())
        self.assertEqual(len(self.stored("SELECT DISTINCT key FROM visitors WHERE name = 'Hal'")), 1)

    def test_a_second_copy_hosts_a_league_of_its_own_and_says_so(self):
        self.start_hosting()
        self.start_display()
        self.start_hosting()
        self.assertIn("Another copy of the game is hosting your league", self.game.err)
        self.invite("Bob", "--connect", "127.0.0.1:7761")
        wait_for(lambda: ("Bob",) in self.stored("SELECT name FROM visitors", "host-2"), "Bob's visit")

    def test_a_lost_league_is_reported_and_left_alone_and_the_game_goes_on(self):
        folder = self.folder / ".local/share/kickabout/host"
        folder.mkdir(parents=True)
        (folder / "league-exists").touch()
        self.start_hosting()
        self.assertRegex(self.game.err, "this game will keep nothing: .*there was a league here")
        self.assertEqual([file.name for file in folder.iterdir()], ["league-exists"])

    def test_playing_alone_keeps_nothing(self):
        game = self.switch.start("kickabout", "--headless", "--mode", "football", "--seconds", 0.1)
        self.assertEqual(game.wait(), 0, game.err)
        self.assertEqual(list(self.folder.rglob("kickabout.db")), [])
