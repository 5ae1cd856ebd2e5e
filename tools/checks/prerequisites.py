"""What the checks need beyond the toolchain: npm packages and browsers."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from tools.setup.cache import fingerprint
from tools.setup.console import ROOT, SetupError, announce, run
from tools.setup.toolchain import environment

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")


def npm_programs() -> Path:
    """Makes node_modules/ match the lock file, and returns its folder of programs."""
    modules = ROOT / "node_modules"
    stamp = modules / f".installed-{fingerprint((ROOT / 'package-lock.json').read_text())}"
    if not stamp.exists():
        announce("Installing the npm packages")
        run(["npm", "ci", "--include=dev", "--ignore-scripts"], environment(), quiet=True)
        stamp.touch()
    return modules / ".bin"


def install_from_debian(packages: list[str], otherwise: str = "") -> None:
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        names = " ".join(packages)
        raise SetupError(f"These tests need {names}. On Debian: sudo apt-get install {names}\n{otherwise}".strip())
    announce(f"Installing {', '.join(packages)}")
    variables = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    run(["apt-get", "update"], variables, quiet=True)
    run(["apt-get", "install", "--yes", "--no-install-recommends", *packages], variables, quiet=True)


def require_chromium() -> None:
    if not os.environ.get("CHROMIUM") and not any(map(shutil.which, CHROMIUM_NAMES)):
        install_from_debian(
            ["chromium", "chromium-headless-shell"],
            otherwise="Elsewhere, set CHROMIUM to the path of Chromium or Chrome.",
        )


def require_other_browsers() -> None:
    if not all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "xvfb-run", "xauth"))):
        install_from_debian(["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", "libgl1-mesa-dri", "libegl1"])
