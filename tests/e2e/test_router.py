import re
import sys
import time
from pathlib import Path

from home import HomeTest
from programs import wait_for
from web_frames import OFFER, TEXT, UPGRADE, frame

# Run on a friend's machine, it offers a data channel and prints the answer.
ASK_FOR_A_CHANNEL = f"""
import socket, sys
link = socket.create_connection(("11.0.0.1", int(sys.argv[1])), timeout=20)
link.sendall({UPGRADE!r} + b"\\r\\n")
link.recv(4096)
link.sendall({frame(TEXT, OFFER)!r})
print(link.recv(4096)[4:].decode())
"""


class Router(HomeTest):
    def wait_for_answer(self, server):
        answer = r"reachable at .*|can't join from the internet.*"
        return wait_for(lambda: re.search(answer, server.err), "the router's answer")[0]

    def check_opens_and_closes(self, **protocols):
        self.start_router(**protocols)
        server = self.host_server(self.home, 7760, "--open-port", "--web", "0.0.0.0:7780")
        self.assertEqual(self.wait_for_answer(server), "reachable at 11.0.0.1:7760")
        wait_for(lambda: "http://11.0.0.1:7780/" in server.err, "the link")
        self.assertEqual(self.forwarded(), 3)
        self.assert_friend_joins("11.0.0.1")
        self.assertIn("from 11.0.0.2:", server.err)
        self.friend.run(sys.executable, "-c", "import socket as s; s.create_connection(('11.0.0.1', 7780))")
        server.stop()
        self.assertEqual((server.wait(), self.forwarded()), (0, 0))

    def test_by_upnp(self):
        self.check_opens_and_closes(upnp="yes", natpmp="no")

    def test_by_nat_pmp(self):
        self.check_opens_and_closes(upnp="no", natpmp="yes")

    def test_never_unasked(self):
        self.start_router(natpmp="yes")
        self.host_server(self.home, 7760)
        time.sleep(3)
        self.assertEqual(self.forwarded(), 0)

    def test_a_second_host_in_the_home_gets_another_port(self):
        self.start_router()
        self.wait_for_answer(self.host_server(self.add_machine_at_home("old", 21), 7760, "--open-port"))
        server = self.host_server(self.home, 7760, "--open-port")
        self.assertEqual(self.wait_for_answer(server), "reachable at 11.0.0.1:7761")
        self.assert_friend_joins("11.0.0.1:7761")
        self.assertIn("from 11.0.0.2:", server.err)

    def test_a_browser_is_told_the_routers_address_and_port_for_its_data_channel(self):
        self.start_router()
        flags = ("--open-port", "--web", "0.0.0.0:7780")
        self.wait_for_answer(self.host_server(self.add_machine_at_home("old", 21), 7760, *flags))
        self.wait_for_answer(self.host_server(self.home, 7760, *flags))
        answer = self.friend.run(sys.executable, "-c", ASK_FOR_A_CHANNEL, 7781)
        self.assertIn("m=application 7781 ", answer)
        self.assertEqual(re.findall(r"(\S+ \d+) typ host", answer), ["11.0.0.1 7781"])

    def test_uses_the_connected_one_of_a_routers_two_services(self):
        script = Path(__file__).with_name("two_line_router.py")
        router = self.spawn(*self.router.enter, sys.executable, script)
        wait_for(lambda: "ready" in router.out, "the router")
        server = self.host_server(self.home, 7760, "--open-port")
        self.assertEqual(self.wait_for_answer(server), "reachable at 11.0.0.1:7760")
        self.assertEqual(re.findall(r"/(\w+) AddPortMapping", router.out), ["WANPPPConnection"])

    def test_says_that_no_router_answered_and_plays_on(self):
        server = self.host_server(self.home, 7760, "--open-port")
        self.assertIn("no router answered", self.wait_for_answer(server))
        self.assertEqual(self.home.start("kickabout-bots", "--seconds", 0.2).wait(), 0)

    def test_says_that_it_refused(self):
        self.start_router(natpmp="yes", rule="deny")
        server = self.host_server(self.home, 7760, "--open-port")
        self.assertIn("the router refused to open UDP port 7760", self.wait_for_answer(server))

    def test_says_that_the_routers_own_address_is_private(self):
        self.router.ip("address flush dev wan", "address add 100.64.0.9/24 dev wan")
        self.start_router(natpmp="yes")
        server = self.host_server(self.home, 7760, "--open-port")
        self.assertIn("is private", self.wait_for_answer(server))
        self.assertEqual(self.forwarded(), 0)

    def test_loopback_cannot_be_forwarded_to(self):
        server = self.home.start("kickabout-server", "--open-port", "--bind", "127.0.0.1")
        self.assert_fails(server, 2, "bind")

    def test_from_the_menu(self):
        self.start_router()
        self.start_display()
        game = self.home.start("kickabout", "--verbose", "--fps", 20, "--name", "Ann")

        def press_until(key, focus):
            for _ in range(20):
                seen = game.err.count("menu: ")
                self.xdotool("key", key)
                wait_for(lambda: game.err.count("menu: ") > seen, "the focus to move")
                if focus in game.err.rpartition("menu: ")[2]:
                    return
            self.fail(f"never came to {focus}")

        wait_for(lambda: "Title > Play" in game.err, "the title")
        press_until("Down", "Host")
        press_until("Return", "Start")
        press_until("Up", "Ask my router")
        self.xdotool("key", "Return")
        press_until("Down", "Start")
        self.xdotool("key", "Return")
        wait_for(lambda: "Invite your friends" in game.err, "the game")
        wait_for(self.forwarded, "the port")
        press_until("Down", "kickabout://11.0.0.1:7760/")
        self.assert_friend_joins(re.search(r"kickabout://\S+", game.err)[0])
        self.assertIn("from 11.0.0.2:", game.err)
        game.stop()
        self.assertEqual((game.wait(), self.forwarded()), (0, 0))
