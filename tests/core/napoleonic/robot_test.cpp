// A robot plays a Table battle, answering only what it is asked, from a map that the Table battle never sees.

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
      film_ = map_.film_turn();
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
    Napoleonic::apply(*setting_, state_, question_, answer, nullptr);
  }

  void compare_with(const State& map) const {
    CAPTURE(state_.turn);
    REQUIRE(std::ranges::equal(state_.pieces, map.pieces, [](const Piece& a, const Piece& b) {
      return a.blocks == b.blocks && a.status == b.status && a.parked == b.parked;
    }));
    REQUIRE(state_.hands == map.hands);
    const Situation table_now{*setting_, state_};
    const Situation map_now{*map_setting_, map};
    REQUIRE(std::pair(table_now.score(0), table_now.score(1)) == std::pair(map_now.score(0), map_now.score(1)));
  }

  template <class Predicate>
  [[nodiscard]] std::size_t find_from(std::size_t first, Predicate predicate) const {
    return std::find_if(film_.begin() + static_cast<std::ptrdiff_t>(first), film_.end(), predicate) - film_.begin();
  }

  [[nodiscard]] std::size_t next_fight() const {
    return find_from(done_, [](const Moment& moment) { return moment.answer.verb == Verb::Fight; });
  }

  /// The moment of the present combat that matches the table's, if the map had one.
  [[nodiscard]] const Moment* same_moment() const {
    const std::size_t found = find_from(
        combat_, [&](const Moment& moment) { return place_in_combat(moment.state) == place_in_combat(state_); });
    return found < next_fight() ? &film_[found] : nullptr;
  }

  [[nodiscard]] Answer tell(const Fact& fact, const State& map) const {
    return {.verb = Verb::Tell, .fact = fact, .value = static_cast<std::int16_t>(measure({*map_setting_, map}, fact))};
  }

  Answer as_on_the_map() {
    // A question with one answer is never put to the table, but the film has it.
    done_ = find_from(done_, [&](const Moment& moment) {
      return moment.topic == question_.topic && moment.state.hands == state_.hands &&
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
    const std::size_t square =
        find_from(done_, [](const Moment& moment) { return moment.answer.verb == Verb::LeaveSquare; });
    if (square < fight) {
      done_ = square + 1;
      return film_[square].answer;
    }
    const State& map =
        film_.at(find_from(done_, [](const Moment& moment) { return moment.topic == Topic::Attacks; })).state;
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
    switch (question_.topic) {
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

Seen play_seeds(std::uint32_t seeds) {
  Seen seen;
  for (const std::string_view scenario :
       {built_in_scenario("napoleonic-intro"), built_in_scenario("peninsular-ridge"), kCrowdedField}) {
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

TEST_CASE("Table and Map agree on strengths, hands and score after every combat, over 50 seeds", "[robot]") {
  const Seen seen = play_seeds(50);
  // The agreement means little unless the hard cases came up.
  for (const Verb verb : {Verb::Hold, Verb::Vacate, Verb::Rally, Verb::LeaveSquare, Verb::JoinGuns, Verb::FirstStrike,
                          Verb::Retire, Verb::FormSquare, Verb::IgnoreFlags, Verb::LeaveField, Verb::PassThrough}) {
    CAPTURE(verb);
    CHECK(seen.verbs.contains(verb));
  }
  CHECK(seen.facts.size() == static_cast<std::size_t>(Fact::Kind::RetreatRoom) + 1);
}

TEST_CASE("Table and Map agree over 500 seeds", "[robot][.full]") { CHECK(play_seeds(500).combats > 0); }

}  // namespace
}  // namespace adjutant::test
