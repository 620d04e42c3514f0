"""Both families, and machines with more than one address."""

import json
import sys

from namespaces import NamespaceTest
from programs import BIN, wait_for

FETCH = "import http.client, sys; c = http.client.HTTPConnection(sys.argv[1]);" \
    "c.request('GET', '/server.json');" \
        "sys.exit(c.getresponse().status >= 500)"
READ = "import sys, urllib.request; print(urllib.request.urlopen(sys.argv[1]).read())"


class Addresses(NamespaceTest):
    def setUp(self):
        super().setUp()
        several = "10.1.0.1/24 10.1.0.2/24 fd00:1::1/32 fd00:1::2/32"
        self.machine = self.add_host("srv", a=several, b="10.2.0.1/24")
        self.ann = self.add_host("ann", a="10.1.0.7/24 fd00:1:0:a::7/32")

    def join(self, host, address, *flags, seconds=0.3):
        return host.start("kickabout-bots", "--connect", address, "--seconds", seconds, "--json", *flags)

    def assert_joins(self, host, address, *flags):
        bot = self.join(host, address, *flags)
        self.assertEqual(bot.wait(), 0, f"{address}: {bot.err}")

    def admin(self, *words):
        data = self.folder / f"data-{self.machine.pid}-7760"
        process = self.machine.start("kickabout-server", "admin", "--data-dir", data, *words)
        self.assertEqual(process.wait(), 0, process.err)
        return process.out

    def test_ipv4_and_ipv6_players_share_a_match(self):
        server = self.host_server(self.machine, 7760)
        self.assertIn("listening on [::]:7760", server.err)
        flags = ("--mode", "football", "--bots", "off")
        players = [
            self.join(self.ann, "10.1.0.1", "--name", "Four", *flags, seconds=4),
            self.join(self.ann, "[fd00:1::1]:7760", "--name", "Six", "--lag", 40, *flags, seconds=4),
        ]
        for player in players:
            self.assertEqual(player.wait(), 0, player.err)
            self.assertGreater(json.loads(player.out)["snapshots_per_s"], 50)
        self.assertIn("Four joined football-1 from 10.1.0.7:", server.err)
        self.assertIn("Six joined football-1 from [fd00:1:0:a::7]:", server.err)

    def test_every_address_answers_even_one_that_comes_later(self):
        server = self.host_server(self.machine, 7760)
        self.ann.ip("route add 10.2.0.0/24 via 10.1.0.1")
        for address in ("10.1.0.1", "10.1.0.2", "10.2.0.1", "[fd00:1::1]", "[fd00:1::2]"):
            wait_for(lambda: f"{address}:7760" in server.err, "it to be advertised")
            self.assert_joins(self.ann, address)
        for address in ("10.1.0.3/24", "fd00:1::3/32", "fe80::3/64"):
            self.machine.add_address(address, "a")
        self.ann.add_address("fe80::7/64", "a")
        for address in ("10.1.0.3", "fd00:1::3", "[fe80::3%a]"):
            self.assert_joins(self.ann, address)
        for address in ("127.0.0.1", "127.0.1.1", "[::1]:7760"):
            self.assert_joins(self.machine, address)

    def test_no_other_server_can_take_one_of_its_addresses(self):
        self.host_server(self.machine, 7760)
        for address in ("10.1.0.2", "fd00:1::2", "::"):
            second = self.machine.start("kickabout-server", "--bind", address)
            self.assert_fails(second, 1, "7760 is already in use")

    def test_a_private_servers_status_names_nobody_to_another_machine(self):
        server = self.host_server(self.machine, 7760, "--http", "[::]:7761", "--password", "sesame")
        self.join(self.ann, "10.1.0.1", "--name", "Zebedee", "--password", "sesame", seconds=0)
        wait_for(lambda: "Zebedee joined" in server.err, "him")
        for host, address in ((self.machine, "127.0.0.1"), (self.machine, "[::1]"), (self.ann, "10.1.0.1")):
            reader = self.spawn(*host.enter, sys.executable, "-c", READ, f"http://{address}:7761/status")
            self.assertEqual(reader.wait(), 0, reader.err)
            self.assertEqual("Zebedee" in reader.out, host is self.machine, address)

    def test_limits_and_bans_cover_a_slash_64(self):
        neighbour = self.add_host("bob", a="fd00:1:0:a::8/32")
        stranger = self.add_host("cat", a="fd00:1:0:b::7/32")
        server = self.host_server(self.machine, 7760, "--bind", "::", "--max-per-address", 1)
        self.assertIn("listening on [::]:7760", server.err)
        self.join(self.ann, "fd00:1::1", "--name", "Ann", seconds=0)
        wait_for(lambda: "Ann joined" in server.err, "Ann")
        refused = self.join(neighbour, "fd00:1::2")
        self.assertEqual(refused.wait(), 1)
        self.assertIn("address", refused.err)
        self.admin("ban", "Ann")
        self.assertIn("fd00:1:0:a::/64", self.admin("bans"))
        self.env["HOME"] = str(self.folder / "another")
        banned = self.join(neighbour, "fd00:1::1")
        self.assertEqual(banned.wait(), 1)
        self.assertIn("banned", banned.err)
        self.assert_joins(stranger, "fd00:1::1")

    def test_names_with_only_an_ipv6_address_or_no_route_to_the_other(self):
        self.host_server(self.machine, 7760, "--bind", "[fd00:1::2]")
        hosts = self.folder / "hosts"
        hosts.write_text("fd00:1::2 six.test both.test\n192.0.2.1 both.test\n")
        for name in ("six.test", "both.test"):
            bot = self.spawn(
                *self.ann.enter, "unshare", "--mount", "sh", "-c",
                'mount --bind "$0" /etc/hosts && exec "$@"',
                hosts, BIN / "kickabout-bots", "--connect", name, "--seconds", 0.3,
            )
            self.assertEqual(bot.wait(), 0, bot.err)

    def test_the_web_and_http_ports_take_both_families(self):
        server = self.host_server(self.machine, 7760, "--web", "[::]:7780", "--http", "[::1]:7761")
        self.assertIn("the link to share is http://[fd00:1::1]:7780/", server.err)
        for address in ("10.1.0.2:7780", "[fd00:1::2]:7780"):
            self.ann.run(sys.executable, "-c", FETCH, address)
        self.machine.run(sys.executable, "-c", FETCH, "[::1]:7761")

    def test_a_link_opens_its_room(self):
        server = self.host_server(self.machine, 7801)
        link = "kickabout://[fd00:1::1]:7801/Moon%20cup"
        game = self.ann.start("kickabout", link, "--headless", "--seconds", 0.3)
        self.assertEqual(game.wait(), 0, game.err)
        self.assertIn("joined Moon cup", server.err)
        self.assert_joins(self.ann, " udp://10.1.0.1:7801/ ")
        for folder in (".local", ".local/share/kickabout"):
            self.assertEqual((self.folder / folder).stat().st_mode & 0o777, 0o700)

    def test_the_games_old_folders_are_made_private(self):
        folder = self.folder / ".config/kickabout"
        folder.mkdir(parents=True)
        folder.chmod(0o755)
        game = self.ann.start("kickabout", "--mode", "castle", "--headless", "--seconds", 0.1)
        self.assertEqual(game.wait(), 0)
        self.assertEqual(folder.stat().st_mode & 0o777, 0o700)
