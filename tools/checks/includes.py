"""Which of our files a C++ file includes."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from tools.setup.console import ROOT


@cache
def included_by(source: Path) -> list[Path]:
    return [ROOT / name for name in re.findall(r'(?m)^#include "(.+)"', source.read_text("utf-8"))]


def files_read(source: Path) -> list[Path]:
    """The file itself, and all that it includes however indirectly."""
    found = [source]
    for path in found:
        found += [header for header in included_by(path) if header not in found]
    return found
