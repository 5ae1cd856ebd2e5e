"""The computer at a table. A robot among the core tests carries out its orders on a map that it cannot see."""

from __future__ import annotations

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools.bench.figure import Figure
from tools.setup import builds
from tools.setup.console import announce
from tools.setup.toolchain import environment

GAMES = {"umpire-intro": 100, "peninsular-ridge": 400, "hits-intro": 400}  # Half on each side, from seed 1.
LEAST_WON = {"greedy": 0.55, "random": 0.90}
MOST_REFUSED = 0.20


def record(tests: Path, match: tuple[str, str]) -> list[Figure]:
    scenario, rival = match
    name = f"At a table against `{rival}`, `{scenario}`"
    announce(name)
    asked = {**environment(), "ADJUTANT_TABLE": f"{scenario} {rival} {GAMES[scenario]} 1"}
    printed = subprocess.check_output([tests, "[table-record]"], env=asked, text=True)
    result = json.loads(next(line for line in printed.splitlines() if line.startswith("{")))
    won, refused = result["won"] / GAMES[scenario], result["refused"] / result["orders"]
    return [
        Figure(name, f"{LEAST_WON[rival]:.0%}", f"{won:.1%} of {GAMES[scenario]}", won >= LEAST_WON[rival]),
        Figure("Its orders refused there", f"under {MOST_REFUSED:.0%}", f"{refused:.1%}", refused < MOST_REFUSED),
    ]


def table() -> list[Figure]:
    tests = builds.build(builds.RELEASE, "core_tests") / "core_tests"
    matches = [(scenario, rival) for scenario in GAMES for rival in LEAST_WON]
    with ThreadPoolExecutor(builds.jobs()) as pool:
        return [figure for figures in pool.map(partial(record, tests), matches) for figure in figures]
