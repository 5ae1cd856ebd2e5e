"""The Umpire beside the historical record. docs/umpire.md says where each band comes from."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import Any

import tomllib

from tools.bench.figure import Figure, result_of, simulate
from tools.setup import builds
from tools.setup.console import ROOT, announce

MINUTES_IN_TURN = 15
MILE = 2000  # Paces, to the nearest ride on offer.
GAMES = 100

# These change no rule. They only show what the rules keep.
GAUGES = """kind = "house-rules"
game = "umpire"
name = "Gauges"

[rules.actions.closing]
at = "enemy"
steps.fire = { do = "closing-volley" }

[rules.states.met]

[rules.actions.charge.steps.met]
before = "melee"
mark = ["unit.met"]

[rules.afterwards]
broke-at = { name = "Broke at", is = "unit.broke-at" }
experience = { is = "unit.experience" }
infantry = { is = "unit is foot" }
general = { on = "officer", is = "unit is not wagon" }
hit = { on = "officer", is = "unit.replaced" }
"""

Json = dict[str, Any]


@dataclass(frozen=True)
class Battle:
    scenario: str
    winner: int
    losses: tuple[tuple[int, int], tuple[int, int]]  # The winner's and the loser's in percent, each from and to.


BATTLES = (
    Battle("umpire-intro", 0, ((6, 6), (39, 39))),
    Battle("umpire-barrosa", 0, ((24, 24), (23, 33))),
    Battle("umpire-albuera", 1, ((17, 17), (24, 33))),
)
NEAR = 10  # Percentage points.


class Gauges:
    def __init__(self, folder: Path) -> None:
        self.program = builds.build_terminal_program(builds.RELEASE)
        self.rules = folder / "gauges.toml"
        self.rules.write_text(GAUGES, "utf-8")

    def means(self, keys: str) -> dict[str, float]:
        outcomes = result_of([self.program, "odds", "umpire", *keys.split(), "--rules", self.rules])["outcomes"]
        return {name: sum(int(value) * chance for value, chance in each.items()) for name, each in outcomes.items()}

    def casualties(self, keys: str) -> float:
        return 600 - self.means(f"{keys} target=line target.men=600")["target.men"]

    def books(self, battle: Battle) -> list[Json]:
        announce(f"Two colonels, {battle.scenario}")
        options = ("--books", f"--rules={self.rules}")
        played: list[Json] = simulate([self.program], battle.scenario, ["colonel", "colonel"], GAMES, *options)["books"]
        return played


def band(name: str, low: float, high: float, figure: float, unit: str = "") -> Figure:
    return Figure(
        name, f"{low:g} to {high:g}{unit}", f"{figure:.{0 if figure >= 10 else 1}f}{unit}", low <= figure <= high
    )


def fire_bands(gauges: Gauges) -> list[Figure]:
    near, far = (gauges.casualties(f"action=volley unit=line unit.men=600 range={paces}") for paces in (100, 200))
    guns = "action=cannonade unit=foot-battery range="
    return [
        band("1. Hit by 600 men in a turn, at 100 paces", 40, 250, near),
        band("2. The same at 200 paces, as a share", 30, 70, 100 * far / near, "%"),
        band("3. Their first volley, within 50 paces", 30, 150, gauges.casualties("action=closing unit=line")),
        band("4. Hit by six guns in a turn, at 800 paces", 10, 90, gauges.casualties(guns + "800")),
        band("5. The same with canister, at 300 paces", 60, 300, gauges.casualties(guns + "300")),
    ]


def march_bands(gauges: Gauges) -> list[Figure]:
    def paces(keys: str) -> float:
        measure = '[rules.tracks.paces]\n[rules.actions.measure.steps.it]\nset = { "unit.paces" = "unit.march" }\n'
        gauges.rules.write_text(GAUGES + measure, "utf-8")
        figure = gauges.means(f"action=measure {keys}")["unit.paces"]
        gauges.rules.write_text(GAUGES, "utf-8")
        return figure

    turns = gauges.means(f"action=order unit=general target=brigadier ride={MILE}")["target.delay"]
    return [
        band("6. Paces in a turn: line", 700, 1150, paces("unit=line")),
        band("6. Column", 1100, 1600, paces("unit=line unit.column=1")),
        band("6. Horse", 1800, 4000, paces("unit=heavy-cavalry")),
        band("7. Minutes until an order sent a mile is obeyed", 10, 70, turns * MINUTES_IN_TURN),
    ]


def charge_bands(gauges: Gauges) -> list[Figure]:
    def charge(keys: str) -> dict[str, float]:
        return gauges.means(f"action=charge target=line target.men=600 {keys}")

    flank = charge("unit=light-cavalry flank=1")
    # A line that breaks has given ground too.
    column_fails = 1 - charge("unit=line unit.column=1")["target.retired"]
    square_breaks = charge("unit=light-cavalry target.square=1")["target.routed"]
    return [
        band("8. Infantry charges that reach contact", 0, 10, 100 * charge("unit=line")["unit.met"], "%"),
        band("9. A column fails against a steady line", 70, 95, 100 * column_fails, "%"),
        band("10. Fresh horse break a steady square", 0, 10, 100 * square_breaks, "%"),
        band("11. Horse break a line from its flank", 65, 95, 100 * flank["target.routed"], "%"),
        band("11. What that charge costs the line", 25, 75, 100 - flank["target.men"] / 6, "%"),
    ]


def percent_lost(units: list[Json]) -> float:
    troops = [unit for unit in units if not unit["leader"]]
    return float(100 - 100 * sum(unit["left"] for unit in troops) / sum(unit["started"] for unit in troops))


def losses_in(games: Iterable[Json]) -> tuple[float, float]:
    """The winners' and the losers', on average."""
    pairs = [(game["sides"][game["winner"]], game["sides"][1 - game["winner"]]) for game in games]
    return mean(percent_lost(won) for won, _ in pairs), mean(percent_lost(lost) for _, lost in pairs)


def battle_bands(games: list[Json]) -> list[Figure]:
    lines = [unit["figures"] for game in games for side in game["sides"] for unit in side]

    def total(heading: str) -> float:
        return float(sum(line.get(heading, 0) for line in lines))

    broke_at = [line["Broke at"] for line in lines if line.get("Infantry") and line["Experience"] == 1]
    winners, losers = losses_in(game for game in games if game["winner"] is not None)
    hours = mean(game["turns"] for game in games) * MINUTES_IN_TURN / 60
    return [
        band("12. Median loss when average battalions break", 15, 35, median(filter(None, broke_at)), "%"),
        band("13. Hours in a battle", 2, 10, hours),
        band("13. The loser's losses", 15, 35, losers, "%"),
        band("13. The winner's losses", 4, 27, winners, "%"),
        band("14. Wounded for each man killed", 2, 9, total("Wounded") / total("Killed")),
        band("14. Generals hit", 10, 45, 100 * total("Hit") / total("General"), "%"),
        band("14. Wounded who return", 50, 80, 100 * total("Will heal") / total("Wounded"), "%"),
    ]


def outcome(battle: Battle, games: list[Json]) -> list[Figure]:
    title = tomllib.loads((ROOT / f"assets/scenarios/{battle.scenario}.toml").read_text("utf-8"))["title"]
    as_it_was = [game for game in games if game["winner"] == battle.winner]
    share = len(as_it_was) / len(games)
    turns = mean(game["turns"] for game in games)
    figures = [Figure(f"{title}: the real winner wins", "over 50%", f"{share:.0%}, in {turns:.1f} turns", share > 0.5)]
    for whose, (low, high), lost in zip(("winner", "loser"), battle.losses, losses_in(as_it_was or games)):
        real = f"{low}%" if low == high else f"{low} to {high}%"
        near = low - NEAR <= lost <= high + NEAR
        figures.append(Figure(f"{title}: the {whose} then loses", f"within {NEAR} of {real}", f"{lost:.0f}%", near))
    return figures


def history() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        gauges = Gauges(Path(scratch))
        figures = fire_bands(gauges) + march_bands(gauges) + charge_bands(gauges)
        with ThreadPoolExecutor(builds.jobs()) as pool:
            played = list(pool.map(gauges.books, reversed(BATTLES)))[::-1]
    figures += battle_bands([game for games in played for game in games])
    return figures + [figure for battle, games in zip(BATTLES, played) for figure in outcome(battle, games)]
