"""The web port's limits, with plain sockets in place of a browser. tests/browser has the real one."""

import contextlib
import hmac
import http.client
import json
import re
import socket

from hosting import HostingTest, status_of
from programs import wait_for
from web_frames import BINARY, OFFER, PING, TEXT, UPGRADE, frame


def check(user, password, number):
    """A STUN binding request."""
    name = user + b":abc"
    signed = b"\0\1\0\x30\x21\x12\xa4\x42" + bytes([number] * 12) + bytes([0, 6, 0, len(name)]) + name
    return signed + b"\0\x08\0\x14" + hmac.digest(password, signed, "sha1")


def rest_of(connection):
    """All that comes until the server closes it."""
    received = b""
    with contextlib.suppress(ConnectionResetError):
        while more := connection.recv(65536):
            received += more
    return received


class WebPort(HostingTest):
    def start_web(self, *flags):
        self.server = self.start_http_server("--web", "127.0.0.1:0", *flags)
        self.port = int(re.search(r"web on http://127.0.0.1:(\d+)/\n", self.server.err)[1])

    def connect(self, first_bytes=b"", seconds=5):
        connection = self.enterContext(socket.create_connection(("127.0.0.1", self.port), timeout=seconds))
        connection.sendall(first_bytes)
        return connection

    def open_socket(self, headers=b"", host=b"a"):
        """None if it is refused."""
        connection = self.connect(UPGRADE.replace(b"Host: a", b"Host: " + host) + headers + b"\r\n")
        with contextlib.suppress(ConnectionResetError):
            return connection if connection.recv(4096).startswith(b"HTTP/1.1 101") else None

    def get(self, path):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("GET", path)
            reply = connection.getresponse()
            return reply.status, reply.read()

    def test_it_is_apart_from_admin_and_says_what_is_wrong_with_a_request(self):
        self.start_web()
        self.assertEqual(self.get("/server.json"), (200, b"true\n"))
        for path in ("/status", "/metrics", "/admin", "/../kickabout.db", "/../assets/rules/football.toml"):
            self.assertEqual(self.get(path)[0], 404, path)
        for request, answer in (
            (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 8200 + b"\r\n\r\n", b"431 .*8 KiB"),
            (b"POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nhello", b"405"),
            (b"\x16\x03\x01\x02\x00\x01\r\n\r\n", b"400 .*https"),
            (b"GET /play HTTP/1.0\r\n\r\n", b"426 .*Upgrade"),
        ):
            self.assertRegex(rest_of(self.connect(request)), b"(?s)^HTTP/1.1 " + answer)

    def test_idle_and_slow_connections_make_way_run_out_and_cost_a_match_nothing(self):
        self.start_web()
        player = self.start_player(self.server, "Ann", "--json")
        slow = [self.connect(b"GET / HTTP/1.1\r\n", seconds=20) for _ in range(400)]
        silent = self.open_socket()
        silent.settimeout(20)
        self.assertEqual(self.get("/server.json")[0], 200)
        for connection in slow + [silent]:
            self.assertEqual(rest_of(connection), b"")
        player.stop()
        report = json.loads(player.out)
        self.assertEqual((report["joined"], report["dropped"], report["loss_percent"]), (1, 0, 0))

    def test_a_socket_is_closed_for_junk_for_a_large_message_and_for_a_flood(self):
        self.start_web()
        for bad in (frame(BINARY, b"\0\0junk"), frame(TEXT, b"a" * 8193), frame(PING, b"") * 2000,
                    frame(BINARY, b"\3\0") * 2000):
            connection = self.open_socket()
            connection.sendall(bad)
            rest_of(connection)  # which gives up sooner than the server's wait for a login
        self.assertEqual(status_of(self.server)["players"], 0)

    def test_sockets_are_limited_by_the_forwarded_address_only_from_a_trusted_proxy(self):
        for trusted, wanted in (("127.0.0.0/8", 11), ("192.0.2.1", 10)):
            self.start_web("--max-per-address", 1, "--trusted-proxy", trusted)
            opened = [self.open_socket(b"X-Forwarded-For: 203.0.113.%d\r\n" % (n // 14)) for n in range(15)]
            self.assertEqual(sum(map(bool, opened)), wanted)
            self.server.stop()

    def test_another_sites_page_cannot_join(self):
        self.start_web("--public-url", "https://example.org/game/")
        self.assertIsNone(self.open_socket(b"Origin: https://example.com\r\n"))
        for origin in (b"http://a", b"https://example.org", b"https://b\r\nX-Forwarded-For: 192.0.2.1"):
            self.assertTrue(self.open_socket(b"Origin: " + origin + b"\r\n"), origin)

    def test_sockets_cannot_be_opened_and_closed_without_end(self):
        self.start_web("--max-per-address", 1)
        opened = 0
        while (connection := self.open_socket()) and opened < 500:
            connection.sendall(frame(BINARY, b"\0\0junk"))
            rest_of(connection)
            opened += 1
        self.assertIn(opened, range(20, 500))

    def test_too_many_requests_are_refused(self):
        self.start_web("--max-per-address", 1)
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        self.addCleanup(connection.close)

        def status():
            connection.request("HEAD", "/server.json")
            with connection.getresponse() as reply:
                return reply.status

        answered = next(count for count in range(20_000) if status() == 429)
        self.assertGreaterEqual(answered, 1000)
        wait_for(lambda: status() == 200, "the limit to pass")

    def answers_to_an_offer(self, host, headers=b""):
        connection = self.open_socket(b"Origin: http://" + host + b"\r\n" + headers, host)
        connection.sendall(frame(TEXT, OFFER))
        connection.settimeout(2)
        received = b""
        with contextlib.suppress(TimeoutError):
            while more := connection.recv(4096):
                received += more
        self.assertIn(b"a=ice-lite", received)
        return received

    def test_a_page_that_was_opened_by_name_is_told_the_address_unless_it_is_private_to_us(self):
        self.start_web("--trusted-proxy", "127.0.0.1")
        by_name, address = b"localhost:8080", b"\x81\x09127.0.0.1"
        self.assertIn(address, self.answers_to_an_offer(by_name))
        self.assertNotIn(address, self.answers_to_an_offer(by_name, b"X-Forwarded-For: 11.0.0.2\r\n"))
        self.assertNotIn(address, self.answers_to_an_offer(b"127.0.0.1"))

    def test_an_offer_is_answered_and_udp_ignores_whoever_lacks_its_password(self):
        self.start_web()
        connection = self.open_socket()
        connection.sendall(frame(TEXT, OFFER))
        answer = connection.recv(4096)
        self.assertIn(b"a=mid:7\r\n", answer)
        user, password = re.search(rb"ice-ufrag:(\w+)\r\na=ice-pwd:(\w+)", answer).groups()

        udp = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        udp.settimeout(5)
        udp.connect(("127.0.0.1", self.port))
        hello = b"\x16\xfe\xfd" + bytes(50)
        for junk in (b"", hello, check(user, b"wrong", 1), check(user, password, 2)[:-1]):
            udp.send(junk)
        udp.send(check(user, password, 3))
        self.assertEqual(udp.recv(2048)[:20], b"\1\1\0\x2c" + check(user, password, 3)[4:20])

    def test_a_taken_port_and_wrong_flags_are_named(self):
        self.start_web()
        loopback = ("--bind", "127.0.0.1", "--port", 0, "--data-dir", self.folder / "second")
        second = self.start("kickabout-server", *loopback, "--web", f"127.0.0.1:{self.port}")
        self.assert_fails(second, 1, f"127.0.0.1:{self.port}", "--web")
        for flag, value in (("--web", "7780"), ("--trusted-proxy", "nginx"), ("--public-url", "example.org")):
            self.assert_fails(self.start("kickabout-server", "--check", flag, value), 2, flag, value)
