#include "tests/core/skirmish/bench.hpp"

#include <sstream>

namespace adjutant::skirmish {
namespace {

std::string groups_toml(const Troops& troops) {
  std::string text = "groups = [";
  for (const std::string& line : troops) {
    std::string name, type, men, place, officer;
    std::istringstream(line) >> name >> type >> men >> place >> officer;
    const bool late = parse_integer(officer).has_value();
    text += fmt::format("{{ name = '{}', type = '{}', men = {}, at = '{}{}{}{}", name, type, men, place,
                        late ? "', arrives = " : "', officer = '", officer, late ? " }," : "' },");
  }
  return text + "]\n";
}

}  // namespace

std::string Layout::toml() const {
  std::string text = fmt::format(
      "kind = 'scenario'\ngame = 'skirmish'\ntitle = 'A test'\n[sides.reds]\nname = 'Reds'\nbaseline = "
      "'bottom'\n{}\n{}[sides.blues]\nname = 'Blues'\nbaseline = 'top'\n{}\n{}",
      red_goal, groups_toml(reds), blue_goal, groups_toml(blues));
  if (!rows.empty())
    text += fmt::format("[map]\ngrid = '{}'\nrows = ['{}']\n", squares ? "squares" : "hexes", joined(rows, "', '"));
  return text + more;
}

Bench::Bench(const Layout& layout)
    : battle_(start_battle(layout.toml(), {.mode = layout.mode,
                                           .seed = layout.seed,
                                           .real_dice = {layout.real_dice, layout.real_dice},
                                           .story = layout.story,
                                           .handicap = layout.handicap,
                                           .switches = layout.switches})) {
  if (layout.real_dice) tap({"Reds"});
}

ScenePiece Bench::piece(const std::string& name) const {
  for (const ScenePiece& each : scene().pieces) {
    if (each.name == name) return each;
  }
  return {.unused = true};
}

std::string Bench::place(const std::string& name) const {
  const int cell = piece(name).cell;
  return cell == kNone ? "nowhere" : *names({cell}).begin();
}

bool Bench::offers(const std::string& label) const {
  return std::ranges::any_of(scene().prompt.choices,
                             [&](const Choice& each) { return each.label == label && !each.switches; });
}

Choice Bench::choice(const std::string& label) const {
  const Scene shown = scene();
  const auto found = std::ranges::find(shown.prompt.choices, label, &Choice::label);
  INFO("looking for " << label << " in\n" << test::words_of(shown));
  REQUIRE(found != shown.prompt.choices.end());
  return *found;
}

Refusal Bench::why(const std::string& place) const {
  const std::vector<SceneCell>& cells = battle_->info().map.value().cells;
  return battle_->explain(static_cast<int>(std::ranges::find(cells, place, &SceneCell::name) - cells.begin()));
}

Cells Bench::names(const std::vector<int>& cells) const {
  Cells found;
  for (const int cell : cells) found.insert(battle_->info().map.value().cells.at(cell).name);
  return found;
}

Bench& Bench::tap(std::initializer_list<std::string> labels) {
  for (const std::string& label : labels) battle_->choose(choice(label).id);
  return *this;
}

Bench& Bench::correct(std::initializer_list<std::string> labels) {
  battle_->begin_correction();
  return tap(labels);
}

Cells Bench::reach(std::initializer_list<std::string> labels) {
  tap(labels);
  Cells found;
  for (const Choice& each : scene().prompt.choices) {
    if (each.kind == Choice::Kind::Cell || each.hostile) found.insert(each.label);
  }
  while (scene().prompt.can_go_back) battle_->back();
  return found;
}

Bench& Bench::pass_until(const std::string& words) {
  for (int steps = 0; !question().starts_with(words); ++steps) {
    INFO("waiting for " << words << " at " << question());
    REQUIRE((steps < 40 && !scene().over));
    tap({offers("Done moving")     ? "Done moving"
         : offers("Done firing")   ? "Done firing"
         : offers("Done shooting") ? "Done shooting"
                                   : "Reds"});
  }
  return *this;
}

}  // namespace adjutant::skirmish
