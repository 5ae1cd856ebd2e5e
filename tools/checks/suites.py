"""Builds and runs the test suites."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from tools.checks.prerequisites import npm_programs, require_chromium, require_other_browsers
from tools.checks.tally import Tally, succeeds
from tools.setup import builds
from tools.setup.console import ROOT
from tools.setup.site import build_site
from tools.setup.toolchain import environment, tools_prefix


def settled(tally: Tally, exited_well: bool) -> Tally:
    """A crash, or a leak found at exit, fails a suite whose report shows no failure."""
    return tally if exited_well or tally.failed else tally + Tally(failed=1)


def catch2(tree: builds.Tree, *filters: str) -> Tally:
    program = builds.build(tree, "core_tests") / "core_tests"
    # Several shards for each core, so that a few long cases do not leave the other cores idle.
    shards = 4 * builds.jobs()

    def run_shard(index: int) -> Tally:
        with tempfile.TemporaryDirectory() as scratch:
            report = Path(scratch) / "report.xml"
            options = [f"--shard-count={shards}", f"--shard-index={index}", "--allow-running-no-tests"]
            # One seed gives every shard the same order to cut up.
            options += ["--order=rand", "--rng-seed=1", "--reporter=compact", f"--reporter=xml::out={report}"]
            variables = {**environment(), "UBSAN_OPTIONS": "print_stacktrace=1"}
            command = [str(program), *filters, *options]
            result = subprocess.run(command, cwd=ROOT, env=variables, stdout=subprocess.PIPE, check=False)
            # Each shard would repeat the name of every case that was asked for.
            print(
                re.sub(r"(?m)^(Filters|RNG seed):.*\n", "", result.stdout.decode(errors="replace")).strip(), flush=True
            )
            try:
                totals = ElementTree.parse(report).findall("OverallResultsCases")[0].attrib
            except (OSError, ElementTree.ParseError, IndexError):
                return Tally(failed=1)
        return settled(Tally(int(totals["successes"]), int(totals["failures"])), result.returncode == 0)

    with ThreadPoolExecutor(builds.jobs()) as pool:
        return sum(pool.map(run_shard, range(shards)), Tally())


def folder_tests(folder: str) -> Tally:
    """The Catch2 cases in one folder of tests/core/. Optimised, since a game's random battles outlast its compiling."""
    program = builds.build(builds.RELEASE, "core_tests") / "core_tests"
    listing = ElementTree.fromstring(subprocess.check_output([program, "--list-tests", "--reporter=xml"]))
    cases = [case for case in listing if f"tests/core/{folder}/" in case.findtext("SourceInfo/File", "")]
    names = [re.sub(r'([\\,"])', r"\\\1", case.findtext("Name", "")) for case in cases]
    return catch2(builds.RELEASE, ",".join(f'"{name}"' for name in names))


def python_tests(folder: str, **variables: str | Path) -> Tally:
    os.environ.update({name: str(value) for name, value in variables.items()})
    suite = unittest.TestLoader().discover(str(ROOT / folder))
    result = unittest.TextTestRunner(stream=sys.stdout, verbosity=2).run(suite)
    # A test is listed once for each of its subtests that failed.
    failed = len({getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors})
    return settled(Tally(max(result.testsRun - len(result.skipped) - failed, 0), failed), result.wasSuccessful())


def node_tests(pattern: str, launcher: tuple[str, ...] = (), **variables: str) -> Tally:
    npm_programs()
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "report.xml"
        options = ["--test-reporter=spec", "--test-reporter-destination=stdout"]
        options += ["--test-reporter=junit", f"--test-reporter-destination={report}"]
        # One more than the cores, since a test spends a part of its time waiting for frames.
        options += [f"--test-concurrency={builds.jobs() + 1}"]
        exited_well = succeeds([*launcher, "node", "--test", *options, pattern], **variables)
        cases = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
    results = [Tally.of(case.find("failure") is None) for case in cases if case.find("skipped") is None]
    return settled(sum(results, Tally()), exited_well)


def terminal() -> Tally:
    return python_tests("tests/cli", ADJUTANT=builds.build_terminal_program(builds.RELEASE))


def parity() -> Tally:
    return python_tests(
        "tests/parity",
        ADJUTANT=builds.build_terminal_program(builds.RELEASE),
        ADJUTANT_WASM=builds.build(builds.WEB, "adjutant") / "adjutant.js",
        NODE=tools_prefix() / "bin/node",
    )


def serving() -> Tally:
    # Built here, where the progress shows, so that the tests of serve.py find nothing stale.
    build_site(builds.WEB)
    builds.build_terminal_program(builds.RELEASE)
    return python_tests("tests/setup")


def browser() -> Tally:
    require_chromium()
    build_site(builds.WEB)
    return node_tests("tests/browser/*.test.mjs", ADJUTANT=str(builds.build_terminal_program(builds.RELEASE)))


def other_browsers() -> Tally:
    require_other_browsers()
    build_site(builds.WEB)
    return node_tests("tests/browser/others/*.test.mjs", launcher=("xvfb-run", "--auto-servernum"))
