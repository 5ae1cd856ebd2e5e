"""Campaigns in the terminal."""

from pathlib import Path

from test_terminal import TerminalTest

INTRO = Path(__file__).resolve().parents[2] / "assets/campaigns/campaign-intro.toml"


class Campaigns(TerminalTest):
    def test_each_built_in_one_is_checked_and_reaches_an_end(self):
        listed = [campaign["id"] for campaign in self.result("campaign", "list")["campaigns"]]
        self.assertEqual(sorted(listed), ["campaign-county", "campaign-intro", "campaign-tagus"])
        for campaign in listed:
            self.assertEqual(self.result("check", campaign)["kind"], "campaign")
            result = self.result("campaign", "simulate", campaign, "--games", 2, "--seed", 5)
            self.assertEqual((result["games"], result["finished"], len(result["wins"])), (2, 2, 2))

    def test_a_file_plays_as_the_built_in_one_and_its_save_gives_a_gazette(self):
        save, page = self.folder / "ours.txt", self.folder / "gazette.html"
        by_file = self.result("campaign", "simulate", INTRO, "--save", save)
        by_id = self.result("campaign", "simulate", "campaign-intro")
        self.assertEqual((by_file["wins"], by_file["battles"]), (by_id["wins"], by_id["battles"]))
        self.assertTrue(self.result("check", save)["over"])
        self.result("campaign", "gazette", save, "--out", page)
        self.assertEqual(page.read_text("utf-8").count("<h3>The battle of"), by_id["battles"])
        self.assert_refused("a campaign", "campaign", "gazette", save, "--out", save)

    def test_a_fault_is_named(self):
        self.assert_refused("campaign-intro", "campaign", "simulate", "campaign-itro")
        broken = self.folder / "broken.toml"
        broken.write_text(INTRO.read_text("utf-8").replace('at = "almar"', 'at = "lisbon"'), "utf-8")
        self.assert_refused("lisbon", "check", broken)
