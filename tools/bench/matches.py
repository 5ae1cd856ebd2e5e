"""Matches between the computer's levels. They are played natively, since a seed gives the same game everywhere."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tools.bench.figure import Figure, result_of, simulate, targets
from tools.setup import builds
from tools.setup.console import announce
from tools.setup.manifests import games, scenarios, simple_starters

BALANCE_GAMES = 500
LEAST_FINISHED = 0.99
MOST_WON = 0.70
MOST_WON_IN_STARTER = 0.65


@dataclass(frozen=True)
class Match:
    scenario: str
    player: str
    rival: str
    games: int  # Half on each side, from the same seeds.
    target: float
    effort: int = 100


def matches() -> list[Match]:
    wargames = [game for game in games() if game.benchmark_effort > 0]
    return [
        *(Match(game.intro, "colonel", "random", 1000, 0.95) for game in wargames),
        *(Match(**match) for match in targets()["matches"]),
        *(Match(game.intro, "colonel", "greedy", 1000, 0.60) for game in wargames),
        *(Match(game.intro, "marshal", "colonel", 200, 0.65, game.benchmark_effort) for game in wargames),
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


def between_colonels(program: Path, most_won: float, scenario: str) -> Figure:
    announce(f"Two colonels, {scenario}")
    uneven = bool(result_of([program, "check", scenario]).get("uneven"))
    result = simulate([program], scenario, ["colonel", "colonel"], BALANCE_GAMES)
    ended = result["finished"] / BALANCE_GAMES
    shares = [wins / BALANCE_GAMES for wins in result["wins"]]
    return Figure(
        f"Two colonels, `{scenario}`",
        f"{LEAST_FINISHED:.0%} end; " + ("it says that it is uneven" if uneven else f"{most_won:.0%} at most"),
        f"{ended:.1%} end; " + " to ".join(f"{share:.0%}" for share in shares),
        ended >= LEAST_FINISHED and (uneven or max(shares) <= most_won),
    )


def play_all(wanted: list[Match]) -> list[Figure]:
    program = builds.build_terminal_program(builds.RELEASE)
    with ThreadPoolExecutor(builds.jobs()) as pool:
        return list(pool.map(partial(play, program), wanted))


def balance_of(wanted: list[str], most_won: float) -> list[Figure]:
    program = builds.build_terminal_program(builds.RELEASE)
    with ThreadPoolExecutor(builds.jobs()) as pool:
        return list(pool.map(partial(between_colonels, program, most_won), wanted))


def strength() -> list[Figure]:
    return play_all(matches())


def balance() -> list[Figure]:
    return balance_of(scenarios(games()), MOST_WON)


def starter_colonels() -> list[Figure]:
    rivals = {"random": 0.90, "greedy": 0.60}
    wanted = [
        Match(game.intro, "colonel", rival, 1000, least)
        for rival, least in rivals.items()
        for game in simple_starters()
    ]
    return play_all(wanted) + balance_of(scenarios(simple_starters()), MOST_WON_IN_STARTER)


def starter_marshals() -> list[Figure]:
    return play_all(
        [Match(game.intro, "marshal", "colonel", 400, 0.60, game.benchmark_effort) for game in simple_starters()]
    )
