"""Follows docs/content.md: content copied from the templates is hosted, downloaded and played."""

import shutil

from programs import ProgramTest
from test_inspect import TEMPLATES, count_colours, read_png, write_png

# Colours that no shipped art has.
TILE_COLOUR, KIT_COLOUR = (1, 99, 77, 255), (250, 3, 201, 255)


class CustomContent(ProgramTest):
    def setUp(self):
        super().setUp()
        self.content = self.folder / "Zoë's café content"
        self.hero = self.content / "héros"
        shutil.copytree(TEMPLATES / "characters" / "my-footballer", self.hero)
        shutil.copy(TEMPLATES / "maps" / "my-arena.tmx", self.content / "back yard.tmx")
        shutil.copy(TEMPLATES / "maps" / "tiles.tsx", self.content)
        write_png(self.content / "tiles.png", [[TILE_COLOUR] * 240] * 80)
        write_png(self.hero / "sheet.png", [[KIT_COLOUR] * 64] * 64)
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")

    def join(self, server, *flags):
        return self.start(
            "kickabout", "--connect", server.address, "--headless", "--fps", 10, "--bots", "off",
            "--seconds", 2, *flags,
        )

    def test_a_client_downloads_and_draws_what_it_lacks(self):
        used = {file.read_bytes() for file in self.content.rglob("*") if file.is_file()}
        (self.content / "diary.txt").write_text("No map uses this.")
        shutil.copy(TEMPLATES / "maps" / "my-castle.tmx", self.content)
        server = self.start_server("--content", self.content)
        self.assertNotIn("warning", server.err)

        screenshot = self.folder / "screenshot.png"
        client = self.join(
            server, "--mode", "football", "--map", "back yard", "--character", "héros",
            "--screenshot", screenshot,
        )
        self.assertEqual((client.wait(), client.err), (0, ""))
        cache = self.folder / "cache" / "kickabout" / "art"
        cached = {file.read_bytes() for file in cache.iterdir()}
        self.assertLessEqual(used, cached)
        self.assertEqual(len(cached - used), 1, "only the list of files")
        colours = count_colours(read_png(screenshot))
        self.assertGreater(colours[TILE_COLOUR], 1280 * 40)
        self.assertGreater(colours[KIT_COLOUR], 100 * 100)

    def test_with_nowhere_to_keep_a_download_a_client_warns_and_plays(self):
        server = self.start_server("--content", self.content)
        (self.folder / "cache").write_text("in the way")
        screenshot = self.folder / "screenshot.png"
        client = self.join(server, "--map", "back yard", "--screenshot", screenshot)
        self.assertEqual((client.wait(), client.err.count("\n")), (0, 1), client.err)
        self.assertIn("for this run only", client.err)
        self.assertGreater(count_colours(read_png(screenshot))[TILE_COLOUR], 1280 * 40)

        self.env["TMPDIR"] = str(self.folder / "cache")
        client = self.join(server, "--map", "back yard")
        self.assertEqual(client.wait(), 0, client.err)
        self.assertIn("without the server's art", client.err)

    def test_a_broken_map_costs_only_that_map(self):
        whole = (self.content / "back yard.tmx").read_text()
        (self.content / "torn.tmx").write_text(whole[:len(whole) // 2])
        server = self.start_server("--content", self.content)
        self.assertRegex(server.err, r"torn\.tmx:\d+: ")

        refused = self.join(server, "--mode", "football", "--map", "torn")
        self.assert_fails(refused, 1, "'torn'", "back yard", "stadium")
        client = self.join(server, "--mode", "football", "--map", "back yard")
        self.assertEqual((client.wait(), client.err), (0, ""))
