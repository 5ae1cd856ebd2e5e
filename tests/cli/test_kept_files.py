"""Files that a release wrote."""

from pathlib import Path

from test_terminal import TerminalTest

KEPT = Path(__file__).resolve().parents[1] / "saves/1"


class KeptFiles(TerminalTest):
    def test_a_save_from_the_page_is_checked(self):
        for game in ("napoleonic", "ecw", "skirmish", "ancients", "sebastopol"):
            with self.subTest(game):
                summary = self.result("check", KEPT / game / "by-wasm.adjutant.txt")
                self.assertEqual((summary["kind"], summary["game"]), ("save", game))

    def test_a_backup_is_checked(self):
        summary = self.result("check", KEPT / "storage/Adjutant-backup.adjutant.txt")
        self.assertEqual((summary["kind"], len(summary["battles"]), summary["own_files"]), ("backup", 5, 2))

    def test_a_backup_names_its_campaigns_and_armies(self):
        summary = self.result("check", KEPT.parent / "2/storage/Adjutant-backup.adjutant.txt")
        self.assertEqual(summary["campaigns"], ["The Vale of Santa Rita"])
        self.assertEqual((len(summary["campaign_plans"]), len(summary["armies"])), (1, 1))
