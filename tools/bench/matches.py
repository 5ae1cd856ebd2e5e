"""Matches between the computer's levels. They are played natively, since a seed gives the same game everywhere."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tools.bench.figure import Figure, result_of, simulate
from tools.setup import builds
from tools.setup.console import ROOT, announce

# For each wargame's first scenario: the marshal's effort, in hundredths of its search on the page.
EFFORTS = {"napoleonic-intro": 15, "ecw-intro": 15, "skirmish-intro": 30, "ancients-intro": 50}
BALANCE_GAMES = 500
LEAST_FINISHED = 0.99
MOST_WON = 0.70


@dataclass(frozen=True)
class Match:
    scenario: str
    player: str
    rival: str
    games: int  # Half on each side, from the same seeds.
    target: float
    effort: int = 100


MATCHES = [
    *(Match(scenario, "colonel", "random", 1000, 0.95) for scenario in EFFORTS),
    Match("sebastopol", "colonel", "random", 20_000, 0.55),
    *(Match(scenario, "colonel", "greedy", 1000, 0.60) for scenario in EFFORTS),
    *(Match(scenario, "marshal", "colonel", 200, 0.65, effort) for scenario, effort in EFFORTS.items()),
]


def play(program: Path, match: Match) -> Figure:
    name = f"`{match.player}` against `{match.rival}`, `{match.scenario}`"
    if match.player == "marshal":
        name += f", effort {match.effort}"
    announce(name)
    won = 0
    for side, players in enumerate(([match.player, match.rival], [match.rival, match.player])):
        won += simulate([program], match.scenario, players, match.games // 2, f"--effort={match.effort}")["wins"][side]
    share = won / match.games
    return Figure(name, f"{match.target:.0%}", f"{share:.1%} of {match.games:,}", share >= match.target)


def between_colonels(program: Path, scenario: str) -> Figure:
    announce(f"Two colonels, {scenario}")
    uneven = bool(result_of([program, "check", scenario]).get("uneven"))
    result = simulate([program], scenario, ["colonel", "colonel"], BALANCE_GAMES)
    ended = result["finished"] / BALANCE_GAMES
    shares = [wins / BALANCE_GAMES for wins in result["wins"]]
    return Figure(
        f"Two colonels, `{scenario}`",
        f"{LEAST_FINISHED:.0%} end; " + ("it says that it is uneven" if uneven else f"{MOST_WON:.0%} at most"),
        f"{ended:.1%} end; " + " to ".join(f"{share:.0%}" for share in shares),
        ended >= LEAST_FINISHED and (uneven or max(shares) <= MOST_WON),
    )


def strength() -> list[Figure]:
    program = builds.build_terminal_program(builds.RELEASE)
    with ThreadPoolExecutor(builds.jobs()) as pool:
        return list(pool.map(partial(play, program), MATCHES))


def balance() -> list[Figure]:
    program = builds.build_terminal_program(builds.RELEASE)
    scenarios = sorted(file.stem for file in (ROOT / "assets/scenarios").glob("*.toml"))
    with ThreadPoolExecutor(builds.jobs()) as pool:
        return list(pool.map(partial(between_colonels, program), scenarios))
