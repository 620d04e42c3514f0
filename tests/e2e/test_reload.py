"""What a running server says of its config and content is what it does."""

import shutil

from hosting import DEPLOY, LOOPBACK, HostingTest, status_of
from programs import wait_for
from test_inspect import TEMPLATES, write_png

COURSE = """<map orientation="orthogonal" width="30" height="3" tilewidth="64" tileheight="64">
<properties><property name="mode" value="castle"/></properties>
<tileset firstgid="1" tilewidth="64" tileheight="64"><image source="tiles.png"/></tileset>
<layer name="Collisions" width="30" height="3"><data encoding="csv">{tiles}</data></layer>
<objectgroup><object type="spawn" x="100" y="128"/>
<object type="finish" x="{finish}" y="0" width="60" height="128"/></objectgroup></map>"""


class Reloading(HostingTest):
    def write_course(self, finish):
        self.write("content/yard.tmx", COURSE.format(tiles=",".join("0" * 60 + "1" * 30), finish=finish))
        write_png(self.folder / "content/tiles.png", [[(9, 9, 9, 255)] * 64] * 64)
        self.write("content/brisk.toml", "mode = 'castle'\n[race]\ncountdown-ticks = 0")

    def test_a_rooms_password_changes_with_someone_inside_and_the_reply_says_so(self):
        config = self.write("server.toml", "[[room]]\nname = 'Cup'\npassword = 'alpha'")
        server = self.start_http_server("--config", config)
        self.join(server, "Ann", "--room", "Cup", "--room-password", "alpha")
        config.write_text("greeting = 'Hi'\n[[room]]\nname = 'Cup'\npassword = 'bravo'")
        reply = self.admin("reload")
        self.join(server, "Bob", "--room", "Cup", "--room-password", "bravo")
        stale = self.start_player(server, "Cy", "--room", "Cup", "--room-password", "alpha")
        self.assert_turned_away(stale, "wrong password")
        self.assertEqual(reply, "reloaded; changed: greeting, room 'Cup'\n")

    def test_new_rules_leave_a_match_alone_and_the_reply_says_so(self):
        rules = self.write("content/mine.toml", "mode = 'football'\n[match]\ncountdown-ticks = 0")
        server = self.start_http_server("--content", rules.parent)
        self.join(server, "Ann", "--rules", "mine")
        wait_for(lambda: status_of(server)["rooms"][0]["phase"] == "play", "the kick-off")
        rules.write_text("mode = 'football'\n[match]\ncountdown-ticks = 3000")
        reply = self.admin("reload")
        self.assertIn(status_of(server)["rooms"][0]["phase"], ("play", "goal"))
        self.assertRegex(reply, "changed: rules 'mine'; .* once no match is under way: football-1")

    def test_a_map_saved_without_a_reload_is_served_as_it_was_loaded(self):
        self.write_course(finish=200)
        server = self.start_server("--content", self.folder / "content")
        self.write_course(finish=1800)
        flags = ("--connect", server.address, "--headless", "--fps", 5, "--map", "yard", "--seconds", 0.1)
        game = self.start("kickabout", *flags)
        self.assertEqual((game.wait(), game.err), (0, ""))

    def test_a_record_belongs_to_the_course_as_it_was(self):
        self.write_course(finish=200)
        server = self.start_server("--content", self.folder / "content")
        player = self.start_player(server, "Ann", "--mode", "castle", "--map", "yard", "--rules", "brisk")
        wait_for(lambda: "Ann" in self.admin("times"), "a record")
        self.assertIn("Ann", self.admin("times", "Yard"))
        player.stop()
        self.write_course(finish=1800)
        self.admin("reload")
        self.assertEqual(self.admin("times"), "no times yet\n")
        self.assertIn("Ann", self.admin("old-times"))
        self.write_course(finish=200)
        self.admin("reload")
        self.assertIn("Ann", self.admin("times"))


class Checking(HostingTest):
    def check(self, *flags):
        return self.start("kickabout-server", "--check", *flags)

    def test_content_too_large_to_serve_fails_the_check_as_it_does_the_start(self):
        for number in range(5):
            folder = self.folder / f"content/{number}"
            folder.mkdir(parents=True)
            shutil.copy(TEMPLATES / "maps/my-arena.tmx", folder / f"arena{number}.tmx")
            for name in ("tiles.tsx", "tiles.png"):
                shutil.copy(TEMPLATES / "maps" / name, folder)
            with (folder / "tiles.png").open("ab") as picture:
                picture.truncate(60 << 20)
        for flags in (["--check"], LOOPBACK):
            server = self.start("kickabout-server", "--content", self.folder / "content", *flags)
            self.assert_fails(server, 1, "256 MiB")

    def test_both_say_who_can_join(self):
        sample = (DEPLOY / "server.toml").read_text()
        config = self.write("server.toml", sample + 'password = "sesame"\n')
        check = self.check("--config", config)
        self.assertEqual(check.wait(), 0, check.err)
        for text in (check.out, self.start_server("--config", config).err):
            self.assertRegex(text, "anyone can join.*'Main pitch'.*above the first")
            self.assertNotIn("sesame", text)
        self.assertIn("only those with", self.start_server("--password", "sesame").err)

    def test_any_other_setting_below_a_room_is_told_where_it_goes(self):
        config = self.write("server.toml", "[[room]]\nname = 'Cup'\nmax-players = 8")
        self.assert_fails(self.check("--config", config), 2, "server.toml:3", "above the first [[room]]")

    def test_a_config_as_people_type_it(self):
        text = 'data-dir = "~/kdata"\nhttp = "off"\n[[room]]\nname = "Cup"\nmode = "Football"\nbots = "Off"'
        config = self.write("etc/server.toml", text)
        self.assertEqual(self.check("--config", config).wait(), 0)
        self.assertNotIn("serving", self.start_server("--config", config).err)
        self.assertTrue((self.folder / "kdata/server.key").exists())
        self.assertEqual(list(config.parent.iterdir()), [config])

    def test_a_league_in_a_folder_really_called_tilde_is_moved_home_unless_one_is_there(self):
        config = self.write("etc/server.toml", 'data-dir = "~/kdata"')
        old = self.folder / "etc/~/kdata"
        first = self.start_server("--data-dir", old)
        self.admin("--data-dir", old, "ban", "10.0.0.7")
        first.stop()
        key = (old / "server.key").read_text()
        moved = self.start_server("--config", config)
        self.assertIn("10.0.0.7", self.admin("--config", config, "bans"))
        self.assertEqual((self.folder / "kdata/server.key").read_text(), key)
        self.assertFalse(old.exists())
        moved.stop()
        self.write("etc/~/kdata/server.key", key)
        self.assert_fails(self.start("kickabout-server", "--config", config), 1, str(old), "move it yourself")
