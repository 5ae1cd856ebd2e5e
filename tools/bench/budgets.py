"""What the page costs to download, to tap and to keep. Run on an idle machine."""

from __future__ import annotations

import os
import statistics
import tempfile
from pathlib import Path

from tools.bench.figure import Figure, result_of, simulate
from tools.checks.prerequisites import npm_programs, require_chromium
from tools.setup import builds
from tools.setup.console import ROOT, announce
from tools.setup.site import MOST_DOWNLOAD_BYTES, build_site, download_bytes
from tools.setup.toolchain import tools_prefix

MB = 1_000_000
MOST_FIRST_FRAME_GROWTH = 0.2
MOST_TAP_MS = 16
MOST_STORED = 200_000
MOST_MEMORY = 64 * MB
# Two colonels finish Talavera in about 40 turns.
TURNS = (40, 400)


def download(site: Path) -> Figure:
    size = download_bytes(site)
    target = f"{MOST_DOWNLOAD_BYTES / MB:g} MB"
    return Figure("Whole download, gzipped", target, f"{size / MB:.2f} MB", size <= MOST_DOWNLOAD_BYTES)


def first_frame() -> list[Figure]:
    """It varies with the machine by more than it may grow, so it is judged only beside an earlier build."""
    require_chromium()
    npm_programs()
    sites = [build_site(builds.WEB), *filter(None, [os.environ.get("ADJUTANT_EARLIER_DIST")])]
    name = "Navigation to the first usable frame, median"
    announce(name)
    times = result_of([tools_prefix() / "bin/node", ROOT / "tools/bench/first_frame.mjs", *map(str, sites)])["times"]
    now, *earlier = map(statistics.median, times)
    if not earlier:
        return [Figure(name, "none without ADJUTANT_EARLIER_DIST", f"{now:.0f} ms", True)]
    growth = now / earlier[0] - 1
    measured = f"{now:.0f} ms against {earlier[0]:.0f}: {growth:+.0%}"
    return [Figure(name, f"{MOST_FIRST_FRAME_GROWTH:+.0%} at most", measured, growth <= MOST_FIRST_FRAME_GROWTH)]


def tap(turns: int, times: list[float]) -> Figure:
    median, high = (sorted(times)[int(len(times) * share)] for share in (0.5, 0.95))
    measured = f"{high:.1f} ms (median {median:.1f}) of {len(times)} taps"
    name = f"Tap to new frame data at Talavera after {turns} turns, 95th percentile"
    return Figure(name, f"{MOST_TAP_MS} ms", measured, high <= MOST_TAP_MS)


def budgets() -> list[Figure]:
    require_chromium()
    npm_programs()
    site = build_site(builds.WEB)
    program = builds.build_terminal_program(builds.RELEASE)
    announce("Tapping at Talavera, and watching a whole battle")
    with tempfile.TemporaryDirectory() as scratch:
        saves = [f"{scratch}/{turns}.txt" for turns in TURNS]
        for turns, save in zip(TURNS, saves):
            simulate([program], "talavera", ["random", "random"], 1, f"--max-turns={turns}", f"--save={save}")
        result = result_of([tools_prefix() / "bin/node", ROOT / "tools/bench/budgets.mjs", *saves])
    idle = sum(each["idleFrames"] for each in result["taps"])
    first, last = result["memory"][0], result["memory"][-1]
    memory = f"{first / MB:.1f} MB at the start, {last / MB:.1f} MB at the end"
    return [
        download(site),
        *(tap(turns, each["times"]) for turns, each in zip(TURNS, result["taps"])),
        Figure("Frames drawn while idle", "none", str(idle), idle == 0),
        Figure(
            "A finished Talavera in storage",
            "200 KB",
            f"{result['stored'] / 1000:.0f} KB",
            result["stored"] <= MOST_STORED,
        ),
        Figure("WebAssembly memory through a battle", "64 MB, not growing", memory, first == last <= MOST_MEMORY),
    ]
