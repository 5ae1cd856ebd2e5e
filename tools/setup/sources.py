"""Downloads the libraries that are built from source, and checks them against their pins."""

from __future__ import annotations

import hashlib
import http.client
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from pathlib import Path

from tools.setup.cache import cached, fingerprint
from tools.setup.console import SetupError, announce
from tools.setup.pins import Archive, Source


def debian_mirror() -> str:
    """DEBIAN_MIRROR if it is set, else the mirror in apt's configuration. Empty for none."""
    if "DEBIAN_MIRROR" in os.environ:
        return os.environ["DEBIAN_MIRROR"].rstrip("/")
    if not shutil.which("apt-get"):
        return ""
    command = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    addresses = subprocess.run(command, capture_output=True, text=True, check=False).stdout.split()
    return next((uri.rstrip("/") for uri in addresses if uri.startswith("http") and uri.endswith("/debian/")), "")


def origins(source: Source) -> list[Archive]:
    mirror = debian_mirror()
    if not mirror:
        return [source.upstream]
    return [Archive(f"{mirror}/pool/main/{source.debian.location}", source.debian.sha256), source.upstream]


def override_variable(source: Source) -> str:
    return f"ADJUTANT_SOURCE_{source.name.upper()}"


def download(source: Source) -> bytes:
    failures = []
    for archive in origins(source):
        announce(f"Downloading {source.name}")
        try:
            with urllib.request.urlopen(archive.location, timeout=60) as response:
                content: bytes = response.read()
        except (OSError, http.client.HTTPException) as error:
            problem = str(error)
        else:
            if hashlib.sha256(content).hexdigest() == archive.sha256:
                return content
            problem = "its SHA-256 is not the pinned one"
        failures.append(f"  {archive.location}: {problem}")
        announce(f"That download failed: {problem}")
    advice = f"If you have that version unpacked, set {override_variable(source)} to its folder."
    raise SetupError("\n".join([f"Could not download {source.name}.", *failures, advice]))


def unpack(content: bytes, folder: Path) -> None:
    """Makes the archive's one top-level folder into `folder`."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch, tarfile.open(fileobj=io.BytesIO(content)) as tar:
        # The content has been checked against its pin. Older Pythons have no filters, and the stricter data_filter of
        # some, such as 3.10.12, refuses the sound links in SDL's tarball.
        tar.extraction_filter = getattr(tarfile, "tar_filter", None)
        tar.extractall(scratch)
        (top,) = Path(scratch).iterdir()
        top.rename(folder)


def source_folder(source: Source) -> Path:
    if local := os.environ.get(override_variable(source)):
        if not Path(local).is_dir():
            raise SetupError(f"{override_variable(source)} is {local}, which is not a folder.")
        return Path(local).resolve()
    key = fingerprint(source.debian.sha256, source.upstream.sha256)
    return cached(f"{source.name}-{key}", lambda folder: unpack(download(source), folder))
