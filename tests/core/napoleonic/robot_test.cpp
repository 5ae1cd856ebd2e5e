// A robot plays a Table battle, answering only what it is asked, from a map that the Table battle never sees.

#include "core/napoleonic/play/turn_end.hpp"
#include "tests/core/napoleonic/hidden_map.hpp"
#include "tests/core/napoleonic/scenarios.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test {
namespace {

using namespace napoleonic;

/// Tells apart the moments of one combat.
std::array<int, 4> place_in_combat(const State& state) {
  std::array<int, 4> place{state.frames.size(), static_cast<int>(state.frames.back().index())};
  std::visit(
      [&](const auto& frame) {
        if constexpr (requires { frame.stage; }) place[2] = static_cast<int>(frame.stage);
        if constexpr (requires { frame.unit; }) place[3] = frame.unit;
        if constexpr (requires { frame.target; }) place[3] = frame.target;
        if constexpr (requires { frame.leader; }) place[3] = frame.leader;
      },
      state.frames.back());
  return place;
}

struct Seen {
  std::set<Verb> verbs;
  std::set<Fact::Kind> facts;
  std::set<std::string> tactics;
  int combats = 0;
};

class Robot {
 public:
  Robot(std::string_view scenario, Options options, Seen& seen)
      : map_setting_(setting_of<Napoleonic>(scenario, options)), map_(*map_setting_, options.seed), seen_(seen) {
    options.mode = Mode::Table;
    setting_ = setting_of<Napoleonic>(scenario, options);
    state_ = Napoleonic::initial_state(*setting_);
    Napoleonic::resume(*setting_, state_, question_, nullptr);
  }

  void play() {
    // With real cards there is no deal to ask about, so the table is already at its first card.
    bool mid_turn = question_.topic != Topic::PlayCard;
    while (map_.state().winner == kNone) {
      map_.film_turn(film_);
      done_ = combat_ = 0;
      for (; state_.winner == kNone && (mid_turn || question_.topic != Topic::PlayCard); mid_turn = false)
        give(answer());
      compare_with(map_.state());
      mid_turn = true;
    }
    REQUIRE(state_.winner == map_.state().winner);
  }

 private:
  void give(const Answer& answer) {
    CAPTURE(state_.turn, question_.topic, answer.verb, answer.piece, answer.fact.kind, answer.value);
    if (!question_.allows(answer)) FAIL("the table does not offer what the map did");
    seen_.verbs.insert(answer.verb);
    seen_.facts.insert(answer.fact.kind);
    if (answer.verb == Verb::Tactic) seen_.tactics.insert(setting_->card(answer.card).id);
    Napoleonic::apply(*setting_, state_, question_, answer, nullptr);
  }

  void compare_with(const State& map) const {
    CAPTURE(state_.turn);
    REQUIRE(std::ranges::equal(state_.pieces, map.pieces, [](const Piece& a, const Piece& b) {
      return a.blocks == b.blocks && a.status == b.status && a.parked == b.parked;
    }));
    REQUIRE(state_.command == map.command);
    REQUIRE(state_.tactician == map.tactician);
    const Situation table_now{*setting_, state_};
    const Situation map_now{*map_setting_, map};
    REQUIRE(std::pair(table_now.score(0), table_now.score(1)) == std::pair(map_now.score(0), map_now.score(1)));
  }

  template <class Predicate>
  [[nodiscard]] std::size_t find_from(std::size_t first, Predicate predicate) const {
    return std::find_if(film_.begin() + static_cast<std::ptrdiff_t>(first), film_.end(), predicate) - film_.begin();
  }

  [[nodiscard]] std::size_t next_fight() const {
    return find_from(done_, [](const Moment& moment) {
      return moment.topic == Topic::Declare &&
             (moment.answer.verb == Verb::Fight || moment.answer.verb == Verb::Announce);
    });
  }

  /// The moment of the present combat that matches the table's, if the map had one.
  const Moment* same_moment() {
    const std::size_t found = find_from(
        combat_, [&](const Moment& moment) { return place_in_combat(moment.state) == place_in_combat(state_); });
    if (found >= next_fight()) return nullptr;
    combat_ = found;
    return &film_[found];
  }

  /// A card that the map's player played at a question of this topic, in the same place, and that the table now offers.
  [[nodiscard]] const Answer* card_played_at(Topic topic, std::size_t first) const {
    const std::size_t found = find_from(first, [&](const Moment& moment) {
      return moment.topic == topic && moment.answer.verb == Verb::Tactic && question_.allows(moment.answer);
    });
    return found < next_fight() ? &film_[found].answer : nullptr;
  }

  [[nodiscard]] Answer tell(const Fact& fact, const State& map) const {
    return {.verb = Verb::Tell, .fact = fact, .value = static_cast<std::int16_t>(measure({*map_setting_, map}, fact))};
  }

  Answer as_on_the_map() {
    // A question with one answer is never put to the table, but the film has it.
    done_ = find_from(done_, [&](const Moment& moment) {
      return moment.topic == question_.topic && moment.state.command.hands == state_.command.hands &&
             std::ranges::equal(moment.state.pieces, state_.pieces, {}, &Piece::blocks, &Piece::blocks) &&
             moment.state.frames.back() == state_.frames.back();
    });
    return film_.at(done_++).answer;
  }

  [[nodiscard]] Answer objectives() const {
    const auto holds = [&](PieceId unit) {
      return map_setting_->tiles[map_.state().pieces[unit].hex].objective[setting_->side(unit)];
    };
    for (const auto& holder : state_.find<ObjectivesFrame>()->holders) {
      if (holds(holder.unit) != holder.objective) return {.verb = Verb::Vacate, .piece = holder.unit};
    }
    for (const Answer& option : question_.options) {
      if (option.verb == Verb::Hold && holds(option.piece) == option.value) return option;
    }
    return {};
  }

  Answer attacks() {
    const std::size_t fight = next_fight();
    const std::size_t deed = find_from(done_, [](const Moment& moment) {
      const Verb verb = moment.answer.verb;
      return (moment.topic == Topic::Moves || moment.topic == Topic::Attacks) &&
             (verb == Verb::LeaveSquare || verb == Verb::Tactic || verb == Verb::ShiftLeader);
    });
    if (deed < fight) {
      done_ = deed + 1;
      Answer answer = film_[deed].answer;
      if (is_turn_end_tactic(*setting_, answer)) answer.piece = kNone;
      return answer;
    }
    const auto last_choice = std::find_if(film_.rend() - static_cast<std::ptrdiff_t>(fight), film_.rend(),
                                          [](const Moment& moment) { return moment.topic == Topic::Attacks; });
    const State& map = last_choice->state;
    for (const Answer& option : question_.options) {
      if (option.verb == Verb::Vacate && map.pieces[option.piece].objective == kNone) return option;
    }
    compare_with(map);
    return attack_at(fight);
  }

  [[nodiscard]] Answer attack_at(std::size_t fight) const {
    if (fight == film_.size()) return {};
    const CombatFrame& combat = *film_[fight].state.find<CombatFrame>();
    if (combat.bonus != (question_.topic == Topic::BonusAttack)) return {};
    return {.verb = Verb::Attack, .piece = combat.attacker, .target = combat.target};
  }

  Answer declaration() {
    const std::size_t fight = next_fight();
    const State& map = film_.at(fight).state;
    for (const Answer& option : question_.options) {
      if (option.verb != Verb::Tell || option != tell(option.fact, map)) continue;
      if (!Napoleonic::choice(*setting_, {state_}, question_, option, 0).current) return option;
    }
    const auto& guns = map.find<CombatFrame>()->guns;
    const int joined_so_far = state_.find<CombatFrame>()->guns.size();
    if (joined_so_far < guns.size()) return {.verb = Verb::JoinGuns, .piece = guns[joined_so_far]};
    if (const Answer* card = card_played_at(Topic::Declare, done_)) return *card;
    compare_with(map);
    done_ = combat_ = fight + 1;
    ++seen_.combats;
    return film_[fight].answer;
  }

  [[nodiscard]] Answer flight(const Moment& moment) const {
    const int crossed = state_.find<FlightFrame>()->gauntlet.size();
    if (moment.answer.verb != Verb::Trapped) {
      const auto& gauntlet = std::next(&moment)->state.find<FlightFrame>()->gauntlet;
      if (crossed < gauntlet.size()) return {.verb = Verb::PassThrough, .piece = gauntlet[crossed]};
    }
    return {.verb = moment.answer.verb, .piece = moment.answer.piece};
  }

  Answer answer() {
    if (question_.by_chance()) return chance_answer<Napoleonic>(question_, setting_->options.seed);
    // A table has these two cards on other questions than a map does.
    const bool advancing = question_.topic == Topic::Advance || question_.topic == Topic::BonusAttack;
    if (advancing || question_.topic == Topic::Fact) {
      if (const Answer* card = card_played_at(advancing ? Topic::Advance : Topic::IgnoreFlags, combat_)) return *card;
    }
    switch (question_.topic) {
      case Topic::SecondCard:
      case Topic::Copy:
      case Topic::Swap:
      case Topic::Conference:
      case Topic::PlayCard:
      case Topic::KeepCard:
      case Topic::Rally:
        return as_on_the_map();
      case Topic::Objectives:
        return objectives();
      case Topic::Attacks:
        return attacks();
      case Topic::BonusAttack:
        return attack_at(next_fight());
      case Topic::Declare:
        return declaration();
      default:
        break;
    }
    const Moment* moment = same_moment();
    if (question_.topic == Topic::Advance) {
      if (moment != nullptr && moment->answer.verb == Verb::Tactic) ++moment;
      return moment == nullptr ? Answer{} : Answer{.verb = moment->answer.verb, .piece = moment->answer.piece};
    }
    if (moment == nullptr) throw std::logic_error("the table asks what the map never needed");
    if (question_.topic == Topic::Fact) return tell(question_.options[0].fact, moment->state);
    return question_.topic == Topic::Flight ? flight(*moment) : moment->answer;
  }

  std::shared_ptr<const Setting> map_setting_;
  std::shared_ptr<const Setting> setting_;
  HiddenMap map_;
  Seen& seen_;
  State state_;
  Question question_;
  std::vector<Moment> film_;
  std::size_t done_ = 0;    ///< The table has caught up with the film to here.
  std::size_t combat_ = 0;  ///< Where the present combat begins.
};

Seen play_seeds(std::initializer_list<std::string_view> scenarios, std::uint32_t seeds) {
  Seen seen;
  for (const std::string_view scenario : scenarios) {
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
      CAPTURE(seed, scenario.substr(0, 80));
      Robot(scenario,
            {.seed = seed,
             .preset = seed % 2 == 0 ? "house" : "published",
             .secret_hands = seed % 3 == 0,
             .real_cards = seed % 7 == 0},
            seen)
          .play();
    }
  }
  return seen;
}

Seen play_base_game(std::uint32_t seeds) {
  return play_seeds({built_in_scenario("napoleonic-intro"), built_in_scenario("peninsular-ridge"), kCrowdedField},
                    seeds);
}

Seen play_tactician_module(std::uint32_t seeds) {
  return play_seeds({built_in_scenario("talavera"), crowded_tactician_field()}, seeds);
}

TEST_CASE("Table and Map agree on strengths, hands and score after every combat, over 50 seeds", "[robot]") {
  const Seen seen = play_base_game(50);
  // The agreement means little unless the hard cases came up.
  for (const Verb verb : {Verb::Hold, Verb::Vacate, Verb::Rally, Verb::LeaveSquare, Verb::JoinGuns, Verb::Tactic,
                          Verb::Retire, Verb::FormSquare, Verb::IgnoreFlags, Verb::LeaveField, Verb::PassThrough}) {
    CAPTURE(verb);
    CHECK(seen.verbs.contains(verb));
  }
  CHECK(seen.facts.size() == static_cast<std::size_t>(Fact::Kind::RetreatRoom) + 1);
}

TEST_CASE("Table and Map agree at Talavera and with every Tactician card, over 50 seeds", "[robot]") {
  const Seen seen = play_tactician_module(50);
  CHECK(seen.tactics.size() == 27);
  CHECK(seen.facts.contains(Fact::Kind::OrderedBy));
}

TEST_CASE("Table and Map agree over 400 seeds", "[robot][.full]") {
  CHECK(play_base_game(400).combats > 0);
  CHECK(play_tactician_module(400).combats > 0);
}

}  // namespace
}  // namespace adjutant::test
