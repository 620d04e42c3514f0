"""What saving costs, and what an upgrade and a kill cost those who are playing."""

import json
import random
import re
import time
from pathlib import Path

from hosting import HostingTest, fetch, status_of
from programs import read_trace, wait_for
from usage import MEASURED_SECONDS, SETTLING_SECONDS, cpu_seconds


class Restarts(HostingTest):
    def start_crowd(self, server, players, team_size):
        bots = self.start(
            "kickabout-bots", "--connect", server.address, "--mode", "football", "--team-size", team_size,
            "--count", players, "--seconds", 0, "--json", "--light",
        )
        wait_for(lambda: status_of(server)["players"] == players, "everyone to join", seconds=90)
        time.sleep(SETTLING_SECONDS)
        return bots

    def bench_upgrade(self):
        server = self.start_http_server()
        bots = self.start_crowd(server, 256, team_size=4)
        for _ in range(5):
            self.admin("upgrade")
            time.sleep(6)
        bots.popen.terminate()
        bots.wait()
        report = json.loads(bots.out)
        return {name: report[name] for name in ("longest_gap_ms", "reconnects", "dropped")}

    def bench_kill(self):
        """From the last world that a player was shown before each kill, back to the first one after it."""
        data, trace = ("--data-dir", self.folder / "data"), self.folder / "trace.jsonl"
        server = self.start_server(*data)
        port = server.address.split(":")[1]
        self.start(
            "kickabout", "--connect", server.address, "--mode", "football", "--bots", "hard",
            "--time-limit", 3600, "--headless", "--fps", 1, "--trace", trace,
        )
        dice, kills = random.Random(1), 12
        for _ in range(kills):
            time.sleep(9 + dice.random())
            server.popen.kill()
            server.wait()
            server = self.start("kickabout-server", "--bind", "127.0.0.1", "--port", port, *data)
        time.sleep(9)
        lines = read_trace(trace, "confirmed")
        pairs = list(zip(lines, lines[1:]))
        self.assertGreaterEqual(sum(after["ms"] - before["ms"] > 2000 for before, after in pairs), kills)
        return {
            "most_play_lost_s": max(before["tick"] - after["tick"] for before, after in pairs) / 60,
            "goals": sum(lines[-1]["score"]),
            "goals_lost": sum(sum(after["score"]) < sum(before["score"]) for before, after in pairs),
        }

    def cost_of_saving(self, team_size):
        """The saves' thread is the one that writes most. `save_a_room` has the tick's share."""
        server = self.start_http_server("--max-players", 1000, "--max-rooms", 1000)
        self.start_crowd(server, 1000, team_size)

        def written(task):
            return int(re.search(r"wchar: (\d+)", (task / "io").read_text())[1])

        def sample():
            metrics = fetch(server, "/metrics")[1]
            names = ("room_ticks", "late_room_ticks")
            ticks = [float(re.search(rf"(?m)^kickabout_{name}_total (.*)", metrics)[1]) for name in names]
            saving = int((saver / "schedstat").read_text().split()[0]) / 1e9
            return cpu_seconds(server), saving, written(saver), *ticks

        so_far = {task: written(task) for task in Path(f"/proc/{server.popen.pid}/task").iterdir()}
        time.sleep(2)
        saver = max(so_far, key=lambda task: written(task) - so_far[task])
        before = sample()
        time.sleep(MEASURED_SECONDS)
        cpu, saving, size, ticks, late = (after - earlier for after, earlier in zip(sample(), before))
        return {
            "server_cpu_percent": 100 * cpu / MEASURED_SECONDS,
            "saving_percent_of_that": 100 * saving / cpu,
            "kb_per_s": size / 1000 / MEASURED_SECONDS,
            "late_room_ticks_percent": 100 * late / ticks,
        }

    def bench_saving_4v4(self):
        return self.cost_of_saving(4)

    def bench_saving_1v1(self):
        return self.cost_of_saving(1)
