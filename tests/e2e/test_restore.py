"""A restore happens whole or changes nothing, and never leaves a closed server open."""

import shutil

from hosting import DEPLOY, LOOPBACK, HostingTest
from keeping import ONE_SECOND_RACE
from mishaps import SmallDisk
from programs import BIN


def files_in(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


class Restore(HostingTest):
    def setUp(self):
        super().setUp()
        self.backup = self.folder / "backup"
        self.write("old/mine/brief.toml", ONE_SECOND_RACE)
        settings = "password = 'sesame'\ncontent = 'mine'\ndata-dir = 'data'\nport = 7801\n"
        room = "[[room]]\nname = 'Sprint'\nmode = 'castle'\nrules = 'brief'\n"
        config = self.write("old/server.toml", settings + room)
        server = self.start_server("--config", config)
        self.admin("ban", "10.0.0.7", "--config", config)
        server.stop()
        self.write("old/data/replays/one.replay", "frames")
        self.admin("backup", self.backup, "--config", config)
        shutil.rmtree(config.parent)

    def assert_is_the_old_server(self, *flags):
        server = self.start_server(*flags)
        self.assert_turned_away(self.start_player(server), "password")
        self.assertIn("10.0.0.7", self.admin("bans", *flags))
        self.assertIn("Sprint", self.admin("rooms", *flags))
        return server

    def test_on_a_new_machine_the_plain_commands_bring_back_the_config_and_the_content(self):
        self.assertIn("only those with", self.admin("restore", self.backup, "--port", 0))
        self.assert_is_the_old_server()
        self.admin("backup", self.folder / "next")
        self.assertEqual(files_in(self.folder / "next").keys(), files_in(self.backup).keys())

    def test_it_asks_where_while_the_league_that_the_backup_names_is_still_there(self):
        live = self.write("live/server.key", "a key").parent
        (self.backup / "server.toml").write_text(f"data-dir = '{live}'\n")
        self.assert_fails(self.start_admin("restore", self.backup), 2, str(live), "--data-dir")
        self.assertIn(f"restored to {live}", self.admin("restore", self.backup, "--data-dir", live))

    def test_a_packages_sample_config_does_not_open_the_server(self):
        config = self.write("etc/server.toml", (DEPLOY / "server.toml").read_text())
        data = ("--data-dir", self.folder / "data")
        self.admin("restore", self.backup, *data)
        self.assert_fails(self.start("kickabout-server", *LOOPBACK, "--config", config, *data), 2, "password")
        self.assertIn("before-restore-1", self.admin("restore", self.backup, "--config", config, *data))
        self.assert_is_the_old_server("--config", config, *data)

    def test_a_config_with_a_newer_password_stays(self):
        config = self.write("etc/server.toml", "password = 'newer'")
        self.assertIn("left as it is", self.admin("restore", self.backup, "--config", config))
        self.assertEqual(config.read_text(), "password = 'newer'")

    def test_a_full_disk_changes_nothing(self):
        disk = SmallDisk(self)
        program = (*disk.enter, BIN / "kickabout-server", "--data-dir", disk.path / "data")
        shutil.copytree(self.backup, disk.files / "data")
        (disk.files / "data/replays/one.replay").unlink()
        disk.fill()
        for spare in (0, 20_000):
            with (disk.files / "filler").open("r+b") as filler:
                filler.truncate(filler.seek(0, 2) - spare)
            before = files_in(disk.files)
            restore = self.spawn(*program, "admin", "restore", self.backup)
            self.assertEqual(restore.wait(), 1)
            self.assertTrue(files_in(disk.files) == before)
            self.assertRegex(restore.err, "nothing was restored: .*No space left")

    def test_a_damaged_backup_changes_nothing(self):
        data = self.folder / "data"
        self.start_server("--data-dir", data).stop()
        before = files_in(data)
        for name in ("kickabout.db", "server.key"):
            (self.backup / name).write_text("junk" * 500)
            self.assert_fails(self.start_admin("restore", self.backup, "--data-dir", data), 1, name)
            self.assertTrue(files_in(data) == before)

    def test_one_that_was_killed_among_its_renames_is_completed_by_the_next_start(self):
        data = self.folder / "data"
        self.start_server("--data-dir", data).stop()
        old_key = (data / "server.key").read_bytes()
        (data / "restore-pending/old").mkdir(parents=True)
        for name in ("server.key", "kickabout.db"):
            shutil.copy(self.backup / name, data / "restore-pending")
        (data / "server.key").rename(data / "restore-pending/old/server.key")

        self.start_server("--data-dir", data)
        self.assertIn("10.0.0.7", self.admin("bans", "--data-dir", data))
        self.assertEqual((data / "server.key").read_bytes(), (self.backup / "server.key").read_bytes())
        self.assertEqual((data / "before-restore-1/server.key").read_bytes(), old_key)
