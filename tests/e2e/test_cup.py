"""A whole cup, between real clients."""

import math

from league import LeagueTest, api
from programs import wait_for


def ratings_after(duels):
    """Weng and Lin's Bradley-Terry rule, for one against one."""
    ratings = {}
    for winner, loser in duels:
        before = {name: ratings.get(name, (25, 25 / 3)) for name in (winner, loser)}
        spread = math.sqrt(sum(sigma**2 for _, sigma in before.values()) + 2 * (25 / 6) ** 2)
        surprise = 1 / (1 + math.exp((before[winner][0] - before[loser][0]) / spread))
        for name, (mu, sigma) in before.items():
            step = sigma**2 / spread * surprise
            kept = 1 - (sigma / spread) ** 3 * surprise * (1 - surprise)
            ratings[name] = (mu + step if name == winner else mu - step, sigma * math.sqrt(kept))
    return ratings


class Cup(LeagueTest):
    def test_of_eight_through_a_no_show_and_a_killed_server(self):
        server = self.start_league()
        names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
        players = {name: self.arrive(server, name) for name in names}
        api(server, "cup-open", name="Shield", map="gale", rules="brisk", wait=12)
        for name in names:
            api(server, "cup-add", player=name)
        players["Hal"].stop()
        api(server, "cup-start!")

        def semi_final_is_under_way():
            semis = [tie["room"] for tie in api(server, "cup")["ties"] if tie["round"] == 2]
            return any(room["name"] in semis and room["phase"] != "warmup" for room in api(server, "rooms"))

        wait_for(semi_final_is_under_way, "a semi-final", seconds=90)
        before = [tie for tie in api(server, "cup")["ties"] if tie["ending"] == "played"]
        wait_for(lambda: len(api(server, "results")) >= len(before), "the disk")
        server.popen.kill()
        server.wait()
        server = self.start_league("--port", server.address.split(":")[1])
        wait_for(lambda: api(server, "cup")["champion"], "the final", seconds=130, every=0.2)
        wait_for(lambda: len(api(server, "results")) == 6, "six results")

        cup = api(server, "cup")
        ties = cup["ties"]
        for tie in before:
            self.assertEqual(ties[tie["number"] - 1], tie)
        self.assertEqual([ties[0][key] for key in ("left", "right", "winner")], ["Ann", "Hal", "Ann"])
        self.assertEqual([tie["ending"] for tie in ties], ["no-show"] + 6 * ["played"])
        for index, tie in enumerate(ties[4:]):
            self.assertEqual([tie["left"], tie["right"]], [ties[2 * index + n]["winner"] for n in (0, 1)])

        duels = []
        for result in reversed(api(server, "results")):
            left, right = (player["name"] for player in result["players"])
            duels.append((left, right) if result["score"][0] > result["score"][1] else (right, left))
            self.assertEqual(result["cup"], "Shield")
        played = [(tie["winner"], ({tie["left"], tie["right"]} - {tie["winner"]}).pop()) for tie in ties[1:]]
        self.assertCountEqual(duels, played)
        self.assertEqual(cup["champion"], duels[-1][0])
        expected, table = ratings_after(duels), api(server, "table")
        self.assertCountEqual([row["name"] for row in table], names[:-1])
        for row in table:
            mu, sigma = expected[row["name"]]
            self.assertAlmostEqual(row["mu"], mu)
            self.assertEqual(row["rating"], round(1000 + 40 * (mu - 3 * sigma)))
