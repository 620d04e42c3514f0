"""Follows the table in docs/reference/network.md: each mishap ends in recovery or a clear message."""

import itertools
import shutil
import signal
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

from hosting import LOOPBACK, HostingTest, fetch, status_of
from mishaps import SmallDisk, SteppedClock
from programs import BIN, read_trace, wait_for
from test_inspect import TEMPLATES

DAY = 24 * 3600
FULL, READ_ONLY = "No space left on device", "Read-only file system"


class SideBySide(unittest.TestSuite):
    def run(self, result):
        tests = list(itertools.chain.from_iterable(self))
        with ThreadPoolExecutor(len(tests) or 1) as pool:
            list(pool.map(lambda test: test(result), tests))
        return result


def load_tests(loader, tests, pattern):
    """They spend most of their time waiting."""
    return SideBySide(tests)


class FailureTest(HostingTest):
    launcher = ()

    def start(self, program, *flags):
        return self.spawn(*self.launcher, BIN / program, *flags)

    def start_game(self, server, *flags):
        where = ("--connect", server.address, "--mode", "football")
        return self.start("kickabout", *where, "--headless", "--fps", 2, "--name", "Ann", *flags)

    def expect_log(self, process, *words):
        def has_line():
            return any(all(word in line for word in words) for line in process.err.splitlines())

        wait_for(has_line, f"a line with {words}")

    def expect_play(self, trace):
        """Returns once another second of snapshots has come."""
        def count():
            return len(read_trace(trace, "confirmed"))

        enough = count() + 60
        wait_for(lambda: time.sleep(0.3) or count() >= enough, "snapshots")

    def wait_for_replay(self, folder):
        def grown():
            return next((file for file in folder.rglob("*.replay") if file.stat().st_size), None)

        replay = wait_for(grown, "a replay")
        first_size = replay.stat().st_size
        wait_for(lambda: replay.stat().st_size > first_size, "its first seconds to be whole")
        return replay

    def assert_plays(self, replay):
        viewer = self.start("kickabout", "--replay", replay, "--headless", "--fps", 2, "--seconds", 0.1)
        self.assertEqual(viewer.wait(), 0, viewer.err)


class Processes(FailureTest):
    def test_a_killed_server_comes_back_with_its_players_key_bans_and_replay(self):
        flags = ("--data-dir", self.folder / "data", "--password", "olé", "--record")
        server = self.start_http_server(*flags)
        player = self.join(server, "Ann", "--password", "olé")
        self.admin(*flags[:2], "ban", "10.0.0.7")
        replay = self.wait_for_replay(self.folder)
        server.popen.kill()
        server.wait()

        server = self.start_server(*flags, "--port", server.address.split(":")[1])
        self.expect_log(server, "Ann is back")
        self.assertIsNone(player.popen.poll())
        self.assertIn("10.0.0.7", self.admin(*flags[:2], "bans"))
        self.assert_plays(replay)

    def test_a_server_that_stays_dead_is_given_up_on(self):
        server = self.start_server()
        clock = SteppedClock(self)
        game = self.start_game(server, "--trace", self.folder / "trace")
        self.expect_play(self.folder / "trace")
        server.popen.kill()
        seconds = itertools.count()
        wait_for(lambda: clock.set_ahead(steady=next(seconds)) or game.popen.poll() is not None, "the end")
        self.assert_turned_away(game, f"{server.address}, which stopped answering")

    def test_a_frozen_server_gives_the_seats_back_when_it_thaws(self):
        server = self.start_http_server()
        player = self.join(server)
        server.popen.send_signal(signal.SIGSTOP)
        self.addCleanup(server.popen.send_signal, signal.SIGCONT)
        # Three who give up in turn take longer than any link is kept.
        for _ in range(3):
            self.assert_turned_away(self.start_player(server, "Late"), "no answer from")
        server.popen.send_signal(signal.SIGCONT)
        self.expect_log(server, "Ann is back in football-1")
        self.assertEqual(fetch(server, "/healthz")[0], 200)
        self.assertIsNone(player.popen.poll())

    def test_a_killed_game_leaves_a_bot_in_its_seat_and_a_replay_that_plays(self):
        server = self.start_http_server()
        game = self.start_game(server, "--record")
        replay = self.wait_for_replay(self.folder)
        game.popen.kill()
        wait_for(lambda: status_of(server)["rooms"][0]["bots"] == 2, "a bot to stand in")
        self.assertEqual(self.start_game(server, "--seconds", 0.1).wait(), 0)
        self.expect_log(server, "Ann is back in football-1")
        self.assert_plays(replay)

    def test_play_and_a_timed_ban_outlast_steps_of_the_wall_clock(self):
        clock = SteppedClock(self)
        server = self.start_http_server()
        trace = self.folder / "trace"
        game = self.start_game(server, "--trace", trace)
        self.expect_play(trace)
        enet_wrap = 2**32 / 1000
        for step in (3600, -3600, 400 * DAY, -400 * DAY, None):
            just_before_wrap = int(-time.time() % enet_wrap)
            clock.set_ahead(wall=step or just_before_wrap)
            self.admin("say", "Reliable messages must get through too.")
            self.expect_play(trace)
        self.admin("ban", "Ann", "1h")
        self.assertEqual(server.err.count("Ann joined"), 1)
        self.assert_fails(game, 1, "banned")
        clock.set_ahead(wall=400 * DAY)
        self.assertIn("nobody is banned", self.admin("bans"))
        clock.set_ahead(wall=0)
        self.assert_turned_away(self.start_player(server), "banned")


class ServersDisk(FailureTest):
    def setUp(self):
        super().setUp()
        self.disk = SmallDisk(self)
        self.env["STATE_DIRECTORY"] = str(self.disk.path)

    def test_filling_up_costs_only_what_was_to_be_written_meanwhile(self):
        rules = "mode = 'castle'\n[race]\nseconds = 1\ncountdown-ticks = 0\nresult-ticks = 10"
        content = self.write("content/brief.toml", rules).parent
        server = self.start_http_server("--record", "--content", content)
        self.admin("ban", "10.0.0.7")
        self.disk.fill()
        player = self.join(server, "Ann", "--mode", "castle", "--rules", "brief")
        self.assert_fails(self.start_admin("ban", "10.0.0.8"), 1, "could not be stored", "full")
        self.expect_log(server, "results are not being stored", "full")
        self.expect_log(server, "recording stopped", FULL)

        self.disk.free()
        wait_for(lambda: "kickabout_results_stored_total 0" not in fetch(server, "/metrics")[1], "a result")
        wait_for(lambda: list(self.disk.files.rglob("*.replay")), "a replay")
        self.assertIn("10.0.0.7", self.admin("bans"))
        self.assertIsNone(player.popen.poll())

    def test_read_only_it_needs_its_key_and_then_serves_with_its_bans(self):
        self.disk.remount("ro")
        self.assert_fails(self.start("kickabout-server", *LOOPBACK), 1, "server.key", READ_ONLY)
        self.disk.remount("rw")
        server = self.start_server()
        self.admin("ban", "127.0.0.1")
        server.stop()

        self.disk.remount("ro")
        server = self.start_server()
        self.expect_log(server, "admin' can't reach this server", READ_ONLY)
        self.assert_turned_away(self.start_player(server), "banned")

    def test_no_room_for_the_log_stops_nothing_and_changes_no_exit_code(self):
        def start_logging(*flags):
            script = ("sh", "-c", 'exec "$@" >>"$0" 2>&1', self.disk.path / "log")
            return self.spawn(*self.launcher, *script, BIN / "kickabout-server", *flags)

        self.env["STATE_DIRECTORY"] = str(self.folder)
        self.disk.fill()
        self.assertEqual(start_logging("--max-players", 0).wait(), 2)
        self.assertEqual(start_logging("--check").wait(), 1)
        start_logging(*LOOPBACK)
        socket = wait_for(lambda: next(self.folder.glob("admin-*.sock"), None), "the server")
        bots = ("kickabout-bots", "--connect", ":".join(socket.stem.split("-")[1:]), "--seconds", 0.1)
        self.assertEqual(self.start(*bots).wait(), 0)
        self.disk.free()
        self.assertEqual(self.start(*bots, "--name", "Bob").wait(), 0)
        wait_for(lambda: "Bob joined" in (self.disk.files / "log").read_text(), "the log to go on")


class PlayersDisk(FailureTest):
    def move_home(self):
        self.disk = SmallDisk(self)
        for kind in ("CONFIG", "DATA", "CACHE"):
            self.env[f"XDG_{kind}_HOME"] = str(self.disk.path)

    def test_read_only_a_new_player_is_warned_and_plays(self):
        server = self.start_server()
        self.move_home()
        self.disk.remount("ro")
        game = self.start_game(server, "--record", "--seconds", 4)
        self.assertEqual(game.wait(), 0, game.err)
        for words in ("playing with a key for this run only", "known-servers", "recording stopped"):
            self.expect_log(game, words, READ_ONLY)

    def test_full_the_old_settings_stay_and_the_new_are_saved_when_there_is_room(self):
        server = self.start_server()
        self.move_home()
        settings = self.disk.files / "kickabout/settings.toml"
        settings.parent.mkdir()
        settings.write_text("[sound]\nmaster = 42\n")
        self.disk.fill()
        self.env["SDL_VIDEODRIVER"] = "dummy"
        flags = ("--connect", server.address, "--mode", "football", "--fps", 2, "--record")
        game = self.start("kickabout", *flags, "--trace", self.disk.path / "trace")
        for words in ("identity", "settings.toml", "recording stopped", "tracing stopped"):
            self.expect_log(game, words, FULL)
        self.assertEqual(list(settings.parent.rglob("*.*")), [settings])
        self.assertEqual(settings.read_text(), "[sound]\nmaster = 42\n")

        self.disk.free()
        wait_for(lambda: server.address in settings.read_text(), "the settings to be saved")
        self.assertIn("master = 42", settings.read_text())
        self.assertEqual(game.err.count("settings.toml"), 1)

    def test_a_download_with_nowhere_to_go_warns_and_plays(self):
        shutil.copytree(TEMPLATES / "characters/my-footballer", self.folder / "content/hero")
        server = self.start_server("--content", self.folder / "content")
        self.move_home()
        self.disk.fill()
        for cause, mode in ((FULL, "rw"), (READ_ONLY, "ro")):
            self.disk.remount(mode)
            flags = ("--connect", server.address, "--mode", "football", "--character", "hero")
            game = self.start("kickabout", *flags, "--headless", "--fps", 2, "--seconds", 1)
            self.assertEqual(game.wait(), 0, game.err)
            self.expect_log(game, "cannot write", "/art/", cause, "for this run only")
