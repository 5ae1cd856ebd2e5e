"""Speeds in WebAssembly, compiled as the page is: under node, and in Chromium. Run on an idle machine."""

from __future__ import annotations

from tools.bench.figure import Figure, result_of, simulate, targets
from tools.checks.prerequisites import npm_programs, require_chromium
from tools.setup import builds, manifests
from tools.setup.console import ROOT, Command, announce
from tools.setup.site import build_site
from tools.setup.toolchain import tools_prefix

MOST_ODDS_MS = 1.0
# "About a second", for the mean turn.
MOST_TURN_SECONDS = 1.25
MOST_LAB_SECONDS = 30


def rate(program: Command, scenario: str, player: str, games: int, counted: str, target: int) -> Figure:
    name = f"`{player}` {counted} a second, `{scenario}`"
    announce(name)
    result = simulate(program, scenario, [player, player], games)
    each_second = result[counted] / result["seconds"]
    return Figure(name, f"{target:,}", f"{float(f'{each_second:.3g}'):,.10g}", each_second >= target)


def odds(program: Command, scenario: str, most_ms: float = MOST_ODDS_MS) -> Figure:
    name = f"Exact odds of a melee, `{scenario}`"
    announce(name)
    times = result_of([*program, "time-odds", scenario])
    measured = f"mean {times['mean_ms']:.2f} ms; 95th percentile {times['p95_ms']:.2f} ms"
    return Figure(name, f"under {most_ms:.0f} ms", measured, times["p95_ms"] < most_ms)


def starters_beside_talavera(program: Command) -> Figure:
    name = "`random` answers a second in the slowest starter, beside Talavera's"
    announce(name)

    def answers(scenario: str, games: int) -> float:
        result = simulate(program, scenario, ["random", "random"], games)
        return float(result["answers"] / result["seconds"])

    slowest, scenario = min((answers(game.intro, 2000), game.intro) for game in manifests.simple_starters())
    talavera = answers("talavera", 200)
    measured = f"{slowest / talavera:.2f}: {slowest:,.0f} in `{scenario}`, and {talavera:,.0f}"
    return Figure(name, "a third", measured, slowest >= talavera / 3)


def speed() -> list[Figure]:
    program = [tools_prefix() / "bin/node", builds.build(builds.WEB, "adjutant") / "adjutant.js"]
    fights = [game.intro for game in manifests.games() if game.has_combat] + targets()["odds"]["scenarios"]
    return [
        *(rate(program, **each) for each in targets()["rates"]),
        starters_beside_talavera(program),
        *(odds(program, scenario) for scenario in fights),
        odds(program, **targets()["odds"]["slowest_rulebook"]),
    ]


def page() -> list[Figure]:
    require_chromium()
    npm_programs()
    build_site(builds.WEB)
    name = "A `marshal` turn at Talavera, in Chromium"
    announce(name)
    turns = result_of([tools_prefix() / "bin/node", ROOT / "tools/bench/marshal_turns.mjs"])["seconds"]
    mean = sum(turns) / len(turns)
    measured = f"mean {mean:.2f} s; longest {max(turns):.2f} s, of {len(turns)}"
    lab = "1,000 `colonel` games of `hits-intro` in the page's lab"
    announce(lab)
    seconds = result_of([tools_prefix() / "bin/node", ROOT / "tools/bench/lab_run.mjs"])["seconds"]
    return [
        Figure(name, "about 1 s", measured, mean <= MOST_TURN_SECONDS),
        Figure(lab, f"{MOST_LAB_SECONDS} s", f"{seconds:.1f} s", seconds <= MOST_LAB_SECONDS),
    ]
