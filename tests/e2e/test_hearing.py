"""Tries the kick counter on recordings of the game's own mixer."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from hearing import SOUNDS, count_kicks
from programs import BIN

KICKS = ("kick-soft", "kick-firm", "kick-hard")


def sound(name, gain=1, pan=0, then_wait=0.2):
    return [name, str(gain), str(pan), str(then_wait)]


def kicks_heard(*sounds):
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder) / "heard.raw"
        subprocess.run([BIN.parent / "tests-bin" / "record-sounds", recording, *sum(sounds, [])],
                       check=True, capture_output=True)
        return count_kicks(recording)


class HearingTest(unittest.TestCase):
    def test_no_other_sound_is_a_kick(self):
        takes = sorted(path.stem.rpartition("-")[0] for path in SOUNDS.iterdir())
        # The crowd goes last, so that it hides nothing.
        takes.sort(key=lambda name: name in ("murmur", "clamour", "gasp", "roar", "applause"))
        self.assertEqual(kicks_heard(*(sound(name) for name in takes if name not in KICKS)), 0)

    def test_one_faint_kick_among_other_sounds(self):
        others = [sound(name, then_wait=0) for name in ("bounce", "touch", "jump", "land")]
        self.assertEqual(kicks_heard(*others, sound("kick-soft", 0.4, -0.7, 0), *others), 1)

    def test_two_kicks_200_ms_apart(self):
        self.assertEqual(kicks_heard(sound("kick-firm"), sound("kick-firm")), 2)

    def test_every_take_counts_once_even_on_the_heels_of_another(self):
        self.assertEqual(kicks_heard(*(sound(name, then_wait=0.05) for name in KICKS * 2)), 6)
