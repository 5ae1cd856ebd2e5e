"""The layout of core/: dependencies point one way, and no game is named outside its own places."""

from __future__ import annotations

import re
from pathlib import Path

from tools.checks.includes import files_read, included_by
from tools.checks.tally import Tally
from tools.setup.console import ROOT, announce
from tools.setup.manifests import games

# Each may include only itself and those before it.
LAYERS = ("base", "files", "scene", "engine", "wargame", "opponent", "saves", "games", "catalogue", "features")
SOURCE_FOLDERS = ("core", "imgui_ui", "web", "shell", "tools")
GAMES_OWN_PLACES = ("core/games/", "core/saves/upgrade/", "core/catalogue.cpp", "imgui_ui/games/")


def layer_of(file: Path) -> str:
    return Path(file.relative_to(ROOT / "core").parts[0]).stem


def game_of(file: Path) -> str:
    """Its folder in core/games/; empty for any other file."""
    parts = file.relative_to(ROOT).parts
    return parts[2] if parts[:2] == ("core", "games") and file.parent.name != "games" else ""


def include_fault(source: Path, header: Path) -> str:
    in_core = source.is_relative_to(ROOT / "core")
    if not header.is_relative_to(ROOT / "core"):
        return "core/ includes nothing outside itself" if in_core else ""
    if game_of(header) and game_of(header) != game_of(source) and source != ROOT / "core/catalogue.cpp":
        return "a game is reached only through the catalogue"
    if in_core and LAYERS.index(layer_of(header)) > LAYERS.index(layer_of(source)):
        return "that is a later layer"
    return ""


def include_faults(sources: list[Path]) -> list[str]:
    pairs = [
        (source, header) for source in sources if source.suffix in (".cpp", ".hpp") for header in included_by(source)
    ]
    return [
        f"{source.relative_to(ROOT)} includes {header.relative_to(ROOT)}, but {fault}"
        for source, header in pairs
        if (fault := include_fault(source, header))
    ]


def scene_faults(sources: list[Path]) -> list[str]:
    """So that a change to what is shown recompiles no rule. Only a game's words and its module may see it."""
    rules = [file for file in sources if game_of(file) and file.suffix == ".cpp"]
    return [
        f"{file.relative_to(ROOT)} reaches core/scene/scene.hpp. Include only the part that it needs"
        for file in rules
        if file.parent.name != "words" and file.name != "module.cpp"
        if ROOT / "core/scene/scene.hpp" in files_read(file)
    ]


def game_names() -> re.Pattern[str]:
    names = {name for game in games() for name in (game.id, game.title)}
    names |= {folder.name for folder in (ROOT / "core/games").iterdir() if folder.is_dir()}
    names.remove("rulebook")  # It is a kind of file too.
    spellings = "|".join(re.escape(name).replace(r"\ ", "[ _]?") for name in names)
    return re.compile(f"(?<![a-z])({spellings})(?![a-z])", re.IGNORECASE)


def naming_faults(sources: list[Path]) -> list[str]:
    names = game_names()
    return [
        f"{file.relative_to(ROOT)}:{number} names a game: {found[0]}"
        for file in sources
        if not file.relative_to(ROOT).as_posix().startswith(GAMES_OWN_PLACES)
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        if (found := names.search(line)) and "imgui_ui/games/" not in line
    ]


def layers() -> Tally:
    announce("layers, and where games are named")
    files = (file for folder in SOURCE_FOLDERS for file in sorted((ROOT / folder).rglob("*")))
    sources = [file for file in files if file.suffix in (".cpp", ".hpp", ".js", ".mjs", ".py", ".html")]
    faults = include_faults(sources) + scene_faults(sources) + naming_faults(sources)
    for fault in faults:
        print(fault)
    return Tally.of(bool(sources) and not faults)
