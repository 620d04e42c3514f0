"""Whom a ban keeps out, and for how long."""

import shutil
import sqlite3
from contextlib import closing

from hosting import ROOT
from league import LeagueTest, api
from mishaps import SteppedClock
from programs import wait_for

DAY = 24 * 3600


class Bans(LeagueTest):
    def here(self, server):
        return [player["name"] for player in api(server, "players") if player["room"]]

    def test_an_address_stops_only_new_keys_even_after_a_restart(self):
        server = self.start_league()
        pest, _ = self.arrive(server, "Pest"), self.arrive(server, "Sister")
        api(server, "ban", player="Pest")
        self.assert_turned_away(pest, "banned")
        self.assertEqual(self.here(server), ["Sister"])
        server.popen.kill()
        server.wait()
        server = self.start_league("--port", server.address.split(":")[1])
        wait_for(lambda: self.here(server) == ["Sister"], "her to come back")
        self.assert_turned_away(self.start_player(server, "Pest again"), "banned")
        api(server, "ban", player="127.0.0.1")
        self.assertEqual(self.here(server), [])

    def test_a_proxys_address_is_left_out_even_once_the_player_has_gone(self):
        server = self.start_league("--web", "127.0.0.1:0", "--trusted-proxy", "127.0.0.0/8")
        self.arrive(server, "Gone").stop()
        self.arrive(server, "Pest")
        for name in ("Pest", "Gone"):
            api(server, "ban", player=name)
        self.assertEqual([ban["address"] for ban in api(server, "bans")], ["", ""])
        self.arrive(server, "Newcomer")

    def test_an_upgrade_knows_the_keys_in_the_old_results(self):
        file = self.folder / "data/kickabout.db"
        file.parent.mkdir()
        shutil.copy(ROOT / "tests/stored/0.1/kickabout.db", file)
        results = api(self.start_league(), "results")
        keys = {player["key"] for result in results for player in result["players"]} - {None}
        self.assertTrue(keys)
        with closing(sqlite3.connect(file)) as database:
            known = database.execute("SELECT key FROM known_keys WHERE latest_ban = 0").fetchall()
        self.assertLessEqual(keys, {key for key, in known})

    def test_one_that_a_corrected_clock_has_ended_keeps_nobody_out(self):
        clock = SteppedClock(self)
        server = self.start_league()
        api(server, "ban", player="127.0.0.1", time="1d")
        clock.set_ahead(wall=7 * DAY)
        self.assertEqual(self.start_player(server, "Ann", "--seconds", 0.1).wait(), 0)
        self.assertEqual(api(server, "bans"), [])

    def test_a_clock_that_was_ahead_for_a_while_loses_no_ban_or_mute(self):
        clock = SteppedClock(self)
        server = self.start_league()
        api(server, "ban", player="127.0.0.1", time="1d")
        api(server, "mute", player=64 * "1", time="1d")
        server.stop()
        clock.set_ahead(wall=400 * DAY)
        server = self.start_league()
        api(server, "ban", player="10.0.0.7")
        api(server, "mute", player=64 * "2")
        player = self.arrive(server, "Ann")
        clock.set_ahead(wall=0)
        self.assertEqual([len(api(server, "mutes")), len(api(server, "bans"))], [2, 2])
        self.assert_turned_away(player, "banned")
