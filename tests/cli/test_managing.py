"""Corrections, the background and story mode on a terminal."""

from test_terminal import TerminalTest, run


class Managing(TerminalTest):
    def test_the_menu_of_corrections_sets_a_strength(self):
        save = self.folder / "battle.adjutant.txt"
        shown = run(
            "play", "napoleonic-intro", "--mode", "table", "--save", save, typed="=\n1\n2\narmies\nquit\n"
        ).stdout
        self.assertIn("What needs correcting?", shown)
        self.assertRegex(shown, r"\n  1 .*, 2/\d")
        self.assertEqual(self.result("check", save)["answers"], 1)

    def test_the_clock_and_the_handicap_are_shown(self):
        words = ["play", "napoleonic-intro", "--switches", "clock=on", "--story", "--handicap", "french"]
        shown = run(*words, typed="quit\n").stdout
        self.assertRegex(shown, r"\n\d+\.\d\d [ap]m")
        self.assertRegex(shown, r"French.*\n  Helping hand: ")
        self.assert_refused("french", "play", "napoleonic-intro", "--handicap", "prussian")
