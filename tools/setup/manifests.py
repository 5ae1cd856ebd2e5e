"""The games, as their manifests in assets/games/ describe them."""

from __future__ import annotations

from dataclasses import dataclass

import tomllib

from tools.setup.console import ROOT


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    intro: str
    has_combat: bool
    benchmark_effort: int  # Of the marshal, in hundredths of its search on the page; 0 for no such match.


def computer_scenarios() -> list[str]:
    """The built-in scenarios that the computer's levels can play."""
    rulebooks = {file.stem for file in ROOT.glob("assets/rulebooks/*.toml")}
    ways = tomllib.loads((ROOT / "assets/games/bases/rulebook.toml").read_text("utf-8"))["ways"]
    left_out = set() if ways.get("computer", True) else rulebooks
    files = sorted(ROOT.glob("assets/scenarios/*.toml"))
    return [file.stem for file in files if tomllib.loads(file.read_text("utf-8"))["game"] not in left_out]


def games() -> list[Game]:
    """In the order that they are offered."""
    manifests = {file.stem: tomllib.loads(file.read_text("utf-8")) for file in ROOT.glob("assets/games/*.toml")}
    return [
        Game(name, each["title"], each["intro"], "odds" in each, each.get("benchmark_effort", 0))
        for name, each in sorted(manifests.items(), key=lambda item: item[1]["order"])
    ]
