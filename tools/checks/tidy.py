"""clang-tidy over all our C++. A file that passed is not checked again until something that it reads changes."""

from __future__ import annotations

import json
import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.checks.tally import Tally
from tools.setup import builds, pins
from tools.setup.cache import cache_root, fingerprint, locked
from tools.setup.console import ROOT, run
from tools.setup.toolchain import conda_prefix, environment

DATABASE = builds.BUILD / "tidy"
PRECOMPILED = DATABASE / "standard.pch"
OWN_INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


def commands_of(tree: builds.Tree) -> dict[Path, list[str]]:
    with locked(tree.folder):
        builds.configure(tree)
        # Ninja picks up new files only when it runs.
        subprocess.run(["ninja", "-C", tree.folder, "build.ninja"], env=environment(), capture_output=True, check=True)
        entries = json.loads((tree.folder / "compile_commands.json").read_text())
    commands = {Path(entry["file"]): shlex.split(entry["command"]) for entry in entries}
    return {path: words for path, words in commands.items() if ROOT in path.parents and tree.folder not in path.parents}


def tidy_program(name: str) -> str:
    return str(conda_prefix("tidy", pins.CLANG_TIDY, "clang-tidy") / "bin" / name)


def compile_commands() -> dict[Path, list[str]]:
    """All is checked as WebAssembly, where the page runs, so that one precompiled header serves every file."""
    commands = {**commands_of(builds.WEB_QUICK), **commands_of(builds.SANITIZE)}
    unwrapped = {name: value for name, value in environment().items() if name != "EM_COMPILER_WRAPPER"}
    flags = shlex.split(subprocess.check_output(["em++", "--cflags", "-fwasm-exceptions"], env=unwrapped, text=True))
    compiler = [tidy_program("clang"), "--no-default-config", "--driver-mode=g++", "-std=c++23", *flags]
    header = ["-x", "c++-header", str(ROOT / "cmake/precompiled.hpp"), "-fpch-instantiate-templates"]
    run([*compiler, *header, "-c", "-o", PRECOMPILED], environment(), quiet=True)
    return {
        path: [*compiler, "-include-pch", str(PRECOMPILED), *paths_and_macros(words), "-c", str(path)]
        for path, words in commands.items()
    }


def paths_and_macros(command: list[str]) -> list[str]:
    return [
        word
        for before, word in zip(command, command[1:])
        if before == "-isystem" or word.startswith(("-isystem", "-I", "-DADJUTANT", "-DIm", "-DIM"))
    ]


def files_read(source: Path) -> list[Path]:
    found = [source]
    for path in found:
        for name in OWN_INCLUDE.findall(path.read_text(encoding="utf-8")):
            found += [
                header for header in (ROOT / name, path.parent / name) if header.is_file() and header not in found
            ]
    return found


def findings(source: Path, command: list[str]) -> str:
    """Empty when the file is clean."""
    inputs = [*ROOT.glob(".clang-tidy"), *ROOT.glob("*/.clang-tidy"), *files_read(source)]
    # The command names the folders of the pinned tools and libraries, so it stands for their versions too.
    key = fingerprint(shlex.join(command).replace(str(ROOT), ""), *(path.read_text("utf-8") for path in inputs))
    passed = cache_root() / "tidy" / key
    if passed.exists():
        return ""
    tidy_command = [tidy_program("clang-tidy"), "--quiet", "-p", str(DATABASE), str(source)]
    result = subprocess.run(tidy_command, env=environment(), capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return result.stdout or result.stderr or f"clang-tidy died on {source}"
    passed.parent.mkdir(exist_ok=True)
    passed.touch()
    return ""


def tidy(folders: list[str] | None = None) -> Tally:
    DATABASE.mkdir(parents=True, exist_ok=True)
    commands = compile_commands()
    entries = [{"directory": str(ROOT), "file": str(path), "arguments": words} for path, words in commands.items()]
    (DATABASE / "compile_commands.json").write_text(json.dumps(entries))

    sources = sorted(path for path in commands if any(path.is_relative_to(ROOT / name) for name in folders or ["."]))
    clean = True
    with ThreadPoolExecutor(builds.jobs()) as pool:
        reports = pool.map(lambda source: findings(source, commands[source]), sources)
        for number, (source, report) in enumerate(zip(sources, reports), 1):
            print(f"[{number}/{len(sources)}] {source.relative_to(ROOT)}\n{report}", end="", flush=True)
            clean = clean and not report
    return Tally.of(clean and bool(sources))
