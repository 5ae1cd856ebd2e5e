"""How soon, and in how little memory, the readers refuse what is past their limits. In WebAssembly, under node."""

from __future__ import annotations

import base64
import json
import os
import struct
import subprocess
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.bench.figure import Figure
from tools.checks.fuzz import KEPT, contents_of
from tools.setup import builds
from tools.setup.console import SetupError, announce
from tools.setup.manifests import games
from tools.setup.toolchain import tools_prefix

MOST_SECONDS = 1
MOST_MB = 256
REFUSED = 2


def sealed(contents: bytes) -> bytes:
    packed = struct.pack("<II", len(contents), zlib.crc32(contents)) + zlib.compress(contents)
    return b"{ADJUTANT-1:" + base64.b64encode(packed) + b"}"


def with_history(chapters: int, entries: list[dict[str, Any]]) -> bytes:
    save = json.loads(contents_of((KEPT / "1" / games()[0].id / "orders.adjutant.txt").read_text("utf-8")))
    save["chapters"] = [{**save["chapters"][0], "journal": entries}] * chapters
    return sealed(json.dumps(save, separators=(",", ":")).encode())


def oversized() -> Iterator[tuple[str, str, bytes]]:
    """What it is, the command that reads it, and the file."""
    scenario = f'kind = "scenario"\ngame = "{games()[0].id}"\n'.encode()
    yield "a 17 MB save", "check", b"{ADJUTANT-1:" + b"A" * (17 << 20) + b"}"
    yield "a save that unpacks to 100 MB", "check", sealed(b" " * 100_000_000)
    yield "a 23 MB name", "check", sealed(b'{"name":"' + b"x" * (23 << 20) + b'"}')
    yield "a million levels of nesting", "check", sealed(b"[" * 1_000_000)
    yield "1,400,000 values", "check", sealed(b'{"name":[' + b"0," * 1_400_000 + b"0]}")
    yield "12 million values", "check", sealed(b"[" + b"0," * 12_000_000)
    yield "10,001 turns", "check", with_history(10_001, [])
    yield "120,000 journal entries", "check", with_history(12, [{"kind": "note"}] * 10_000)
    yield "50 changes of rule", "check", with_history(1, [{"kind": "revision", "changes": ""}] * 50)
    yield "a 2 MB scenario", "check", scenario + b"# padding\n" * 200_000
    yield "TOML nested 400,000 deep", "check", scenario + b"a = " + b"[" * 400_000
    yield "80,000 TOML keys", "check", scenario + b"".join(b"k%d = 1\n" % key for key in range(80_000))
    yield "a billion units", "roster", b"999999999LN"
    yield "an army of 90,000 rows", "roster", b"name,type,blocks\n" + b"a,line,4\n" * 90_000
    yield "a row of 900,000 cells", "roster", b"name,type,blocks\n" + b"," * 900_000 + b"x"


def cost(command: list[str | Path]) -> tuple[float, float]:
    """Seconds and megabytes, node's own included."""
    started = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        message = process.stderr.read() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != REFUSED:
        raise SetupError(f"It was not refused. {message}")
    print(f"    {message.strip()[-100:]}")
    return time.monotonic() - started, usage.ru_maxrss / 1000


def refusals() -> list[Figure]:
    program = [tools_prefix() / "bin/node", builds.build(builds.WEB, "adjutant") / "adjutant.js"]
    seconds, megabytes = {}, {}
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "file"
        for name, command, contents in oversized():
            announce(f"Refusing {name}")
            file.write_bytes(contents)
            seconds[name], megabytes[name] = cost([*program, command, file])
    slowest, largest = max(seconds, key=seconds.__getitem__), max(megabytes, key=megabytes.__getitem__)
    of_all = f"of {len(seconds)} files past a limit"
    return [
        Figure(
            f"Slowest refusal, {of_all}", "1 s", f"{seconds[slowest]:.2f} s: {slowest}", seconds[slowest] < MOST_SECONDS
        ),
        Figure(
            f"Most memory, {of_all}", "256 MB", f"{megabytes[largest]:.0f} MB: {largest}", megabytes[largest] < MOST_MB
        ),
    ]
