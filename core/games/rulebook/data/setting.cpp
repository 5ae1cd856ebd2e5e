#include "core/games/rulebook/data/setting.hpp"
#include "core/files/toml_archive.hpp"
#include "core/games/rulebook/field/evaluator.hpp"
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/language/compiler.hpp"

namespace adjutant::rulebook {
namespace {

Profile blank_profile(const Rules& rules, Sort sort, std::string name, int side) {
  Profile profile{
      .sort = sort, .name = std::move(name), .side = side, .stats = collected(rules.all_stats, &Stat::usual)};
  for (int place = 0; const Track& track : rules.tracks) {
    profile.start[place] = static_cast<std::int16_t>(std::clamp(track.start, track.from, track.up_to));
    profile.most[place++] = static_cast<std::int16_t>(track.up_to);
  }
  return profile;
}

void rate(const Rules& rules, const std::vector<Rating>& ratings, Profile& profile) {
  for (const auto& [id, value] : ratings) {
    within({{id}}, [&] {
      if (const int place = place_named(rules.tracks, lower_case(id)); place != kNone) {
        const Track& track = rules.tracks[place];
        require(sort_of(track.on) == profile.sort, "{} cannot start the track `{}`, which is somebody else's.",
                profile.name, id);
        require(value >= track.from && value <= track.up_to, "{}: {} is {}, but must be from {} to {}.", profile.name,
                id, value, track.from, track.up_to);
        profile.start[place] = static_cast<std::int16_t>(value);
        return;
      }
      const int stat = profile.sort == Sort::Unit ? place_named(rules.all_stats, lower_case(id)) : kNone;
      if (stat == kNone) {
        std::vector<std::string> known = collected(rules.all_stats, &Stat::id);
        known.append_range(collected(rules.tracks, &Track::id));
        throw not_among(id, "stats or tracks", known);
      }
      require(rules.all_stats[stat].is.text.empty(), "`{}` is worked out, so it cannot be given.", id);
      profile.stats[stat] = value;
    });
  }
}

void add_tags(const Rules& rules, const std::vector<std::string>& tags, Profile& profile) {
  for (const std::string& tag : tags) {
    const int place = place_named(rules.all_tags, lower_case(tag));
    if (place == kNone) throw not_among(tag, "rulebook's tags", rules.all_tags);
    profile.tags.set(place);
  }
}

/// Units that name no command are one together.
void form_commands(Setting& setting) {
  std::vector<Profile> armies;
  for (int side = 0, id = 0; side < kSides; ++side) {
    const Scenario::Side& written = setting.scenario.sides[side];
    Profile& army = armies.emplace_back(blank_profile(setting.rules, Sort::Army, written.name, side));
    within({{"sides", written.id}}, [&] { rate(setting.rules, written.ratings, army); });
    std::map<std::string, HolderId> commands;
    for (const Scenario::Unit& unit : written.units) {
      const auto [command, fresh] = commands.try_emplace(unit.command, static_cast<HolderId>(setting.holders()));
      if (fresh) {
        require(commands.size() <= kMaxCommands, "An army may have {} commands at most.", kMaxCommands);
        setting.profiles.push_back(
            blank_profile(setting.rules, Sort::Command, unit.command.empty() ? written.name : unit.command, side));
        setting.profiles.back().command = command->second;
      }
      Profile& own = setting.profiles[id];
      own.command = command->second;
      for (Profile* whole : {&setting.profiles[own.command], &army})
        (own.officer ? whole->officers : whole->units).push_back(static_cast<HolderId>(id));
      if (!own.officer && setting.profiles[own.command].units.size() == 1) army.commands.push_back(own.command);
      ++id;
    }
    // Its commander is an officer of no command, if it has one.
    std::ranges::stable_partition(army.officers, [&](HolderId officer) {
      return commands.contains("") && setting.profiles[officer].command == commands[""];
    });
    within({{"sides", written.id}}, [&] { require(!army.units.empty(), "The {} need a unit.", written.name); });
  }
  setting.profiles.append_range(armies);
}

int full_strength(Evaluator& evaluator, HolderId unit) {
  const Setting& setting = evaluator.setting;
  const Rules& rules = setting.rules;
  const Profile& profile = setting.profiles[unit];
  if (rules.strength == kNone || profile.officer) return 1;
  const Track& track = rules.tracks[rules.strength];
  int full = (rules.strength_is_losses ? track.up_to : profile.start[rules.strength]) - track.from;
  if (rules.strength_is_losses && track.out_of) full = evaluator.number(track.out_of, {setting.roles_of(unit)});
  return std::clamp(full, 1, kMostValue);
}

}  // namespace

Profile profile_of(const Rules& rules, const Scenario::Unit& unit, int side) {
  const int place = within({{"type"}}, [&] { return required_place(rules.types, unit.type, "types"); });
  const UnitType& type = rules.types[place];
  Profile profile = blank_profile(rules, Sort::Unit, unit.name.empty() ? type.label() : unit.name, side);
  profile.type = place;
  profile.officer = type.officer;
  add_tags(rules, {type.id}, profile);
  add_tags(rules, type.tags, profile);
  within({{"tags"}}, [&] { add_tags(rules, unit.tags, profile); });
  rate(rules, type.ratings, profile);
  rate(rules, unit.ratings, profile);
  // Nobody gains more men than he began with, unless the track says how many.
  if (const int track = rules.strength;
      track != kNone && !rules.strength_is_losses && profile.most[track] == kMostValue)
    profile.most[track] = profile.start[track];
  return profile;
}

void Scenario::fields(Archive& archive) {
  constexpr int kMostTurns = 999;
  heading_fields(archive);
  archive.number("turns", turns, 0, kMostTurns, 0);
  archive.keyed_records("sides", sides, kSides, [&](Side& side) {
    archive.text("name", side.name);
    archive.text("colour", side.colour);
    archive.records("units", side.units, kMaxArmy, [&](Unit& unit) {
      archive.text("name", unit.name);
      archive.text("type", unit.type);
      archive.text("command", unit.command);
      archive.words("tags", unit.tags, kMaxTags);
      arrival_field(archive, *this, unit.arrives, 0, kMostTurns);
      archive.text("at", unit.at);
      archive.text("facing", unit.facing);
      regimental_number_field(archive, unit.regimental_number);
      rating_fields(archive, unit.ratings);
    });
    archive.records("commands", side.commands, kMaxCommands, [&](Command& command) {
      archive.text("name", command.name);
      archive.keyed("starts", command.starts, kMaxTracks,
                    [&](Command::Start& start) { archive.formula(start.id, start.value); });
    });
    rating_fields(archive, side.ratings);
  });
  extra_fields(archive, {.held_by = true});
  archive.record("map", [&] {
    constexpr std::size_t kMaxNames = 40;
    archive.words("rows", map.rows, kMaxRows);
    archive.records("places", map.places, kMaxNames, [&](Map::Name& place) {
      archive.text("name", place.name);
      archive.text("at", place.at);
    });
  });
}

void Setting::resolve() {
  if (scenario.sides.size() != kSides) throw InputError("The scenario must have two sides.", {{"sides"}});
  has_map = !scenario.map.rows.empty();
  if (!has_map) options.mode = Mode::Table;
  experience = std::make_shared<std::shared_ptr<Experience>>();
  ways.secret_hands = ways.secret_unless_opened = rules.secret_tracks != 0;
  ways.handicap = rules.uses(Op::Handicap);
  ways.weather = rules.uses(Op::Weather);
  if (game->id == kOwnRulebook) preset_name = rules.title;
  type_words = collected(rules.types, [](const UnitType& type) { return word_value(type.id); });
  weather_words = collected(background().weathers, [](const Weather& weather) { return word_value(weather.id); });
  strength = rules.strength == kNone ? Noun{"unit", "units"} : rules.tracks[rules.strength].noun();

  require(scenario.sides[0].units.size() + scenario.sides[1].units.size() <= kMaxUnits,
          "A battle may have {} units at most.", kMaxUnits);
  for (int side = 0; const Scenario::Side& written : scenario.sides) {
    within({{"sides", written.id}}, [&] {
      require(!written.name.empty(), R"(The side "{}" needs a name.)", written.id);
      add_seat(written.name, side, written.colour);
      for (int place = 0; const Scenario::Unit& unit : written.units)
        within({{"units", fmt::to_string(place++)}}, [&] { profiles.push_back(profile_of(rules, unit, side)); });
    });
    ++side;
  }
  form_commands(*this);
  const State blank = blank_state(*this);
  Evaluator evaluator(*this, blank);
  for (HolderId id = 0; const Scenario::Side& written : scenario.sides) {
    for (const Scenario::Unit& unit : written.units) {
      const Profile& profile = profiles[id];
      enlist({.name = profile.name,
              .type_name = rules.types[profile.type].label(),
              .command = unit.command,
              .seat = static_cast<std::int8_t>(profile.side),
              .leader = profile.officer,
              .strength = full_strength(evaluator, id),
              .arrives = unit.arrives > 1 ? unit.arrives : 0,
              .regimental_number = unit.regimental_number});
      // Losses that it comes with are not this battle's.
      if (rules.strength != kNone && rules.strength_is_losses && !is_secret({.tracks = bit(rules.strength)})) {
        RosterEntry& member = roster.back();
        const int lost = profile.start[rules.strength] - rules.tracks[rules.strength].from;
        member.fielded = std::clamp(member.strength - lost, 1, member.fielded);
      }
      // So the rules, which reckon losses from `start`, do not count those of an earlier battle either.
      if (const RosterEntry& member = roster.back(); member.fielded < member.strength)
        profiles[id].start[rules.strength] = static_cast<std::int16_t>(track_for(*this, id, member.fielded));
      ++id;
    }
  }
  for (int place = 0; const WrittenObjective& objective : scenario.objectives) {
    within({{"objectives", fmt::to_string(place++)}}, [&] {
      if (!is_place(objective)) return;
      require(!objective.name.empty(), "An objective needs a name.");
      require(places.size() < kMaxObjectives, "A scenario can have {} objectives of this sort at most.",
              kMaxObjectives);
      if (!objective.held_by.empty()) required_place(scenario.sides, objective.held_by, "sides");
      places.push_back(objective);
      if (objective.points == WrittenObjective::kUnsaid) places.back().points = 1;
    });
  }
  if (has_map) lay_out_map(*this);
  ExtrasContext context = extras_context();
  context.point = {word("point"), word("points")};
  context.scored_apart = false;
  context.is_own = is_place;
  context.is_a = [this](int unit, const std::string& tag) {
    const int place = place_named(rules.all_tags, tag);
    return place != kNone && profiles[unit].tags[place];
  };
  resolve_extras(context);
  find_landmarks(*this);
}

std::string Setting::word(std::string_view key) const {
  if (key == "strength" || key == "strengths") return key == "strength" ? strength.one : strength.many;
  const std::string& point = rules.victory.point;
  if (!point.empty() && (key == "point" || key == "points")) return key == "point" ? point : point + "s";
  return WargameSetting::word(key);
}

}  // namespace adjutant::rulebook
