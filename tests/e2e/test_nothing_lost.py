"""Whatever was played reaches the database in the end, and a lost league never passes for a new one."""

import json
import os
import shutil
import signal
import sqlite3

from hosting import LOOPBACK, ROOT, status_of
from keeping import DatabaseTest
from programs import wait_for


class Held(DatabaseTest):
    def hold_a_night(self):
        server = self.start_with_races()
        lock = self.hold("BEGIN", "SELECT * FROM matches")
        self.admin("cup-open", "Winter")
        self.admin("cup-cancel")
        self.race(server)
        self.wait_for_metric(server, "results_held 1")
        return server, lock

    def assert_night_is_stored(self, *flags):
        self.assertEqual(self.admin("results", *flags).count("Ann did not finish"), 1)
        self.assertRegex(self.admin("cup", *flags), "Winter.*cancelled")
        self.assertEqual(self.admin("acts", *flags).count("Winter"), 1)

    def test_through_kill_9_and_a_backup(self):
        server, lock = self.hold_a_night()
        self.admin("backup", self.folder / "backup")
        server.popen.kill()
        server.wait()
        lock.close()
        self.assertTrue(status_of(self.start_http_server())["database_ok"])
        self.assert_night_is_stored()

        elsewhere = ("--data-dir", self.folder / "elsewhere")
        self.admin("restore", self.folder / "backup", *elsewhere)
        self.start_server(*elsewhere)
        self.assert_night_is_stored(*elsewhere)

    def test_through_a_stop_and_a_start_that_finds_it_still_locked(self):
        server, lock = self.hold_a_night()
        server.popen.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(), 0)
        server = self.start_http_server()
        self.assertIn("Winter", self.admin("cup"))
        lock.close()
        self.wait_for_metric(server, "results_stored_total 1")
        self.assert_night_is_stored()


class Damaged(DatabaseTest):
    def damage(self, table, rows):
        """Spoils the middle one of a table's pages."""
        database = self.hold("BEGIN", *rows, "COMMIT")
        (size,) = database.execute("PRAGMA page_size").fetchone()
        query = "SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path"
        pages = database.execute(query, (table,)).fetchall()
        database.close()
        with self.file.open("r+b") as file:
            file.seek((pages[len(pages) // 2][0] - 1) * size)
            file.write(b"\xff" * size)

    def test_a_page_is_noticed_blocks_no_result_and_is_mended_by_a_backup(self):
        server = self.start_server()
        self.admin("ban", "10.0.0.7")
        server.stop()
        self.damage("visitors", [])
        self.assert_fails(self.start("kickabout-server", "--check"), 1, str(self.file), "damaged")

        server = self.start_with_races()
        self.assertFalse(status_of(server)["database_ok"])
        self.race(server)
        self.wait_for_metric(server, "results_stored_total 1")
        self.assertRegex(self.admin("status"), "in trouble: .*damaged")
        self.assertIn("damaged", server.err)
        self.assertRegex(self.admin("backup", self.folder / "backup"), "damaged.*visitors")
        server.stop()

        self.admin("restore", self.folder / "backup")
        self.assertTrue(status_of(self.start_http_server())["database_ok"])
        self.assertIn("Ann", self.admin("results"))
        self.assertIn("10.0.0.7", self.admin("bans"))

    def test_an_old_one_that_cannot_be_upgraded_says_how_to_mend_it(self):
        self.data.mkdir()
        shutil.copy(ROOT / "tests/stored/0.1/kickabout.db", self.file)
        shutil.copy(ROOT / "tests/stored/0.1/identity", self.data / "server.key")
        self.damage("best_times", [])
        self.assert_fails(self.start("kickabout-server", *LOOPBACK), 1, "admin backup")
        self.admin("backup", self.folder / "backup")
        self.admin("restore", self.folder / "backup")
        self.start_server()
        self.assertIn("192.0.2.10", self.admin("bans"))

    def test_a_backup_has_the_rows_on_both_sides_of_it(self):
        self.start_server().stop()
        self.damage("acts", [f"INSERT INTO acts VALUES ({n}, 0, '', '', '', '', '')" for n in range(3000)])
        self.admin("backup", self.folder / "backup")
        copy = sqlite3.connect(self.folder / "backup/kickabout.db")
        self.addCleanup(copy.close)
        first, last, count = copy.execute("SELECT min(id), max(id), count(*) FROM acts").fetchone()
        self.assertEqual((first, last), (0, 2999))
        self.assertIn(count, range(2500, 3000))
        self.assertEqual((self.folder / "backup/kickabout.db.damaged").read_bytes(), self.file.read_bytes())


class Lost(DatabaseTest):
    def start_with_a_ban(self, *flags):
        server = self.start_with_races(*flags)
        self.admin("ban", "10.0.0.7")
        return server

    def test_a_deleted_folder_is_written_back_and_reported(self):
        server = self.start_with_a_ban("--record")
        secrets = {name: (self.data / name).read_bytes() for name in ("server.key", "admin-token")}
        shutil.rmtree(self.data.rename(self.folder / "doomed"))
        self.race(server)
        self.wait_for_metric(server, "results_stored_total 1")
        self.assertFalse(status_of(server)["database_ok"])
        wait_for(lambda: self.start_admin("reload").wait() == 0, "the admin socket")
        self.assertIn("10.0.0.7", self.admin("bans"))
        self.assertIn("was deleted", server.err)
        self.assert_fails(self.start("kickabout-server", *LOOPBACK), 1, "in use")

        server.stop()
        self.assertEqual({name: (self.data / name).read_bytes() for name in secrets}, secrets)
        self.assertTrue(status_of(self.start_http_server())["database_ok"])
        self.assertIn("10.0.0.7", self.admin("bans"))
        self.assertIn("Ann", self.admin("results"))

    def test_an_emptied_database_lifts_no_ban_and_stops_the_next_start(self):
        server = self.start_with_a_ban()
        self.admin("ban", "127.0.0.1", "rude")
        wait_for(lambda: "rude" in self.admin("acts"), "the last write")
        self.file.write_bytes(b"")
        self.assert_fails(self.start_admin("bans"), 1, "is lost")
        self.admin("reload")
        self.assertFalse(status_of(server)["database_ok"])
        self.assert_turned_away(self.start_player(server), "rude")
        server.stop()

        for spoil in (lambda: None, self.file.unlink):
            spoil()
            for flags in (LOOPBACK, ["--check"]):
                self.assert_fails(self.start("kickabout-server", *flags), 1, "there was a league here")
        (self.data / "league-exists").unlink()
        self.assertRegex(self.start_server().err, "warning .*this is a new league")

    def test_a_folder_that_another_server_has_taken_is_left_to_it(self):
        server = self.start_with_a_ban()
        server.popen.send_signal(signal.SIGSTOP)
        os.waitpid(server.popen.pid, os.WUNTRACED)  # Until it has stopped, it may write another file.
        shutil.rmtree(self.data)
        self.start_server()
        server.popen.send_signal(signal.SIGCONT)
        self.race(server)
        self.wait_for_metric(server, "results_held 1")
        server.popen.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(), 0)
        lines = [json.loads(line) for line in server.err.splitlines() if line.startswith("{")]
        self.assertEqual([line["result"]["room"] for line in lines if "result" in line], ["Ann"])
        self.assertEqual(self.admin("results"), "no results yet\n")

    def test_an_old_folder_opens_with_no_word_of_a_new_league(self):
        self.data.mkdir()
        shutil.copy(ROOT / "tests/stored/0.1/kickabout.db", self.file)
        shutil.copy(ROOT / "tests/stored/0.1/identity", self.data / "server.key")
        self.assertNotIn("warning", self.start_server().err)
        self.assertIn("192.0.2.10", self.admin("bans"))


class OneServer(DatabaseTest):
    def test_a_second_is_refused_until_the_first_has_died(self):
        first = self.start_server()
        self.assert_fails(self.start("kickabout-server", *LOOPBACK), 1, str(self.data), "in use")
        first.popen.kill()
        first.wait()
        self.start_server()

    def test_those_on_any_free_port_each_have_a_folder(self):
        del self.env["STATE_DIRECTORY"]
        for _ in range(2):
            self.start_server()
        self.assertEqual(len({file.read_bytes() for file in self.folder.rglob("server.key")}), 2)

    def test_a_restore_is_refused_even_with_no_socket_to_find(self):
        server = self.start_server()
        self.admin("backup", self.folder / "backup")
        server.popen.send_signal(signal.SIGSTOP)
        self.addCleanup(server.popen.kill)
        next(self.data.glob("*.sock")).unlink()
        self.assert_fails(self.start_admin("restore", self.folder / "backup"), 1, "stop it first")
