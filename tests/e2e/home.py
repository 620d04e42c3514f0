"""A home behind a real miniupnpd's NAT, and a friend on the other side, all in network namespaces."""

import shutil

from namespaces import ADMIN_PATH, NamespaceTest
from programs import wait_for

MINIUPNPD = shutil.which("miniupnpd", path=ADMIN_PATH)

FIREWALL = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward {
        type filter hook forward priority 0; policy drop;
        iifname lan accept; ct state established accept; jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname wan masquerade;
    }
}
"""

CONFIG = """
ext_ifname=wan
listening_ip=lan
secure_mode=yes
uuid=00000000-0000-0000-0000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
enable_upnp={upnp}
enable_natpmp={natpmp}
{rule} 1024-65535 192.168.1.0/24 1024-65535
"""


class HomeTest(NamespaceTest):
    """miniupnpd takes the ranges kept for examples for private ones, so the outside is 11.0.0.0/24."""

    def setUp(self):
        super().setUp()
        if not MINIUPNPD:
            self.skipTest("miniupnpd is not installed")
        self.router = self.add_host("box", lan="192.168.1.1/24", wan="11.0.0.1/24")
        self.router.run("sh", "-c", "echo 1 >/proc/sys/net/ipv4/ip_forward")
        self.home = self.add_machine_at_home("pc", 20)
        self.friend = self.add_host("pal", wan="11.0.0.2/24")

    def add_machine_at_home(self, name, number):
        machine = self.add_host(name, lan=f"192.168.1.{number}/24")
        machine.ip("route add default via 192.168.1.1")
        return machine

    def start_router(self, upnp="yes", natpmp="no", rule="allow"):
        self.router.run("nft", "-f", "-", typed="flush ruleset\n" + FIREWALL)
        config = self.folder / "miniupnpd.conf"
        config.write_text(CONFIG.format(upnp=upnp, natpmp=natpmp, rule=rule))
        daemon = self.spawn(*self.router.enter, MINIUPNPD, "-d", "-f", config, "-P", self.folder / "pid")
        port = ":1900 " if upnp == "yes" else ":5351 "
        wait_for(lambda: port in self.router.run("ss", "-uln") or daemon.popen.poll() is not None, "it")
        self.assertIsNone(daemon.popen.poll(), daemon.err)
        return daemon

    def forwarded(self):
        return self.router.run("nft", "list", "chain", "inet", "filter", "prerouting_miniupnpd").count("dnat")

    def assert_friend_joins(self, address):
        bot = self.friend.start("kickabout-bots", "--connect", address, "--mode", "football", "--seconds", 1)
        self.assertEqual(bot.wait(), 0, bot.err)
