#!/usr/bin/env python3
"""Sets up and builds whatever is missing or stale, then serves Adjutant."""

from __future__ import annotations

import argparse

from tools.setup import builds, lan
from tools.setup.console import announce, exit_with
from tools.setup.server import open_server
from tools.setup.site import DIST, build_site

# Browsers keep saved battles by port, so the default never changes and a busy one is never skipped.
DEFAULT_PORT = 8815


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text} is not a port from 0 to 65535")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--port", type=port_number, default=DEFAULT_PORT, help="default %(default)s; 0 for any free one"
    )
    parser.add_argument("--lan", action="store_true", help="also serve the local network, and show a QR code")
    parser.add_argument("--build", action="store_true", help="only build: the site in dist/, and build/adjutant")
    parser.add_argument(
        "--dev", action="store_true", help="compile without optimising: quicker to build, slower to run"
    )
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    web_tree = builds.WEB_QUICK if arguments.dev else builds.WEB
    if arguments.build:
        build_site(web_tree)
        builds.build_terminal_program(builds.QUICK if arguments.dev else builds.RELEASE)
        announce("The site is in dist/, and the terminal program is build/adjutant")
        return 0

    # Take the port first: a clash should not wait until after a long build.
    with open_server(DIST, arguments.port, arguments.lan) as server:
        build_site(web_tree)
        if arguments.lan:
            print(f"\n{lan.instructions(server.server_port)}")
        print(f"\nAdjutant is at http://localhost:{server.server_port}/\nPress Ctrl+C to stop.", flush=True)
        server.serve_forever()
    return 0


if __name__ == "__main__":
    exit_with(main)
