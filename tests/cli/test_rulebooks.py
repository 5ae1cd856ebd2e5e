"""Rulebooks on the terminal: the starters, and a player's own file."""

from test_terminal import ROOT, SCENARIOS, TerminalTest

STARTERS = ("hits", "elements", "brigades", "retinue", "platoon")
CHARGE = "action=charge unit=cavalry target=cavalry flank=1 target.hits=7"
WORKED = (
    (f"hits {CHARGE}", {("target.hits", 10): 1 / 6, ("target.hits", 11): 1 / 6, ("target.removed", 1): 2 / 3}),
    (
        "elements action=combat unit=warband target=swords overlaps=1",
        {("target.removed", 1): 15 / 36, ("unit.recoiled", 1): 14 / 36, ("unit.removed", 1): 1 / 36},
    ),
    (
        "brigades action=fire unit=infantry target=militia close=1 target.casualties=2",
        {("target.removed", 1): 0.359273, ("target.retired", 1): 0.236435},
    ),
    (
        "retinue action=attack unit=men-at-arms target=archers",
        {("target.figures", 9): 0.487731, ("target.removed", 1): 0.097802},
    ),
    (
        "platoon action=shell unit=gun target=tank side=1 long=1",
        {("target.removed", 1): 1 / 8, ("target.stunned", 1): 1 / 12},
    ),
)


class Rulebooks(TerminalTest):
    def own(self, old="", new=""):
        file = self.folder / "mine.toml"
        file.write_text((ROOT / "assets/rulebooks/hits.toml").read_text("utf-8").replace(old, new), "utf-8")
        return file

    def test_list_has_every_scenario(self):
        listed = {each["id"]: each for each in self.result("list")["scenarios"]}
        self.assertEqual(sorted(listed), SCENARIOS)
        for each in listed.values():
            self.assertEqual(list(each), ["id", "game", "title", "historical", "uneven"])
        for starter in STARTERS:
            self.assertEqual(listed[f"{starter}-intro"]["game"], starter)

    def test_check_reads_a_starter_or_a_file(self):
        for starter in STARTERS:
            result = self.result("check", starter)
            self.assertEqual((result["kind"], len(result["scenarios"])), ("rulebook", 2))
        result = self.result("check", self.own("Twelve Hits", "Mine"))
        self.assertEqual((result["kind"], result["title"], result["actions"]), ("rulebook", "Mine", ["fire", "charge"]))

    def test_a_fault_has_its_line(self):
        file = self.own("not target.removed", "not targt.removed")
        line = file.read_text("utf-8").partition("targt")[0].count("\n") + 1
        for command in (["check", file], ["odds", file, *CHARGE.split()]):
            self.assert_refused(f"Line {line}: `targt` is not known. Did you mean `target`?", *command)

    def test_the_worked_values(self):
        for typed, expected in WORKED:
            result = self.result("odds", *typed.split())
            self.assertEqual(list(result), ["allowed", "working", "outcomes"])
            for (what, value), chance in expected.items():
                self.assertAlmostEqual(result["outcomes"][what][str(value)], chance, 6, typed)

    def test_odds_follow_a_file_and_a_stat(self):
        result = self.result("odds", self.own("add = 2", "add = 0"), *CHARGE.split())
        self.assertAlmostEqual(result["outcomes"]["target.removed"]["1"], 1 / 3)
        result = self.result("odds", "hits", "action=fire", "unit=infantry", "target=cavalry", "unit.fire=3")
        self.assertEqual(list(result["outcomes"]["target.hits"]), list("456789"))

    def test_odds_that_are_not_allowed_or_not_exact_say_so(self):
        result = self.result("odds", "hits", "action=fire", "unit=cavalry", "target=cavalry")
        self.assertEqual((result["allowed"], "range" in result["reason"]), (False, True))
        self.assert_refused("flnk", "odds", "hits", *CHARGE.split(), "flnk=1")
        huge = 'steps.a.roll = "20d100"\nsteps.b.roll = "20d100"\nsteps.c = { when = "a > b", remove = "target" }'
        file = self.own("[triggers.broken]", f'[actions.huge]\nat = "enemy"\n{huge}\n[triggers.broken]')
        result = self.result("odds", file, "action=huge", "unit=cavalry", "target=cavalry")
        self.assertEqual((result["exact"], result["samples"] > 100), (False, True))

    def test_a_file_is_played_by_its_first_scenario(self):
        for file in (self.own(), ROOT / "tests/core/rulebook/games/staff.toml"):
            self.assertEqual(self.result("simulate", file, "--games", 5, "--players", "random,random")["finished"], 5)

    def test_the_lab_sweeps_a_number_and_names_what_never_happened(self):
        # Fire is added to the die, so with six more each attack takes more.
        result = self.result("lab", "hits-intro", "--games", 40, "--sweep", "types.infantry.fire=0,6")
        self.assertEqual(result["sweep"], {"rule": "types.infantry.fire", "values": [0, 6]})
        weak, strong = (each["value"] for each in result["figures"]["inflicted"]["sets"])
        self.assertGreater(strong, weak)
        self.assert_refused("fyre", "lab", "hits-intro", "--sweep", "types.infantry.fyre=0..2")
        idle = '[actions.sulk]\nname = "Sulk"\nby = "turn > 99"\nsteps.a = { remove = "unit" }\n[triggers.broken]'
        never = self.result("lab", self.own("[triggers.broken]", idle), "--games", 10)["never"]
        self.assertTrue(any("Sulk" in line for line in never), never)

    def test_duels_set_every_type_against_every_other(self):
        duels = self.result("lab", "hits", "--duels", "--games", 5)["duels"]
        self.assertEqual(sorted(duels), ["artillery", "cavalry", "infantry", "skirmishers"])
        for one, row in duels.items():
            self.assertEqual(set(row), set(duels) - {one})
            for other, tally in row.items():
                self.assertEqual((tally["won"], tally["fought"]), (duels[other][one]["lost"], 10))
