import json
import sys
import time
from pathlib import Path

from namespaces import NamespaceTest
from programs import wait_for


class Lan(NamespaceTest):
    def search_from(self, host):
        search = host.start("kickabout", "--list-servers", "--json")
        self.assertEqual(search.wait(), 0, search.err)
        return json.loads(search.out)

    def test_clients_discover_join_play_and_outlast_a_partition(self):
        machine = self.add_host("srv", a="10.1.0.1/24", b="10.2.0.1/24")
        server = self.host_server(machine, 7760, "--name", "Zoë's")
        self.host_server(machine, 7800, "--name", "Second")
        for address in ("10.1.0.1", "10.2.0.1"):
            wait_for(lambda: address in server.err, "the addresses to join")
        hosts = [
            self.add_host("ann", a="10.1.0.2/24"),
            self.add_host("bob", a="10.1.0.3/24"),
            self.add_host("cat", a="10.1.0.4/24", b="10.2.0.4/24"),
        ]
        self.assertEqual([found["name"] for found in self.search_from(machine)], ["Second", "Zoë's"])
        clients = []
        for host in hosts:
            second, first = self.search_from(host)
            self.assertRegex(second["address"], r"^10\.[12]\.0\.1:7800$")
            self.assertEqual(first["players"], len(clients))
            clients.append(host.start(
                "kickabout-bots", "--connect", first["address"], "--mode", "football", "--team-size", 2,
                "--seconds", 0, "--json",
            ))
            wait_for(lambda: server.err.count(" joined football-1") == len(clients), "a seat")

        self.switch.ip("link set srv-a nomaster", "link set srv-b nomaster")
        time.sleep(10)
        hosts[0].ip("address flush dev a", "address add 10.1.0.22/24 dev a")
        self.switch.ip("link set srv-a master a", "link set srv-b master b")
        wait_for(lambda: server.err.count("is back in football-1") >= 3, "everyone to come back")
        time.sleep(0.5)
        self.assertIn("from 10.1.0.22:", server.err)
        self.assertNotIn(" left ", server.err)
        for client in clients:
            client.popen.terminate()
            self.assertEqual(client.wait(), 0, client.err)
            self.assertEqual(json.loads(client.out)["reconnects"], 1)

    def test_a_server_on_loopback_is_found_from_its_machine_only(self):
        machine = self.add_host("srv", a="10.1.0.1/24")
        self.host_server(machine, 7801, "--bind", "127.0.0.1")
        self.assertEqual([found["address"] for found in self.search_from(machine)], ["127.0.0.1:7801"])
        self.assertEqual(self.search_from(self.add_host("ann", a="10.1.0.2/24")), [])

    def test_a_flood_neither_slows_a_match_nor_keeps_a_player_out(self):
        machine = self.add_host("srv", a="10.1.0.1/24")
        players, mob = self.add_host("ann", a="10.1.0.2/24"), self.add_host("mob", a="10.1.0.9/24")
        machine.ip("route add 10.99.0.0/16 via 10.1.0.9")
        mob.ip("route add local 10.99.0.0/16 dev lo")
        server = self.host_server(machine, 7760)
        flags = ("--connect", "10.1.0.1", "--mode", "football", "--json", "--seconds")
        match = players.start("kickabout-bots", "--count", 2, *flags, 6)
        wait_for(lambda: server.err.count(" joined ") == 2, "the match")
        flood = self.spawn(*mob.enter, sys.executable, Path(__file__).with_name("flood.py"), "10.1.0.1", 6)
        time.sleep(2)
        newcomers = players.start("kickabout-bots", "--count", 8, "--light", *flags, 1)
        for process in (newcomers, match, flood):
            self.assertEqual(process.wait(), 0, process.err)
        print(flood.out, match.out, newcomers.out, sep="")
        self.assertGreater(json.loads(flood.out)["proven"], 1000)
        self.assertGreater(json.loads(match.out)["snapshots_per_s"], 57)
        self.assertLess(json.loads(newcomers.out)["slowest_join_ms"], 2000)
