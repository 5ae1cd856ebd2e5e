"""New battles, from a seed."""

from test_terminal import ROOT, TerminalTest


class Generate(TerminalTest):
    def test_it_writes_a_scenario_that_plays_and_the_same_one_again(self):
        file = self.folder / "new.toml"
        words = ["generate", "skirmish", "--seed", 5, "--size", "small", "--situation", "ridge", "--out", file]
        made = self.result(*words)
        self.assertTrue(made["title"].startswith("The Ridge above"))
        self.assertEqual(self.result(*words), made)
        self.assertEqual(self.result("simulate", file, "--games", 2, "--players", "colonel,colonel")["finished"], 2)
        self.assert_refused("would be lost", "generate", "skirmish", "--size", "small", "--out", file)

    def test_a_rulebooks_file_is_a_game(self):
        file = self.folder / "new.toml"
        self.result("generate", ROOT / "assets/rulebooks/hits.toml", "--size", "small", "--out", file)
        self.assertEqual(self.result("simulate", file, "--games", 1)["finished"], 1)

    def test_refusals_name_the_cause(self):
        out = ["--out", self.folder / "new.toml"]
        self.assert_refused("no armies", "generate", "sebastopol", *out)
        self.assert_refused("no ground for a ridge", "generate", "ancients", "--situation", "ridge", *out)
        self.assert_refused("another game", "generate", "ancients", "--armies", "talavera", *out)
        self.assert_refused("not a rulebook", "generate", ROOT / "assets/scenarios/talavera.toml", *out)
        self.assertFalse((self.folder / "new.toml").exists())

    def test_small_ancient_armies_can_always_be_beaten(self):
        for seed in range(1, 9):
            out = self.folder / f"small-{seed}.toml"
            self.result("generate", "ancients", "--seed", seed, "--size", "small", "--out", out)
            self.assertEqual(self.result("check", out)["game"], "ancients")
