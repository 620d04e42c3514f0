"""A map or rules may be named as the menu spells them, wherever a name is typed."""

from hosting import HostingTest
from programs import wait_for


class MapTitles(HostingTest):
    def room_line(self, name):
        return next((line for line in self.admin("rooms").splitlines() if line.startswith(name)), "")

    def test_a_title_and_a_files_name_lead_to_one_room(self):
        server = self.start_http_server()
        self.start_player(server, "Ann", "--map", "harbour", "--rules", "fast", "--bots", "off")
        wait_for(lambda: "Ann" in self.admin("rooms"), "Ann")
        self.join(server, "Bob", "--map", "Sky Harbour", "--rules", "Classic, fast")
        self.assertRegex(self.admin("rooms"), r"harbour +fast .*Ann.*Bob")

    def test_a_title_alone_gives_the_mode(self):
        server = self.start_http_server()
        self.start("kickabout-bots", "--connect", server.address, "--room", "Den", "--map", "over the moat")
        self.assertRegex(wait_for(lambda: self.room_line("Den"), "the room"), r"castle +castle-2 ")

    def test_in_the_config_and_in_a_command(self):
        config = self.write("den.toml", '[[room]]\nname = "Den"\nmap = "Pinball Arcade"\nrules = "Party"')
        server = self.start_http_server("--config", config)
        self.join(server, "Ann", "--room", "Den", "--bots", "off")
        self.assertRegex(self.room_line("Den"), r"arcade +party ")
        self.admin("setup", "Den", "map=Sky Harbour", "rules=Standard")
        wait_for(lambda: " harbour " in self.room_line("Den"), "the new pitch")
        self.assertRegex(self.room_line("Den"), r"harbour +football ")
