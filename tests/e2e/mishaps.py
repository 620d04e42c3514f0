"""A disk and a clock that a test may spoil, since they belong to its own programs alone."""

import contextlib
import struct
import subprocess
from pathlib import Path

from programs import BIN, wait_for


class SmallDisk:
    """A tmpfs in a mount namespace. Programs started after it see it at `path`, and the test at `files`."""

    def __init__(self, test):
        self.path = test.folder / "disk"
        self.path.mkdir()
        script = 'mount -t tmpfs -o size=16m tmpfs "$0" && echo ready && exec sleep 600'
        holder = test.spawn("unshare", "--user", "--map-root-user", "--mount", "sh", "-c", script, self.path)
        wait_for(lambda: holder.out or holder.popen.poll() is not None, "a disk")
        if not holder.out:
            test.skipTest(f"mount namespaces are not allowed here: {holder.err.strip()}")
        pid = str(holder.popen.pid)
        self.files = Path(f"/proc/{pid}/root{self.path}")
        self.enter = ["nsenter", "--target", pid, "--user", "--mount", "--preserve-credentials"]
        test.launcher = self.enter

    def fill(self):
        with open(self.files / "filler", "wb", buffering=0) as filler, contextlib.suppress(OSError):
            while True:
                filler.write(bytes(1 << 20))

    def free(self):
        (self.files / "filler").unlink()

    def remount(self, mode):
        subprocess.run([*self.enter, "mount", "-o", f"remount,bind,{mode}", self.path], check=True)


class SteppedClock:
    """Moves the clocks of the programs started after it."""

    def __init__(self, test):
        self.file = test.folder / "clock"
        self.file.write_bytes(bytes(16))
        test.env["STEPPED_CLOCK"] = str(self.file)
        test.env["LD_PRELOAD"] = str(BIN.parent / "tests-bin/libstepped_clock.so")

    def set_ahead(self, wall=0, steady=0):
        with open(self.file, "r+b") as file:
            file.write(struct.pack("qq", wall, steady))
