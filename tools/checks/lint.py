"""Formatters and linters, apart from clang-tidy."""

from __future__ import annotations

from tools.checks.includes import files_read
from tools.checks.prerequisites import npm_programs
from tools.checks.tally import Tally, succeeds
from tools.setup.console import ROOT, Command, announce

CPP_FOLDERS = ("cmake", "core", "imgui_ui", "tests", "tools", "web")


def cpp_files() -> list[str]:
    paths = (path for folder in CPP_FOLDERS for path in (ROOT / folder).rglob("*.[ch]pp"))
    return sorted(str(path.relative_to(ROOT)) for path in paths)


def run_all(commands: dict[str, Command]) -> Tally:
    tally = Tally()
    for name, command in commands.items():
        announce(name)
        tally += Tally.of(succeeds(command))
    return tally


def rules_see_no_scene() -> Tally:
    """So that a change to what is shown recompiles no rule. Only a game's words and its module may see it."""
    announce("rules, which must not include Scene")
    folders = [ROOT / "core/boards", ROOT / "core/opponent", *(file.parent for file in ROOT.glob("core/*/game.hpp"))]
    sources = [file for folder in folders if folder.name != "engine" for file in folder.rglob("*.cpp")]
    rules = [file for file in sources if file.parent.name != "words" and file.name != "module.cpp"]
    faulty = [file for file in rules if ROOT / "core/scene/scene.hpp" in files_read(file)]
    for file in faulty:
        print(f"{file.relative_to(ROOT)}: this reaches core/scene/scene.hpp. Include only the part that it needs")
    return Tally.of(bool(rules) and not faulty)


def lint() -> Tally:
    npm = npm_programs()
    return rules_see_no_scene() + run_all(
        {
            "clang-format": ["clang-format", "--dry-run", "--Werror", *cpp_files()],
            "ruff format": ["ruff", "format", "--check"],
            "ruff check": ["ruff", "check"],
            "mypy": ["mypy"],
            "biome": [npm / "biome", "check", "--error-on-warnings"],
            "tsc, for the page": [npm / "tsc", "--project", "shell/tsconfig.json"],
            "tsc, for the service worker": [npm / "tsc", "--project", "shell/tsconfig.worker.json"],
            "actionlint": ["actionlint", *sorted((ROOT / ".github/workflows").glob("*.yml"))],
        }
    )


def format_sources() -> Tally:
    return run_all(
        {
            "clang-format": ["clang-format", "-i", *cpp_files()],
            "ruff's import order": ["ruff", "check", "--quiet", "--select", "I", "--fix"],
            "ruff format": ["ruff", "format"],
            "biome": [npm_programs() / "biome", "check", "--write", "--linter-enabled=false"],
        }
    )
