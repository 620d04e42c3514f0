import time

from hearing import count_kicks
from programs import ProgramTest, read_trace, wait_for


class RealKeys(ProgramTest):
    def test_keys_are_drawn_before_the_server_hears_of_them(self):
        self.start_display()
        server = self.start_server()
        trace = self.folder / "trace.jsonl"
        self.start(
            "kickabout", "--connect", server.address, "--mode", "football", "--bots", "off",
            "--lag", 200, "--trace", trace,
        )

        def first(kind, state, after=0):
            def found():
                lines = read_trace(trace, kind)
                return [x for x in lines if x["me"]["state"] == state and x["ms"] > after]

            return wait_for(found, f"{state} to be {kind}")[0]

        standing = first("drawn", "idle")
        self.assertEqual((standing["me"]["x"], standing["phase"]), (300, "warmup"))
        for key, state in (("Left", "move_backward"), ("space", "kick"), ("w", "jump")):
            self.xdotool("keydown", key)
            drawn = first("drawn", state, standing["ms"])
            confirmed = first("confirmed", state, standing["ms"])
            self.xdotool("keyup", key)
            self.assertLess(drawn["ms"], confirmed["ms"], state)
            standing = first("confirmed", "idle", confirmed["ms"])

        lines = read_trace(trace, "confirmed")
        self.assertLess(lines[-1]["me"]["x"], 290)
        self.assertLess(min(x["me"]["y"] for x in lines if x["ms"] > confirmed["ms"]), 320)

    def test_a_kick_is_heard_exactly_once_at_200_ms(self):
        self.start_display()
        sound, trace = self.folder / "sound.raw", self.folder / "trace.jsonl"
        self.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
        content = self.folder / "content"
        content.mkdir()
        (content / "long-legs.toml").write_text("mode = 'football'\n[kick]\nfoot-ahead = 250\n")
        game = self.start(
            "kickabout", "--content", content, "--rules", "long-legs", "--bots", "off", "--lag", 200,
            "--trace", trace,
        )

        def ball_heights():
            return {line["balls"][0][1] for line in read_trace(trace, "confirmed")[-30:]}

        wait_for(lambda: read_trace(trace, "drawn") and ball_heights() == {608}, "the ball to settle")
        self.xdotool("key", "space")
        wait_for(lambda: read_trace(trace, "confirmed")[-1]["balls"][0][0] > 900, "the server's kick")
        time.sleep(0.5)
        game.stop()
        self.assertEqual(count_kicks(sound), 1)
