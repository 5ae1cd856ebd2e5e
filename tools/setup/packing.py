"""Puts like functions of a WebAssembly module side by side. gzip looks back only 32 KB, so this saves a twentieth."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from tools.setup.console import announce, run
from tools.setup.toolchain import environment

FEATURES = ("exception-handling", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "mutable-globals")
NAMES, IMPORTS, CODE = 0, 2, 10
PHRASE_BYTES = 6
# A phrase that more functions have is always within gzip's reach.
COMMON = 40
# The linker puts the most called first, and calls compress better while those stay together.
MOST_CALLED = 100
FADING = 0.75


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128, and the place after it."""
    value = shift = 0
    while data[at] & 0x80:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
    return value | data[at] << shift, at + 1


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def sized_items(data: bytes, at: int, prefix: int = 0) -> Iterator[tuple[int, bytes]]:
    """Each item's first byte, and what its length covers."""
    while at < len(data):
        length, start = read_number(data, at + prefix)
        yield data[at], data[start : start + length]
        at = start + length


def by_likeness(bodies: list[bytes]) -> list[int]:
    """Each next function is the one that shares most, for its size, with the last few."""
    phrases = [{body[at : at + PHRASE_BYTES] for at in range(len(body))} for body in bodies]
    holders: defaultdict[bytes, list[int]] = defaultdict(list)
    for function, own in enumerate(phrases):
        for phrase in own:
            holders[phrase].append(function)

    order = list(range(min(MOST_CALLED, len(bodies))))
    left = dict.fromkeys(range(len(order), len(bodies)))
    shared: dict[int, float] = {}
    while left:
        counts = Counter(each for own in phrases[order[-1]] if len(holders[own]) <= COMMON for each in holders[own])
        shared = {each: score * FADING for each, score in shared.items() if score > 2 and each in left}
        shared.update({each: shared.get(each, 0) + count for each, count in counts.items() if each in left})
        ranked = ((score / (len(bodies[each]) + 30) ** 0.8, each) for each, score in shared.items())
        order.append(max(ranked, default=(0, next(iter(left))))[1])
        del left[order[-1]]
    return order


def packed(module: Path) -> Path:
    """Binaryen does the renumbering: it sorts by name, and each function is named for its new place."""
    result = module.with_suffix(".packed.wasm")
    if result.exists() and result.stat().st_mtime >= module.stat().st_mtime:
        return result
    announce("Packing the program")
    data = module.read_bytes()
    sections = dict(sized_items(data, 8, prefix=1))
    imported, _ = read_number(sections[IMPORTS], 0)  # Emscripten imports nothing but functions.
    bodies = [body for _, body in sized_items(sections[CODE], read_number(sections[CODE], 0)[1])]
    places = sorted((imported + function, place) for place, function in enumerate(by_likeness(bodies)))
    names = number(len(places)) + b"".join(number(index) + sized(b"f%06d" % place) for index, place in places)
    named = module.with_suffix(".named.wasm")
    named.write_bytes(data + bytes([NAMES]) + sized(sized(b"name") + b"\x01" + sized(names)))
    options = [*(f"--enable-{feature}" for feature in FEATURES), "--reorder-functions-by-name"]
    run(["wasm-opt", named, *options, "-o", named], environment(), quiet=True)
    return named.replace(result)
