"""Battles that are played apart, in the terminal."""

from test_terminal import TerminalTest, run


class Apart(TerminalTest):
    def test_the_ridge_takes_little_more_than_a_letter_a_turn(self):
        result = self.result("simulate", "peninsular-ridge", "--apart", "--games", 10, "--players", "colonel,colonel")
        self.assertEqual(result["finished"], 10)
        self.assertGreater(result["letters"], result["turns"])
        self.assertLessEqual(result["letters"], 1.15 * result["turns"])

    def test_a_table_cannot_be_played_apart(self):
        result = run("simulate", "napoleonic-intro", "--apart", "--mode", "table")
        self.assertEqual(result.returncode, 2)
        self.assertIn("on the map", result.stderr)

    def test_its_file_is_read_and_reported_but_shows_no_hand(self):
        save = self.folder / "apart.txt"
        self.result("simulate", "napoleonic-intro", "--apart", "--max-turns", 4, "--save", save)
        self.assertEqual(self.result("check", save)["game"], "napoleonic")
        self.result("assess", save)
        played = run("play", save, typed="hands\n1\n")
        self.assertIn("no seat in this battle", played.stdout)
