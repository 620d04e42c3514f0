"""How ./run gets Emscripten, against stand-ins for apt and micromamba, and what it asks of it."""

import re
import shutil

from hosting import ROOT
from programs import ProgramTest

TOOLS = {name: shutil.which(name) for name in ("bash", "dirname", "env", "sed", "sort")}


class WebToolchain(ProgramTest):
    def run_on_a_fresh_system(self, command, packaged, **more_tools):
        """Each stand-in that would install something says what, and stops the script there."""
        tools = self.folder / "tools"
        shutil.rmtree(tools, ignore_errors=True)
        tools.mkdir()
        for name, path in TOOLS.items():
            (tools / name).symlink_to(path)
        scripts = {
            "sudo": '"$@"',
            "apt-cache": f'echo "  Candidate: {packaged}"',
            "apt-get": '[ "$1" = update ] || { echo "apt-get $*"; exit 9; }',
        }
        for name, script in (scripts | more_tools).items():
            (tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        self.env |= {"PATH": str(tools), "XDG_CACHE_HOME": str(self.folder / "cache")}
        process = self.spawn(TOOLS["bash"], ROOT / "run", *command.split())
        return process.wait(), process.err

    def test_says_what_it_needs_before_it_installs_anything(self):
        for command in ("web", "site", "build web", "test web", "lint web", "determinism"):
            code, said = self.run_on_a_fresh_system(command, "3.1.6~dfsg-5")
            self.assertEqual(code, 1, said)
            self.assertRegex(said, r"\AThe browser client needs Emscripten 3.1.58 .* offers 3.1.6\. .*\n\Z")

    def test_installs_debians_where_that_is_new_enough(self):
        _, said = self.run_on_a_fresh_system("web", "3.1.69+dfsg-3", micromamba="exit 8")
        self.assertRegex(said, r"apt-get install .* emscripten\n")

    def test_micromamba_serves_where_debians_is_too_old(self):
        _, said = self.run_on_a_fresh_system("web", "3.1.6~dfsg-5", micromamba='echo "$*"; exit 8')
        self.assertRegex(said, r"create .* emscripten=3.1.58\n")

    def test_a_new_enough_one_on_the_path_is_used(self):
        _, said = self.run_on_a_fresh_system("web", "3.1.69+dfsg-3", emcc="echo 4.0.10")
        self.assertIn("apt-get install", said)
        self.assertNotIn("emscripten", said.lower())

    def test_the_link_uses_no_retired_setting_and_names_each_option_that_the_page_passes(self):
        settings = (ROOT / "client/web/CMakeLists.txt").read_text()
        self.assertNotIn("USE_ES6_IMPORT_META", settings)
        types = (ROOT / "client/web/page/build.d.ts").read_text()
        options = re.search(r"(?s)function load\(options: {(.*?)\n  }\)", types)[1]
        passed = set(re.findall(r"(?m)^    (\w+)", options)) - {"page"}  # which only our own code reads
        listed = re.search(r"INCOMING_MODULE_JS_API=([\w,]+)", settings)[1].split(",")
        self.assertEqual(passed | {"noExitRuntime"}, set(listed))
