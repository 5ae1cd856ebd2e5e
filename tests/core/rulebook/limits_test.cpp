// A stranger's rulebook cannot hang, crash or fill the memory. These tests fail by not ending.

#include "core/features/assessor/pages/pages.hpp"
#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

/// `line` has {0} for each number from 1, and {1} for the one before.
std::string lines_of(int count, std::string_view line) {
  std::string text;
  for (int number = 1; number <= count; ++number) text += fmt::format(fmt::runtime(line), number, number - 1);
  return text;
}

/// A scenario with so many a side. `unit` is as for lines_of.
std::string armies_of(int count, std::string_view unit = "type = 'foot'") {
  std::string text = "\n[scenarios.big]\ntitle = 'Big'\nminutes = 1\n";
  for (const char* side : {"Red", "Blue"})
    text += fmt::format("sides.{0}.name = '{0}s'\nsides.{0}.units = [\n{1}]\n", side,
                        lines_of(count, fmt::format("{{{{ name = '{} {{0}}', {} }}}},\n", side, unit)));
  return text;
}

/// Does all that a player might, and opens what it saves.
void use(const std::string& rulebook, int taps, std::uint32_t seed = 1) {
  Bench bench(rulebook, {.seed = seed, .secret_hands = seed % 2 == 0, .real_dice = {seed % 3 == 0}});
  Generator generator(seed);
  for (; taps > 0 && !bench.scene().over; --taps) {
    std::ignore = bench->forecasts();
    test::tap_at_random(*bench, bench.scene(), generator);
  }
  std::ignore = bench->reference();
  std::ignore = assessor::report_page(*bench, "A test");
  std::ignore = bench.reload().log();
}

/// The first unit attacks the first enemy, and all ends.
std::string attack_by(const std::string& rulebook) {
  Bench bench(rulebook, {.seed = 1});
  bench.tap({"Red 1", "Blue 1"});
  std::ignore = bench->forecasts();
  if (bench.offers("Roll")) bench.tap({"Roll"});
  CHECK(bench.reload().state().stack.empty());
  std::ignore = bench->reference();
  std::ignore = fight_by(rulebook, {.seed = 1});
  return bench.log();
}

/// Five procedures, each of which runs the next for every unit.
std::string deep_calls(std::string_view last) {
  return rulebook_with(fmt::format(
      "actions.act = {{ at = 'enemy', steps.s = {{ each = 'everyone', do = 'p4' }} }}\n{}[procedures.p0.steps.s]\n{}",
      lines_of(4, "procedures.p{0}.steps.s = {{ each = 'everyone', do = 'p{1}' }}\n"), last));
}

TEST_CASE("200 types, 100 procedures, 400 units and 5,000 men in one all play", "[rulebook][limits]") {
  const std::string rulebook =
      "kind = 'rulebook'\ntitle = 'Big'\ntracks.men.counts = 'strength'\ntracks.rest = {}\nphases.only.actions = "
      "['fire']\n"
      "phases.only.steps.rest = { each = 'everyone', roll = 'd6', add = { 'each.rest' = 'rest' } }\n" +
      lines_of(200, "types.t{0} = {{ men = 5000 }}\n") +
      lines_of(100, "procedures.p{0}.steps.s.take = {{ 'target.men' = 'given' }}\n") +
      "[actions.fire]\nat = 'enemy'\nsteps.hits = { roll = 'd6', dice = 'unit.men / 5', need = 4, do = 'p100' }\n" +
      armies_of(200, "type = 't{0}'");
  Bench bench(rulebook, {.seed = 1});
  CHECK(bench.track("Blue 200", "rest") > 0);
  bench.tap({"Red 200", "Blue 200"});
  CHECK(bench->forecasts().at(0).assumptions.empty());
  CHECK(std::abs(bench.tap({"Roll"}).reload().track("Blue 200", "men") - 4500) < 80);
  CHECK_THAT(bench.log(), !ContainsSubstring("too long"));
  CHECK(fight_by(rulebook, {.seed = 1}).samples == 0);
}

TEST_CASE("Past a limit, a rulebook is refused with the limit", "[rulebook][limits]") {
  const auto [lines, fault] = GENERATE(table<std::string, std::string>({
      {lines_of(200, "types.t{0} = {{}}\n"), "200"},
      {lines_of(101, "procedures.p{0} = {{}}\n"), "100"},
      {lines_of(49, "actions.act.steps.s{0}.value = 1\n"), "48"},
      {lines_of(24, "tracks.t{0} = {{}}\n"), "24"},
      {"[actions.act]" + armies_of(201), "400"},
      {"procedures.p0 = {}\n" + lines_of(6, "procedures.p{0}.steps.s.do = 'p{1}'\n"), "5 deep"},
      {"numbers.x = '1" + lines_of(300, "+1") + "'", "500"},
      {"numbers.x = '" + lines_of(400, "-") + "1'", "150 parts deep"},
      {"numbers.x = '" + lines_of(30, "(") + "1" + lines_of(30, ")") + "'", "20 brackets"},
      {"actions.act.steps.s.roll = '31d6'", "30 dice"},
      {lines_of(3, "tables.t{0}.cells = '''x" + lines_of(200, ",{0}") + lines_of(200, "\n{0},") + "'''\n"),
       "100,000 cells"},
      {"tables.t.cells = '''" + lines_of(211, "{0}, 1\n") + "'''", "210"},
  }));
  CHECK_THAT(fault_in(rulebook_with(lines)), ContainsSubstring(fault));
}

TEST_CASE("Deep calls for every unit are cut short, and the log says so", "[rulebook][limits]") {
  const std::string last = GENERATE(
      std::string("when = 'no'"), std::string("roll = 'd6'\nadd = { 'unit.hits' = 's - 3' }"),
      std::string("roll = '30d100'"),
      std::string("roll = 'd100'\ndice = 0\nscores = 'sum(army, sum(enemy, face)) > 0'"),
      std::string("do = 'p4'\nin_turns = 1"),
      "value = 5\n" +
          lines_of(
              100,
              "factors.f{0} = {{ add = 1, multiply = 3, divide = 2, halve = 'up', at_least = 9, at_most = 2 }}\n"));
  CAPTURE(last);
  CHECK_THAT(attack_by(deep_calls(last) + armies_of(20)), ContainsSubstring("ran on for too long"));
}

TEST_CASE("Formulas that double and double again end, and can be printed", "[rulebook][limits]") {
  attack_by(
      rulebook_with(
          "numbers.n0 = 'turn'\n" + lines_of(60, "numbers.n{0} = 'n{1} + n{1}'\n") +
          "actions.act = { at = 'enemy', steps.s = { roll = 'd6', add = { 'target.hits' = 'n60' }, say = '{n60}' } }") +
      armies_of(2));
}

TEST_CASE("Odds that cost too much are sampled, and say so", "[rulebook][limits]") {
  const std::string rulebook = rulebook_with(R"([actions.act]
at = "enemy"
steps.a = { roll = "d6", dice = 9999, need = 4, counts = "face = 6" }
steps.b = { roll = "d6", dice = 5000, need = 4 }
steps.c = { when = "a + a.counted > b + 833", remove = "target" })") +
                               armies_of(2);
  const Fight fight = odds_by(rulebook, {{"unit", "foot"}, {"target", "foot"}});
  CHECK(fight.samples >= 100);
  CHECK(chance_of(fight, "target.removed") == Catch::Approx(0.5).margin(0.15));
  CHECK_THAT(joined(fight.working), ContainsSubstring("estimates"));
}

TEST_CASE("No starter's odds are sampled, even among 400 units", "[rulebook][limits]") {
  const auto [game, type] =
      GENERATE(std::pair("hits", "cavalry"), std::pair("elements", "swords"), std::pair("brigades", "guards"),
               std::pair("retinue", "archers"), std::pair("platoon", "rifles"));
  CAPTURE(game);
  const std::string toml = std::string(built_in_rulebook(game)) + armies_of(200, fmt::format("type = '{}'", type));
  const auto setting = test::setting_of<Rulebook>(scenarios_in(toml).front(), {.seed = 1});
  Match<Rulebook> match(setting);
  std::set<int> tried;
  while (match.state().turn == 1 && match.answers() < 12) {
    const std::vector<Answer> options = match.question().options;
    const auto attack = std::ranges::find_if(
        options, [&](const Answer& answer) { return answer.verb == Verb::Attack && !tried.contains(answer.item); });
    if (match.question().topic == Stage::Form) {
      tried.insert(match.state().stack[0].at.procedure);
      CHECK(Rulebook::forecast(*setting, match.state(), match.question(), options.front(), 0)->assumptions.empty());
    }
    match.answer(attack == options.end() ? options.front() : *attack);
  }
  CHECK_FALSE(tried.empty());
}

TEST_CASE("A rulebook that asks nothing, or whose deck never ends, still comes to a stop", "[rulebook][limits]") {
  const std::string start = "kind = 'rulebook'\ntitle = 'Test'\ntypes.foot = {}\n";
  use(start + "phases.only = {}", 5);
  use(start +
          "decks.d.cards.c = { shuffles = true }\nactions.act = { at = 'enemy', against = 'count(army, each is foot) > "
          "0' }\n"
          "phases.only = { taken_by = 'both', activation = 'deck', deck = 'd', actions = ['act'] }" +
          armies_of(50),
      2);
}

TEST_CASE("A battle that fills its save stops while it can still be opened", "[rulebook][limits]") {
  Bench bench(deep_calls("say = '{1}{2}{3}{4}{5}{6}{7}{8}{9}'\nadd = { 'unit.hits' = 1 }\ntake = { 'unit.hits' = 1 }") +
                  armies_of(10),
              {.seed = 1});
  Match<Rulebook> match = bench.match();
  while (BattleOf<Rulebook>(match).save_size().fullness() < 0.2) match.answer(match.question().options.front());
  const double before = BattleOf<Rulebook>(match).save_size().fullness();
  match.answer(match.question().options.front());
  // Play stops at 95 in 100.
  CHECK(BattleOf<Rulebook>(match).save_size().fullness() - before < 0.05);
}

/// Drops or copies a line, or puts one word or number in the place of another.
std::string mutated(const std::string& rulebook, Generator& generator) {
  static const std::vector<std::string> kOdd =
      split("0 1 -1 30000 999999999 unit target each army command officer enemy given face turn", ' ');
  const auto any = [&](const auto& items) { return generator.below(static_cast<int>(items.size())); };
  std::vector<std::string> lines = split(rulebook, '\n');
  std::string& line = lines[any(lines)];
  const std::string other = lines[any(lines)];
  const auto word_in = [&](const std::string& text) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789";
    const std::size_t from =
        std::min(text.find_first_of(kLetters, text.find_first_not_of(kLetters, any(text + " "))), text.size());
    return std::pair(from, std::min(text.find_first_not_of(kLetters, from), text.size()) - from);
  };
  const auto [from, length] = word_in(line);
  const auto [other_from, other_length] = word_in(other);
  const int way = generator.below(4);
  if (way < 2) line = way == 0 ? "" : line + "\n" + other;
  if (way >= 2) line.replace(from, length, way == 2 ? kOdd[any(kOdd)] : other.substr(other_from, other_length));
  return joined(lines, "\n");
}

TEST_CASE("A rulebook that is changed at random is refused, or can be played", "[rulebook][mutation]") {
  std::vector<std::string> rulebooks = collected(kStarters, rulebook_with_scenarios);
  rulebooks.append_range(collected(kTestGames, test_game));
  const std::uint32_t changes = std::getenv("ADJUTANT_FULL") != nullptr ? 600 : 20;
  int played = 0;
  for (std::string& rulebook : rulebooks) {
    for (std::uint32_t seed = 1; seed <= changes; ++seed) {
      Generator generator(seed);
      const std::string changed = mutated(rulebook, generator);
      if (changed == rulebook || !fault_in(changed).empty()) continue;
      INFO(seed << "\n" << changed);
      use(changed, 30, seed);
      std::ignore = fight_by(changed, {.seed = seed});
      // So that changes gather.
      if (seed % 4 == 0) rulebook = changed;
      ++played;
    }
  }
  CHECK(played > 30);
}

}  // namespace
}  // namespace adjutant::rulebook
