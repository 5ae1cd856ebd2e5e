"""Whether the built-in campaigns end, how even they are, and how long the first takes as WebAssembly."""

from __future__ import annotations

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tools.bench.figure import Figure, targets
from tools.setup import builds
from tools.setup.console import announce
from tools.setup.toolchain import tools_prefix

TARGETS = targets()["campaigns"]


def campaign_command(program: list[Path], *words: object) -> dict[str, Any]:
    result: dict[str, Any] = json.loads(subprocess.check_output([*program, "campaign", *map(str, words)]))
    return result


def evenness(program: Path, campaign: str) -> Figure:
    announce(f"Campaigns, {campaign}")
    games, most = TARGETS["games"], TARGETS["most_wins"]
    result = campaign_command([program], "simulate", campaign, "--games", games)
    first, second = result["wins"]
    measured = f"{result['finished']} ended, {first} to {second}, {result['battles'] / games:.1f} battles each"
    met = result["finished"] == games and max(first, second) * 100 <= most * games
    return Figure(f"{games} of `{campaign}`", f"All end; neither side over {most}%", measured, met)


def campaigns() -> list[Figure]:
    program = builds.build_terminal_program(builds.RELEASE)
    listed = [campaign["id"] for campaign in campaign_command([program], "list")["campaigns"]]
    with ThreadPoolExecutor(builds.jobs()) as pool:
        figures = list(pool.map(lambda campaign: evenness(program, campaign), listed))
    wasm = [tools_prefix() / "bin/node", builds.build(builds.WEB, "adjutant") / "adjutant.js"]
    slowest = max(campaign_command(wasm, "simulate", listed[0], "--seed", seed)["seconds"] for seed in range(1, 11))
    limit = TARGETS["seconds"]
    return [
        *figures,
        Figure(f"The slowest of ten `{listed[0]}`, in wasm", f"{limit} s", f"{slowest:.2f} s", slowest < limit),
    ]
