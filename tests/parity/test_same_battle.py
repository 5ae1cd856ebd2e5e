"""One seed gives the same battle, and the same save byte for byte, natively and in WebAssembly."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools.setup.manifests import games, scenarios, starters

NATIVE = [os.environ["ADJUTANT"]]
WASM = [os.environ["NODE"], os.environ["ADJUTANT_WASM"]]
SCENARIOS = sorted(file.stem for file in (Path(__file__).resolve().parents[2] / "assets/scenarios").glob("*.toml"))
SEEDS = range(1, 26 if os.environ.get("ADJUTANT_FULL") else 3)


class SameBattle(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.file = Path(scratch.name) / "battle.adjutant.txt"

    def output(self, *command):
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def save(self, program, scenario, seed, *more):
        self.file.unlink(missing_ok=True)
        options = ["--games", "1", "--seed", str(seed), "--mode", "map" if seed % 2 else "table", "--save", self.file]
        self.output(*program, "simulate", scenario, *options, *more)
        return self.file.read_bytes()

    def test_one_seed_gives_the_same_bytes(self):
        for scenario in SCENARIOS:
            saves = set()
            for seed in SEEDS:
                with self.subTest(scenario=scenario, seed=seed):
                    native = self.save(NATIVE, scenario, seed)
                    saves.add(native)
                    self.assertTrue(native == self.save(WASM, scenario, seed), "the saves differ")
            self.assertEqual(len(saves), len(SEEDS), "different seeds gave the same battle")

    def test_the_computer_plays_alike(self):
        for scenario in scenarios(games() + starters()):
            small = scenario.endswith(("-intro", "sebastopol")) and not scenario.startswith("umpire")
            players = "marshal,colonel" if small else "colonel,greedy"
            with self.subTest(scenario=scenario):
                saves = [self.save(each, scenario, 1, "--players", players, "--effort", "2") for each in (NATIVE, WASM)]
                self.assertTrue(saves[0] == saves[1], "the saves differ")

    def test_both_read_a_save_alike(self):
        for scenario in SCENARIOS:
            with self.subTest(scenario=scenario):
                self.save(NATIVE, scenario, 1)
                self.assertEqual(self.output(*WASM, "check", self.file), self.output(*NATIVE, "check", self.file))

    def test_one_seed_makes_the_same_new_battle(self):
        for game in ("skirmish", "hits"):
            with self.subTest(game=game):
                files = [self.file.with_name(f"{game}-{build}.toml") for build in ("native", "wasm")]
                for program, file in zip((NATIVE, WASM), files, strict=True):
                    self.output(*program, "generate", game, "--size", "small", "--out", file)
                self.assertEqual(files[0].read_text(), files[1].read_text())
