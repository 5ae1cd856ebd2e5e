#include "tests/core/ancients/bench.hpp"

#include "core/files/toml_archive.hpp"
#include "core/games/ancients/play/step.hpp"

namespace adjutant::ancients::test {

std::string bench_scenario() {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kArmy{{{"HC", "heavy-cavalry"},
                                                                                 {"HI1", "heavy-infantry"},
                                                                                 {"HI2", "heavy-infantry"},
                                                                                 {"Pikes", "heavy-infantry"},
                                                                                 {"MC", "medium-cavalry"},
                                                                                 {"MI1", "medium-infantry"},
                                                                                 {"MI2", "medium-infantry"},
                                                                                 {"MI3", "medium-infantry"},
                                                                                 {"LH", "light-horse"},
                                                                                 {"General", "general"}}};
  std::string toml = "kind = 'scenario'\ngame = 'ancients'\ntitle = 'Bench'\n";
  for (const std::string side : {"Red", "Blue"}) {
    toml += fmt::format("[sides.{}]\nname = '{}s'\nstands = [\n", lower_case(side), side);
    for (char column = 'A'; const auto& [name, type] : kArmy) {
      toml +=
          fmt::format("{{ name = '{} {}', type = '{}', square = '{}{}{} }},\n", side, name, type,
                      std::string(1, column++), side == "Red" ? "17'" : "2'", name == "Pikes" ? ", pikes = true" : "");
    }
    toml += "]\n";
  }
  return toml;
}

Bench::Bench(Options options, const std::string& scenario) {
  read_toml(scenario, [&](Archive& archive) {
    read_heading(archive);
    setting = read_setting<Setting>(manifest_of("ancients"), archive, options);
  });
  state = Ancients::initial_state(setting);
  state.sides[0].target = state.sides[1].target = 0;
  if (!state.on_map) return;
  for (Stand& each : state.stands) {
    if (each.on_field()) each = {.status = Status::Disordered};
  }
}

StandId Bench::id(std::string_view name) const {
  const auto found = std::ranges::find(setting.roster, name, &Member::name);
  REQUIRE(found != setting.roster.end());
  return static_cast<StandId>(found - setting.roster.begin());
}

std::string Bench::where(std::string_view name) const {
  const Square place = state.stands[id(name)].square;
  return place == kNone ? "off" : setting.board.name(place);
}

Bench& Bench::put(std::string_view name, std::string_view place, std::string_view facing) {
  const auto& ways = SquareBoard::kSideNames;
  const auto edge =
      facing.empty() ? setting.armies[setting.side(id(name))].forward : std::ranges::find(ways, facing) - ways.begin();
  stand(name) = {.square = square(place), .facing = static_cast<std::int8_t>(edge)};
  return *this;
}

Bench& Bench::set(std::string_view name, Status status) {
  stand(name) = {.status = status};
  return *this;
}

void Bench::begin() { skip_to(Stage::Targets); }

void Bench::skip_to(Stage stage) {
  state.stage = stage;
  Ancients::check(setting, state);
  Ancients::resume(setting, state, question, &events);
}

std::vector<Choice> Bench::choices(const Picker& picker) const {
  return picker.choices([&](int option, int depth) {
    return Ancients::choice(setting, state, question, question.options[option], depth);
  });
}

Picker Bench::picker_after(std::initializer_list<std::string_view> labels, std::optional<int>& option) const {
  std::vector<Path> paths;
  for (const Answer& each : question.options) paths.push_back(Ancients::path(state, question, each));
  Picker picker;
  picker.start(std::move(paths));
  for (const std::string_view label : labels) {
    const std::vector<Choice> all = choices(picker);
    auto found = std::ranges::find(all, label, &Choice::label);
    if (found == all.end())
      found = std::ranges::find_if(all, [&](const Choice& choice) { return choice.label.starts_with(label); });
    INFO("looking for " << label << " in\n" << adjutant::test::words_of(scene()));
    REQUIRE((!option && found != all.end()));
    option = picker.choose(found->id);
  }
  return picker;
}

Scene Bench::scene() const {
  Scene shown = Ancients::scene(setting, state);
  if (shown.over) return shown;
  std::optional<int> option;
  shown.prompt = Ancients::prompt(setting, state, question, question.options[0], 0);
  shown.prompt.choices = choices(picker_after({}, option));
  return shown;
}

void Bench::answer(Answer given) {
  Ancients::apply(setting, state, question, given, &events);
  Ancients::check(setting, state);
}

void Bench::tap(std::initializer_list<std::string_view> labels) {
  std::optional<int> option;
  std::ignore = picker_after(labels, option);
  REQUIRE(option);
  answer(question.options[*option]);
}

void Bench::fill(int row, std::string_view label) {
  const auto found = std::ranges::find_if(question.options, [&](const Answer& option) {
    const Choice choice = Ancients::choice(setting, state, question, option, 0);
    return choice.row == row && choice.label == label;
  });
  REQUIRE(found != question.options.end());
  answer(*found);
}

void Bench::roll(std::initializer_list<int> faces) {
  for (const int face : faces) {
    REQUIRE(question.by_chance());
    const std::vector<std::string> ranges = offered();
    const auto holder = std::find_if(ranges.rbegin(), ranges.rend(),
                                     [&](const std::string& range) { return std::stoi(range) <= face; });
    tap({*holder});
  }
}

void Bench::correct(const Correction& correction) {
  adjutant::correct<Ancients>(setting, state, question, correction, &events);
  Ancients::check(setting, state);
}

void Bench::drift(const std::string& weather) {
  const Answer drawn{.verb = Verb::Weather, .weather = setting.rules.background.weather_named(weather)};
  REQUIRE((question.source == Source::Draw && question.allows(drawn)));
  answer(drawn);
}

std::vector<std::string> Bench::offered(std::initializer_list<std::string_view> labels) const {
  std::optional<int> option;
  std::vector<std::string> found;
  for (const Choice& choice : choices(picker_after(labels, option))) {
    if (choice.kind != Choice::Kind::Piece || (!choice.switches && !choice.current)) found.push_back(choice.label);
  }
  return found;
}

int Bench::cost(std::string_view name, std::string_view place) const {
  const StandId mover = id(name);
  for (const Answer& option : question.options) {
    if (option.verb == Verb::Move && option.piece == mover && option.square == square(place)) return option.value;
  }
  return kNone;
}

std::string Bench::refusal(std::string_view place, std::initializer_list<std::string_view> labels) const {
  std::optional<int> option;
  const Picker picker = picker_after(labels, option);
  return Ancients::explain(setting, state, question, question.options[picker.example()], picker.depth(), square(place))
      .reason;
}

std::string Bench::log() const { return adjutant::test::words_of(Ancients::narrate(setting, events).reports); }

}  // namespace adjutant::ancients::test
