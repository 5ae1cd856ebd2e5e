"""Battles made from a seed: how fair they turn out, and how long they take to make."""

from __future__ import annotations

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools.bench.figure import Figure, result_of, simulate, targets
from tools.setup import builds
from tools.setup.console import announce
from tools.setup.toolchain import tools_prefix

MOST_WON = 0.65
LEAST_FAIR = 0.9
MOST_SECONDS = 3


def is_fair(program: Path, folder: str, game: str, games: int, seed: int) -> bool:
    """By other seeds than those of its own trials."""
    file = f"{folder}/{game}-{seed}.toml"
    result_of([program, "generate", game, f"--seed={seed}", f"--out={file}"])
    wins: list[int] = simulate([program], file, ["colonel", "colonel"], games)["wins"]
    return max(wins) <= MOST_WON * games


def generated() -> list[Figure]:
    program = builds.build_terminal_program(builds.RELEASE)
    figures = []
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(builds.jobs()) as pool:
        for target in targets()["generated"]:
            name = f"New `{target['game']}` battles within 65 to 35, over {target['games']} games each"
            announce(name)
            seeds = range(1, target["battles"] + 1)
            fair = sum(pool.map(partial(is_fair, program, folder, target["game"], target["games"]), seeds))
            figures.append(
                Figure(name, f"{LEAST_FAIR:.0%}", f"{fair} of {len(seeds)}", fair >= LEAST_FAIR * len(seeds))
            )
    return figures


def generating() -> list[Figure]:
    program = [tools_prefix() / "bin/node", builds.build(builds.WEB, "adjutant") / "adjutant.js"]
    slowest = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for target in targets()["generated"]:
            for size in ("medium", "large"):
                start = time.monotonic()
                result_of(
                    [
                        *program,
                        "generate",
                        target["game"],
                        f"--size={size}",
                        f"--out={folder}/{target['game']}-{size}.toml",
                    ]
                )
                slowest = max(slowest, time.monotonic() - start)
    return [
        Figure(
            "The slowest new battle, in WebAssembly", f"{MOST_SECONDS} s", f"{slowest:.1f} s", slowest <= MOST_SECONDS
        )
    ]
