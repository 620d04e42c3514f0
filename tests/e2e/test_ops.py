import contextlib
import os
import resource
import shutil
import sqlite3
import subprocess
import unittest

from hosting import LOOPBACK, HostingTest, fetch, status_of
from programs import BIN, wait_for


class Starting(HostingTest):
    def test_says_how_to_join_and_keeps_its_key(self):
        lines = []
        for _ in range(2):
            server = self.start_server()
            server.stop()
            self.assertEqual(server.wait(), 0)
            self.assertIn(f"--connect {server.address}", server.err)
            lines += [line.split(" info ")[1] for line in server.err.splitlines() if "server key" in line]
        self.assertEqual(lines[0], lines[1])

    def test_a_wrong_config_stops_both_check_and_start(self):
        for text, *words in (
            ("\nmax-players = 0", "server.toml:2", "1 to 3800"),
            ("[[room]]\nname = 'A'\nmap = 'nowhere'", "server.toml:3", "stadium"),
        ):
            config = self.write("server.toml", text)
            for flags in (["--check"], LOOPBACK):
                self.assert_fails(self.start("kickabout-server", "--config", config, *flags), 2, *words)
        self.assert_fails(self.start("kickabout-server", "--check", "--config", "absent"), 2, "absent")

    def test_check_finds_bad_content(self):
        self.write("content/broken.tmx", "<map")
        check = self.start("kickabout-server", "--check", "--content", self.folder / "content")
        self.assert_fails(check, 1, "broken.tmx")

    def test_a_newer_database_is_refused_and_left_alone(self):
        file = self.folder / "kickabout.db"
        with contextlib.closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA user_version = 99")
        before = file.read_bytes()
        server = self.start("kickabout-server", *LOOPBACK, "--data-dir", self.folder)
        self.assert_fails(server, 1, str(file), "version 99")
        self.assertEqual(file.read_bytes(), before)

    def test_a_taken_http_port(self):
        address = self.start_http_server().err.split("http://")[1].split()[0]
        self.assert_fails(self.start("kickabout-server", *LOOPBACK, "--http", address), 1, address, "in use")


class Running(HostingTest):
    def test_health_status_and_metrics(self):
        name = '<b>"Zoë"\\ {} %s'
        server = self.start_http_server("--name", name)
        self.join(server, name)
        self.assertEqual(fetch(server, "/healthz"), (200, "ok\n"))
        status = status_of(server)
        self.assertEqual((status["name"], status["players"]), (name, 1))
        (room,) = status["rooms"]
        self.assertEqual((room["mode"], room["players"]), ("football", [name]))
        metrics = fetch(server, "/metrics")[1]
        self.assertIn("\nkickabout_players 1\n", metrics)
        self.assertNotIn("Zoë", metrics)
        self.assertEqual(fetch(server, "/absent")[0], 404)

    @unittest.skipUnless(shutil.which("promtool"), "promtool is not installed")
    def test_promtool_accepts_the_metrics(self):
        metrics = fetch(self.start_http_server(), "/metrics")[1]
        self.assertIn("kickabout_tick_duration_seconds_bucket", metrics)
        done = subprocess.run(["promtool", "check", "metrics"], input=metrics, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_full_disk_does_not_stop_play(self):
        server = self.start_http_server()
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (4096, most))
        self.assert_fails(self.start_admin("ban", "10.0.0.7"), 1, "could not be stored")
        self.join(server)
        self.assertIn("nobody", self.admin("bans"))
        resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (most, most))
        self.assertIn("banned 10.0.0.7", self.admin("ban", "10.0.0.7"))

    def test_a_log_that_nobody_reads_does_not_stop_play(self):
        pipe = self.folder / "log"
        os.mkfifo(pipe)
        ends = os.open(pipe, os.O_RDWR | os.O_NONBLOCK)
        self.addCleanup(os.close, ends)
        with contextlib.suppress(BlockingIOError):
            while True:
                os.write(ends, bytes(4096))
        server = self.spawn("sh", "-c", 'exec "$@" 2>"$0"', pipe, BIN / "kickabout-server", *LOOPBACK)
        self.addCleanup(server.popen.kill)
        socket = wait_for(lambda: next(self.folder.rglob("admin-*.sock"), None), "the server")
        address = ":".join(socket.stem.split("-")[1:])
        self.assertEqual(self.start("kickabout-bots", "--connect", address, "--seconds", 1).wait(), 0)


class Stopping(HostingTest):
    def start_draining(self):
        server = self.start_http_server()
        player = self.join(server)
        server.popen.terminate()
        wait_for(lambda: status_of(server)["draining"], "the drain")
        return server, player

    def test_sigterm_admits_nobody_and_waits_for_the_match(self):
        server, player = self.start_draining()
        self.assert_turned_away(self.start_player(server, "Late"), "shutting down")
        self.assertEqual(status_of(server)["players"], 1)
        player.stop()
        self.assertEqual(server.wait(), 0)

    def test_a_drain_ends_with_the_match_whose_result_is_kept(self):
        rules = "mode = 'castle'\n[race]\nseconds = 1\ncountdown-ticks = 0"
        self.write("content/brief.toml", rules)
        server = self.start_http_server("--content", self.folder / "content")
        self.join(server, "Ann", "--mode", "castle", "--rules", "brief")
        server.popen.terminate()
        self.assertEqual(server.wait(), 0)
        self.start_server()
        self.assertRegex(self.admin("results"), "brief +no +Ann did not finish")

    def test_a_second_signal_exits_at_once(self):
        server, _ = self.start_draining()
        server.popen.terminate()
        self.assertEqual(server.wait(), 1)

    def test_a_drain_has_a_deadline(self):
        server = self.start_http_server("--drain-seconds", 1)
        player = self.join(server)
        self.admin("drain")
        self.assertEqual(server.wait(), 0)
        player.popen.terminate()
        self.assert_turned_away(player, "The server was stopped")
