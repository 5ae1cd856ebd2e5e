"""Sets up, builds, and runs the tests and checks."""

from __future__ import annotations

import argparse
import os
import time
from collections.abc import Callable
from dataclasses import dataclass

from tools.checks import fuzz, lint, suites, tidy
from tools.checks.tally import Tally
from tools.setup import builds
from tools.setup.console import SetupError, announce
from tools.setup.toolchain import environment


@dataclass(frozen=True)
class Stage:
    name: str
    summary: str
    run: Callable[[], Tally]
    only_in_full: bool = False


# The quickest to fail come first.
STAGES = (
    Stage("lint", "clang-format, ruff, mypy, Biome, tsc and actionlint", lint.lint),
    Stage("shell", "the page's JavaScript, under node", lambda: suites.node_tests("tests/shell/*.test.mjs")),
    Stage("core", "Catch2, optimised", lambda: suites.catch2(builds.RELEASE)),
    Stage("fuzz", "a short seeded run of libFuzzer on each reader, under ASan and UBSan", fuzz.fuzz),
    Stage("cli", "the terminal program", suites.terminal),
    Stage("parity", "the same battles natively and in WebAssembly", suites.parity),
    Stage("serve", "serve.py and the set-up behind it", suites.serving),
    Stage("browser", "the page in Chromium", suites.browser),
    Stage("tidy", "clang-tidy", tidy.tidy),
    Stage("sanitize", "Catch2 under ASan and UBSan", lambda: suites.catch2(builds.SANITIZE), True),
    Stage("long", "the Catch2 cases tagged [.full], optimised", lambda: suites.catch2(builds.RELEASE, "[full]"), True),
    Stage("browsers", "the page in Firefox and WebKit", suites.other_browsers, True),
)


def chosen_stages() -> list[Stage]:
    listing = [f"  {stage.name:9}{stage.summary}{' (with --full)' * stage.only_in_full}" for stage in STAGES]
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="\n".join(["stages:", *listing]), formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("stages", nargs="*", metavar="STAGE", help="run only these")
    parser.add_argument("--full", action="store_true", help="add the long runs and the other browsers")
    arguments = parser.parse_args()
    if unknown := set(arguments.stages) - {stage.name for stage in STAGES}:
        parser.error(f"there is no stage {min(unknown)}; see --help")
    if arguments.full:
        os.environ["ADJUTANT_FULL"] = "1"
    if arguments.stages:
        return [stage for stage in STAGES if stage.name in arguments.stages]
    return [stage for stage in STAGES if arguments.full or not stage.only_in_full]


def run_stage(stage: Stage) -> Tally:
    announce(f"Stage {stage.name}: {stage.summary}")
    try:
        tally = stage.run()
    except SetupError as error:
        announce(f"error: {error}")
        return Tally(failed=1)
    if tally == Tally():
        announce(f"error: the stage {stage.name} found no tests")
        return Tally(failed=1)
    return tally


def main() -> int:
    stages = chosen_stages()
    environment()  # Without the toolchain every stage would fail in the same way.
    total = Tally()
    summary = []
    for stage in stages:
        started = time.monotonic()
        tally = run_stage(stage)
        total += tally
        verdict = "FAILED" if tally.failed else "ok"
        summary.append(f"{stage.name:9}{verdict:7}{time.monotonic() - started:5.0f} s  ({tally})")
    print("", *summary, total, sep="\n")
    return 1 if total.failed else 0
