"""The English Civil War game in the terminal."""

import math
import random
import re
import subprocess

from test_terminal import PROGRAM, ROOT, TerminalTest, run

INTRO = ROOT / "assets/scenarios/ecw-intro.toml"


class Odds(TerminalTest):
    def odds(self, keys):
        words = keys.split()
        return self.result("odds", "ecw", *words, *([] if "target=" in keys else ["target=foot"]))

    def test_dice(self):
        cases = {
            "attacker=foot": 4,
            "attacker=foot range=2": 2,
            "attacker=foot blocks=2": 3,
            "attacker=foot pikes=2 muskets=3": 7,
            "attacker=foot pikes=2 muskets=3 blocks=3 range=2": 1,
            "attacker=foot pikes=0 muskets=3 range=2": 3,
            "attacker=foot pikes=1 muskets=0": 2,
            "attacker=foot veteran=1 pike_heavy=1": 6,
            "attacker=foot veteran=1 range=2": 3,
            "attacker=foot pike_heavy=1 range=2": 1,
            "attacker=foot in=buildings": 2,
            "attacker=foot in=earthworks": 3,
            "attacker=foot from=stream in=stream": 2,
            "attacker=foot from=hill in=hill range=2": 1,
            "attacker=foot muskets=3 range=2 moved=1": 3,
            "attacker=foot muskets=3 range=2 moved=1 preset=2012": 3,
            "attacker=foot muskets=3 range=2 moved=1 preset=half-fire": 2,
            "attacker=foot moved=1 preset=2.67": 4,
            "attacker=cuirassiers blocks=4 moved=2": 5,
            "attacker=trotters blocks=3 first_round=1 moved=2": 3,
            "attacker=gallopers blocks=3 moved=3": 3,
            "attacker=gallopers blocks=3 first_round=1": 4,
            "attacker=gallopers blocks=3 rash=1": 4,
            "attacker=gallopers blocks=2 rash=1 first_round=1 in=fields": 2,
            "attacker=dragoons blocks=3 range=2 moved=2 from=buildings": 2,
            "attacker=dragoons blocks=3 in=woods": 1,
            "attacker=dragoons blocks=4 mounted=1 moved=3 from=hill": 1,
            "attacker=artillery blocks=2 range=4": 2,
            "attacker=artillery blocks=1 range=2 in=earthworks": 1,
            "attacker=foot blocks=1 --switches losses=markers": 2,
            "attacker=foot pikes=2 muskets=2 blocks=3 --switches losses=ratio": 5,
            "attacker=foot unloaded=1": 4,
            "attacker=foot unloaded=1 blocks=2 --switches unloaded_penalty=on,losses=markers": 2,
        }
        for keys, dice in cases.items():
            with self.subTest(keys):
                result = self.odds(keys)
                self.assertEqual((result["allowed"], result["dice"], len(result["hits"])), (True, dice, dice + 1))

    def test_hits_are_binomial_on_the_faces_that_count(self):
        cases = {
            "attacker=foot target=foot": 3,
            "attacker=foot target=foot range=2": 2,
            "attacker=foot target=trotters": 2,
            "attacker=foot target=artillery range=2": 1,
            "attacker=foot target=dragoons range=2": 2,
            "attacker=foot target=dragoons range=2 mounted=1": 1,
            "attacker=dragoons target=dragoons mounted=1": 3,
            "attacker=dragoons target=dragoons target_mounted=1": 2,
        }
        for keys, faces in cases.items():
            with self.subTest(keys):
                result = self.odds(keys)
                dice, each = result["dice"], faces / 6
                self.assertGreater(dice, 0)
                for hits, chance in enumerate(result["hits"]):
                    self.assertAlmostEqual(chance, math.comb(dice, hits) * each**hits * (1 - each) ** (dice - hits))

    def test_a_forbidden_attack_is_a_result_with_its_reason(self):
        cases = {
            "attacker=foot range=3": "out of range",
            "attacker=foot range=2 blocks=1 veteran=1": "no muskets",
            "attacker=foot range=2 unloaded=1": "unloaded",
            "attacker=foot range=2 moved=1 preset=2.67": "not fire",
            "attacker=foot range=2 moved=1 --switches move_and_fire=off": "not fire",
            "attacker=foot moved=2": "too far",
            "attacker=foot moved=1 from=woods": "enter",
            "attacker=trotters moved=3": "too far",
            "attacker=trotters blocks=3 in=buildings": "no dice",
            "attacker=gallopers range=2": "cannot fire",
            "attacker=dragoons mounted=1 range=2": "cannot fire",
            "attacker=dragoons moved=3": "too far",
            "attacker=artillery": "no melee dice",
            "attacker=artillery range=5": "out of range",
            "attacker=artillery range=2 moved=1": "moved",
        }
        for keys, reason in cases.items():
            with self.subTest(keys):
                result = self.odds(keys)
                self.assertFalse(result["allowed"])
                self.assertIn(reason, result["reason"])
                self.assertIsInstance(result["working"], list)

    def test_a_key_that_does_not_apply_is_named_and_not_counted(self):
        result = self.odds("attacker=trotters blocks=3 rash=1 veteran=1 pikes=1")
        self.assertEqual(result["dice"], 3)
        self.assertIn("pikes, rash, veteran", result["working"][-1])

    def test_bad_input(self):
        cases = {
            "veteran=2": "veteran",
            "first_round=yes": "first_round",
            "pikes=-1": "pikes",
            "pikes=0 muskets=0": "pikes and muskets",
            "pikes=1 muskets=1 blocks=3": "blocks=3",
            "preset=house": "house",
            "lances=1": "lances",
            "--switches caracole": "id=value",
            "--switches caracole=maybe": "off or on",
            "--switches rain=on": "rain",
            "preset=2012 --switches unloaded_penalty=on": "unloaded_penalty",
        }
        for keys, cause in cases.items():
            with self.subTest(keys):
                self.assert_refused(cause, "odds", "ecw", "attacker=foot", "target=foot", *keys.split())
        self.assert_refused("french/line", "odds", "ecw", "attacker=french/line", "target=foot")


class Files(TerminalTest):
    def test_an_army_over_its_limits_is_warned_by_name_and_can_still_be_played(self):
        self.assertEqual(self.result("check", INTRO)["warnings"], [])
        text = INTRO.read_text().replace('hex = "D6"', 'hex = "D6", marks = ["veteran"]')
        scenario = self.folder / "proud.toml"
        scenario.write_text(text.replace('hex = "B7"', 'hex = "B7", marks = ["rash"]'))
        veteran, rash = self.result("check", scenario)["warnings"]
        self.assertIn("Royalists have too many veteran units: Bluecoats.", veteran)
        self.assertIn("rash units: Wilmot's Horse and Byron's Horse.", rash)
        self.assertIn("Warning: " + rash, run("play", scenario).stdout)

    def test_the_examples_in_the_manual_are_sound(self):
        scenario, rules = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/ecw.md").read_text(), re.DOTALL)
        file = self.folder / "example.toml"
        file.write_text(scenario)
        self.assertEqual(self.result("check", file)["warnings"], [])
        file.write_text(rules)
        self.assertEqual(self.result("odds", "ecw", "attacker=foot", "target=foot", "--rules", file)["dice"], 5)


class Battles(TerminalTest):
    def test_each_scenario_ends_in_each_mode(self):
        for scenario in ("ecw-intro", "edgehill", "cheriton"):
            for mode in ("map", "table"):
                with self.subTest(scenario=scenario, mode=mode):
                    result = self.result("simulate", scenario, "--games", 2, "--seed", 1, "--mode", mode)
                    self.assertEqual((result["finished"], sum(result["wins"])), (2, 2))

    def test_a_save_keeps_its_preset_and_switches(self):
        save = self.folder / "battle.txt"
        self.result("simulate", "ecw-intro", "--preset", "2.67", "--switches", "losses=ratio", "--save", save)
        summary = self.result("check", save)
        self.assertEqual((summary["game"], summary["preset"], summary["over"]), ("ecw", "2.67", True))
        self.assertIn("Losses to foot: ratio table", summary["switches"])

    def test_foot_fires_at_a_table_and_reloads_in_a_later_turn(self):
        # Scout Left; the Bluecoats fire on the Greencoats, and miss. Then each side plays Scout Left and does nothing.
        keys = "1\n3\n10\n\n0\n0\n\n" + "1\n\n" * 2 + "\n"
        shown = run("play", "ecw-intro", "--mode", "table", "--real-cards", "--real-dice", "all", typed=keys).stdout
        self.assertRegex(shown, r"(?s)2 for 2 musket blocks.*Bluecoats are now unloaded\..*Bluecoats reload\.")
        self.assertEqual(shown.count("who reloads?"), 1)

    def test_a_battle_on_the_map_can_be_played_to_its_end_by_the_keys_shown(self):
        chooser = random.Random(1)
        command = [PROGRAM, "play", "ecw-intro", "--seed", "1", "--switches", "caracole=on"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
            screen = b""
            while chunk := game.stdout.read(65536):
                screen += chunk
                if screen.endswith(b"\n> "):
                    keys = re.findall(rb"  \[(\w+)\] ", screen.rpartition(b"\n\n")[2])
                    game.stdin.write(chooser.choice(keys) + b"\n")
                    screen = b""
        self.assertEqual(game.returncode, 0)
        self.assertRegex(screen.decode(), r"(Royalists|Roundheads) win, by \d banners? to \d")
