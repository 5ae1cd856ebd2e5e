"""The assessor, through the terminal program."""

from html.parser import HTMLParser

from test_terminal import ROOT, TerminalTest

WARGAMES = ("napoleonic-intro", "ecw-intro", "skirmish-intro", "ancients-intro")


class Page(HTMLParser):
    """A page's tags, attributes and text. It insists that every tag is closed in order."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text, self.open = [], set(), "", []
        self.feed(path.read_text())
        assert not self.open, self.open

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)
        if tag != "meta":
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag, tag

    def handle_data(self, data):
        self.text += data


class Afterwards(TerminalTest):
    def played(self, scenario, *options):
        save = self.folder / "battle.adjutant.txt"
        return save, self.result("simulate", scenario, "--save", save, *options)

    def page(self, save, *options):
        out = self.folder / "page.html"
        self.assertEqual(self.result("report", save, "--out", out, *options)["bytes"], out.stat().st_size)
        page = Page(out)
        self.assertFalse({"script", "img", "link", "iframe"} & set(page.tags))
        self.assertFalse([name for name in page.attributes if name in ("src", "href") or name.startswith("on")])
        return page

    def test_the_verdict_is_for_the_winner_and_the_figures_add_up(self):
        for scenario in WARGAMES:
            with self.subTest(scenario):
                save, run = self.played(scenario)
                result = self.result("assess", save)
                self.assertEqual(result["winner"], run["wins"].index(1))
                self.assertIn(result["sides"][result["winner"]]["name"], result["verdict"])
                for index, side in enumerate(result["sides"]):
                    units = [unit for command in side["commands"] for unit in command["units"]]
                    self.assertEqual(sum(unit["lost"] for unit in units), side["lost"])
                    self.assertEqual(side["stragglers"], side["lost"] // (2 if index == result["winner"] else 4))
                    self.assertEqual(side["survivors"], side["started"] - side["lost"] + side["stragglers"])

                page = self.page(save)
                for phase in result["narrative"]:
                    for paragraph in phase["paragraphs"]:
                        self.assertIn(paragraph, page.text)
                self.assertEqual(page.tags.count("svg"), 4 if result["turning_points"] else 3)

    def test_an_unfinished_battle_is_judged_at_a_halt_and_left_as_it_was(self):
        save, _ = self.played("talavera", "--max-turns", 3, "--mode", "table")
        before = save.read_bytes()
        result = self.result("assess", save)
        self.assertEqual((result["over"], result["winner"]), (False, None))
        self.assertIn("at the halt", result["verdict"])
        self.assertEqual(sum(side["started"] for side in result["sides"]), 234)
        self.assertEqual(self.page(save, "--position").tags.count("tr"), 63 + 15 + 2)
        self.assertEqual(save.read_bytes(), before)

    def test_names_stay_text(self):
        text = (ROOT / "assets/scenarios/napoleonic-intro.toml").read_text()
        names = {name: f"<script>{name}</script> %s &amp; '" for name in ("29th Foot", "Goat Hill", "British")}
        for name, awkward in names.items():
            text = text.replace(f'name = "{name}"', f'name = "{awkward}"')
        scenario = self.folder / "awkward.toml"
        scenario.write_text(text)
        save, _ = self.played(scenario, "--max-turns", 30)
        for options in ([], ["--position"]):
            shown = self.page(save, *options).text
            for awkward in names.values():
                self.assertIn(awkward, shown)

    def test_bad_input(self):
        out = self.folder / "page.html"
        save, _ = self.played("skirmish-intro")
        self.assert_refused("SAVE is required", "assess")
        self.assert_refused("no such file", "assess", self.folder / "missing.txt")
        self.assert_refused("talavera.toml", "assess", ROOT / "assets/scenarios/talavera.toml")
        self.assert_refused("--out", "report", save)
        self.assert_refused("would be lost", "report", save, "--out", save)
        self.assert_refused("cannot be written", "report", save, "--out", self.folder / "nowhere" / "page.html")
        save.write_text(save.read_text()[:400])
        self.assert_refused("damaged", "report", save, "--out", out)
        save, _ = self.played("sebastopol")
        self.assert_refused("no armies", "assess", save)
        self.assert_refused("no armies", "report", save, "--out", out, "--position")
        self.assertFalse(out.exists())
