"""A measurement beside its target, and the way to get one from the terminal program."""

from __future__ import annotations

import json
import subprocess
from dataclasses import dataclass
from typing import Any

import tomllib

from tools.setup.console import ROOT, Command
from tools.setup.toolchain import environment


@dataclass(frozen=True)
class Figure:
    name: str
    target: str
    measured: str
    met: bool


def print_table(figures: list[Figure]) -> None:
    print("| Figure | Target | Measured |\n|---|---|---|")
    for figure in figures:
        print(f"| {figure.name} | {figure.target} | {figure.measured}{'' if figure.met else ' **missed**'} |")


def result_of(command: Command) -> dict[str, Any]:
    """The JSON object that a command prints."""
    result: dict[str, Any] = json.loads(subprocess.check_output([str(word) for word in command], env=environment()))
    return result


def targets() -> dict[str, Any]:
    return tomllib.loads((ROOT / "tools/bench/targets.toml").read_text("utf-8"))


def simulate(program: Command, scenario: str, players: list[str], games: int, *more: str) -> dict[str, Any]:
    """From seed 1."""
    return result_of([*program, "simulate", scenario, "--games", str(games), "--players", ",".join(players), *more])
