"""Sebastopol, through the terminal program."""

import re

from test_terminal import ROOT, TerminalTest


class Sebastopol(TerminalTest):
    def test_the_players_named_are_the_players_seated(self):
        for count in (2, 3, 4):
            result = self.result("simulate", "sebastopol", "--games", 200, "--players", ",".join(["random"] * count))
            self.assertEqual((result["finished"], len(result["wins"])), (200, count))
            self.assertEqual(sum(result["wins"]) + result["draws"], 200)
            self.assertNotIn(0, result["wins"])

    def test_the_saved_game_is_the_one_counted(self):
        save = self.folder / "last.adjutant.txt"
        options = ["--players", "random,random,random", "--switches", "closed=tiles", "--mode", "table"]
        wins = self.result("simulate", "sebastopol", *options, "--save", save)["wins"]
        summary = self.result("check", save)
        self.assertEqual([side["score"] for side in summary["sides"]], wins)
        self.assertEqual(summary["switches"], ["Players: 3", "Closed numbers: bar the tile"])

    def test_the_examples_in_the_manual_are_sound(self):
        scenario, rules = self.folder / "scenario.toml", self.folder / "rules.toml"
        examples = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/sebastopol.md").read_text(), re.DOTALL)
        for file, example in zip((scenario, rules), examples, strict=True):
            file.write_text(example)
        self.assertEqual(self.result("check", scenario)["seats"], ["Accounts", "Stores", "Workshop"])
        self.assertEqual(len(self.result("simulate", scenario, "--rules", rules)["wins"]), 3)

    def test_bad_input(self):
        self.assert_refused("2 to 4 players, not 1", "simulate", "sebastopol", "--players", "random")
        self.assert_refused("2 to 4 players, not 5", "simulate", "sebastopol", "--players", ",".join(["random"] * 5))
        self.assert_refused(
            "each of the 3 sides", "simulate", "sebastopol", "--players", "random,random", "--switches", "players=3"
        )
        self.assert_refused("no odds", "odds", "sebastopol")
