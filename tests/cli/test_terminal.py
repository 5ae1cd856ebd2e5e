"""The terminal program, run as a script would run it."""

import json
import math
import os
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("ADJUTANT", str(ROOT / "build" / "adjutant"))
SCENARIOS = sorted(file.stem for file in (ROOT / "assets/scenarios").glob("*.toml"))


def run(*words, typed=""):
    return subprocess.run([PROGRAM, *map(str, words)], input=typed, capture_output=True, text=True, check=False)


class TerminalTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def result(self, *words):
        done = run(*words)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def assert_refused(self, cause, *words):
        done = run(*words)
        self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        self.assertIn(cause, done.stderr)


class Simulate(TerminalTest):
    def test_counts_add_up_and_a_run_can_be_split_by_seed(self):
        def games(count, seed):
            return self.result(
                "simulate", "napoleonic-intro", "--games", count, "--seed", seed, "--players", "random,random"
            )

        whole, first, rest = games(6, 10), games(2, 10), games(4, 12)
        self.assertEqual((whole["games"], whole["finished"], whole["draws"], sum(whole["wins"])), (6, 6, 0, 6))
        self.assertEqual(whole["answers"], first["answers"] + rest["answers"])
        self.assertEqual(whole["wins"], [a + b for a, b in zip(first["wins"], rest["wins"], strict=True)])
        self.assertGreaterEqual(whole["seconds"], 0)

    def test_a_stopped_game_is_neither_finished_nor_drawn(self):
        result = self.result("simulate", "peninsular-ridge", "--games", 2, "--max-turns", 1)
        self.assertEqual((result["finished"], result["draws"], result["wins"]), (0, 0, [0, 0]))

    def test_the_saved_battle_is_the_one_counted(self):
        save = self.folder / "last.adjutant.txt"
        wins = self.result("simulate", ROOT / "assets/scenarios/napoleonic-intro.toml", "--save", save)["wins"]
        summary = self.result("check", save)
        self.assertTrue(summary["over"])
        self.assertEqual(summary["sides"][wins.index(1)]["score"], 3)

    def test_bad_input(self):
        self.assert_refused("napoleonic-intro", "simulate", "agincourt")
        self.assert_refused("--games", "simulate", "napoleonic-intro", "--games", "-3")
        self.assert_refused("--seed", "simulate", "napoleonic-intro", "--seed")
        self.assert_refused("--fast", "simulate", "napoleonic-intro", "--fast")
        self.assert_refused("genius", "simulate", "napoleonic-intro", "--players", "random,genius")
        self.assert_refused("each of the 2 sides", "simulate", "napoleonic-intro", "--players", "random")
        self.assert_refused("cannot be written", "simulate", "napoleonic-intro", "--save", self.folder / "no/such.txt")
        self.assert_refused("dance", "dance")
        self.assert_refused("Name a command")
        self.assert_refused("--seed", "simulate", "napoleonic-intro", "--seed", "1", "--seed", "2")
        self.assert_refused("--seed", "simulate", "napoleonic-intro", "--seed", "0x10")
        self.assert_refused("needs a value", "simulate", "napoleonic-intro", "--save", "--games=2")
        self.assert_refused("--mode", "simulate", "napoleonic-intro", "--mode", "lawn")
        self.assert_refused("talavera", "simulate", "napoleonic-intro", "talavera")
        self.assert_refused("--merge", "lab", "napoleonic-intro", "talavera")
        self.assert_refused("--games", "lab", "--merge", "part.txt", "--games", "3")

    def test_a_number_is_decimal_however_it_is_written(self):
        self.assertEqual(self.result("simulate", "sebastopol", "--games", "010")["games"], 10)
        self.assertEqual(self.result("simulate", "--games=3", "sebastopol")["games"], 3)

    def test_a_saved_battle_takes_no_option_of_set_up(self):
        save = self.folder / "battle.txt"
        self.result("simulate", "napoleonic-intro", "--save", save)
        for option in (["--story"], ["--seed", "2"], ["--mode", "table"], ["--preset", "house"]):
            self.assert_refused(f"so {option[0]} cannot be used", "play", save, *option)

    def test_help_names_every_scenario_and_every_option_in_the_manual(self):
        overview = run("--help")
        self.assertEqual(overview.returncode, 0)
        self.assertLessEqual(set(SCENARIOS), set(overview.stdout.split()))
        commands = re.findall(r"(?m)^  ([a-z][a-z-]+)  +[A-Z]", overview.stdout)
        shown = "".join(run(command, "--help").stdout for command in commands)
        manual = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("terminal.md", "lab.md"))
        self.assertEqual(set(re.findall(r"--[a-z][a-z-]+", manual)) - set(re.findall(r"--[a-z-]+", shown)), {"--build"})


class Check(TerminalTest):
    def test_scenario_and_house_rules(self):
        self.assertEqual(self.result("check", ROOT / "assets/scenarios/napoleonic-intro.toml")["units"], 12)
        rules = self.folder / "club.toml"
        rules.write_text(
            'kind = "house-rules"\ngame = "napoleonic"\nname = "Club"\nrules.units."french/line".blocks = 6\n'
        )
        self.assertEqual(self.result("check", rules), {"kind": "house-rules", "game": "napoleonic", "name": "Club"})
        odds = self.result("odds", "napoleonic", "attacker=french/line", "target=british/line", "--rules", rules)
        self.assertEqual(odds["dice"], 7)

    def test_the_switches_listed_are_the_switches_taken(self):
        switches = self.result("check", "ecw-intro")["switches"]
        self.assertEqual((switches["caracole"]["values"], switches["caracole"]["usual"]), (["off", "on"], "off"))
        self.assertIn("Caracole: on", run("play", "ecw-intro", "--switches", "caracole=on").stdout)
        self.assert_refused("off or on", "play", "ecw-intro", "--switches", "caracole=maybe")
        self.assert_refused("caracole", "play", "ecw-intro", "--switches", "eclipse=on")
        self.assert_refused("id=value", "play", "ecw-intro", "--switches", "caracole")

    def test_the_commands_in_the_manual_run(self):
        manual = (ROOT / "docs/terminal.md").read_text()
        commands = re.findall(r"^adjutant ((?:odds|check) .*)", manual, re.MULTILINE)
        self.assertGreater(len(commands), 2)
        for command in commands:
            self.assertTrue(self.result(*command.split()).get("allowed", True), command)

    def test_the_examples_in_the_manual_are_sound(self):
        examples = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/files.md").read_text(), re.DOTALL)
        kinds = []
        for example in examples:
            (self.folder / "example.toml").write_text(example)
            kinds.append(self.result("check", self.folder / "example.toml")["kind"])
        self.assertEqual(kinds, ["scenario", "house-rules", "house-rules"])

    def test_an_objective_that_no_unit_may_enter_draws_a_warning(self):
        scenario = self.folder / "mill.toml"
        text = (ROOT / "assets/scenarios/napoleonic-intro.toml").read_text("utf-8")
        sides = self.result("check", "napoleonic-intro")["seats"]
        objective = f'\n[[objectives]]\nname = "the mill"\nside = "{sides[0].lower()}"\nhexes = ["A1"]\n'
        scenario.write_text(text + objective, "utf-8")
        self.assertEqual(self.result("check", scenario)["warnings"], [])
        scenario.write_text(text.replace("[map.ground]", '[map.ground]\nlake = ["A1"]') + objective, "utf-8")
        (warning,) = self.result("check", scenario)["warnings"]
        self.assertRegex(warning, "never hold the mill at A1.*lake")

    def test_bad_files(self):
        save = self.folder / "battle.txt"
        self.result("simulate", "napoleonic-intro", "--save", save)
        save.write_bytes(save.read_bytes()[:2000])
        self.assert_refused("cut short", "check", save)
        save.write_bytes(bytes(range(256)))
        self.assert_refused("not text", "check", save)
        save.write_bytes(b"")
        self.assert_refused("empty", "check", save)
        self.assert_refused("no such file", "check", self.folder / "missing.toml")
        self.assert_refused("folder", "check", self.folder)


class Odds(TerminalTest):
    def odds(self, keys):
        return self.result("odds", "napoleonic", *keys.split())

    def test_hits_are_binomial(self):
        # 4 blocks, +1 against infantry, -2 into buildings; infantry and sabres are 3 faces of 6.
        result = self.odds("attacker=french/line target=british/line in=buildings")
        self.assertEqual((result["allowed"], result["dice"]), (True, 3))
        for hits, chance in enumerate(result["hits"]):
            self.assertAlmostEqual(chance, math.comb(3, hits) / 8)
        self.assertIn("into buildings", result["working"][0])

    def test_presets(self):
        shot = "attacker=british/rifles target=french/line range=3"
        self.assertEqual((self.odds(shot)["dice"], self.odds(shot + " preset=published")["dice"]), (3, 4))

    def test_a_forbidden_attack_is_a_result_not_an_error(self):
        result = self.odds("attacker=french/foot-artillery target=british/line range=2 moved=1")
        self.assertFalse(result["allowed"])
        self.assertIn("moved", result["reason"])
        self.assertIsInstance(result["working"], list)

    def test_bad_input(self):
        fight = ["odds", "napoleonic", "attacker=french/line", "target=british/line"]
        self.assert_refused("lava", *fight, "in=lava")
        self.assert_refused("weather", *fight, "weather=rain")
        self.assert_refused("range", *fight, "range=far")
        self.assert_refused("blocks", *fight, "blocks=0")
        self.assert_refused("target", *fight[:3])
        self.assert_refused("chess", "odds", "chess")


class Play(TerminalTest):
    def play_by_keys(self, *words, answers=math.inf, first=()):
        """Types the commands in `first`, then keys from each question at random. Gives all that was shown."""
        chooser = random.Random(1)
        commands = [command.encode() for command in first]
        shown = screen = b""
        program = [PROGRAM, "play", *words, "--seed", "1"]
        with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
            while chunk := game.stdout.read(65536):
                screen += chunk
                if screen.endswith(b"\n> "):
                    keys = re.findall(rb"  \[(\w+)\] ", screen.rpartition(b"\n\n")[2])
                    typed = commands.pop(0) if commands else chooser.choice(keys)
                    answers -= 1
                    game.stdin.write((typed if answers >= 0 else b"quit") + b"\n")
                    shown, screen = shown + screen, b""
        self.assertEqual(game.returncode, 0)
        return (shown + screen).decode()

    def test_an_attack_at_a_table_with_real_dice_is_saved_and_resumed(self):
        save = self.folder / "battle.txt"
        # Attack Centre; the 29th Foot at the 24e Ligne; roll; 2 hits, no flags; no leader there.
        keys = "8\n2\n9\n\n2\n0\nn\nnonsense\nset 1 2\n"
        options = ["--mode", "table", "--real-cards", "--real-dice", "british", "--save", save]
        shown = run("play", "napoleonic-intro", *options, typed=keys).stdout
        self.assertIn("24e Ligne lose 2 blocks.", shown)
        self.assertIn('"nonsense" is not one of the answers', shown)
        resumed = run("play", save, typed="armies\nu\narmies\n").stdout
        self.assertIn("24e Ligne, French line infantry, 2/4", resumed)
        self.assertEqual(re.findall(r"95th Rifles, British rifles, (\d)/3", resumed), ["2", "3"])

    def test_a_battle_on_the_map_can_be_played_to_its_end_by_the_keys_shown(self):
        shown = self.play_by_keys("napoleonic-intro")
        self.assertRegex(shown, r"(British|French) win, by 3 banners to \d")

    def test_every_scenario_shows_its_field_and_takes_its_keys(self):
        for scenario in SCENARIOS:
            for mode in ("map", "table"):
                with self.subTest(scenario=scenario, mode=mode):
                    shown = self.play_by_keys(scenario, "--mode", mode, answers=25, first=["m", "armies", "hands"])
                    self.assertNotIn("is not one of the answers", shown)
                    if self.result("check", scenario)["game"] not in ("napoleonic", "ecw"):
                        self.assertNotRegex(shown, r"(?i)\b(banner|card)s?\b")

    def test_the_map_has_a_key(self):
        shown = run("play", "napoleonic-intro").stdout
        self.assertIn("() British   [] French", shown)
        self.assertIn("wo Woods", shown)
        self.assertIn("British: 0 of 3 banners", shown)

    def test_squares_show_facing_values_and_trays(self):
        shown = run("play", "ancients-intro", typed="why Z99\n").stdout
        self.assertRegex(shown, r"\(\d+:5\^ .*\n(.*\n)*Romans \| Rally zone: none")
        self.assertRegex(shown, r"\n    d6: \d")
        self.assertIn("a square's name: why", shown)

    def test_groups_show_their_head_counts_and_goals(self):
        shown = run("play", "skirmish-intro", typed="set 1 2\nm\narmies\nset 99 1\n").stdout
        self.assertIn("(1:2)", shown)
        self.assertIn("Redcoats, to win: ", shown)
        self.assertEqual(re.findall(r"^  (\d+) ", shown, re.MULTILINE), list("123456"))
        self.assertIn("No piece has the number 99", shown)

    def test_dominoes_are_laid_by_name_and_shown_on_their_arms(self):
        shown = run("play", "sebastopol", "--seed", 4, typed="3-3\n0-3\n").stdout
        self.assertIn("Lead   3|3\nEast   3|0 -> 0, closed\nSouth  -> 3\n", shown)
        self.assertIn("Open: 3. Closed: 0 1 2 4 5 6. 8 tiles face down.\nBlue: 9 tiles, 0 games won", shown)

    def test_a_secret_hand_is_wiped_before_the_next_is_shown(self):
        shown = self.play_by_keys("sebastopol", "--secret-hands", "--switches", "players=3", answers=20)
        screens = shown.split("\033[2J")
        self.assertGreater(len(screens), 5)
        for screen in screens:
            holders = re.findall(r"^(\w+) holds ", screen, re.MULTILINE)
            self.assertLessEqual(set(holders), set(re.findall(r"(\w+): take the device", screen)))

    def test_the_next_game_follows_and_is_saved(self):
        save = self.folder / "lunch.txt"
        wins = self.result("simulate", "sebastopol", "--save", save)["wins"]
        self.assertNotIn("== Game 2 ==", run("play", save, typed="n\ny\n").stdout)
        self.assertIn("== Game 2 ==", run("play", save, "--save", save, typed="y\n").stdout)
        summary = self.result("check", save)
        self.assertEqual((summary["over"], [side["score"] for side in summary["sides"]]), (False, wins))
