"""Hosts in network namespaces of their own, so that broadcasts and floods never reach a real interface."""

import os
import subprocess

from programs import BIN, ProgramTest, wait_for

ADMIN_PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"


class Host:
    def __init__(self, test, *unshare):
        self.test = test
        holder = test.spawn(*unshare, "sh", "-c", "echo ready; exec sleep 600")
        wait_for(lambda: holder.out or holder.popen.poll() is not None, "a namespace")
        if not holder.out:
            test.skipTest(f"network namespaces are not allowed here: {holder.err.strip()}")
        self.pid = holder.popen.pid
        self.enter = ["nsenter", "--target", self.pid, "--user", "--net", "--preserve-credentials"]
        self.ip("link set lo up")

    def ip(self, *commands):
        self.run("ip", "-batch", "-", typed="\n".join(commands) + "\n")

    def add_address(self, address, device):
        self.ip(f"address add {address} dev {device}" + (" nodad" if ":" in address else ""))

    def run(self, *command, typed=""):
        return subprocess.run(
            list(map(str, [*self.enter, *command])),
            input=typed, text=True, check=True, env={"PATH": ADMIN_PATH}, stdout=subprocess.PIPE,
        ).stdout

    def start(self, program, *flags):
        return self.test.spawn(*self.enter, BIN / program, *flags)


class NamespaceTest(ProgramTest):
    """`self.switch` holds the bridges, and is a machine with nothing but loopback until it has some."""

    def setUp(self):
        super().setUp()
        self.switch = Host(self, "unshare", "--user", "--map-root-user", "--net")
        self.bridges = set()

    def add_host(self, name, **addresses_by_bridge):
        host = Host(self, *self.switch.enter, "unshare", "--net")
        for bridge, address in addresses_by_bridge.items():
            if bridge not in self.bridges:
                self.bridges.add(bridge)
                self.switch.ip(f"link add name {bridge} up type bridge")
            self.switch.ip(
                f"link add name {name}-{bridge} up master {bridge} "
                f"type veth peer name {bridge} netns {host.pid}"
            )
            host.ip(f"link set dev {bridge} up")
            for each in address.split():
                host.add_address(each, bridge)
        return host

    def host_server(self, host, port, *flags):
        data = self.folder / f"data-{host.pid}-{port}"
        server = host.start("kickabout-server", "--port", port, "--data-dir", data, *flags)
        wait_for(lambda: "listening on" in server.err, "the server")
        return server
