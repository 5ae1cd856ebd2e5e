"""A slip in naming the output never costs the players a file of their own."""

import shutil

from test_terminal import ROOT, TerminalTest


class Overwriting(TerminalTest):
    def assert_kept(self, path, *words):
        before = path.read_bytes()
        self.assert_refused("would be lost", *words, path)
        self.assertEqual(path.read_bytes(), before)

    def test_scenarios_rules_and_backups_are_never_replaced(self):
        scenario, rules, backup = (self.folder / name for name in ("ford.toml", "club.toml", "all.txt"))
        shutil.copy(ROOT / "assets/scenarios/ancients-intro.toml", scenario)
        shutil.copy(ROOT / "tests/saves/1/storage/Adjutant-backup.adjutant.txt", backup)
        mailed = self.folder / "mailed.txt"
        mailed.write_bytes(b"Here it is.\r\n" + backup.read_bytes())
        rules.write_text('kind = "house-rules"\ngame = "ancients"\nname = "Ours"\n', "utf-16")
        for path in (scenario, rules, backup, mailed):
            with self.subTest(path.name):
                self.assert_kept(path, "play", scenario, "--save")
                self.assert_kept(path, "simulate", scenario, "--games", 1, "--save")
                self.assert_kept(path, "lab", scenario, "--games", 2, "--part")
                self.assert_kept(path, "lab", scenario, "--games", 2, "--rules", rules, "--save")
                self.assert_kept(path, "print", scenario, "--out")

    def test_only_a_battle_replaces_a_battle(self):
        save = self.folder / "battle.txt"
        self.result("simulate", "sebastopol", "--games", 1, "--save", save)
        self.assert_kept(save, "lab", "sebastopol", "--games", 2, "--part")
        self.result("simulate", "ancients-intro", "--games", 1, "--save", save)
        self.assertEqual(self.result("check", save)["game"], "ancients")
