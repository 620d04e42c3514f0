"""Other servers under a like load, each in a network namespace that has only loopback."""

import json
import time
from pathlib import Path

from namespaces import NamespaceTest
from programs import BIN, wait_for
from usage import MEASURED_SECONDS, SETTLING_SECONDS, cpu_seconds, rss_mib, share_of_a_core

LIFETIME_SECONDS = 60
DDNET_PORT = 8303
DDNET_SETTINGS = {
    "bindaddr": "127.0.0.1",
    "sv_port": DDNET_PORT,
    "sv_ipv4only": 1,
    "sv_register": 0,
    "sv_map": "dm1",
    "sv_high_bandwidth": 1,  # 50 snapshots a second, not 25
    "sv_show_all_default": 1,
    "sv_max_clients_per_ip": 8,
    "sv_connlimit_time": 0,
}


def next_line(process):
    count = process.out.count("\n")
    wait_for(lambda: process.out.count("\n") > count or process.popen.poll() is not None, "a line of totals")
    if process.popen.poll() is not None:
        raise RuntimeError(f"the load ended early: {process.err}")
    return json.loads(process.out.split("\n")[count])


def rates(server, counter):
    """For each second, of the server's CPU and of the totals that `counter` prints."""

    def sample():
        return next_line(counter) | {"cpu": cpu_seconds(server), "time": time.monotonic()}

    next_line(counter)
    time.sleep(SETTLING_SECONDS - 0.5)
    before = sample()
    time.sleep(MEASURED_SECONDS - 0.5)
    used = {name: value - before[name] for name, value in sample().items()}
    return {name: value / used["time"] for name, value in used.items()}


class Peers(NamespaceTest):
    """A run fails if the peer did not really carry the load, since its figures would then flatter it."""

    def start_ddnet(self):
        settings = (f"{name} {value}" for name, value in DDNET_SETTINGS.items())
        server = self.spawn(
            *self.switch.enter, "env", "--chdir", self.folder, "/usr/games/DDNet-Server", *settings
        )
        wait_for(lambda: "server name is" in server.out, "DDNet")
        return server

    def bench_ddnet_no_players(self):
        server = self.start_ddnet()
        time.sleep(1)
        return {"cpu_percent": 100 * share_of_a_core(server, MEASURED_SECONDS), "rss_mib": rss_mib(server)}

    def bench_ddnet_one_room(self, players=8):
        server = self.start_ddnet()
        self.env["NODE_PATH"] = str(BIN.parent / "ddnet/node_modules")
        script = Path(__file__).with_name("ddnet_players.js")
        load = self.spawn(*self.switch.enter, "node", script, DDNET_PORT, players, LIFETIME_SECONDS)
        rate = rates(server, load)
        figures = {
            "cpu_us_per_player_s": rate["cpu"] * 1e6 / players,
            "down_bytes_per_s": rate["down_bytes"] / players,
            "rss_mib": rss_mib(server),
            "snapshots_per_s": rate["snapshots"] / players,
            "players_in_sight": rate["seen"] / rate["looks"],
            "moving_percent": 100 * rate["seen_moving"] / rate["seen"],
        }
        self.assertAlmostEqual(figures["snapshots_per_s"], 50, delta=2.5, msg=figures)
        self.assertAlmostEqual(figures["players_in_sight"], players, delta=0.1, msg=figures)
        self.assertGreater(figures["moving_percent"], 75, figures)
        return figures

    def bench_bare_enet(self, players=256):
        server = self.switch.start("bare-enet", "serve", players, LIFETIME_SECONDS)
        next_line(server)
        self.switch.start("bare-enet", "play", players, LIFETIME_SECONDS)
        rate = rates(server, server)
        figures = {
            "cpu_us_per_player_s": rate["cpu"] * 1e6 / players,
            "rss_mib": rss_mib(server),
            "inputs_received_percent": 100 * rate["inputs"] / players / 60,
        }
        self.assertAlmostEqual(figures["inputs_received_percent"], 100, delta=2, msg=figures)
        return figures
