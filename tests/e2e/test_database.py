"""The database is the one truth, whoever else holds it; and a backup brings everything back."""

import shutil

from hosting import ROOT, fetch, status_of
from keeping import ONE_SECOND_RACE, DatabaseTest
from programs import wait_for


class Locked(DatabaseTest):
    def test_at_the_start_the_bans_come_into_force_once_it_is_free(self):
        server = self.start_server()
        self.admin("ban", "127.0.0.1", "rude")
        server.stop()
        next(self.folder.rglob("rooms.db")).unlink()  # It would have the ban too.
        lock = self.hold("BEGIN EXCLUSIVE")
        server = self.start_http_server()
        player = self.join(server)
        trouble = self.admin("status")
        lock.close()
        wait_for(lambda: player.popen.poll() is not None, "the ban")
        self.assert_turned_away(player, "rude")
        self.assertRegex(trouble, "database +in trouble: the bans")

    def test_by_a_reader_results_wait_and_the_status_says_so(self):
        server = self.start_http_server("--content", self.write("content/brief.toml", ONE_SECOND_RACE).parent)
        lock = self.hold("BEGIN", "SELECT * FROM matches")
        self.join(server, "Ann", "--mode", "castle", "--rules", "brief")
        wait_for(lambda: "results are not being stored" in server.err, "the warning")
        wait_for(lambda: "results_held 1" in fetch(server, "/metrics")[1], "the result")
        self.assertRegex(self.admin("status"), "in trouble: .*locked; results waiting: 1")
        self.assertFalse(status_of(server)["database_ok"])
        lock.close()
        wait_for(lambda: status_of(server)["database_ok"], "the database")
        self.assertIn("Ann did not finish", self.admin("results"))


class History(DatabaseTest):
    def test_someone_who_has_left_is_banned_by_name_and_their_key_is_in_the_log(self):
        server = self.start_http_server()
        self.join(server, "Pest").stop()
        server.stop()
        self.start_server()
        self.assertIn("banned Pest", self.admin("ban", "Pest"))
        self.assertIn(self.admin("bans").split()[-1], server.err)

    def test_a_quitter_forfeits(self):
        server = self.start_http_server()
        self.start_player(server, "Ann", "--room", "den", "--bots", "off")
        wait_for(lambda: "Ann joined" in server.err, "Ann")
        quitter = self.join(server, "Bob", "--room", "den")
        wait_for(lambda: status_of(server)["rooms"][0]["phase"] == "play", "the kick-off")
        quitter.stop()
        wait_for(lambda: "den" in self.admin("results"), "the result", seconds=10)
        self.assertRegex(self.admin("results"), r"Ann \d-\d Bob \(left\); the second side forfeited")

    def test_an_upgrade_that_fails_leaves_the_old_database_untouched(self):
        self.data.mkdir()
        file = self.data / "kickabout.db"
        shutil.copy(ROOT / "tests/stored/0.1/kickabout.db", file)
        self.hold("CREATE TABLE visitors (in_the_way)").close()
        before = file.read_bytes()
        server = self.start("kickabout-server", "--bind", "127.0.0.1", "--port", 0)
        self.assert_fails(server, 1, str(file))
        self.assertEqual(file.read_bytes(), before)


class Backup(DatabaseTest):
    def test_holds_everything_and_a_restore_ignores_a_stale_journal(self):
        rules = self.write("etc/mine/brief.toml", ONE_SECOND_RACE)
        config = self.write("etc/server.toml", "content = 'mine'\nrecord = true\ndrain-seconds = 0")
        server = self.start_http_server("--config", config)
        self.admin("ban", "10.0.0.7")
        self.join(server, "Ann", "--mode", "castle", "--rules", "brief")
        replay = wait_for(lambda: next(self.data.rglob("*.replay"), None), "a replay")
        secrets = {name: (self.data / name).read_bytes() for name in ("server.key", "admin-token")}

        backup = self.folder / "my backup"
        self.assertIn("backed up", self.admin("backup", backup))
        self.assertEqual(backup.stat().st_mode & 0o077, 0)
        self.assert_fails(self.start_admin("backup", backup), 1, "not an empty folder")
        self.assert_fails(self.start_admin("backup", rules.parent / "copy"), 1, "inside")
        self.assert_fails(self.start_admin("restore", backup), 1, "stop it first")
        self.admin("unban", "10.0.0.7")
        server.stop()

        # A crash during a large write leaves a journal, which SQLite plays into any file of that name.
        crash = self.hold("PRAGMA cache_size = 1", "BEGIN", "DELETE FROM bans")
        crash.execute("INSERT INTO bans VALUES (NULL, '', '', '', zeroblob(1000000), NULL)")
        journal = (self.data / "kickabout.db-journal").read_bytes()
        crash.close()
        (self.data / "kickabout.db-journal").write_bytes(journal)
        shutil.rmtree(config.parent)
        shutil.rmtree(self.data / "replays")
        for name in secrets:
            (self.data / name).write_text("lost")

        self.assertIn("before-restore-1", self.admin("restore", backup, "--config", config))
        self.assertEqual({name: (self.data / name).read_bytes() for name in secrets}, secrets)
        self.assertEqual(rules.read_text(), ONE_SECOND_RACE)
        self.assertTrue(replay.exists())
        self.start_server("--config", config)
        self.assertIn("10.0.0.7", self.admin("bans"))

    def test_of_a_stopped_server_and_of_none(self):
        self.assert_fails(self.start_admin("backup", self.folder / "copy"), 1, "no server keeps its data")
        self.start_server().stop()
        self.admin("backup", self.folder / "copy")
        copied = {file.name for file in (self.folder / "copy").iterdir()}
        self.assertEqual(copied, {"server.key", "kickabout.db"})
