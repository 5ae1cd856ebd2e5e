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


def starters() -> list[Game]:
    """The built-in rulebooks."""
    base = tomllib.loads((ROOT / "assets/games/bases/rulebook.toml").read_text("utf-8"))
    return [Game(name, name, f"{name}-intro", True, base["benchmark_effort"]) for name in base["starters"]]


def simple_starters() -> list[Game]:
    """The Umpire is judged against history instead."""
    return [game for game in starters() if game.id != "umpire"]


def scenarios(of: list[Game]) -> list[str]:
    files = sorted(ROOT.glob("assets/scenarios/*.toml"))
    wanted = {game.id for game in of}
    return [file.stem for file in files if tomllib.loads(file.read_text("utf-8"))["game"] in wanted]


def games() -> list[Game]:
    """In the order that they are offered."""
    manifests = {file.stem: tomllib.loads(file.read_text("utf-8")) for file in ROOT.glob("assets/games/*.toml")}
    return [
        Game(name, each["title"], each["intro"], "odds" in each, each.get("benchmark_effort", 0))
        for name, each in sorted(manifests.items(), key=lambda item: item[1]["order"])
    ]
