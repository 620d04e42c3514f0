import json
import shutil
import struct
import zlib
from collections import Counter
from pathlib import Path

from programs import ProgramTest

TEMPLATES = Path(__file__).resolve().parents[2] / "docs" / "templates"
RED, GREEN, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 0, 0)


def write_png(path, rows):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 6, 0, 0, 0)
    data = b"".join(b"\0" + b"".join(map(bytes, row)) for row in rows)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(data), b"IEND")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks)))


def read_png(path):
    """Rows of (r, g, b, a), from an 8-bit RGBA file such as the game saves."""
    rest, chunks = path.read_bytes()[8:], {}
    while rest:
        length, name = struct.unpack(">I4s", rest[:8])
        chunks[name] = chunks.get(name, b"") + rest[8:8 + length]
        rest = rest[12 + length:]
    stride = 4 * int.from_bytes(chunks[b"IHDR"][:4])
    data = zlib.decompress(chunks[b"IDAT"])
    rows, above = [], bytes(4 + stride)
    for start in range(0, len(data), 1 + stride):
        row = bytearray(4) + data[start + 1:start + 1 + stride]
        for at in range(4, len(row)):
            row[at] = (row[at] + predicted(data[start], row[at - 4], above[at], above[at - 4])) % 256
        rows.append(list(struct.iter_unpack("4B", row[4:])))
        above = row
    return rows


def predicted(png_filter, left, up, corner):
    if png_filter < 4:
        return (0, left, up, (left + up) // 2)[png_filter]
    if left == corner:
        return up
    return min(left, up, corner, key=lambda byte: abs(left + up - corner - byte))


def count_colours(rows):
    return Counter(pixel for row in rows for pixel in row)


def tile_layer(cells, attributes=""):
    return f'<layer width="2" height="1" {attributes}><data encoding="csv">{cells}</data></layer>'


class Inspect(ProgramTest):
    def setUp(self):
        super().setUp()
        write_png(self.folder / "art.png", [[RED] * 32 + [GREEN] * 32] * 32)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def write_map(self, body, orientation="orthogonal", size='width="2" height="1"'):
        return self.write("small.tmx", f"""<?xml version="1.0"?>
            <map orientation="{orientation}" {size} tilewidth="32" tileheight="32">
            <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="art.png"/></tileset>
            {body}</map>""")

    def inspect(self, path, *flags):
        return self.start("kickabout", "--inspect", path, *flags)

    def report(self, path, *flags):
        process = self.inspect(path, "--json", *flags)
        self.assertEqual(process.wait(), 0, process.err)
        return json.loads(process.out)

    def preview(self, path):
        self.report(path, "--screenshot", self.folder / "preview.png")
        return read_png(self.folder / "preview.png")

    def assert_has(self, report, **facts):
        self.assertEqual({name: report[name] for name in facts}, facts)

    def test_describes_a_map(self):
        path = self.write_map(tile_layer("0,2") + '<objectgroup><object id="1"/></objectgroup>')
        self.assert_has(
            self.report(path), file=str(path), kind="map", orientation="orthogonal", width=2,
            height=1, tile_width=32, tile_height=32, tiles=1, objects=1,
        )
        readable = self.inspect(path)
        self.assertEqual(readable.wait(), 0)
        self.assertRegex(readable.out, r"(?s)\ntiles +1\n.*\nwarning: .*'mode'")

    def test_an_unplayable_map_is_a_warning(self):
        path = self.write_map('<properties><property name="mode" value="castle"/></properties>')
        [warning] = self.report(path)["warnings"]
        self.assertIn("'spawn'", warning)

    def test_damaged_art_is_a_warning(self):
        art = self.folder / "art.png"
        art.write_bytes(art.read_bytes()[:50])
        self.assertIn("art.png: is damaged", self.report(self.write_map(""))["warnings"][0])

    def test_refusals_name_the_place_and_cause(self):
        self.assert_fails(self.inspect(self.write_map("", "isometric")), 1, "tmx:2", "isometric")
        self.assert_fails(self.inspect(self.write_map("<layer")), 1, "small.tmx:4")
        rules = self.write("odd.toml", 'mode = "castle"\n[player]\ngravty = 1\n')
        self.assert_fails(self.inspect(rules), 1, "odd.toml:3", "gravty")
        self.assert_fails(self.inspect(self.folder / "art.png"), 1, "art.png", "not a Tiled map")
        self.assert_fails(self.inspect(self.folder / "absent"), 1, "absent", "no such file")

    def test_a_preview_has_a_size_limit(self):
        vast = self.write_map("", size='width="1000" height="1000"')
        refusal = self.inspect(vast, "--screenshot", self.folder / "preview.png")
        self.assert_fails(refusal, 1, "32000 x 32000", "limit")

    def test_draws_layers_as_tiled_does(self):
        rows = self.preview(self.write_map(
            tile_layer("1,0", 'parallaxx="0.5"')
            + tile_layer("2,2", 'visible="0"')
            + tile_layer("0,2", 'offsetx="8" opacity="0.5"')
        ))
        self.assertEqual(len(rows), 32)
        self.assertEqual(rows[0][:40], [RED] * 32 + [CLEAR] * 8)
        self.assertEqual(len(rows[0]), 72)
        for found, half_green in zip(rows[0][71], (0, 255, 0, 128)):
            self.assertAlmostEqual(found, half_green, delta=3)

    def test_blends_layers_and_fades_objects(self):
        brown, half_blue = (200, 100, 50, 255), (100, 100, 200, 128)
        write_png(self.folder / "art.png", [[brown] * 32 + [half_blue] * 32] * 32)
        faded = '<objectgroup><object gid="2" y="32" opacity="0.5"/></objectgroup>'
        for over, expected in (
            (tile_layer("2,0", 'mode="add"'), (250, 150, 150, 255)),
            (tile_layer("2,0", 'mode="multiply"'), (139, 70, 45, 255)),
            (tile_layer("2,0", 'mode="multiply" opacity="0.5"'), (170, 85, 47, 255)),
            (faded, (175, 100, 88, 255)),
        ):
            rows = self.preview(self.write_map(tile_layer("1,1") + over))
            for found, wanted in zip(rows[16][16], expected):
                self.assertAlmostEqual(found, wanted, delta=3, msg=over)

    def test_gives_the_catalogues_warnings_once(self):
        arena = (TEMPLATES / "maps" / "my-arena.tmx").read_text()
        for name in ("tiles.tsx", "tiles.png"):
            shutil.copy(TEMPLATES / "maps" / name, self.folder)
        arena = arena.replace('name="one-way"', 'name="oneway" mode="screen"')
        self.write("odd.tmx", arena.replace('x="300" y="150"', 'x="300" y="700"'))
        path = self.folder / ".." / self.folder.name / "odd.tmx"
        alone = self.report(path)["warnings"]
        self.assertRegex("\n".join(alone), r"^.*'screen'.*\n.*'oneway'.*\n.*spawn at 300, 700.*$")
        self.assertEqual(self.report(path, "--content", self.folder)["warnings"], alone)

    def test_warns_of_a_json_layer_of_an_unknown_type(self):
        grid = {"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8}
        path = self.write("odd.tmj", json.dumps(grid | {"layers": [{"name": "sky", "type": "Tilelayer"}]}))
        self.assertRegex("\n".join(self.report(path)["warnings"]), "'sky' is left out.*'Tilelayer'")

    def test_checks_rules_against_the_maps(self):
        path = self.write("beach.toml", 'mode = "football"\nmatch.ball-radius = 64\n')
        warnings = "\n".join(self.report(path)["warnings"])
        self.assertRegex(warnings, "beach.toml: doesn't fit the map 'stadium': .*goal is too small")

    def test_draws_shapes_in_grey(self):
        rows = self.preview(self.write_map(
            '<objectgroup><object x="8" y="8" width="16" height="16"/>'
            '<object x="40" y="8" width="16" height="16" visible="0"/></objectgroup>'
        ))
        self.assertEqual(rows[16][8], (160, 160, 164, 255))
        self.assertAlmostEqual(rows[16][16][3], 50, delta=2)
        self.assertEqual(rows[16][48], CLEAR)

    def test_describes_and_draws_every_frame_of_a_sheet(self):
        path = self.write("art.json", json.dumps({
            "frames": [{"frame": {"x": x, "y": 0, "w": 32, "h": 32}} for x in (0, 32)],
            "meta": {"frameTags": [{"name": "idle", "from": 0, "to": 0}]},
        }))
        self.assert_has(self.report(path), kind="sprite", frames=2, animations={"idle": 1})
        colours = count_colours(self.preview(path))
        self.assertEqual((colours[RED], colours[GREEN]), (64 * 64, 64 * 64))

    def test_draws_a_characters_hitbox(self):
        path = self.write("blob.toml", """kind = "runner"
            sheet = "art.png"
            columns = 2
            pixel-art = true
            hitbox = { x = 8, y = 8, width = 10, height = 20 }""")
        self.assert_has(self.report(path), kind="character", id="blob", animations={"idle": 2})
        self.assertEqual(count_colours(self.preview(path))[GREEN], 64 * 64 - 20 * 40)

    def test_lists_the_rules_in_force(self):
        report = self.report(self.write("moon.toml", 'mode = "castle"\nplayer.gravity = 0.3\n'))
        self.assert_has(report, kind="rules", mode="castle")
        self.assertEqual((report["player"]["gravity"], report["player"]["jump-speed"]), (0.3, 20))

    def test_every_shipped_rules_file_passes_with_the_moves_that_it_has_in_play(self):
        reports = {file.stem: self.report(file) for file in TEMPLATES.parents[1].glob("assets/rules/*.toml")}
        self.assertEqual([report["warnings"] for report in reports.values()], [[]] * len(reports))
        dashes = {name for name, report in reports.items() if report.get("dash", {}).get("on")}
        self.assertEqual(dashes, {"football", "party"})
        self.assertEqual(reports["fast"]["title"], "Classic, fast")

    def test_rules_with_no_base_are_classic_and_the_template_is_standard(self):
        self.assertFalse(self.report(self.write("plain.toml", 'mode = "football"'))["charge"]["on"])
        self.assertTrue(self.report(TEMPLATES / "rules" / "my-rules.toml")["charge"]["on"])

    def test_follows_based_on_through_the_content_folder(self):
        path = self.write("a.toml", 'mode = "football"\nbased-on = "b"')
        self.write("b.toml", 'mode = "football"\nmatch.seconds = 61')
        self.assertEqual(self.report(path, "--content", self.folder)["match"]["seconds"], 61)
        self.assert_fails(self.inspect(path), 1, "a.toml:2", "content folder")
        self.write("b.toml", 'mode = "football"\nbased-on = "a"')
        self.assert_fails(self.inspect(path, "--content", self.folder), 1, "a -> b -> a")

    def test_checks_a_content_folder_too(self):
        self.write("odd.toml", 'mode = "cricket"')
        report = self.report(TEMPLATES / "rules" / "my-rules.toml", "--content", self.folder)
        self.assertIn("odd.toml:1", report["warnings"][0])

    def test_the_templates_draw_no_warnings(self):
        files = [*TEMPLATES.rglob("*.tmx"), *TEMPLATES.rglob("*.toml")]
        self.assertEqual(len(files), 8)
        for file in files:
            self.assertEqual(self.report(file, "--content", TEMPLATES)["warnings"], [])
