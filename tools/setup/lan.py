"""How a tablet on the same network finds the server."""

from __future__ import annotations

import ipaddress
import platform
import re
import runpy
import subprocess

from tools.setup import pins
from tools.setup.sources import source_folder

# The light border that scanners need, in modules.
QUIET_ZONE = 4
BLACK_ON_WHITE = "\033[30;107m"
RESET = "\033[0m"


def addresses_in(listing: str) -> list[str]:
    """The addresses in the output of ip or ifconfig that another device could use, those of home networks first."""
    found = [ipaddress.IPv4Address(text) for text in re.findall(r"\binet (?:addr:)?(\d+(?:\.\d+){3})", listing)]
    usable = [str(address) for address in found if not address.is_loopback and not address.is_link_local]
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))


def addresses_among(words: str) -> list[str]:
    return addresses_in(" ".join(f"inet {word}" for word in words.split()))


def output_of(*command: str) -> str:
    """Empty if this system lacks the program."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    except OSError:
        return ""


def own_addresses() -> list[str]:
    listing = output_of("ip", "-4", "address") or output_of("ifconfig")
    return addresses_in(listing) if listing else addresses_among(output_of("hostname", "-I"))


def is_behind_windows() -> bool:
    """WSL 2 has a private network that only its Windows can reach, unless it is set to mirror the real one."""
    in_wsl2 = "microsoft-standard" in platform.release().lower()
    return in_wsl2 and output_of("wslinfo", "--networking-mode").strip() != "mirrored"


def windows_addresses() -> list[str]:
    """Only the adapters that have a gateway, which leaves out the one that faces WSL."""
    query = "(Get-NetIPConfiguration | Where-Object IPv4DefaultGateway).IPv4Address.IPAddress"
    return addresses_among(output_of("powershell.exe", "-NoProfile", "-Command", query))


def qr_code(text: str) -> str:
    """Two rows of modules to a line of text, in fixed colours so that it scans on any terminal."""
    encoder = runpy.run_path(str(source_folder(pins.QRCODEGEN) / "python/qrcodegen.py"))["QrCode"]
    code = encoder.encode_text(text, encoder.Ecc.LOW)
    span = range(-QUIET_ZONE, code.get_size() + QUIET_ZONE)
    lines = ("".join(" ▀▄█"[code.get_module(x, y) + 2 * code.get_module(x, y + 1)] for x in span) for y in span[::2])
    return "\n".join(f"{BLACK_ON_WHITE}{line}{RESET}" for line in lines)


def invitation(addresses: list[str], port: int) -> str:
    if not addresses:
        return f"Found no network address. If this computer has one, open http://ADDRESS:{port}/ on the tablet."
    links = [f"http://{address}:{port}/" for address in addresses]
    return (
        f"On a tablet on the same network, open {' or '.join(links)}\n\n{qr_code(links[0])}\n\n"
        "Over that link the page works only while this server runs, and its saved battles belong to that address.\n"
        "For play offline, see docs/hosting.md."
    )


def instructions(port: int) -> str:
    # Docker's networks may be listed too, but eth0 is the one that faces Windows.
    inner = addresses_in(output_of("ip", "-4", "address", "show", "eth0")) if is_behind_windows() else []
    if not inner:
        return invitation(own_addresses(), port)
    return (
        "Under WSL a tablet reaches this server only through Windows. In PowerShell, as administrator, run:\n\n"
        f"  netsh interface portproxy add v4tov4 listenport={port} connectport={port} connectaddress={inner[0]}\n"
        f"  netsh advfirewall firewall add rule name=Adjutant dir=in action=allow protocol=TCP localport={port}"
        " remoteip=localsubnet\n\n"
        f"Run the first again whenever WSL restarts.\n{invitation(windows_addresses(), port)}"
    )
