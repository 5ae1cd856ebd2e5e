"""The list of games, and the help that comes from their manifests."""

from test_terminal import TerminalTest, run


class Games(TerminalTest):
    def test_each_game_is_listed_with_a_scenario_of_its_own(self):
        games = self.result("games")["games"]
        self.assertEqual(games[0]["id"], "napoleonic")
        for game in games:
            self.assertEqual(list(game), ["id", "title", "credit", "intro", "has_combat", "benchmark_effort"])
            self.assertEqual(self.result("check", game["intro"])["game"], game["id"])

    def test_the_help_for_odds_has_just_the_games_with_combat(self):
        shown = run("odds", "--help").stdout
        self.assertIn("[pike_heavy=1]", shown)
        games = self.result("games")["games"]
        self.assertEqual({game["has_combat"] for game in games}, {True, False})
        for game in games:
            self.assertEqual(f"\n  {game['id']}\n" in shown, game["has_combat"], game["id"])
