import json
import signal

from programs import ProgramTest, read_trace, wait_for


class MatchOverUdp(ProgramTest):
    def test_two_clients_see_one_match(self):
        server = self.start_server()
        traces = [self.folder / f"{name}.jsonl" for name in ("ann", "bob")]
        clients = [
            self.start(
                "kickabout", "--connect", server.address, "--mode", "football", "--bots", "off",
                "--headless", "--autoplay", "--fps", 20, "--lag", 100, "--jitter", 20, "--loss", 5,
                "--seconds", 8, "--trace", trace, "--screenshot", trace.with_suffix(".png"),
            )
            for trace in traces
        ]
        self.assertEqual([(client.wait(), client.err) for client in clients], [(0, "")] * 2)

        ann, bob = (
            {line["tick"]: line for line in read_trace(trace, "confirmed")} for trace in traces
        )
        in_play = [tick for tick in ann.keys() & bob.keys() if ann[tick]["phase"] == "play"]
        self.assertGreater(len(in_play), 30)
        self.assertGreater(len({str(ann[tick]["balls"]) for tick in in_play}), 20)
        for tick in in_play:
            self.assertEqual(ann[tick]["balls"], bob[tick]["balls"])
            self.assertNotEqual(ann[tick]["me"], bob[tick]["me"])
        self.assertEqual(traces[0].with_suffix(".png").read_bytes()[1:4], b"PNG")

    def test_a_mistyped_character_is_told_the_choices(self):
        flags = ("--mode", "football", "--character", "brasil", "--headless", "--fps", 1, "--seconds", 0.1)
        client = self.start("kickabout", *flags)
        self.assertEqual(client.wait(), 0)
        self.assertRegex(client.err, "no character 'brasil'.*brazil")

    def test_bots_report_the_link(self):
        server = self.start_server()
        bots = self.start(
            "kickabout-bots", "--connect", server.address, "--mode", "football", "--count", 6,
            "--light", "--lag", 80, "--loss", 10, "--seconds", 3, "--json",
        )
        self.assertEqual(bots.wait(), 0, bots.err)
        report = json.loads(bots.out)
        self.assertEqual((report["joined"], report["dropped"]), (6, 0))
        self.assertGreater(report["rtt_ms"], 78)
        self.assertAlmostEqual(report["loss_percent"], 10, delta=5)

    def test_ctrl_c_tells_the_clients(self):
        server = self.start_server()
        client = self.start("kickabout", "--connect", server.address, "--headless", "--fps", 5)
        wait_for(lambda: "joined" in server.err, "the client")
        server.popen.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(), 0)
        wait_for(lambda: "The server was stopped" in client.err, "the client to say so")
        self.assertIsNone(client.popen.poll())
