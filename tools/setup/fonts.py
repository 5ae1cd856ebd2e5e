"""Cuts the typefaces down to the scripts that the page supports."""

from __future__ import annotations

import json
import shutil
import tempfile
from pathlib import Path

from tools.setup.cache import cached, fingerprint
from tools.setup.console import ROOT, announce, run
from tools.setup.toolchain import environment

# The file to make: its npm package, and the font within that.
FACES = {
    "sans.ttf": ("source-sans", "TTF/SourceSans3-Regular.ttf"),
    "sans-bold.ttf": ("source-sans", "TTF/SourceSans3-Semibold.ttf"),
    "serif.ttf": ("source-serif", "TTF/SourceSerif4Subhead-Semibold.ttf"),
}
PACKAGES = sorted({package for package, _ in FACES.values()})

CHARACTERS = (
    "20-7E,A0-17F,1A0-1A1,1AF-1B0,218-21B,2BB-2BC,1E9E",  # Latin
    "384-3CE",  # Greek
    "400-45F,490-491",  # Cyrillic
    "2009-2015,2018-2022,2026,202F-2033,2039-203A,20AC,2116",  # punctuation
    "2190-2193,2212,221E,2248,2260,2264-2265,25A0,25B2,25B6,25BC,25C0,25C6,2713,FFFD",  # arrows and signs
)

# ImGui neither hints nor shapes, so the tables for those are dead weight.
SUBSET_OPTIONS = (f"--unicodes={','.join(CHARACTERS)}", "--no-hinting", "--layout-features=", "--notdef-outline")


def subset(folder: Path) -> None:
    announce("Preparing the fonts")
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        for manifest in ("package.json", "package-lock.json"):
            shutil.copy(ROOT / manifest, scratch)
        run(["npm", "ci", "--omit=dev", "--ignore-scripts"], environment(), Path(scratch), quiet=True)
        modules = Path(scratch) / "node_modules"
        for name, (package, font) in FACES.items():
            command = ["pyftsubset", str(modules / package / font), *SUBSET_OPTIONS, f"--output-file={folder / name}"]
            run(command, environment(), quiet=True)
            shutil.copy(modules / package / "LICENSE.md", folder / f"{package}.licence")


def fonts_folder() -> Path:
    """Holds the files named in FACES, and PACKAGE.licence for each package."""
    locked_packages = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    versions = [locked_packages[f"node_modules/{package}"]["integrity"] for package in PACKAGES]
    return cached(f"fonts-{fingerprint(repr(FACES), *SUBSET_OPTIONS, *versions)}", subset)
