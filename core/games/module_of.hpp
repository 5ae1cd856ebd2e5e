#pragma once

#include "core/engine/module.hpp"
#include "core/games/simulate.hpp"
#include "core/wargame/fight_form.hpp"

namespace adjutant {

template <Game G>
class LoaderOf final : public BattleLoader {
 public:
  LoaderOf(const Manifest& game, Archive& archive) {
    setting_->game = &game;
    setting_record(archive, *setting_);
  }

  void read_chapter(Archive& archive) override {
    Chapter<G>& chapter = chapters_.emplace_back();
    chapter.revised = revised_;
    chapter.record(archive, *setting_, count_);
    G::check(in_force<G>(*setting_, chapter.revised), chapter.start);
    revised_ = chapter.revised_at_end();
  }

  std::unique_ptr<Battle> read_present(Archive& archive) override {
    typename G::State state{};
    state_record<G>(archive, "present", in_force<G>(*setting_, revised_), state);
    G::check(in_force<G>(*setting_, revised_), state);
    if (chapters_.empty() || chapters_.back().start.turn != state.turn)
      throw InputError("Its history does not lead to its present turn.");
    Match<G> match(setting_, std::move(chapters_), state);
    if (!setting_->options.apart) return std::make_unique<BattleOf<G>>(std::move(match));
    Correspondence claims(setting_->seat_names);
    if (!archive.record("correspondence", [&] { claims.fields(archive); }))
      archive.fail("correspondence", "is missing");
    return std::make_unique<ApartBattle<G>>(std::move(match), std::move(claims));
  }

 private:
  std::shared_ptr<typename G::Setting> setting_ = std::make_shared<typename G::Setting>();
  std::vector<Chapter<G>> chapters_;
  Revised<G> revised_;
  JournalCount count_;
};

template <Game G>
class ModuleOf final : public GameModule {
 public:
  explicit ModuleOf(Manifest manifest) : game_(std::move(manifest)) {}

  [[nodiscard]] const Manifest& manifest() const override { return game_; }

  ScenarioInfo describe(Archive& file) const override {
    // Any scenario can be played at a table; only some have a map.
    const auto setting = read_setting<Setting>(game_, file, {.mode = Mode::Table});
    const ScenarioHeading& scenario = setting.scenario;
    ScenarioInfo info{.id = scenario.id,
                      .game = game_.id,
                      .game_title = game_.title,
                      .title = scenario.title,
                      .summary = scenario.summary,
                      .uneven = scenario.uneven,
                      .campaign = scenario.campaign,
                      .historical = scenario.historical,
                      .minutes = scenario.minutes,
                      .seats = setting.seat_names,
                      .spare_seats = setting.spare_seats,
                      .ways = setting.ways,
                      .presets = layers().presets(setting.options.preset, setting.rules),
                      .warnings = setting.warnings};
    info.ways.map = setting.has_map;
    if constexpr (Wargame<G>)
      info.units = static_cast<int>(std::ranges::count_if(
          setting.roster, [](const RosterEntry& member) { return !member.leader && !member.spare; }));
    fit_switches(info, scenario.has_arrivals);
    return info;
  }

  std::unique_ptr<Battle> start(Archive& file, const Options& options) const override {
    require(!options.apart, "A battle is begun at one device, and then set apart.");
    return std::make_unique<BattleOf<G>>(
        Match<G>(std::make_shared<const Setting>(seated(file, options, options.players.size()))));
  }

  [[nodiscard]] std::unique_ptr<Battle> rearranged(const Battle& battle, int chapter, bool apart,
                                                   std::uint32_t seed) const override {
    return adjutant::rearranged(dynamic_cast<const BattleOf<G>&>(battle), chapter, apart, seed);
  }

  SimulationResult simulate(Archive& file, const Options& options, const SimulationPlan& plan) const override {
    Setting setting = seated(file, options, plan.players.size());
    // The fog is part of such a game, and the computers must play in it.
    setting.options.secret_hands = setting.options.secret_hands || setting.ways.secret_unless_opened;
    return Simulation<G>(setting, plan).run();
  }

  std::unique_ptr<BattleLoader> loader(Archive& setting) const override {
    return std::make_unique<LoaderOf<G>>(game_, setting);
  }

  std::string check_house_rules(Archive& house_rules) const override { return layers().check_house_rules(house_rules); }

  [[nodiscard]] std::optional<FileShapes> shapes() const override {
    if (!Wargame<G>) return std::nullopt;
    Setting blank;
    return FileShapes{shape_of([&](Archive& archive) { blank.scenario.fields(archive); }),
                      shape_of([&](Archive& archive) { blank.rules.fields(archive); })};
  }

  [[nodiscard]] Node rules_under(const RuleChoices& choices) const override {
    return document_of([&](Archive& archive) { layers().layered({}, choices).rules.fields(archive); });
  }

  [[nodiscard]] Fight fight(const FightRequest& request) const override {
    require(Wargame<G>, "{} has no combat, so it has no odds. Try: adjutant simulate {}", capitalised(game_.id),
            game_.intro);
    Fight fight;
    FightForm form(game_, request, fight);
    if constexpr (Wargame<G>) G::fight(form, fight);
    form.note_idle_keys();
    return fight;
  }

 private:
  using Setting = G::Setting;

  [[nodiscard]] const auto& layers() const { return rule_layers<typename Setting::Rules>(game_); }

  /// A game with a "players" switch takes it from the players named.
  Setting seated(Archive& file, Options options, std::size_t players) const {
    const std::vector<SwitchInfo> switches = layers().switches({});
    if (const int varying = index_of(switches, "players"); varying != kNone && players > 0) {
      const auto& counts = switches[varying].values;
      require(index_of(counts, fmt::to_string(players)) != kNone, "{} is for {} to {} players, not {}.",
              capitalised(game_.id), counts.front().id, counts.back().id, players);
      options.switches.try_emplace("players", fmt::to_string(players));
    }
    return read_setting<Setting>(game_, file, options);
  }

  /// Nobody is asked about reinforcements when none is due; and a value called "Seat 2" takes that seat's name.
  static void fit_switches(ScenarioInfo& info, bool has_arrivals) {
    std::vector<std::string> seats = info.seats;
    seats.append_range(info.spare_seats);
    for (PresetInfo& preset : info.presets) {
      std::erase_if(preset.switches, [&](const SwitchInfo& choice) {
        return (choice.id == "reinforcements" && !has_arrivals) || (choice.id == "weather" && !info.ways.weather);
      });
      for (SwitchInfo& choice : preset.switches) {
        for (SwitchInfo::Value& value : choice.values) {
          const long long seat = value.name.starts_with("Seat ") ? parse_integer(value.name.substr(5)).value_or(0) : 0;
          if (seat >= 1 && seat <= std::ssize(seats)) value.name = seats[seat - 1];
        }
      }
    }
  }

  Manifest game_;
};

}  // namespace adjutant
