import socket

from programs import ProgramTest, wait_for


class BadInput(ProgramTest):
    def test_unreachable_host(self):
        silent = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        clients = [
            self.start("kickabout", "--headless", "--connect", address),
            self.start("kickabout-bots", "--connect", address),
        ]
        for client in clients:
            self.assert_fails(client, 1, f"no answer from {address}", "firewall")

    def test_wrong_flags(self):
        for program, *flags, word in (
            ("kickabout", "--connect", "127.0.0.1:99999", "port from 1 to 65535"),
            ("kickabout", "--mode", "cricket", "football"),
            ("kickabout", "--name", "a\x1b[2Jb", "plain"),
            ("kickabout-bots", "--loss", "nan", "0 to 100"),
            ("kickabout-server", "--port", "seven", "--port"),
            ("kickabout-server", "--prot", "--prot"),
        ):
            self.assert_fails(self.start(program, *flags), 2, word)

    def test_taken_port(self):
        port = self.start_server().address.split(":")[1]
        second = self.start("kickabout-server", "--bind", "127.0.0.1", "--port", port)
        self.assert_fails(second, 1, f"{port} is already in use", "--port")

    def test_full_server(self):
        server = self.start_server("--max-players", 1)
        self.start("kickabout-bots", "--connect", server.address, "--seconds", 60)
        wait_for(lambda: "joined" in server.err, "the first player")
        late = self.start("kickabout", "--headless", "--connect", server.address)
        self.assert_fails(late, 1, "full")

    def test_no_display(self):
        self.assert_fails(self.start("kickabout", "--mode", "football"), 1, "./run demo")

    def test_help_and_version(self):
        for program in ("kickabout", "kickabout-server", "kickabout-bots"):
            for flag, word in (("--help", "--version"), ("--version", f"{program} 0.")):
                process = self.start(program, flag)
                self.assertEqual(process.wait(), 0)
                self.assertIn(word, process.out)
