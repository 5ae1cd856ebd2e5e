#pragma once

#include "core/engine/simulation.hpp"
#include "core/games/apart_rearranged.hpp"

namespace adjutant {

/// Takes any legal answer. It has a generator of its own, so its choices never shift the dice.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint32_t seed) : generator_(ChanceKey{.turn = -1}.generator(seed)) {}

  template <class Question>
  const auto& answer(const Question& question) {
    return question.options[generator_.below(question.for_computers())];
  }

 private:
  Generator generator_;
};

/// By side. Throws InputError unless the plan names one for each, who can play with nobody to look at a table.
inline std::vector<Player> players_in(const SimulationPlan& plan, int sides, bool at_table) {
  require(plan.players.empty() || std::ssize(plan.players) == sides,
          "Name one player for each of the {} sides, not {}.", sides, plan.players.size());
  std::vector<Player> players(sides, Player::Random);
  for (std::size_t side = 0; side < plan.players.size(); ++side) {
    players[side] = player_named(plan.players[side], Player::Random);
    require(!at_table || players[side] == Player::Random,
            "At a table, {} needs a person to move for it. Simulate on the map, if the scenario has one.",
            plan.players[side]);
  }
  return players;
}

/// The players of one simulated game. They choose as they would in a battle on the page with the same seed.
template <Game G>
class Contestants {
 public:
  Contestants(const G::Setting& setting, const std::vector<Player>& players, int effort, std::uint32_t seed)
      : setting_(setting), players_(players), seed_(seed), random_(seed), computers_(effort) {}

  const G::Answer& answer(const G::State& state, const G::Question& question) {
    const Player player = players_[setting_.seat_sides[question.seat]];
    if (player == Player::Random || question.source != Source::Choice) return random_.answer(question);
    if (state.turn != turn_) choices_made_.clear();
    turn_ = state.turn;
    if (question.seat >= std::ssize(choices_made_)) choices_made_.resize(question.seat + 1);
    const Generator generator = mind_generator(seed_, turn_, question.seat, choices_made_[question.seat]++);
    return question.options[think_through(computers_.consider(setting_, state, question, player, generator))];
  }

 private:
  const G::Setting& setting_;
  const std::vector<Player>& players_;
  std::uint32_t seed_;
  RandomPlayer random_;
  ComputerPlayers<G> computers_;
  int turn_ = 0;
  std::vector<int> choices_made_;  ///< In this turn, by seat.
};

template <Game G>
class Simulation {
 public:
  Simulation(const G::Setting& setting, const SimulationPlan& plan)
      : setting_(setting),
        plan_(plan),
        players_(players_in(plan, setting.sides(), setting.options.mode == Mode::Table)),
        result_{.wins = std::vector<int>(players_.size())} {}

  SimulationResult run() && {
    for (int game = 0; game < plan_.games; ++game) {
      const std::uint32_t seed = setting_.options.seed + static_cast<std::uint32_t>(game);
      if (plan_.apart) {
        play_apart(seed);
      } else if (plan_.each || (plan_.keep_last && game + 1 == plan_.games)) {
        play_with_journal(seed);
      } else {
        play(seed);
      }
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool goes_on(const G::State& state) const { return !state.over() && state.turn <= plan_.max_turns; }

  void play(std::uint32_t seed) {
    Contestants<G> players(setting_, players_, plan_.effort, seed);
    auto state = G::initial_state(setting_);
    G::resume(setting_, state, question_, nullptr);
    for (; goes_on(state); ++result_.answers) {
      const auto answer = question_.by_chance() ? chance_answer<G>(question_, seed) : players.answer(state, question_);
      G::apply(setting_, state, question_, answer, nullptr);
    }
    count(state);
  }

  /// The battle has a person in every seat, so that whoever opens it can take it back and play on.
  void play_with_journal(std::uint32_t seed) {
    auto seeded = std::make_shared<typename G::Setting>(setting_);
    seeded->options.seed = seed;
    seeded->options.players.clear();
    Match<G> match(std::move(seeded));
    Contestants<G> players(setting_, players_, plan_.effort, seed);
    while (goes_on(match.state())) match.answer(players.answer(match.state(), match.question()));
    count(match.state());
    for (const Chapter<G>& chapter : match.chapters())
      result_.answers += std::ranges::count(chapter.entries, EntryKind::Answer, &Entry<G>::kind);
    auto battle = std::make_unique<BattleOf<G>>(std::move(match));
    if (plan_.each) plan_.each(*battle);
    if (plan_.keep_last) result_.last = std::move(battle);
  }

  /// A device for each side. That of the side which is asked first sends the invitation.
  [[nodiscard]] std::vector<std::unique_ptr<ApartBattle<G>>> seated_devices(std::uint32_t seed) const {
    const BattleOf<G> together{Match<G>(std::make_shared<typename G::Setting>(setting_))};
    std::vector<std::unique_ptr<ApartBattle<G>>> devices;
    for (int later = 0; later < setting_.sides(); ++later) {
      auto& device = devices.emplace_back(dynamic_cast<ApartBattle<G>*>(rearranged(together, 0, true, seed).release()));
      const int host = device->match().question().seat;
      const int side = (setting_.seat_sides[host] + later) % setting_.sides();
      const auto is_of_side = [&](int seat) { return setting_.seat_sides[seat] == side; };
      device->change([&](Correspondence& correspondence) {
        correspondence.agree_to({.origin = device->origin(), .host = host, .players = setting_.sides()});
        correspondence.take_seats(
            ids<int>(setting_.seats()) | std::views::filter(is_of_side) | std::ranges::to<std::vector>(),
            crypto::digest({fmt::format("{} {}", seed, side)}));
      });
    }
    return devices;
  }

  void play_apart(std::uint32_t seed) {
    auto devices = seated_devices(seed);
    auto& host = *devices.front();
    Contestants<G> players(host.match().setting(), players_, plan_.effort, seed);
    const auto has_work = [](const auto& device) {
      return device->due() == Due::Move || device->due() == Due::Sending;
    };
    for (auto busy = devices.begin(); busy != devices.end(); busy = std::ranges::find_if(devices, has_work)) {
      ApartBattle<G>& device = **busy;
      if (device.match().state().turn > plan_.max_turns && !device.match().over()) break;
      while (device.due() == Due::Move && goes_on(device.match().state()))
        device.answer(typename G::Answer(players.answer(device.shown_state(), device.question())));
      if (device.due() == Due::Move) break;
      device.seal(false);
      ++result_.letters;
      for (const auto& other : devices) {
        if (other != *busy) other->take(device.correspondence().news());
      }
    }
    count(host.match().state());
    result_.turns += host.match().state().turn;
    for (const Chapter<G>& chapter : host.match().chapters())
      result_.answers += std::ranges::count(chapter.entries, EntryKind::Answer, &Entry<G>::kind);
    if (plan_.each) plan_.each(host);
    if (plan_.keep_last) result_.last = std::move(devices.front());
  }

  void count(const G::State& state) {
    if (!state.over()) return;
    ++result_.finished;
    ++(state.winner == kNone ? result_.draws : result_.wins[state.winner]);
  }

  const G::Setting& setting_;
  const SimulationPlan& plan_;
  std::vector<Player> players_;
  SimulationResult result_;
  G::Question question_;
};

}  // namespace adjutant
