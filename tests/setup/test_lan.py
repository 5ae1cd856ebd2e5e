"""What --lan shows. Nothing here opens a connection."""

import unittest
from pathlib import Path
from unittest import mock

from tools.setup import lan
from tools.setup.server import open_server

IP_LISTING = """
1: lo: <LOOPBACK,UP>
    inet 127.0.0.1/8 scope host lo
2: docker0: <UP>
    inet 172.17.0.1/16 brd 172.17.255.255 scope global docker0
3: wlan0: <UP>
    inet 192.168.1.20/24 brd 192.168.1.255 scope global wlan0
"""
IFCONFIG_LISTING = "en0: inet6 fe80::1%en0\n inet 10.0.0.7 netmask 0xffffff00\nen1:\n inet 169.254.3.4 netmask"
FINDER = ["#######", "#     #", "# ### #", "# ### #", "# ### #", "#     #", "#######"]


def modules(code):
    """The rows of a printed code, with # for dark."""
    lines = code.replace(lan.BLACK_ON_WHITE, "").replace(lan.RESET, "").split("\n")
    return ["".join("#" if cell in dark else " " for cell in line) for line in lines for dark in ("▀█", "▄█")]


class Lan(unittest.TestCase):
    def test_finds_the_addresses_that_a_tablet_can_use(self):
        self.assertEqual(lan.addresses_in(IP_LISTING), ["192.168.1.20", "172.17.0.1"])
        self.assertEqual(lan.addresses_in(IFCONFIG_LISTING), ["10.0.0.7"])

    def test_the_code_has_its_three_finders_inside_a_quiet_border(self):
        rows = modules(lan.qr_code("http://192.168.1.20:8815/"))
        far = len(rows[0]) - 11
        for x, y in ((4, 4), (far, 4), (4, far)):
            self.assertEqual([row[x : x + 7] for row in rows[y : y + 7]], FINDER)
        self.assertEqual("".join(rows[:4] + rows[-4:] + [row[:4] + row[-4:] for row in rows]).strip(), "")

    def test_the_invitation_gives_the_link_its_code_and_the_catch(self):
        text = lan.invitation(["192.168.1.20"], 8815)
        self.assertIn(lan.qr_code("http://192.168.1.20:8815/"), text)
        self.assertRegex(text, r"(?s)http://192\.168\.1\.20:8815/.*only while this server runs")
        self.assertIn("no network address", lan.invitation([], 8815))

    def instructions(self, kernel, networking):
        answers = {"ip": "inet 172.28.5.9/20", "wslinfo": networking, "powershell.exe": "192.168.1.20\r\n"}
        programs = mock.patch.object(lan, "output_of", lambda program, *_: answers[program])
        with programs, mock.patch("platform.release", return_value=kernel):
            return lan.instructions(8815)

    def test_under_wsl_the_link_is_to_windows_with_the_way_through_it(self):
        for networking in ("nat\n", ""):
            text = self.instructions("5.15.153.1-microsoft-standard-WSL2", networking)
            self.assertIn("http://192.168.1.20:8815/", text)
            self.assertIn("listenport=8815 connectport=8815 connectaddress=172.28.5.9", text)
            self.assertNotIn("http://172.28.5.9", text)

    def test_a_network_that_is_the_real_one_needs_no_way_through(self):
        kernels = {"6.6.87.2-microsoft-standard-WSL2": "mirrored\n", "4.4.0-19041-Microsoft": "", "6.1.0-amd64": ""}
        for kernel, networking in kernels.items():
            self.assertEqual(self.instructions(kernel, networking), lan.invitation(["172.28.5.9"], 8815))

    def test_without_it_the_server_is_on_loopback_only(self):
        with open_server(Path("dist"), 0, lan=False) as server:
            self.assertEqual(server.server_address[0], "127.0.0.1")
