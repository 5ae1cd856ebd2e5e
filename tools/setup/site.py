"""Assembles dist/, the static site, from shell/ and the compiled program."""

from __future__ import annotations

import gzip
import hashlib
import shutil
from pathlib import Path

from tools.setup.builds import BUILD, Tree, build
from tools.setup.cache import locked
from tools.setup.console import ROOT
from tools.setup.licences import licence_text

DIST = ROOT / "dist"
SHELL = ROOT / "shell"

MOST_DOWNLOAD_BYTES = 3_000_000

Site = dict[str, bytes]


def read_files(folder: Path, *patterns: str, into: str = "") -> Site:
    return {into + path.name: path.read_bytes() for pattern in patterns for path in sorted(folder.glob(pattern))}


def build_id(files: Site) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:12]


def assemble(program: Site, licences: str) -> Site:
    """The code goes in a folder named by its hash, so that no cache can pair files from two builds."""
    code = {**program, **read_files(SHELL / "js", "*.js"), **read_files(SHELL, "page.css")}
    site = read_files(SHELL, "manifest.webmanifest") | read_files(ROOT / "assets/icons", "icon*", into="icons/")
    site["licences.txt"] = licences.encode()
    templates = read_files(SHELL, "index.html", "sw.js")

    identity = build_id(code | site | templates)
    site.update({f"app-{identity}/{name}": content for name, content in code.items()})
    precached = " ".join(sorted(site))
    for name, template in templates.items():
        site[name] = template.decode().replace("{{build}}", identity).replace("{{files}}", precached).encode()
    return site


def write_site(site: Site, folder: Path) -> None:
    """Leaves a folder that is already right untouched, since a server may be reading it."""
    present = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    if present == site:
        return
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def download_bytes(folder: Path) -> int:
    """All that a first visit fetches, gzipped as a host would send it."""
    return sum(len(gzip.compress(path.read_bytes())) for path in folder.rglob("*") if path.is_file())


def build_site(tree: Tree) -> Path:
    folder = build(tree, "adjutant_web")
    program = read_files(folder, "adjutant_web.js", "adjutant_web.wasm")
    with locked(BUILD / "dist"):
        write_site(assemble(program, licence_text()), DIST)
    return DIST
