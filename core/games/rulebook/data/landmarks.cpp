// What orders may name, and the orders that a scenario's commands begin with.

#include "core/games/rulebook/data/setting.hpp"
#include "core/games/rulebook/language/compiler.hpp"

namespace adjutant::rulebook {
namespace {

int landmark_named(const Setting& setting, const std::string& name) {
  return index_where(setting.landmarks,
                     [&](const Landmark& each) { return lower_case(each.name) == lower_case(name); });
}

int start_of(const Setting& setting, const Track& track, const std::string& written) {
  if (track.names) {
    const int landmark = landmark_named(setting, written);
    if (landmark == kNone)
      throw not_among(written, "places or commands",
                      collected(setting.landmarks | std::views::drop(1), &Landmark::name));
    return landmark;
  }
  const std::optional<long long> number = parse_integer(written);
  const long long value = number ? *number : track.bands[required_place(track.bands, written, "bands")].from;
  require(value >= track.from && value <= track.up_to, "{} is {}, but must be from {} to {}.", track.id, value,
          track.from, track.up_to);
  return static_cast<int>(value);
}

void start_command(Setting& setting, int side, const Scenario::Command& written) {
  const std::vector<HolderId>& commands = setting.profiles[setting.army(side)].commands;
  const std::vector<std::string> names = collected(commands, [&](HolderId id) { return setting.profiles[id].name; });
  const auto named = std::ranges::find(names, written.name);
  if (named == names.end()) within({{"name"}}, [&] { throw not_among(written.name, "army's commands", names); });
  for (const auto& [id, value] : written.starts) {
    within({{"starts", id}}, [&] {
      const int place = required_place(setting.rules.tracks, id, "tracks");
      const Track& track = setting.rules.tracks[place];
      require(track.on == On::Command, "The track `{}` is not a command's.", id);
      setting.profiles[commands[named - names.begin()]].start[place] =
          static_cast<std::int16_t>(start_of(setting, track, value));
    });
  }
}

}  // namespace

void find_landmarks(Setting& setting) {
  setting.landmarks = {{"nothing"}};
  for (std::size_t place = 0; const WrittenObjective& objective : setting.places)
    setting.landmarks.push_back(
        {objective.name, kNone, setting.has_map ? setting.objective_cells[place++] : std::vector<Cell>{}});
  for (const Award& award : setting.awards) {
    if (award.kind <= ObjectiveKind::Exit && landmark_named(setting, award.name) == kNone)
      setting.landmarks.push_back({award.name, kNone, collected(award.cells, [](int cell) { return Cell(cell); })});
  }
  for (const Scenario::Map::Name& place : setting.scenario.map.places) {
    if (!setting.has_map || landmark_named(setting, place.name) != kNone ||
        landmark_named(setting, "the " + place.name) != kNone)
      continue;
    setting.landmarks.push_back({place.name, kNone, {Cell(setting.cell_named(place.at, place.name))}});
  }
  for (int side = 0; side < kSides; ++side) {
    for (const HolderId command : setting.profiles[setting.army(side)].commands)
      setting.landmarks.push_back({setting.profiles[command].name, command});
  }
  for (int side = 0; const Scenario::Side& written : setting.scenario.sides) {
    for (int place = 0; const Scenario::Command& command : written.commands)
      within({{"sides", written.id, "commands", fmt::to_string(place++)}},
             [&] { start_command(setting, side, command); });
    ++side;
  }
}

}  // namespace adjutant::rulebook
