"""Runs libFuzzer on each reader, starting from the files that the project ships and keeps."""

from __future__ import annotations

import base64
import json
import re
import shutil
import subprocess
import zlib
from concurrent.futures import ThreadPoolExecutor

from tools.checks.tally import Tally, succeeds
from tools.setup import builds
from tools.setup.console import ROOT
from tools.setup.manifests import games

FOLDER = builds.BUILD / "fuzz"
KEPT = ROOT / "tests/saves"
KEPT_SEEDS = ("1/*/*.adjutant.txt", "2/*/meddled.adjutant.txt", "2/storage/*.adjutant.txt")
QUICK_RUNS = {
    "save": 600,
    "scenario": 400,
    "house-rules": 400,
    "army-list": 2000,
    "rulebook": 300,
    "formula": 300,
    "letter": 1000,
    "campaign": 600,
}
RULEBOOKS = ("assets/rulebooks/*.toml", "tests/core/rulebook/games/*.toml")
ARMY_LISTS = (
    b"15LN 6LT 5HC 2LC 1LNCR 4FA 1HA 6LDR",
    b'Our army\r\n\r\nname;type;blocks;command;nation\r\n"1er; Ligne";line;4;Ney;french\r\nNey;LDR;;;\r\n',
    "\ufeffName\tType\tBlocks\nCastaños\tfoot\t3\n".encode("utf-16-le"),
    b"name,type,blocks\nHastati,heavy-infantry,1\n",
)
NOTEBOOK = (
    b'"notebook": {"notes": [{"turn": 1, "text": "Tea", "photograph": "0123456789abcdef", "width": 4, "height": 3}], '
    b'"rewrites": [{"turn": 1, "original": "They met.", "text": "They clashed."}]}'
)
OWN_ARMY = (
    b'{"army": "Ours", "game": "%s", "members": [{"name": "Buffs", "type": "british/line", "number": 3, "men": 600, '
    b'"record": [{"battle": "Ford", "seed": 1, "result": "victory", "started": 4, "lost": 1}]}]}'
)
CORRECTING_LETTER = (
    b'{"number": 1, "acts": [{"kind": "correction", "correction": {"piece": 1, "value": 1, "fact": "strength"}}, '
    b'{"kind": "roll", "option": 1, "men": 2}, {"option": 1, "text": "x"}, {"kind": "taken-back", "text": "a move"}]}'
)
PHOTOGRAPH = b"{PHOTOGRAPH:0123456789abcdef:/9j/4AAQ}"


def contents_of(save: str) -> bytes:
    """The JSON inside an envelope, after its length and checksum."""
    start = save.index(":", save.rindex("{ADJUTANT-")) + 1
    return zlib.decompress(base64.b64decode(save[start : save.index("}", start)])[8:])


def as_house_rules(rules: str, game: str) -> bytes:
    """A game's rules, written as changes to themselves, so that every field is there to be altered."""
    tables = [table for table in re.split(r"(?m)^(?=\[)", rules) if re.match(r"\[(?!\[|presets|choices)", table)]
    changes = re.sub(r"(?m)^\[", "[rules.", "".join(tables))
    return f'kind = "house-rules"\ngame = "{game}"\nname = "Ours"\n{changes}'.encode()


def played_apart() -> bytes:
    """The JSON of a few turns by letter."""
    save = FOLDER / "apart.txt"
    program = builds.build_terminal_program(builds.RELEASE)
    command = [str(program), "simulate", games()[0].intro, "--apart", "--max-turns", "5", "--save", str(save)]
    subprocess.run(command, check=True, capture_output=True)
    return contents_of(save.read_text("utf-8"))


def letters_in(save: bytes) -> list[bytes]:
    entries = [entry for chapter in json.loads(save)["chapters"] for entry in chapter.get("journal", [])]
    return [entry["letter"][entry["letter"].index("{") :].encode() for entry in entries if "letter" in entry]


def campaigns() -> list[bytes]:
    plans = sorted(ROOT.glob("assets/campaigns/*.toml"))
    save = FOLDER / "campaign.txt"
    program = builds.build_terminal_program(builds.RELEASE)
    subprocess.run([program, "campaign", "simulate", plans[1], "--save", save], check=True, capture_output=True)
    army = OWN_ARMY % games()[0].id.encode()
    return [*(plan.read_bytes() for plan in plans), contents_of(save.read_text("utf-8")), army]


def first_inputs(reader: str, apart: bytes) -> list[bytes]:
    if reader == "campaign":
        return campaigns()
    if reader == "letter":
        return [*letters_in(apart), CORRECTING_LETTER, b"#letter=2.AAAA", b"1. Acorn, 2. anchor"]
    if reader == "save":
        saves = [file.read_text("utf-8") for kept in KEPT_SEEDS for file in sorted(KEPT.glob(kept))]
        with_notebook = b"%s, %s}" % (contents_of(saves[0]).rstrip().removesuffix(b"}"), NOTEBOOK)
        return [saves[0].encode() + PHOTOGRAPH, with_notebook, apart, *map(contents_of, saves)]
    if reader == "scenario":
        return [file.read_bytes() for file in sorted(ROOT.glob("assets/scenarios/*.toml"))]
    if reader == "house-rules":
        files = [ROOT / f"assets/rules/{game.id}.toml" for game in games() if game.has_combat]
        return [as_house_rules(file.read_text("utf-8"), file.stem) for file in files]
    if reader == "army-list":
        return list(ARMY_LISTS)
    rulebooks = [file.read_bytes() for pattern in RULEBOOKS for file in sorted(ROOT.glob(pattern))]
    if reader == "rulebook":
        return rulebooks
    written = re.findall(rb'(?s)(?:when|value|dice|say) = "(.+?)"|cells = """(.+?)"""', b"".join(rulebooks))
    return sorted({formula or table for formula, table in written})


def fuzz(readers: list[str] | None = None, seconds: int = 0) -> Tally:
    """With no time given, a short seeded run. A longer one keeps what it learns under build/fuzz/ for the next."""
    program = builds.build(builds.SANITIZE, "fuzz") / "fuzz"
    FOLDER.mkdir(parents=True, exist_ok=True)
    apart = played_apart()

    def run(reader: str) -> Tally:
        corpus = FOLDER / (reader if seconds else f"{reader}-quick")
        if not seconds:
            shutil.rmtree(corpus, ignore_errors=True)
        corpus.mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(first_inputs(reader, apart)):
            (corpus / f"first-{number}").write_bytes(text)
        length = [f"-max_total_time={seconds}"] if seconds else ["-seed=1", f"-runs={QUICK_RUNS[reader]}"]
        options = ["-verbosity=0", "-print_final_stats=1", "-malloc_limit_mb=256", "-timeout=120", "-mutate_depth=2"]
        options += [f"-artifact_prefix={FOLDER}/{reader}-"]
        command = [str(program), str(corpus), *length, *options]
        return Tally.of(succeeds(command, ADJUTANT_READER=reader, UBSAN_OPTIONS="print_stacktrace=1"))

    with ThreadPoolExecutor(builds.jobs()) as pool:
        return sum(pool.map(run, readers or QUICK_RUNS), Tally())
