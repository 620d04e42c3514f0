"""That results count, and can be put right, between real programs."""

import signal
import time

from hosting import status_of
from league import LeagueTest, api, room_named
from programs import wait_for


def records(server):
    return {row["name"]: (row["won"], row["played"]) for row in api(server, "table")}


class Results(LeagueTest):
    def play_a_long_match(self, server):
        players = [self.arrive(server, name, "--room", "Den", "--bots", "off") for name in ("Ann", "Bob")]
        wait_for(lambda: room_named(server, "Den")["phase"] == "play", "the kick-off")
        return players

    def open_a_cup(self, server, *names, **options):
        for name in names:
            self.arrive(server, name)
        api(server, "cup-open", name="Shield", **options)
        for name in names:
            api(server, "cup-add", player=name)
        api(server, "cup-start!")

    def test_a_corrected_tie_and_a_voided_match_reach_the_table(self):
        server = self.start_league()
        self.open_a_cup(server, "Ann", "Bob", "Cy", map="gale", rules="brisk")
        result = wait_for(lambda: api(server, "results"), "a tie", seconds=90)[0]
        winner, loser = ("Bob", "Cy") if result["winner"] == "left" else ("Cy", "Bob")
        self.assertEqual(records(server), {winner: (1, 1), loser: (0, 1)})
        api(server, "cup-result", tie=2, winner=loser, score="2-1")
        api(server, "cup-cancel!")
        wait_for(lambda: records(server) == {winner: (0, 1), loser: (1, 1)}, "the correction", seconds=10)
        api(server, "void-result", id=result["id"], reason="wrong pitch")
        self.assertEqual(records(server), {})
        self.assertIsNone(api(server, "results")[-1]["winner"])
        wait_for(lambda: api(server, "acts")[0]["reason"] == "wrong pitch", "the record")

    def test_a_match_that_was_called_off_is_not_shown_as_rated(self):
        server = self.start_league()
        self.open_a_cup(server, "Cy", "Ann", "Bob", time=600)
        wait_for(lambda: room_named(server, "Cup: Ann v Bob").get("phase") == "play", "the tie")
        api(server, "cup-result", tie=2, winner="Ann")
        result = wait_for(lambda: api(server, "results"), "a result")[0]
        self.assertEqual((result["winner"], result["rated"], records(server)), (None, False, {}))

    def test_a_leader_who_is_banned_for_good_does_not_win_the_season(self):
        server = self.start_league()
        self.play_in_the_den(server, "Ann", "Bob")
        wait_for(lambda: api(server, "table"), "a match", seconds=90)
        api(server, "pause", room="Den")
        leader = api(server, "table")[0]
        api(server, "ban", player=leader["key"])
        self.assertNotIn(leader["name"], records(server))
        self.assertNotIn(leader["name"], api(server, "close-season!")["message"])

    def test_whoever_is_kicked_has_left_and_a_new_key_that_goes_at_once_is_unrated(self):
        server = self.start_league()
        self.play_a_long_match(server)
        api(server, "kick", player="Bob")
        result = wait_for(lambda: api(server, "results"), "a result")[0]
        self.assertEqual([player["walked_out"] for player in result["players"]], [False, True])
        self.assertEqual(result["forfeited_by"], "right")
        self.assertEqual(records(server), {})

    def test_a_player_lost_while_the_server_stood_still_does_not_lose(self):
        server = self.start_league()
        _, bob = self.play_a_long_match(server)
        server.popen.send_signal(signal.SIGSTOP)
        self.addCleanup(server.popen.send_signal, signal.SIGCONT)
        bob.stop()
        time.sleep(4)
        server.popen.send_signal(signal.SIGCONT)
        wait_for(lambda: api(server, "results") or room_named(server, "Den")["paused"], "a pause", 10)
        if not api(server, "results"):
            api(server, "kick", player="Bob")  # in place of waiting a minute for his seat to lapse
        result = wait_for(lambda: api(server, "results"), "a result")[0]
        self.assertIsNone(result["winner"])
        self.assertFalse(any(player["walked_out"] for player in result["players"]))

    def test_the_servers_own_rooms_come_back_with_no_owner(self):
        server = self.start_league()
        self.arrive(server, "Ann", "--mode", "football")
        self.arrive(server, "Bob")
        server.popen.kill()
        server.wait()
        server = self.start_league("--port", server.address.split(":")[1])
        wait_for(lambda: sum(len(room["players"]) for room in status_of(server)["rooms"]) == 2, "both")
        self.arrive(server, "Cy")
        rooms = {room["name"]: room["owner"] for room in api(server, "rooms")}
        self.assertEqual(rooms, {"football-1": None, "clubhouse-1": None})
