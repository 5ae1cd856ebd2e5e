"""How dist/ is put together."""

import re
import tempfile
import unittest
from pathlib import Path

from tools.setup.site import assemble, write_site


def site_with(wasm):
    return assemble({"adjutant_web.js": b"glue", "adjutant_web.wasm": wasm}, "licences")


class Site(unittest.TestCase):
    def test_the_worker_precaches_every_other_file(self):
        site = site_with(b"one")
        listed = re.search(r'FILES = "(.*?)"', site["sw.js"].decode()).group(1).split()
        self.assertEqual({*listed, "index.html", "sw.js"}, set(site))

    def test_two_builds_share_no_address_for_code(self):
        first, second = site_with(b"one"), site_with(b"two")
        self.assertEqual(first, site_with(b"one"))
        self.assertEqual([name for name in first.keys() & second.keys() if name.endswith((".js", ".wasm"))], ["sw.js"])
        self.assertNotEqual(first["sw.js"], second["sw.js"])

    def test_a_new_build_leaves_nothing_of_the_old(self):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / "dist"
            write_site(site_with(b"one"), folder)
            write_site(site_with(b"two"), folder)
            self.assertEqual([path.read_bytes() for path in folder.rglob("*.wasm")], [b"two"])
