"""Gridded ancients, through the terminal program."""

import re
from fractions import Fraction
from itertools import product

from test_terminal import ROOT, TerminalTest, run


def casualties(chance):
    return [0 if roll > chance else 1 if roll > chance // 2 else 2 for roll in range(1, 101)]


def win_by_the_rules(values, chances):
    own, other = map(casualties, chances)
    total = Fraction()
    for a, b in product(range(3), repeat=2):
        leads = [(values[0] + a) * x - (values[1] + b) * y for x, y in product(range(1, 11), repeat=2)]
        clash = Fraction(sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads))
        total += clash * own.count(a) * other.count(b) / 10_000
    return float(total)


class Ancients(TerminalTest):
    def test_odds(self):
        for keys, values, chances in [
            ("attacker=heavy-infantry target=medium-infantry", (5, 3), [60, 40]),
            ("attacker=medium-cavalry target=heavy-infantry pikes=1", (4, 5), [40, 60]),
            ("attacker=general target=heavy-cavalry flankers=2", (4, 6), [55, 45]),
            ("attacker=light-foot target=light-horse attacker_pikes=1 target_flankers=3", (3, 3), [40, 60]),
        ]:
            with self.subTest(keys):
                odds = self.result("odds", "ancients", *keys.split())
                self.assertTrue(odds["allowed"])
                self.assertEqual(repr(odds["chance"]), repr(chances))
                self.assertAlmostEqual(odds["win"], win_by_the_rules(values, chances), places=12)
                self.assertTrue(odds["working"][0].startswith(f"{chances[0]} to {chances[1]}"))

    def test_horse_cannot_have_pikes(self):
        odds = self.result("odds", "ancients", "attacker=light-foot", "target=heavy-cavalry", "pikes=1")
        self.assertFalse(odds["allowed"])
        self.assertIn("only infantry", odds["reason"])

    def test_bad_odds(self):
        pair = ["odds", "ancients", "attacker=light-foot", "target=general"]
        self.assert_refused("target= is missing", *pair[:3])
        self.assert_refused("chariots", *pair[:3], "target=chariots")
        self.assert_refused("flankers=-1", *pair, "flankers=-1")
        self.assert_refused("pikes=2", *pair, "pikes=2")
        self.assert_refused("range", *pair, "range=1")

    def test_random_battles_end(self):
        for scenario, mode in product(["ancients-intro", "legion-and-phalanx", "satraps-plain"], ["map", "table"]):
            result = self.result("simulate", scenario, "--games", 10, "--mode", mode, "--players", "random,random")
            self.assertEqual((result["finished"], sum(result["wins"])), (10, 10))

    def test_nightfall_draws_are_counted(self):
        # The armies start too far apart for random moves to decide much in 12 bounds.
        result = self.result("simulate", "satraps-plain", "--games", 10, "--switches", "clock=on,weather=on")
        self.assertEqual((result["finished"], sum(result["wins"]) + result["draws"]), (10, 10))
        self.assertGreater(result["draws"], 0)

    def test_a_table_attack_with_real_dice(self):
        targets, attack, dice = "1\n2\n", "3\n12\n\n", "2\n1\n6\n7\n"
        done = run("play", "ancients-intro", "--mode", "table", "--real-dice", "all", typed=targets + attack + dice)
        self.assertIn("Gauls must destroy 5 stands", done.stdout)
        self.assertIn("Principes beat Boii, who go to the rally zone. Gauls take 1 marker; Romans take 2", done.stdout)

    def test_the_examples_in_the_manual_are_sound(self):
        scenario, rules = self.folder / "scenario.toml", self.folder / "rules.toml"
        examples = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/ancients.md").read_text(), re.DOTALL)
        for path, text in zip((scenario, rules), examples, strict=True):
            path.write_text(text)
        self.assertEqual(self.result("simulate", scenario, "--rules", rules, "--games", 5)["finished"], 5)
