"""The CMake build trees under build/, one for each way of compiling."""

from __future__ import annotations

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from tools.setup import pins
from tools.setup.cache import locked
from tools.setup.console import ROOT, announce, run
from tools.setup.fonts import fonts_folder
from tools.setup.sources import source_folder
from tools.setup.toolchain import environment, header_libraries, tools_prefix

BUILD = ROOT / "build"


@dataclass(frozen=True)
class Tree:
    name: str
    build_type: str  # See cmake/flags.cmake.
    wasm: bool = False

    @property
    def folder(self) -> Path:
        return BUILD / self.name


QUICK = Tree("quick", "Quick")
SANITIZE = Tree("sanitize", "Sanitize")
RELEASE = Tree("release", "Release")
WEB_QUICK = Tree("web-quick", "Quick", wasm=True)
WEB = Tree("web", "Release", wasm=True)
TREES = {tree.name: tree for tree in (QUICK, SANITIZE, RELEASE, WEB_QUICK, WEB)}


def jobs() -> int:
    """How many compilers or tests to run at once."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return int(os.environ.get("ADJUTANT_JOBS") or usable or 1)


def configure_command(tree: Tree) -> list[str]:
    settings: dict[str, str | Path] = {
        "CMAKE_BUILD_TYPE": tree.build_type,
        "ADJUTANT_TOOLS": tools_prefix(),
        "ADJUTANT_HEADERS": header_libraries(),
    }
    if tree.wasm:
        settings["ADJUTANT_FONTS"] = fonts_folder()
    else:
        settings.update(CMAKE_C_COMPILER="clang", CMAKE_CXX_COMPILER="clang++")
        settings.update(CMAKE_C_COMPILER_LAUNCHER="ccache", CMAKE_CXX_COMPILER_LAUNCHER="ccache")
    for source in (
        pins.LIBSODIUM,
        pins.PEGTL,
        pins.UCHARDET,
        pins.UTF8PROC,
        pins.ZLIB,
        *((pins.IMGUI, pins.SDL2) if tree.wasm else (pins.CATCH2,)),
    ):
        settings[f"ADJUTANT_SOURCE_{source.name.upper()}"] = source_folder(source)
    command = ["cmake", "-G", "Ninja", "-S", str(ROOT), "-B", str(tree.folder)]
    command += [f"-D{name}={value}" for name, value in settings.items()]
    return ["emcmake", *command] if tree.wasm else command


def configure(tree: Tree) -> None:
    """Starts the tree afresh when a pin or a path has changed. Ninja notices every other change by itself."""
    command = configure_command(tree)
    stamp = tree.folder / "configured-with.txt"
    if stamp.exists() and stamp.read_text().splitlines() == command:
        return
    announce(f"Configuring build/{tree.name}")
    shutil.rmtree(tree.folder, ignore_errors=True)
    run(command, environment(), quiet=True)
    stamp.write_text("\n".join(command))


def build(tree: Tree, *targets: str) -> Path:
    """Brings the targets up to date, and returns the folder that holds them."""
    with locked(tree.folder):
        configure(tree)
        announce(f"Building {', '.join(targets) or 'everything'} in build/{tree.name}")
        run(["ninja", "-C", tree.folder, "-j", str(jobs()), *targets], environment())
    return tree.folder


def build_terminal_program(tree: Tree) -> Path:
    """Builds the terminal program and puts it at build/adjutant."""
    built = build(tree, "adjutant") / "adjutant"
    # Renaming over the old program works even while that is running.
    return Path(shutil.copy2(built, BUILD / "adjutant.new")).replace(BUILD / "adjutant")
