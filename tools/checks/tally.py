"""Counts of passed and failed checks."""

from __future__ import annotations

import os
import subprocess
from dataclasses import dataclass

from tools.setup.console import ROOT, Command
from tools.setup.toolchain import environment


@dataclass(frozen=True)
class Tally:
    passed: int = 0
    failed: int = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.passed + other.passed, self.failed + other.failed)

    def __str__(self) -> str:
        return f"{self.passed} passed, {self.failed} failed"

    @staticmethod
    def of(succeeded: bool) -> Tally:
        return Tally(passed=1) if succeeded else Tally(failed=1)


def succeeds(command: Command, **variables: str) -> bool:
    """Runs a pinned tool at the root of the repository, showing its output."""
    words = [os.fspath(word) for word in command]
    return subprocess.run(words, cwd=ROOT, env={**environment(), **variables}, check=False).returncode == 0
