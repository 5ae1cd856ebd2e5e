"""Close Little Wars, through the terminal program."""

import math
import re

from test_terminal import ROOT, SCENARIOS, TerminalTest, run


class Skirmish(TerminalTest):
    def test_odds_lose_the_hits_beyond_the_group_before_saves(self):
        def binomial(count, tries, chance):
            return math.comb(tries, count) * chance**count * (1 - chance) ** max(tries - count, 0)

        for firers, targets, firer_cover, target_cover in [(6, 6, 0, 0), (12, 2, 1, 0), (3, 9, 0, 1), (25, 4, 1, 1)]:
            keys = {"firers": firers, "targets": targets, "firer_cover": firer_cover, "target_cover": target_cover}
            odds = self.result("odds", "skirmish", *(f"{key}={value}" for key, value in keys.items()))
            hit, fall = (1 + firer_cover) / 6, (3 - target_cover) / 6
            self.assertTrue(odds["allowed"])
            self.assertIn(f"{firers} dice", odds["working"][0])
            self.assertEqual(len(odds["killed"]), min(firers, targets) + 1)
            for killed, chance in enumerate(odds["killed"]):
                ways = (binomial(n, firers, hit) * binomial(killed, min(n, targets), fall) for n in range(firers + 1))
                self.assertAlmostEqual(chance, sum(ways))

    def test_odds_out_of_range_and_bad_keys(self):
        odds = self.result("odds", "skirmish", "firers=3", "targets=3", "range=5")
        self.assertEqual((odds["allowed"], odds["reason"]), (False, "Rifles reach 4 hexes."))
        self.assert_refused("firers", "odds", "skirmish", "targets=3")
        self.assert_refused("targets=0", "odds", "skirmish", "firers=3", "targets=0")
        self.assert_refused("0 or 1", "odds", "skirmish", "firers=3", "firer_cover=2")
        self.assert_refused("cannon", "odds", "skirmish", "firers=3", "cannon=1")

    def test_random_players_finish_every_scenario(self):
        scenarios = [name for name in SCENARIOS if name.startswith("skirmish-")]
        self.assertEqual(len(scenarios), 5)
        for scenario in scenarios:
            for mode in ("map", "table"):
                result = self.result("simulate", scenario, "--games", 20, "--mode", mode, "--players", "random,random")
                self.assertEqual((result["finished"], sum(result["wins"])), (20, 20))

    def test_a_clock_makes_draws(self):
        rules = self.folder / "short.toml"
        rules.write_text('kind = "house-rules"\ngame = "skirmish"\nrules.clock.dusk = "17:10"\n')
        result = self.result("simulate", "skirmish-armour", "--games", 20, "--switches", "clock=on", "--rules", rules)
        self.assertGreater(result["draws"], 0)
        self.assertEqual(result["draws"] + sum(result["wins"]), 20)

    def test_play_to_nightfall_in_the_players_scale(self):
        done = run("play", "skirmish-intro", "--mode", "table", "--switches", "scale=10cm", typed="\n" * 40)
        self.assertIn("Regulars move 30 cm, or 20 cm in a group of 4 or more.", done.stdout)
        self.assertIn("Warriors win: Redcoats have run out of time.", done.stdout)

    def test_the_files_in_the_manual_are_sound(self):
        files = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/skirmish.md").read_text(), re.DOTALL)
        kinds = []
        for text in files:
            (self.folder / "example.toml").write_text(text)
            kinds.append(self.result("check", self.folder / "example.toml")["kind"])
        self.assertEqual(kinds, ["scenario", "house-rules"])
