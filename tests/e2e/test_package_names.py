"""./run's installing on other systems, against stand-ins for their package managers."""

import re
import shutil

from hosting import ROOT
from programs import ProgramTest

INSTALL = f'root="{ROOT}"; source "$root/shared/deploy/install.sh"; install "$@"'


class PackageNames(ProgramTest):
    def install(self, scripts, *packages):
        tools = self.folder / "tools"
        shutil.rmtree(tools, ignore_errors=True)
        tools.mkdir()
        (tools / "awk").symlink_to(shutil.which("awk"))
        for name, script in {"sudo": '"$@"', **scripts}.items():
            (tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        self.env["PATH"] = str(tools)
        process = self.spawn(shutil.which("bash"), "-euc", INSTALL, "run", *packages)
        self.assertEqual((process.wait(), process.out), (0, ""), process.err)
        return process.err

    def test_each_system_gets_its_own_names_for_what_is_missing(self):
        systems = (
            ({"rpm": '[ "$3" = cmake ]', "dnf": 'echo "got $4"'}, "json-devel"),
            ({"pacman": 'if [ "$1" = -T ]; then [ "$2" = cmake ]; else echo "got $4"; fi'}, "nlohmann-json"),
            ({"brew": 'case $1 in list) [ "$2" = cmake ];; install) echo "got $2";; esac'}, "nlohmann-json"),
        )
        for scripts, name in systems:
            said = self.install(scripts, "cmake", "nlohmann-json3-dev", "libimgui-dev")
            self.assertEqual(re.findall(r"got (\S+)", said), [name])
            self.assertRegex(said, r"in some other way.*: imgui")

    def test_all_that_playing_and_testing_need_has_a_name_everywhere(self):
        lists = re.findall(r"(?ms)^(?:server|client|test)_packages=\((.*?)\)$", (ROOT / "run").read_text())
        needed = {word for word in " ".join(lists).split() if "$" not in word}
        rows = map(str.split, (ROOT / "shared/deploy/package_names.txt").read_text().splitlines())
        self.assertIn("libenet-dev", needed)
        self.assertEqual(needed, {row[0] for row in rows if len(row) == 4})
