"""The compilers and checkers, from conda-forge."""

from __future__ import annotations

import os
import platform
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tools.setup import pins
from tools.setup.cache import cache_root, cached, fingerprint
from tools.setup.console import ROOT, SetupError, announce, run

NO_INSTALLER = """Adjutant gets its compiler from conda-forge, which needs micromamba, mamba or conda on the PATH.
Install micromamba (one small file, no root needed), then run this again:
  macOS:      brew install micromamba
  any system: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"""

# Settings meant for the machine's own compilers, which would mislead the pinned ones.
FOREIGN_SETTINGS = ("CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "CPATH", "EMSDK", "EM_CONFIG", "EM_CACHE")


def require_supported_machine() -> None:
    if platform.system() == "Linux" and platform.machine() != "x86_64":
        raise SetupError(
            f"Adjutant cannot be built on Linux for {platform.machine()}: conda-forge has no Emscripten for it.\n"
            "Run `python3 serve.py --build` on x86-64 Linux or macOS, and serve its dist/ from any machine. "
            "See docs/hosting.md."
        )


def find_installer() -> str:
    # The shell hooks of micromamba and conda make them functions, and leave the program's path in a variable.
    for candidate in ("micromamba", os.environ.get("MAMBA_EXE"), "mamba", "conda", os.environ.get("CONDA_EXE")):
        if candidate and (found := shutil.which(candidate)):
            return found
    raise SetupError(NO_INSTALLER)


def conda_prefix(name: str, packages: Sequence[str], description: str) -> Path:
    def install(prefix: Path) -> None:
        require_supported_machine()
        installer = find_installer()
        announce(f"Installing {description} in {prefix}")
        run(
            [installer, "create", "--yes", "--prefix", prefix, "--override-channels", "-c", "conda-forge", *packages],
            env={**os.environ, "MAMBA_ROOT_PREFIX": str(cache_root() / "mamba")},
        )

    return cached(f"{name}-{fingerprint(*packages)}", install)


def tools_prefix() -> Path:
    return conda_prefix("tools", pins.TOOLS, "the toolchain (650 MB, once only)")


@cache
def environment() -> dict[str, str]:
    """The variables under which the pinned tools are found and work. Installs them if need be."""
    variables = {name: value for name, value in os.environ.items() if name not in FOREIGN_SETTINGS}
    variables.update(
        PATH=f"{tools_prefix() / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
        EM_BINARYEN_ROOT=str(conda_prefix("binaryen", pins.BINARYEN, "the WebAssembly optimiser")),
        EM_COMPILER_WRAPPER="ccache",
        CCACHE_DIR=str(cache_root() / "ccache"),
        # These two let clones in different folders share objects.
        CCACHE_BASEDIR=str(ROOT),
        CCACHE_NOHASHDIR="1",
        CCACHE_DEPEND="1",  # A miss then costs no extra run of the preprocessor.
        CCACHE_SLOPPINESS="pch_defines,time_macros",
    )
    return variables


def header_libraries() -> Path:
    """The libraries that we use, alone: the prefix's other headers must stay off the WebAssembly path."""
    prefix = tools_prefix()

    def copy(folder: Path) -> None:
        for library in ("cereal", "CLI", "fmt", "nlohmann", "toml++"):
            shutil.copytree(prefix / "include" / library, folder / library)

    return cached(f"headers-{fingerprint(*pins.TOOLS)}", copy)
