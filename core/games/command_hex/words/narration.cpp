// Events in words. A roll's working and faces are held back, and go under the sentence that gives its result.

#include <utility>

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/phrases.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::command_hex {
namespace {

class Narrator {
 public:
  explicit Narrator(const Setting& setting) : setting_(setting) {}

  void hear(const Event& event) {
    if (std::exchange(last_, event.kind) != event.kind) group_.clear();
    if (event.kind >= Happening::DiceForBlocks && event.kind <= Happening::DiceForSquare) return hold_term(event);
    switch (event.kind) {
      case Happening::TurnBegan:
        turn_ = event.amount;
        say(event, fmt::format("Turn {}: {}", turn_, seat_name(setting_, event.seat))).heading = true;
        break;
      case Happening::Rolled:
        return hold_roll(event);
      case Happening::HitTurned:
        held_.working += "; the cuirass turns 1 hit";
        break;
      case Happening::Ordered:
        return say_of_group(event, "Ordered: {}.");
      case Happening::Reloaded:
        return say_of_group(event, "{} reload.");
      case Happening::Unloaded:
        return say_of_group(event, "{} are now unloaded.");
      case Happening::Common:
        return announce(event.common);
      case Happening::CardTaken:
        if (event.card != kUnknownCard) say(event, sentence(setting_, event)).confidential = true;
        break;
      case Happening::SparkPassed:
      case Happening::PrivateDrawn:
      case Happening::PrivateKept:
      case Happening::PrivateFreed:
        break;
      default:
        if (event.kind == Happening::NoDice && !counts_.empty())
          held_.working = working_phrase(setting_, 0, std::exchange(counts_, {}));
        if (const std::string text = sentence(setting_, event); !text.empty()) say(event, text);
    }
  }

  std::vector<Report> finish() {
    if (!held_.working.empty() && !setting_.options.story)
      say({}, last_ == Happening::SparkPassed ? "The spark has yet to catch." : "The lancers throw their flags again.");
    return std::move(reports_);
  }

 private:
  Report& say(const Event& event, std::string text) {
    Report report = std::exchange(held_, {});
    report.turn = turn_;
    report.text = std::move(text);
    report.grave = event.kind == Happening::Destroyed || event.kind == Happening::LeaderKilled;

    if (event.piece != kNone)
      report.side = setting_.side(event.kind == Happening::Struck && event.other != kNone ? event.other : event.piece);
    if (event.seat != kNobody) report.side = setting_.seat_sides[event.seat];
    return reports_.emplace_back(std::move(report));
  }

  void announce(const CommonEvent& event) {
    Report report =
        common_report(setting_, event, [&](const Weather& weather) { return weather_effects(setting_, weather); });
    report.turn = turn_;
    if (!report.text.empty()) reports_.push_back(std::move(report));
  }

  /// Like events that follow one another share a line.
  void say_of_group(const Event& event, fmt::format_string<std::string> sentence) {
    if (!group_.empty()) reports_.pop_back();
    group_.push_back(piece_name(setting_, event.piece));
    say(event, fmt::format(sentence, listed(group_)));
  }

  std::string working_of(const Event& roll) {
    static const Wording<Purpose> kWorkings{
        {Purpose::Lances, "{before}; {flags} thrown again for the lances"},
        {Purpose::LeaderCheck, "{dice}: he falls {when} {faces}"},
        {Purpose::Reform, "{dice}: a block for each {faces}"},
        {Purpose::Blast, "{dice}: a block for each {faces}"},
        {Purpose::Card, "{dice}: one for each card in hand"},
        {Purpose::Raising, "{dice}: one for each card in hand"},
        {Purpose::FirstMove, "{dice}: more {faces} goes first"},
        {Purpose::Guerrillas, "{dice}: the card is saved by {faces}"},
        {Purpose::Rein, "{dice}: held on {faces}"},
        {Purpose::Spark, "A die for each battery in turn, until one shows {faces}"},
        {Purpose::Splinters, "{dice}: their own symbol costs a block, and a {flag} their leader"},
    };
    if (!kWorkings.contains(roll.purpose)) return working_phrase(setting_, roll.total, std::exchange(counts_, {}));
    return fill(kWorkings, roll.purpose, "dice"_a = dice_phrase(roll.total), "before"_a = held_.working,
                "flags"_a = counted(roll.total, "flag"), "when"_a = roll.total == 1 ? "to" : "only if all are",
                "faces"_a = faces_phrase(setting_, roll.counting), "flag"_a = faces_phrase(setting_, Symbol::Flag));
  }

  /// Puts back the row that is not saved, where the count had it.
  void hold_term(const Event& event) {
    const bool own = event.modifier == kNone ? event.kind < Happening::DiceForRule
                                             : setting_.rules.modifiers[event.modifier].layer == Layer::Unit;
    const bool joins = counts_.empty() || counts_.back().unit != event.piece;
    const bool corrects = event.kind == Happening::DiceForCorrection && counts_.size() == 1;
    const bool after_own = std::exchange(last_term_was_own_, own) && !own;
    if (!counts_.empty() && (joins || corrects || after_own)) counts_.back().raise_to_none();
    if (joins) counts_.push_back({.unit = event.piece});
    counts_.back().add({event.kind, static_cast<std::int8_t>(event.total), 0, event.ground, event.card, event.modifier},
                       event.amount);
  }

  void hold_roll(const Event& event) {
    held_.working = working_of(event);
    for (int index = 0; const Face& face : setting_.rules.faces) {
      const SceneDie die{std::string(kFacePictograms[face.pictogram]), shows(event.counting, face.symbol)};
      held_.dice.insert(held_.dice.end(), event.faces[index++], die);
    }
  }

  const Setting& setting_;
  std::vector<Report> reports_;
  std::vector<DiceCount> counts_;
  bool last_term_was_own_ = false;  ///< It was of the unit itself, and not of a card or the ground.
  std::vector<std::string> group_;
  Happening last_ = Happening::TurnBegan;
  Report held_;
  int turn_ = 0;
};

std::vector<Motion> motions_in(std::span<const Event> events) {
  using Kind = Motion::Kind;
  static const std::map<Happening, Kind> kTravels{
      {Happening::Moved, Kind::Move},    {Happening::Placed, Kind::Move},      {Happening::Relocated, Kind::Move},
      {Happening::Advanced, Kind::Move}, {Happening::FellBack, Kind::Retreat}, {Happening::LeaderFled, Kind::Retreat},
      {Happening::Declared, Kind::Fire}, {Happening::GunsJoined, Kind::Fire}};
  std::vector<Motion> motions;
  for (const Event& event : events) {
    const auto travel = kTravels.find(event.kind);
    if (travel != kTravels.end() && event.from != kNone && event.to != kNone) {
      const Kind kind = travel->second == Kind::Fire && event.amount == 1 ? Kind::Melee : travel->second;
      motions.push_back({kind, event.piece, event.from, event.to});
    }
    if (event.is_loss() && event.amount > 0)
      motions.push_back({Kind::Loss, event.piece, event.from, event.from, event.amount});
  }
  return motions;
}

bool opens_news(const Event& event) {
  const bool first_card = event.kind == Happening::CardPlayed && event.amount == 0;
  return first_card || event.kind == Happening::CardExchanged || event.kind == Happening::Moved ||
         event.kind == Happening::Declared;
}

}  // namespace

Narration CommandHex::narrate(const Setting& setting, std::span<const Event> events) {
  Narrator narrator(setting);
  for (const Event& event : events) narrator.hear(event);
  return {narrator.finish(), motions_in(events), std::ranges::any_of(events, opens_news)};
}

}  // namespace adjutant::command_hex
