"""serve.py, run as a user runs it."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import unittest
import urllib.error
import urllib.request
from pathlib import Path

from tools.setup.site import MOST_DOWNLOAD_BYTES, download_bytes

ROOT = Path(__file__).resolve().parents[2]
SERVE = [sys.executable, ROOT / "serve.py"]

fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def serve(*arguments, **variables):
    return subprocess.run([*SERVE, *arguments], capture_output=True, text=True, env={**os.environ, **variables})


class Serving(unittest.TestCase):
    def start(self):
        server = subprocess.Popen(
            [*SERVE, "--port", "0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            cwd=tempfile.gettempdir(),
            # A shell makes its background jobs ignore Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        for line in server.stdout:
            if link := re.search(r"http://localhost:\d+/", line):
                return server, link.group()
        return self.fail("serve.py printed no link")

    def test_serves_the_page_with_the_types_that_browsers_insist_on(self):
        _, link = self.start()
        with fetch(link) as page:
            folder = re.search(r"app-[0-9a-f]{12}", page.read().decode()).group()
        for name, media_type in (("main.js", "text/javascript"), ("adjutant_web.wasm", "application/wasm")):
            with fetch(f"{link}{folder}/{name}") as response:
                self.assertEqual(response.headers["Content-Type"], media_type)
                self.assertEqual(response.read(), (ROOT / "dist" / folder / name).read_bytes())

    def test_serves_nothing_but_the_files_of_the_site(self):
        _, link = self.start()
        for path in ("serve.py", "../serve.py", "icons/"):
            with self.subTest(path), self.assertRaises(urllib.error.HTTPError) as refusal:
                fetch(link + path)
            self.assertEqual(refusal.exception.code, 404)
            refusal.exception.close()

    def test_ctrl_c_stops_it_without_a_traceback(self):
        server, _ = self.start()
        server.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(), 130)
        self.assertNotIn("Traceback", server.stdout.read())


class Building(unittest.TestCase):
    def test_restores_the_site_and_the_terminal_program(self):
        (ROOT / "dist/index.html").write_text("stale")
        (ROOT / "build/adjutant").unlink(missing_ok=True)
        result = serve("--build")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("<title>Adjutant</title>", (ROOT / "dist/index.html").read_text("utf-8"))
        simulate = ["simulate", "napoleonic-intro", "--games", "1", "--seed", "1", "--players", "random,random"]
        self.assertEqual(json.loads(subprocess.check_output([ROOT / "build/adjutant", *simulate]))["games"], 1)

    def test_the_site_carries_the_licences(self):
        text = (ROOT / "dist/licences.txt").read_text("utf-8")
        holders = ("Omar Cornut", "Sam Lantinga", "Mark Adler", "Mark Gillard", "Shane Grant", "Adobe")
        for holder in (*holders, "Victor Zverovich", "Public Software Group", "MOZILLA PUBLIC LICENSE"):
            self.assertIn(holder, text)

    def test_the_whole_download_is_within_3_mb_gzipped(self):
        self.assertTrue(0 < download_bytes(ROOT / "dist") <= MOST_DOWNLOAD_BYTES, download_bytes(ROOT / "dist"))


class Refusals(unittest.TestCase):
    def assert_refused(self, result, *phrases):
        self.assertNotEqual(result.returncode, 0)
        self.assertNotIn("Traceback", result.stderr)
        for phrase in phrases:
            self.assertIn(phrase, result.stderr)

    def test_a_busy_port(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = str(taken.getsockname()[1])
            self.assert_refused(serve("--port", port), f"Port {port} is in use", "--port")

    def test_a_port_that_cannot_exist(self):
        self.assert_refused(serve("--port", "70000"), "70000 is not a port")

    def test_no_package_manager(self):
        with tempfile.TemporaryDirectory() as empty:
            result = serve("--build", PATH=empty, ADJUTANT_CACHE=empty, MAMBA_EXE="", CONDA_EXE="")
        self.assert_refused(result, "needs micromamba", "Install micromamba")
