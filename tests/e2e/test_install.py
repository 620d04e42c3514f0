import contextlib
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from programs import BIN, ProgramTest, read_trace, wait_for


def libraries_of(program):
    listing = subprocess.run(["ldd", program], check=True, capture_output=True, text=True).stdout
    return {name: Path(path).resolve() for name, path in re.findall(r"(\S+) => (.*) \(", listing)}


class Install(ProgramTest):
    def install_and_move(self, *components):
        prefix = self.folder / "prefix"
        for component in components:
            cmake = self.spawn("cmake", "--install", BIN.parent, "--prefix", prefix, "--component", component)
            self.assertEqual(cmake.wait(), 0, cmake.err)
        return prefix.rename(self.folder / "my games").resolve()

    def test_a_moved_install_hosts_and_plays_from_another_folder(self):
        prefix = self.install_and_move("data", "server", "client", "client-files")
        self.assertEqual([path for path in prefix.rglob("*") if path.is_symlink()], [])
        self.assertFalse((prefix / "share/kickabout/assets/source").exists())
        for program in ("kickabout-server", "kickabout-bots"):
            libraries = " ".join(libraries_of(prefix / "bin" / program))
            self.assertIn("libenet", libraries)
            self.assertNotIn("SDL", libraries)

        self.enterContext(contextlib.chdir("/"))
        server = self.spawn(prefix / "bin/kickabout-server", "--bind", "127.0.0.1", "--port", 0)
        address = wait_for(lambda: re.search(r"listening on (\S+)", server.err), "a port")[1]
        trace = self.folder / "trace.jsonl"
        client = self.spawn(
            prefix / "bin/kickabout", "--connect", address, "--mode", "football",
            "--headless", "--autoplay", "--fps", 5, "--trace", trace,
        )
        wait_for(lambda: len(read_trace(trace, "confirmed")) > 10, "the game")
        self.assertEqual(client.err, "")

    @unittest.skipUnless(shutil.which("dpkg-query"), "this is not Debian")
    def test_the_servers_tarball_brings_its_libraries_and_their_licences(self):
        prefix = self.install_and_move("server-tarball")
        libraries = libraries_of(prefix / "bin/kickabout-server")
        self.assertNotIn(prefix, libraries["libc.so.6"].parents)
        # The second is needed only by another library.
        for library, package in (("libenet.so.7", "libenet7"), ("libbrotlicommon.so.1", "libbrotli1")):
            self.assertIn(prefix, libraries[library].parents)
            self.assertIn("Copyright", (prefix / "share/doc/kickabout/licences" / package).read_text())

    @unittest.skipUnless(shutil.which("dpkg-deb"), "this is not Debian")
    def test_the_servers_deb_has_what_its_unit_names(self):
        cpack = self.spawn(
            "cpack", "--config", BIN.parent / "CPackConfig.cmake", "-B", self.folder,
            "-D", "CPACK_COMPONENTS_ALL=server;server-deb", "-D", "CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF",
        )
        self.assertEqual(cpack.wait(), 0, cpack.err)
        root = self.folder / "root"
        subprocess.run(["dpkg-deb", "--raw-extract", *self.folder.glob("*.deb"), root], check=True)
        unit = (root / "usr/lib/systemd/system/kickabout-server.service").read_text()
        program, config = re.search(r"ExecStart=/(\S+) --config /(\S+)", unit).groups()
        self.assertTrue((root / program).is_file())
        self.assertTrue((root / config).is_file())
        self.assertEqual((root / "DEBIAN/conffiles").read_text(), f"/{config}\n")
        self.assertRegex((root / "DEBIAN/control").read_text(), r"(?m)^Depends:.* ca-certificates")
