"""Army lists, and pages to print."""

from collections import Counter

from test_terminal import ROOT, SCENARIOS, TerminalTest

ROWS = [
    ["name", "type", "blocks", "command"],
    ["Chasseurs à Cheval", "LC", "3", "Réserve"],
    ["24e Ligne", "Line Infantry", "", "Ruffin"],
    ["Castaños", "ldr", "", ""],
]
READ = {
    "units": [
        {"name": "Chasseurs à Cheval", "type": "light-cavalry", "blocks": 3, "nation": "french", "command": "Réserve"},
        {"name": "24e Ligne", "type": "line", "blocks": 4, "nation": "french", "command": "Ruffin"},
    ],
    "leaders": [{"name": "Castaños"}],
}


class Roster(TerminalTest):
    def file(self, text, encoding="utf-8"):
        path = self.folder / "army.csv"
        path.write_bytes(text.encode(encoding))
        return path

    def test_shorthand(self):
        army = self.result("roster", self.file("15LN 6LT 5HC 2LC 1LNCR 4FA 1HA 6LDR"))
        kinds = ["line", "light", "heavy-cavalry", "light-cavalry", "lancers", "foot-artillery", "horse-artillery"]
        counts = dict(zip(kinds, [15, 6, 5, 2, 1, 4, 1], strict=True))
        self.assertEqual(Counter(unit["type"] for unit in army["units"]), counts)
        self.assertEqual(len(army["leaders"]), 6)

    def test_a_table_reads_the_same_however_it_was_saved(self):
        for separator, ending in ((",", "\n"), (";", "\r\n"), ("\t", "\r")):
            lines = [separator.join(row) for row in ROWS]
            plain = ending.join(lines)
            dressed = ending.join(["Army of Spain", "", lines[0].upper(), separator * 3, *lines[1:], "", ""])
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
                for text, titles in ((plain, {}), (dressed, {"passed_over": ["Army of Spain"]})):
                    with self.subTest(text=text, encoding=encoding):
                        self.assertEqual(self.result("roster", self.file(text, encoding)), READ | titles)

    def test_columns_that_are_passed_over_are_named(self):
        army = self.result("roster", self.file("name,type,blocks,points,comand\nA,LN,4,3,Ruffin"))
        self.assertEqual(army["unread_columns"], ["points", "comand"])

    def test_a_doubt_names_its_line_and_cause(self):
        for text, cause in {
            "2LN\n3XX": 'Line 2: "XX" is neither a type nor a code',
            "LN": 'Line 1: "LN" is not a count and a code',
            "name,type,blocks\nA,line,four": 'Line 2: blocks is "four"',
            "name,type,blocks\n\nA,line,4,5": 'Line 3: "5" is under no heading',
            "name,type,type\nA,line,light": "Line 1: two columns",
            'name,type,blocks\n"A,line,4': "Line 2",
            "999999999999999999999LN": "more than 400",
            ",,": "no units",
        }.items():
            with self.subTest(text):
                self.assert_refused(cause, "roster", self.file(text))
        self.assert_refused("no nation", "roster", self.file("1LN"), "--nation", "martian")


class Paper(TerminalTest):
    def printed(self, *words):
        out = self.folder / "sheet.html"
        self.result("print", *words, "--out", out)
        return out.read_text("utf-8")

    def test_every_wargame_has_its_sheets(self):
        for scenario in set(SCENARIOS) - {"sebastopol"}:
            summary = self.result("check", scenario)
            title = summary["title"].split("'")[0]
            has_map = not (ROOT / f"assets/rulebooks/{summary['game']}.toml").exists()
            for sheet in ("reference", "armies", "map") if has_map else ("reference", "armies"):
                with self.subTest(scenario=scenario, sheet=sheet):
                    self.assertIn(title, self.printed(scenario, "--sheet", sheet))

    def test_the_deck_follows_the_house_rules(self):
        rules = self.folder / "rules.toml"
        rules.write_text(
            'kind = "house-rules"\ngame = "ecw"\nname = "Ours"\n'
            '[rules.cards.attack-left]\nname = "<b>Charge"\ncopies = 7\n'
        )
        self.assertEqual(self.printed("ecw-intro", "--sheet", "cards", "--rules", rules).count("&lt;b&gt;Charge"), 7)

    def test_a_tactic_card_keeps_its_conditions(self):
        for scenario, conditions in {
            "talavera": ["all infantry in one section", "artillery not next to the enemy", "Fire only.", "no square"],
            "ecw-intro": ["Push!</b> Orders all units next to the enemy. Melee only.", "May move again after firing."],
        }.items():
            sheet = self.printed(scenario)
            for condition in conditions:
                self.assertIn(condition, sheet)

    def test_dominoes_have_none(self):
        self.assert_refused("no sheets", "print", "sebastopol", "--out", self.folder / "sheet.html")
