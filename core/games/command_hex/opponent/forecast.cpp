// The odds of an attack, from its declaration to the battle back.

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/words/phrases.hpp"
#include "core/opponent/memo.hpp"
#include "core/wargame/outcome_walk.hpp"

namespace adjutant::command_hex {
namespace {

using Moment = CombatMoment<CommandHex>;

class Fight {
 public:
  struct Key {
    Topic topic = Topic::None;
    FixedVector<Frame, 8> frames;
    /// Where the two units stand, and the leaders who began with them.
    std::array<Hex, 4> hexes{};
    int leaders_lost = 0;

    bool operator==(const Key&) const = default;
  };

  Fight(const Setting& setting, const State& start, std::array<PieceId, 2> parties)
      : setting_(setting), parties_(parties) {
    for (int party = 0; party < 2; ++party) {
      blocks_[party] = start.pieces[parties[party]].blocks;
      if (start.on_map) leaders_[party] = Situation{setting, start}.leader_with(parties[party]);
    }
  }

  void apply(Moment& moment, const Answer& answer) {
    events_.clear();
    const Step step{setting_, moment.state, moment.question, &events_};
    give(step, answer);
    run_on(step, Until::CombatEnds);
    for (int party = 0; party < 2; ++party) {
      const Piece& piece = moment.state.pieces[parties_[party]];
      const auto gives_ground = [&](const Event& event) {
        return event.piece == parties_[party] &&
               (event.kind == Happening::FellBack || event.kind == Happening::LeaderFled ||
                event.kind == Happening::LeaderLeftField);
      };
      Fate& fate = moment.fates[party];
      fate.lost = piece.status == Status::LeftField ? 0 : blocks_[party] - piece.blocks;
      fate.destroyed = piece.status == Status::Lost;
      fate.retreated = fate.retreated || std::ranges::any_of(events_, gives_ground);
    }
  }

  /// The first option is always the plain one: to stand, to ignore all that may be ignored, or the likeliest fact.
  Answer assumed(const Moment& moment) {
    const Question& question = moment.question;
    const Answer& answer = question.options.front();
    if (question.topic == Topic::IgnoreFlags) ignores_flags_ = true;
    if (question.topic == Topic::React) may_retire_ = may_retire_ || question.allows({.verb = Verb::Retire});
    if (answer.verb == Verb::Tell) facts_assumed_.set(static_cast<std::size_t>(answer.fact.kind));
    return answer;
  }

  [[nodiscard]] Key key(const Moment& moment) const {
    Key key{.topic = moment.question.topic, .frames = moment.state.frames};
    for (int party = 0; party < 2; ++party) {
      key.hexes[party] = moment.state.pieces[parties_[party]].hex;
      if (leaders_[party] == kNone) continue;
      const Piece& leader = moment.state.pieces[leaders_[party]];
      key.hexes[2 + party] = leader.in_play() ? leader.hex : Hex{kNone};
      key.leaders_lost += leader.status == Status::Lost ? 1 : 0;
    }
    return key;
  }

  static std::uint64_t hash(const Moment& moment) {
    MemoKey hash;
    for (const Frame& frame : moment.state.frames) {
      if (const auto* strike = std::get_if<StrikeFrame>(&frame)) hash.add(strike->hits, 7).add(strike->flags, 7);
    }
    if (const auto* combat = moment.state.find<CombatFrame>()) {
      for (const StrikeFrame& strike : combat->clash) hash.add(strike.hits, 7).add(strike.flags, 7);
    }
    return hash.bits();
  }

  /// Once the walk is done.
  [[nodiscard]] std::vector<std::string> assumptions(const Situation& now, bool melee, bool may_react) const {
    std::vector<std::string> reactions;
    if (may_react && melee && now.is(parties_[0], Trait::Mounted) && could_form_square(now, parties_[1]))
      reactions.emplace_back(setting_.word("form_square"));
    if (may_retire_) reactions.emplace_back("retire");
    std::vector<std::string> facts;
    const auto note = [&](Fact::Kind kind, const char* words) {
      if (facts_assumed_[static_cast<std::size_t>(kind)]) facts.emplace_back(words);
    };
    note(Fact::Kind::Supported, "friends in support");
    note(Fact::Kind::RetreatRoom, "room to fall back");
    note(Fact::Kind::WorksFace, "earthworks facing the enemy");
    note(Fact::Kind::LeaderWith, "no leader");
    std::vector<std::string> sentences;
    if (!reactions.empty()) sentences.push_back(fmt::format("The defenders do not {}.", listed(reactions, "or")));
    if (!facts.empty()) sentences.push_back(fmt::format("Taken for granted: {}.", listed(facts)));
    if (facts_assumed_[static_cast<std::size_t>(Fact::Kind::Continuing)])
      sentences.emplace_back("It is a fresh melee.");
    if (ignores_flags_) sentences.emplace_back("Flags are ignored where they can be.");
    sentences.emplace_back(melee ? "No further card is played, and no bonus attack is counted."
                                 : "No further card is played.");
    return sentences;
  }

 private:
  const Setting& setting_;
  std::array<PieceId, 2> parties_;
  std::array<int, 2> blocks_{};
  std::array<PieceId, 2> leaders_{kNone, kNone};
  std::vector<Event> events_;
  std::bitset<16> facts_assumed_;
  bool ignores_flags_ = false;
  bool may_retire_ = false;
};

Forecast forecast_from(const Setting& setting, const Moment& start, const Answer& answer, bool melee, int shares) {
  Forecast forecast{.melee = melee, .losses = "Blocks lost", .retreat = "Fall back", .destroyed = "Destroyed"};
  const CombatFrame& combat = *start.state.find<CombatFrame>();
  const std::array parties{combat.attacker, combat.target};
  for (int party = 0; party < 2; ++party)
    forecast.parties[party] = {piece_name(setting, parties[party]), setting.side(parties[party])};

  Fight fight(setting, start.state, parties);
  OutcomeWalk<CommandHex, Fight>(fight, shares).forecast(start, answer, forecast);
  const bool may_react = start.question.topic == Topic::Declare;
  forecast.assumptions.append_range(fight.assumptions({setting, start.state}, melee, may_react));
  return forecast;
}

/// From a choice to stand, form square, retire or ignore flags, to the end of the combat.
std::optional<Forecast> forecast_of_defence(const Setting& setting, const View& view, const Question& question,
                                            const Answer& answer) {
  const auto* combat = view.known.find<CombatFrame>();
  if (combat == nullptr || answer.verb == Verb::Tactic) return std::nullopt;
  const auto start = std::make_unique<Moment>(view.known, question);
  for (const Deck deck : {Deck::Command, Deck::Tactician}) start->state.cards(deck).hands = {};
  // A square ties up a card. This one cannot be played in a combat.
  const int idle = index_where(setting.rules.cards,
                               [](const Card& card) { return card.deck == Deck::Command && !card.is_reaction(); });
  if (idle == kNone) return std::nullopt;
  start->state.command.hands[question.seat][static_cast<CardId>(idle)] = 1;
  Forecast forecast = forecast_from(setting, *start, answer, combat->melee, static_cast<int>(question.options.size()));
  forecast.way = CommandHex::choice(setting, view, question, answer, 0).label;
  return forecast;
}

}  // namespace

std::optional<Forecast> CommandHex::forecast(const Setting& setting, const View& view, const Question& question,
                                             const Answer& answer, int depth, int shares) {
  // A table has yet to tell the circumstances when it names a target.
  const bool aimed =
      answer.verb == Verb::Attack && view.known.on_map && (depth > 0 || question.topic == Topic::BonusAttack);
  const bool defends = question.topic == Topic::React || question.topic == Topic::IgnoreFlags;
  if (defends) return forecast_of_defence(setting, view, question, answer);
  if (!aimed && (question.topic != Topic::Declare || answer.verb != Verb::Fight)) return std::nullopt;
  const auto start = std::make_unique<Moment>(view.known, question);
  // With every hand empty, no card can come into it, whether or not the viewer can see them.
  for (const Deck deck : {Deck::Command, Deck::Tactician}) start->state.cards(deck).hands = {};
  const Step step{setting, start->state, start->question, nullptr};
  if (aimed) apply(setting, start->state, start->question, answer, nullptr);
  const CombatFrame combat = step.combat();
  const Answer roll{.verb = Verb::Fight, .piece = combat.attacker};
  if (!start->question.allows(roll)) return std::nullopt;

  Battlefield field(step.now());
  return forecast_from(setting, *start, roll, count_declaration(field, combat).parts[0].range == 1, shares);
}

}  // namespace adjutant::command_hex
