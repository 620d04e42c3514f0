"""A real server's recordings."""

import resource

from hosting import HostingTest, status_of
from programs import wait_for


class ServerReplaysTest(HostingTest):
    def start_recording_server(self, *flags):
        return self.start_http_server("--data-dir", self.folder / "data", *flags)

    def replays(self):
        return sorted((self.folder / "data/replays").glob("*.replay"))

    def test_a_match_reaches_the_disk_as_it_is_played(self):
        server = self.start_recording_server("--record")
        self.join(server, "Ann", "--room", "../up")
        (replay,) = wait_for(self.replays, "a replay")
        self.assertRegex(replay.name, r"^[-_0-9]+_stadium_[0-9a-f]{4}\.replay$")
        first_size = wait_for(lambda: replay.stat().st_size, "its first seconds")
        wait_for(lambda: replay.stat().st_size > first_size, "it to grow")
        self.assertTrue(replay.read_bytes().startswith(b"Kickabout replay\x02\x00"))

    def test_a_copy_plays_anywhere_and_an_export_brings_its_art(self):
        self.join(self.start_recording_server("--record"))
        (replay,) = wait_for(self.replays, "a replay")
        wait_for(lambda: replay.stat().st_size, "its first seconds")
        copy, whole = self.folder / "copy.replay", self.folder / "whole.replay"
        copy.write_bytes(replay.read_bytes())
        viewer = self.start("kickabout", "--replay", copy, "--headless", "--fps", 2, "--seconds", 0.1)
        self.assertEqual(viewer.wait(), 0)
        self.assert_fails(self.start("kickabout", "--replay", copy, "--export", whole), 1, "lacks its art")
        self.assertEqual(self.start("kickabout", "--replay", replay, "--export", whole).wait(), 0)
        self.assertGreater(whole.stat().st_size, 20 * copy.stat().st_size)
        self.assert_fails(self.start("kickabout", "--replay", replay, "--export", copy), 1, "already there")

    def test_a_reload_turns_it_on_and_a_stop_finishes_the_file(self):
        config = self.write("server.toml", "drain-seconds = 0")
        server = self.start_recording_server("--config", config)
        self.join(server)
        config.write_text("drain-seconds = 0\nrecord = true")
        self.admin("--data-dir", self.folder / "data", "reload")
        wait_for(lambda: status_of(server)["rooms"][0]["phase"] == "play", "the kick-off")
        server.popen.terminate()
        self.assertEqual(server.wait(), 0)
        self.assertEqual(len(self.replays()), 1)

    def test_nothing_is_recorded_by_default(self):
        server = self.start_recording_server("--drain-seconds", 0)
        self.join(server)
        server.popen.terminate()
        self.assertEqual(server.wait(), 0)
        self.assertEqual(self.replays(), [])

    def test_a_full_disk_is_logged_and_play_goes_on(self):
        server = self.start_recording_server("--record")
        resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (100_000, 100_000))
        player = self.join(server)
        wait_for(lambda: "recording stopped" in server.err, "the warning")
        self.assertEqual(status_of(server)["players"], 1)
        self.assertIsNone(player.popen.poll())
        self.assertEqual(self.replays(), [])

    def test_a_cap_out_of_range_is_refused(self):
        server = self.start("kickabout-server", "--check", "--max-replay-mib", 0)
        self.assert_fails(server, 2, "max-replay-mib")
