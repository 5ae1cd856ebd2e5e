"""Progress and errors, as the person at the terminal sees them."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn, Union

ROOT = Path(__file__).resolve().parents[2]

Command = Sequence[Union[str, Path]]


class SetupError(Exception):
    """A failure whose message tells the user what to do, so it needs no traceback."""


def announce(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)


def run(command: Command, env: Mapping[str, str] | None = None, cwd: Path = ROOT, quiet: bool = False) -> None:
    """Runs a program to its end. A quiet one shows its output only if it fails."""
    words = [os.fspath(word) for word in command]
    try:
        result = subprocess.run(
            words,
            env=env,
            cwd=cwd,
            stdout=subprocess.PIPE if quiet else sys.stderr,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
    except OSError as error:
        raise SetupError(f"Could not run {words[0]}: {error.strerror}.") from error
    if result.returncode != 0:
        raise SetupError(f"{result.stdout or ''}This command failed: {shlex.join(words)}")


def exit_with(main: Callable[[], int]) -> NoReturn:
    try:
        sys.exit(main())
    except SetupError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
