#pragma once

#include "core/engine/module.hpp"
#include "core/engine/simulate.hpp"

namespace adjutant {

template <Game G>
class LoaderOf final : public BattleLoader {
 public:
  explicit LoaderOf(Archive& archive) { G::setting_record(archive, "setting", *setting_); }

  void read_chapter(Archive& archive) override {
    Chapter<G>& chapter = chapters_.emplace_back();
    chapter.revised = revised_;
    chapter.record(archive, *setting_, count_);
    G::check(in_force<G>(*setting_, chapter.revised), chapter.start);
    revised_ = chapter.revised_at_end();
  }

  std::unique_ptr<Battle> read_present(Archive& archive) override {
    typename G::State state{};
    G::state_record(archive, "present", in_force<G>(*setting_, revised_), state);
    G::check(in_force<G>(*setting_, revised_), state);
    if (chapters_.empty() || G::turn(chapters_.back().start) != G::turn(state)) {
      throw InputError("Its history does not lead to its present turn.");
    }
    return std::make_unique<BattleOf<G>>(Match<G>(std::move(setting_), std::move(chapters_), state));
  }

 private:
  std::shared_ptr<typename G::Setting> setting_ = std::make_shared<typename G::Setting>();
  std::vector<Chapter<G>> chapters_;
  Revised<G> revised_;
  JournalCount count_;
};

/// Games that share their code differ in their Edition: its id, and how it reads files and works out odds.
template <Game G, class Edition = G>
class ModuleOf final : public GameModule {
 public:
  [[nodiscard]] std::string_view id() const override { return Edition::kId; }

  ScenarioInfo describe(Archive& scenario) const override {
    // Any scenario can be played at a table; only some have a map.
    return G::describe(Edition::read_setting(scenario, {.mode = Mode::Table}));
  }

  std::unique_ptr<Battle> start(Archive& scenario, const Options& options) const override {
    auto setting = std::make_shared<const typename G::Setting>(seated(scenario, options, options.players.size()));
    return std::make_unique<BattleOf<G>>(Match<G>(std::move(setting)));
  }

  SimulationResult simulate(Archive& scenario, const Options& options, const SimulationPlan& plan) const override {
    return adjutant::simulate<G>(seated(scenario, options, plan.players.size()), plan);
  }

  std::unique_ptr<BattleLoader> loader(Archive& setting) const override {
    return std::make_unique<LoaderOf<G>>(setting);
  }

  std::string check_house_rules(Archive& house_rules) const override { return Edition::check_house_rules(house_rules); }

  [[nodiscard]] std::optional<Blueprint> blueprint() const override {
    if constexpr (Wargame<G>) {
      typename G::Setting blank;
      return Blueprint{shape_of([&](Archive& archive) { blank.scenario.fields(archive); }),
                       shape_of([&](Archive& archive) { blank.rules.fields(archive); }), [](const Options& options) {
                         return document_of([&](Archive& archive) { Edition::layered_rules(options).fields(archive); });
                       }};
    }
    return std::nullopt;
  }

  [[nodiscard]] Odds odds(std::map<std::string, std::string> keys, const Options& options) const override {
    return Edition::odds(std::move(keys), options);
  }

 private:
  /// A game for a varying number takes it from the players named.
  static G::Setting seated(Archive& scenario, const Options& options, std::size_t players) {
    if constexpr (requires(Options changed) { Edition::seat_players(changed, 0); }) {
      Options changed = options;
      if (players > 0) Edition::seat_players(changed, static_cast<int>(players));
      return Edition::read_setting(scenario, changed);
    } else {
      return Edition::read_setting(scenario, options);
    }
  }
};

}  // namespace adjutant
