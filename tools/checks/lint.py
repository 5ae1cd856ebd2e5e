"""Formatters and linters, apart from clang-tidy."""

from __future__ import annotations

from tools.checks.layers import layers
from tools.checks.manifest_words import manifest_words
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


def lint() -> Tally:
    npm = npm_programs()
    return (
        layers()
        + manifest_words()
        + run_all(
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
