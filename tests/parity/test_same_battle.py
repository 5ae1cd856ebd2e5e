"""One seed gives the same battle, and the same save byte for byte, natively and in WebAssembly."""

import os
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.setup.builds import jobs
from tools.setup.manifests import games, scenarios, starters

NATIVE = [os.environ["ADJUTANT"]]
WASM = [os.environ["NODE"], os.environ["ADJUTANT_WASM"]]
SCENARIOS = sorted(file.stem for file in (Path(__file__).resolve().parents[2] / "assets/scenarios").glob("*.toml"))
SEEDS = range(1, 26 if os.environ.get("ADJUTANT_FULL") else 3)


class SameBattle(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def for_each(self, names, check):
        """On every core."""
        with ThreadPoolExecutor(jobs()) as pool:
            for scenario, checked in [(scenario, pool.submit(check, scenario)) for scenario in names]:
                with self.subTest(scenario=scenario):
                    checked.result()

    def output(self, *command):
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def save(self, program, scenario, seed, *more):
        file = self.folder / f"{scenario}.adjutant.txt"
        file.unlink(missing_ok=True)
        options = ["--games", "1", "--seed", str(seed), "--mode", "map" if seed % 2 else "table", "--save", file]
        self.output(*program, "simulate", scenario, *options, *more)
        return file

    def saved_alike(self, scenario, seed, *more):
        native, wasm = (self.save(program, scenario, seed, *more).read_bytes() for program in (NATIVE, WASM))
        self.assertTrue(native == wasm, f"the saves of seed {seed} differ")
        return native

    def test_one_seed_gives_the_same_bytes(self):
        def check(scenario):
            saves = {self.saved_alike(scenario, seed) for seed in SEEDS}
            self.assertEqual(len(saves), len(SEEDS), "different seeds gave the same battle")

        self.for_each(SCENARIOS, check)

    def test_the_computer_plays_alike(self):
        def check(scenario):
            small = scenario.endswith(("-intro", "sebastopol")) and not scenario.startswith("umpire")
            self.saved_alike(
                scenario, 1, "--players", "marshal,colonel" if small else "colonel,greedy", "--effort", "2"
            )

        self.for_each(scenarios(games() + starters()), check)

    def test_both_read_a_save_alike(self):
        def check(scenario):
            file = self.save(NATIVE, scenario, 1)
            self.assertEqual(self.output(*WASM, "check", file), self.output(*NATIVE, "check", file))

        self.for_each(SCENARIOS, check)

    def test_one_seed_makes_the_same_new_battle(self):
        for game in ("skirmish", "hits"):
            with self.subTest(game=game):
                files = [self.folder / f"{game}-{build}.toml" for build in ("native", "wasm")]
                for program, file in zip((NATIVE, WASM), files, strict=True):
                    self.output(*program, "generate", game, "--size", "small", "--out", file)
                self.assertEqual(files[0].read_text(), files[1].read_text())
