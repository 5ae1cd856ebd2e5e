"""Pinned downloads and their fallbacks, with folders standing in for the two origins."""

import contextlib
import hashlib
import io
import os
import tarfile
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from tools.setup.cache import cached
from tools.setup.console import SetupError
from tools.setup.pins import Archive, Source
from tools.setup.sources import source_folder, unpack
from tools.setup.toolchain import tools_prefix


def publish(path, text):
    """Writes a tarball of one file, and returns its hash."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(path, "w:gz") as tar:
        member = tarfile.TarInfo("library-1.0/origin.txt")
        member.size = len(text)
        tar.addfile(member, io.BytesIO(text.encode()))
    return hashlib.sha256(path.read_bytes()).hexdigest()


class Sources(unittest.TestCase):
    def setUp(self):
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        self.root = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        variables = {"ADJUTANT_CACHE": str(self.root / "cache"), "DEBIAN_MIRROR": self.root.as_uri()}
        stack.enter_context(mock.patch.dict(os.environ, variables))
        stack.enter_context(contextlib.redirect_stderr(io.StringIO()))
        self.mirrored = self.root / "pool/main/library.tar.gz"
        self.upstream = self.root / "upstream.tar.gz"
        self.source = Source(
            "library",
            Archive("library.tar.gz", publish(self.mirrored, "mirror")),
            Archive(self.upstream.as_uri(), publish(self.upstream, "upstream")),
        )

    def origin(self):
        return (source_folder(self.source) / "origin.txt").read_text()

    def test_prefers_the_mirror_and_downloads_once(self):
        self.assertEqual(self.origin(), "mirror")
        self.mirrored.unlink()
        self.assertEqual(self.origin(), "mirror")

    def test_goes_upstream_without_a_mirror(self):
        os.environ["DEBIAN_MIRROR"] = ""
        self.assertEqual(self.origin(), "upstream")

    def test_goes_upstream_when_the_mirror_has_dropped_the_file(self):
        self.mirrored.unlink()
        self.assertEqual(self.origin(), "upstream")

    def test_refuses_other_bytes_and_says_what_to_do(self):
        publish(self.mirrored, "replaced")
        self.upstream.unlink()
        with self.assertRaisesRegex(SetupError, "(?s)not the pinned one.*upstream.tar.gz.*ADJUTANT_SOURCE_LIBRARY"):
            self.origin()

    def test_unpacks_a_link_that_climbs_within_the_archive(self):
        content = io.BytesIO()
        with tarfile.open(fileobj=content, mode="w") as tar:
            tar.addfile(tarfile.TarInfo("library-1.0/src/main.c"))
            link = tarfile.TarInfo("library-1.0/project/app/main.c")
            link.type, link.linkname = tarfile.SYMTYPE, "../../src/main.c"
            tar.addfile(link)
        # As in Python 3.10.12.
        with mock.patch("tarfile.data_filter", side_effect=tarfile.TarError, create=True):
            unpack(content.getvalue(), self.root / "library")
        self.assertTrue((self.root / "library/project/app/main.c").is_file())

    def test_arm_linux_is_refused_before_anything_is_downloaded(self):
        machine = mock.patch.multiple("platform", system=lambda: "Linux", machine=lambda: "aarch64")
        with machine, mock.patch("subprocess.run") as run, self.assertRaisesRegex(SetupError, "Linux for aarch64"):
            tools_prefix()
        run.assert_not_called()

    def test_accepts_a_local_folder(self):
        os.environ["ADJUTANT_SOURCE_LIBRARY"] = str(self.root)
        self.assertEqual(source_folder(self.source), self.root)

    def test_an_interrupted_step_starts_again_from_nothing(self):
        def interrupted(folder):
            (folder / "half").mkdir(parents=True)
            raise KeyboardInterrupt

        with self.assertRaises(KeyboardInterrupt):
            cached("step", interrupted)
        self.assertFalse((cached("step", Path.mkdir) / "half").exists())
