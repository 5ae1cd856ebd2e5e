"""The computer, the odds and the lab in the terminal."""

from test_terminal import TerminalTest, run

VERSIONS = ("ecw-intro", "--preset", "2.67", "--versus-preset", "2.68")


class Opponent(TerminalTest):
    def test_the_computer_plays_its_turn_and_gives_a_hint(self):
        output = run(
            "play", "napoleonic-intro", "--seed", 1, "--players", "colonel,person", typed="hint\nodds\n"
        ).stdout
        self.assertIn("French: which card do you play?", output)
        self.assertRegex(output, r"Hint: \w.*\. \w.*\.")
        self.assertIn("There are odds once an attacker is picked", output)

    def test_an_unknown_player_is_refused(self):
        result = run("play", "napoleonic-intro", "--players", "person,general")
        self.assertEqual(result.returncode, 2)
        self.assertIn("marshal", result.stderr)


class Lab(TerminalTest):
    def test_parts_merge_into_the_same_result(self):
        whole = self.result("lab", *VERSIONS, "--games", 24)
        first, second, typical = (self.folder / name for name in ("a.json", "b.json", "typical.txt"))
        self.result("lab", *VERSIONS, "--games", 7, "--part", first)
        self.result("lab", *VERSIONS, "--seed", 8, "--games", 17, "--part", second)
        self.assertEqual(self.result("lab", "--merge", second, first, "--versus-save", typical), whole)
        saved = self.result("check", typical)
        self.assertEqual((saved["preset"], saved["over"]), ("2.68", True))
        self.assertEqual([sum(each["wins"]) for each in whole["sets"]], [24, 24])

    def test_bad_input_names_its_cause(self):
        for words, cause in (
            (("ecw-intro", "--versus-preset", "3.0"), "no preset"),
            (("ecw-intro", "--players", "colonel"), "player"),
            (("ecw-intro", "--games", 0), "--games"),
            (("--merge", __file__), "not a part of a run"),
        ):
            result = run("lab", *words)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
