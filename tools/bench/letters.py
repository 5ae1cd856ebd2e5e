"""How many letters a battle takes when it is played apart, with the usual standing orders."""

from __future__ import annotations

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools.bench.figure import Figure, targets
from tools.setup import builds
from tools.setup.console import announce

TARGETS = targets()["letters"]


def count(program: Path, scenario: str) -> Figure:
    announce(f"Letters, {scenario}")
    games = TARGETS["games"]
    command = [str(program), "simulate", scenario, "--apart", "--games", str(games), "--players", "colonel,colonel"]
    result = json.loads(subprocess.check_output(command))
    rate = result["letters"] / result["turns"]
    most = TARGETS["most"].get(scenario)
    measured = f"{rate:.2f} ({result['letters'] / games:.0f} letters, {result['turns'] / games:.0f} turns)"
    return Figure(
        f"Letters a turn, `{scenario}`", f"{most} at most" if most else "", measured, not most or rate <= most
    )


def letters() -> list[Figure]:
    program = builds.build_terminal_program(builds.RELEASE)
    with ThreadPoolExecutor(builds.jobs()) as pool:
        return list(pool.map(partial(count, program), TARGETS["scenarios"]))
