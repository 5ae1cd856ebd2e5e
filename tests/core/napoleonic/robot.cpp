#include "tests/core/napoleonic/robot.hpp"

#include <catch_amalgamated.hpp>

#include "core/games/command_hex/play/turn.hpp"
#include "tests/core/napoleonic/hidden_map.hpp"

namespace adjutant::test {
namespace {

using namespace command_hex;

/// Tells apart the moments of one combat.
std::array<int, 5> place_in_combat(const State& state) {
  std::array<int, 5> place{state.frames.size(), static_cast<int>(state.frames.back().index())};
  std::visit(
      [&](const auto& frame) {
        if constexpr (requires { frame.stage; }) place[2] = static_cast<int>(frame.stage);
        if constexpr (requires { frame.unit; }) place[3] = frame.unit;
        if constexpr (requires { frame.target; }) place[3] = frame.target;
        if constexpr (requires { frame.leader; }) place[3] = frame.leader;
        if constexpr (requires { frame.purpose; }) place[4] = static_cast<int>(frame.purpose);
        if constexpr (requires { frame.caught; }) place[3] = frame.caught.size();
      },
      state.frames.back());
  return place;
}

class Robot {
 public:
  Robot(const Setting& map, const Setting& table, Seen& seen)
      : map_setting_(&map),
        setting_(&table),
        map_(map, map.options.seed),
        seen_(seen),
        state_(CommandHex::initial_state(table)) {
    CommandHex::resume(*setting_, state_, question_, nullptr);
  }

  void play() {
    // With real cards there is no deal to ask about, so the table is already at its first card.
    bool mid_turn = question_.topic != Topic::PlayCard;
    while (!map_.state().over()) {
      map_.film_turn(film_);
      done_ = combat_ = told_ = 0;
      for (; !state_.over() && (mid_turn || question_.topic != Topic::PlayCard); mid_turn = false) give(answer());
      compare_with(map_.state());
      // A table hears who has reloaded only as the turn ends.
      if (!state_.over())
        REQUIRE(std::ranges::equal(state_.pieces, map_.state().pieces, {}, &Piece::unloaded, &Piece::unloaded));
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
    CommandHex::apply(*setting_, state_, question_, answer, nullptr);
  }

  void compare_with(const State& map) const {
    CAPTURE(state_.turn);
    REQUIRE(std::ranges::equal(state_.pieces, map.pieces, [](const Piece& a, const Piece& b) {
      return a.blocks == b.blocks && a.status == b.status && a.parked == b.parked && a.changed == b.changed;
    }));
    REQUIRE(state_.command == map.command);
    REQUIRE(state_.tactician == map.tactician);
    CAPTURE(state_.awards[0].count, map.awards[0].count);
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

  /// Of a unit that has come to an award's place on the map, or left it; or null.
  [[nodiscard]] const Answer* news_of_stations(const State& map) const {
    for (const bool leaving : {true, false}) {
      for (const Answer& option : question_.options) {
        if (option.verb != Verb::Station) continue;
        const bool there = map_setting_->awards[option.value].covers(map.pieces[option.piece].hex);
        if (there != leaving && state_.pieces[option.piece].is_stationed(option.value) == leaving) return &option;
      }
    }
    return nullptr;
  }

  [[nodiscard]] Answer objectives() const {
    if (const Answer* news = news_of_stations(map_.state())) return *news;
    const auto holds = [&](PieceId unit) {
      return map_setting_->objective_at(map_.state().pieces[unit].hex, setting_->side(unit));
    };
    for (const auto& holder : state_.find<ObjectivesFrame>()->holders) {
      if (holds(holder.unit) != holder.objective) return {.verb = Verb::Vacate, .piece = holder.unit};
    }
    for (const Answer& option : question_.options) {
      if (option.verb == Verb::Hold && holds(option.piece) == option.value) return option;
    }
    return {};
  }

  [[nodiscard]] Answer reloads() const {
    const auto reloading = [](const Moment& moment) { return moment.state.find<ReloadFrame>() != nullptr; };
    const State& map = film_.at(find_from(0, reloading)).state;
    for (const Answer& option : question_.options) {
      if (option.verb != Verb::Reload) continue;
      const bool reloads = waits_to_reload({*map_setting_, map}, option.piece);
      if (reloads == (option.value != 0) && reloads != waits_to_reload({*setting_, state_}, option.piece))
        return option;
    }
    return {};
  }

  [[nodiscard]] Answer caught_in_blast() const {
    const auto splinters = [](const Moment& moment) {
      const auto* blast = moment.state.find<BlastFrame>();
      return blast != nullptr && blast->stage == BlastFrame::Stage::Splinters;
    };
    for (const PieceId unit : film_.at(find_from(0, splinters)).state.find<BlastFrame>()->caught) {
      if (!state_.find<BlastFrame>()->caught.contains(unit)) return {.verb = Verb::Caught, .piece = unit};
    }
    return {};
  }

  Answer ground_gained_or_given(const Moment* moment) {
    // A table cannot know that a leader or earthworks have halted the unit.
    if (moment == nullptr) return question_.allows({}) ? Answer{} : question_.options[0];
    if (moment->answer.verb == Verb::Tactic) ++moment;
    if (moment->answer.verb == Verb::Rein) ++combat_;
    return {.verb = moment->answer.verb, .piece = moment->answer.piece};
  }

  Answer attacks() {
    const std::size_t fight = next_fight();
    const std::size_t deed = find_from(done_, [](const Moment& moment) {
      const Verb verb = moment.answer.verb;
      return (moment.topic == Topic::Moves || moment.topic == Topic::Attacks) &&
             (verb == Verb::LeaveSquare || verb == Verb::Change || verb == Verb::Tactic || verb == Verb::ShiftLeader);
    });
    if (deed < fight) {
      done_ = deed + 1;
      Answer answer = film_[deed].answer;
      if (is_turn_end_tactic(*setting_, answer)) answer.piece = kNone;
      return answer;
    }
    const auto last_choice = std::find_if(film_.rend() - static_cast<std::ptrdiff_t>(fight), film_.rend(),
                                          [](const Moment& moment) { return moment.topic == Topic::Attacks; });
    const bool won_by_move = fight == film_.size() && map_.state().over() && film_.back().answer.verb == Verb::Move;
    const State& map = won_by_move || last_choice == film_.rend() ? map_.state() : last_choice->state;
    for (const Answer& option : question_.options) {
      if (option.verb == Verb::Vacate && map.pieces[option.piece].objective == kNone) return option;
    }
    // In the order in which they came about, since a majority that is lost for a moment stays lost.
    for (told_ = std::max(told_, done_); told_ < fight; ++told_) {
      if (film_[told_].topic != Topic::Moves && film_[told_].topic != Topic::Attacks) continue;
      if (const Answer* news = news_of_stations(film_[told_].state)) return *news;
    }
    if (const Answer* news = map.over() ? news_of_stations(map) : nullptr) return *news;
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
      if (!CommandHex::choice(*setting_, {state_}, question_, option, 0).current) return option;
    }
    const auto& guns = map.find<CombatFrame>()->guns;
    const int joined_so_far = state_.find<CombatFrame>()->guns.size();
    if (joined_so_far < guns.size()) return {.verb = Verb::JoinGuns, .piece = guns[joined_so_far]};
    if (map.find<CombatFrame>()->caracole != state_.find<CombatFrame>()->caracole) return {.verb = Verb::Caracole};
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
    if (question_.by_chance()) return chance_answer<CommandHex>(question_, setting_->options.seed);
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
      case Topic::Reload:
        return reloads();
      case Topic::Caught:
        return caught_in_blast();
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
    if (question_.topic == Topic::Advance || question_.topic == Topic::Withdraw) return ground_gained_or_given(moment);
    if (moment == nullptr) throw std::logic_error("the table asks what the map never needed");
    if (question_.topic == Topic::Fact) return tell(question_.options[0].fact, moment->state);
    return question_.topic == Topic::Flight ? flight(*moment) : moment->answer;
  }

  const Setting* map_setting_;
  const Setting* setting_;
  HiddenMap map_;
  Seen& seen_;
  State state_;
  Question question_;
  std::vector<Moment> film_;
  std::size_t done_ = 0;    ///< The table has caught up with the film to here.
  std::size_t combat_ = 0;  ///< Where the present combat begins.
  std::size_t told_ = 0;    ///< It knows who was on each award's place up to here.
};

}  // namespace

void play_table_against_map(const Setting& map, const Setting& table, Seen& seen) { Robot(map, table, seen).play(); }

}  // namespace adjutant::test
