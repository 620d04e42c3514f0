"""On its own, so that the other tests run while it waits."""

from home import HomeTest
from programs import wait_for


class Renewal(HomeTest):
    def test_the_port_is_opened_again_after_the_router_restarts(self):
        daemon = self.start_router()
        server = self.host_server(self.home, 7760, "--open-port")
        wait_for(lambda: "reachable at" in server.err, "the port")
        daemon.stop()
        self.start_router()
        self.assertEqual(self.forwarded(), 0)
        wait_for(self.forwarded, "the renewal", seconds=70, every=1)
        self.assert_friend_joins("11.0.0.1")
