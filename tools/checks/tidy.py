"""clang-tidy over all our C++. A unit that passed is not checked again until something that it reads changes."""

from __future__ import annotations

import bisect
import itertools
import json
import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tools.checks.includes import files_read, included_by
from tools.checks.tally import Tally
from tools.setup import builds, pins
from tools.setup.cache import cache_root, fingerprint, locked
from tools.setup.console import ROOT, run
from tools.setup.toolchain import conda_prefix, environment, header_libraries

FOLDER = builds.BUILD / "tidy"
PRECOMPILED = FOLDER / "standard.pch"


@dataclass(frozen=True)
class Unit:
    sources: list[Path]
    command: list[str]


def units_of(tree: builds.Tree) -> dict[Path, Unit]:
    """Those that cmake/sources.cmake makes, by name."""
    with locked(tree.folder):
        builds.configure(tree)
        # Ninja picks up new files only when it runs.
        subprocess.run(["ninja", "-C", tree.folder, "build.ninja"], env=environment(), capture_output=True, check=True)
        entries = json.loads((tree.folder / "compile_commands.json").read_text())
    found = {Path(entry["file"]): shlex.split(entry["command"]) for entry in entries}
    units = tree.folder / "unity"
    return {path.relative_to(units): Unit(included_by(path), found[path]) for path in found if units in path.parents}


def tidy_program(name: str) -> str:
    return str(conda_prefix("tidy", pins.CLANG_TIDY, "clang-tidy") / "bin" / name)


def shared_options() -> list[str]:
    """All is checked as WebAssembly, where the page runs, so that one precompiled header serves every unit."""
    unwrapped = {name: value for name, value in environment().items() if name != "EM_COMPILER_WRAPPER"}
    flags = shlex.split(subprocess.check_output(["em++", "--cflags", "-fwasm-exceptions"], env=unwrapped, text=True))
    flags += ["-std=c++23", "-D_LIBCPP_ABI_OPTIMIZED_FUNCTION", f"-isystem{header_libraries()}", "-Wunused"]
    header = ["-x", "c++-header", str(ROOT / "cmake/precompiled.hpp"), "-fpch-instantiate-templates"]
    compiler = [tidy_program("clang"), "--no-default-config", "--driver-mode=g++"]
    run([*compiler, *flags, *header, "-c", "-o", PRECOMPILED], environment(), quiet=True)
    return [*flags, "--no-default-config", "-include-pch", str(PRECOMPILED)]


def paths_and_macros(command: list[str]) -> list[str]:
    return [
        word
        for before, word in zip(command, command[1:])
        if before == "-isystem" or word.startswith(("-isystem", "-I", "-DADJUTANT", "-DIm", "-DIM"))
    ]


def check_joined(joined: Path, sources: list[Path], options: list[str]) -> str:
    """The sources are pasted together, not included, since some checks look only at the main file."""
    # The #undef makes the check for repeated includes start afresh.
    texts = [f"{source.read_text('utf-8')}#undef END_OF_FILE\n" for source in sources]
    joined.parent.mkdir(parents=True, exist_ok=True)
    joined.write_text("".join(texts), "utf-8")
    command = [tidy_program("clang-tidy"), "--quiet", str(joined), "--", *options]
    result = subprocess.run(command, env=environment(), capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return ""
    starts = list(itertools.accumulate((text.count("\n") for text in texts), initial=1))

    def true_place(place: re.Match[str]) -> str:
        index = bisect.bisect(starts, int(place[1])) - 1
        return f"{sources[index]}:{int(place[1]) - starts[index] + 1}"

    report = result.stdout or result.stderr or f"clang-tidy died on {joined}"
    return re.sub(rf"{re.escape(str(joined))}:(\d+)", true_place, report)


def findings(name: Path, unit: Unit, shared: list[str]) -> str:
    """Empty when the unit is clean."""
    options = [*shared, *paths_and_macros(unit.command)]
    inputs = sorted({ROOT / ".clang-tidy", *(path for source in unit.sources for path in files_read(source))})
    # The options name the folders of the pinned tools and libraries, so they stand for their versions too.
    key = fingerprint(shlex.join(options).replace(str(ROOT), ""), *(path.read_text("utf-8") for path in inputs))
    passed = cache_root() / "tidy" / key
    if passed.exists():
        return ""
    report = check_joined(FOLDER / name, unit.sources, options)
    if not report:
        passed.parent.mkdir(exist_ok=True)
        passed.touch()
    return report


def tidy(paths: list[str] | None = None) -> Tally:
    FOLDER.mkdir(parents=True, exist_ok=True)
    units = {**units_of(builds.WEB), **units_of(builds.SANITIZE)}
    shared = shared_options()
    wanted = [ROOT / path for path in paths or ["."]]
    names = sorted(
        name for name in units if any(file.is_relative_to(path) for file in units[name].sources for path in wanted)
    )
    clean = True
    with ThreadPoolExecutor(builds.jobs()) as pool:
        reports = pool.map(lambda name: findings(name, units[name], shared), names)
        for number, (name, report) in enumerate(zip(names, reports), 1):
            print(f"[{number}/{len(names)}] {name.with_suffix('')}\n{report}", end="", flush=True)
            clean = clean and not report
    return Tally.of(clean and bool(names))
