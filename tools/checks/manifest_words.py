"""A word that no manifest has would show as nothing, so the keys that the source asks for are checked here."""

from __future__ import annotations

import re

import tomllib

from tools.checks.tally import Tally
from tools.setup.console import ROOT, announce


def words_in(folder: str) -> set[str]:
    files = (ROOT / folder).glob("*.toml")
    return {key for file in files for key in tomllib.loads(file.read_text("utf-8")).get("words", {})}


def manifest_words() -> Tally:
    announce("the manifests' words")
    known = words_in("assets/games") | words_in("assets/games/bases")
    sources = sorted(file for folder in ("core", "imgui_ui") for file in (ROOT / folder).rglob("*.[ch]pp"))
    asked = [(file, key) for file in sources for key in re.findall(r'\bword\("(\w+)"\)', file.read_text("utf-8"))]
    faults = [
        f"{file.relative_to(ROOT)} asks for {key}, which no manifest has" for file, key in asked if key not in known
    ]
    for fault in faults:
        print(fault)
    return Tally.of(bool(asked) and not faults)
