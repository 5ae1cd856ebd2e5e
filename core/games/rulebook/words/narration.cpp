#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/words/phrases.hpp"
#include "core/scene/scene.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::rulebook {
namespace {

/// Rolls gather as working until a step has something to say.
class Narrator {
 public:
  explicit Narrator(const Setting& setting) : setting_(setting) {}

  Narration told(std::span<const Event> events) && {
    for (const Event& event : events) hear(event);
    if (!events.empty()) settle_working();
    return std::move(narration_);
  }

 private:
  [[nodiscard]] std::string name(HolderId holder) const {
    return holder == kNone ? "nobody" : setting_.profiles[holder].name;
  }
  [[nodiscard]] int side(HolderId holder) const { return holder == kNone ? kNone : setting_.side(holder); }

  void report(int side, const std::string& text) {
    narration_.reports.push_back({.side = side,
                                  .grave = std::exchange(removes_, false),
                                  .text = capitalised(text),
                                  .working = joined(std::exchange(working_, {}), " "),
                                  .dice = std::exchange(dice_, {})});
    explained_ = true;
    quiet_lines_ = 0;
  }

  /// Rolls that led to nothing belong with the last thing that was said.
  void settle_working() {
    if (working_.empty()) return;
    if (!explained_ && working_.size() == quiet_lines_) return report(kNone, "The records are brought up to date.");
    if (!explained_) return report(roller_, joined(std::exchange(working_, {}), " "));
    Report& last = narration_.reports.back();
    working_.insert(working_.begin(), last.working);
    last.working = joined(std::exchange(working_, {}), " ");
    last.dice.append_range(std::exchange(dice_, {}));
    quiet_lines_ = 0;
  }

  void break_off() {
    settle_working();
    explained_ = false;
  }

  std::string filled(const Sentence& sentence, std::size_t wording = 0) {
    const std::vector<Event> gaps = std::exchange(gaps_, {});
    const auto fill = [&](int place) {
      // The rules may have been changed since.
      if (gaps.size() != sentence.gaps.size()) return std::string("…");
      const Event& gap = gaps[place];
      const Track::Seen seen =
          !gap.hidden ? Track::Seen::Number : (gap.who == kNone ? Track::Seen::Nothing : Track::Seen::Band);
      return gap_phrase(setting_, sentence.gaps[place], gap.value, seen, gap.who == kNone ? kNone : gap.extra, gap.who);
    };
    return sentence.filled(fill, wording);
  }

  void hear_factor(const Event& event) {
    const Factor& factor = rules_.step(event.at).factors[event.part];
    const auto adjustment = static_cast<Adjustment>(event.extra);
    // A factor that does two things gives its reason once.
    const bool again = gaps_.empty() && last_factor_ == &factor;
    const std::string phrase = adjustment_phrase(factor, adjustment, amount_phrase(adjustment, event.value),
                                                 again ? " " : filled(factor.says));
    factors_[static_cast<int>(factor.to)].push_back(tidy_line(phrase, Archive::kMaxProse));
    last_factor_ = &factor;
  }

  std::string reasons(Factor::To to) {
    const std::string words = joined(std::exchange(factors_[static_cast<int>(to)], {}));
    return words.empty() ? "" : fmt::format(" (after {})", words);
  }

  void hear_roll(const Event& event) {
    const Step& step = rules_.step(event.at);
    last_factor_ = nullptr;
    roller_ = side(event.who);
    if (step.die == kNone) return;
    const std::string label =
        event.at.list == List::Actions || (event.at.list == List::Phases && step.each == Step::Each::None &&
                                           rules_.phases[event.at.procedure].is_shared() && !step.by)
            ? step.label()
            : fmt::format("{}, {}", name(event.who), lower_case(step.label()));
    std::string words =
        fmt::format("{}: {}{}", label, dice_phrase(rules_.all_dice[step.die], event.extra), reasons(Factor::To::Dice));
    if (step.keep != Step::Keep::All)
      words += step.keep == Step::Keep::Highest ? ", keeping the highest," : ", keeping the lowest,";
    if (step.worth) words += fmt::format(" (each worth {})", in_english(rules_, step.worth.root));
    if (step.need) words += fmt::format(" needing {}{}", rules_.program.shown(event.need), reasons(Factor::To::Need));
    if (event.extra > 0)
      working_.push_back(step.is_pool() ? fmt::format("{}, and {} scored.", words,
                                                      event.value == 0 ? "none" : fmt::to_string(event.value))
                                        : format_either(event.extra == 1, "{} gives {}.", "{} give {}.", words,
                                                        rules_.program.shown(event.value)));
    rolled_ = event.extra > 0 ? event.at : StepPlace{};
  }

  void hear_value(const Event& event) {
    const Step& step = rules_.step(event.at);
    const std::string factors = joined(std::exchange(factors_[static_cast<int>(Factor::To::Result)], {}));
    const std::string total = step.value && rules_.term(step.value.root).sort == Sort::Truth && factors.empty()
                                  ? (event.value != 0 ? "yes" : "no")
                                  : rules_.program.shown(event.value);
    last_factor_ = nullptr;
    if (std::exchange(rolled_, {}) == event.at && !working_.empty()) {
      if (factors.empty()) return;
      working_.back().back() = ',';
      working_.back() += fmt::format(" {}: {}.", factors, total);
    } else if (step.die == kNone || !factors.empty()) {
      const std::string sum =
          joined({step.value || step.deck != kNone ? rules_.program.shown(event.extra) : "", factors});
      working_.push_back(format_either(factors.empty(), "{0}: {2}.", "{}: {}: {}.", step.label(), sum, total));
    }
  }

  void hear_change(const Event& event) {
    // A quiet one shows in the working of whatever it bears on, and one that quietly lapses shows on the counter.
    const bool lapses = event.value == 0 && event.at.procedure != kNone && rules_.step(event.at).quiet;
    if (event.kind == Happening::Marked && (rules_.states[event.part].quiet || lapses)) return;
    if (event.kind == Happening::Changed && rules_.tracks[event.part].quiet &&
        !has_bit(rules_.secret_tracks, event.part))
      return;
    const Track::Seen seen = event.hidden ? Track::Seen::Band : Track::Seen::Number;
    if (event.kind == Happening::Changed && event.value != event.extra) {
      const std::string now = track_phrase(setting_, event.who, event.part, event.value, seen);
      changes_.push_back(format_either(event.hidden || rules_.tracks[event.part].names, "{}: now {}.",
                                       "{}: now {}, from {}.", name(event.who), now,
                                       rules_.program.shown(event.extra)));
    } else if (event.kind == Happening::Marked) {
      changes_.push_back(format_either(event.value != 0, "{}: {}.", "{}: no longer {}.", name(event.who),
                                       lower_case(rules_.states[event.part].label())));
    } else if (event.kind == Happening::Removed && event.at.procedure != kNone) {
      removes_ = true;
      changes_.push_back(format_either(event.value != 0, "{}: captured.", "{}: removed.", name(event.who)));
    } else if (event.kind == Happening::GoesFirst) {
      changes_.push_back(fmt::format("{} go first.", name(event.who)));
    }
  }

  void hear_said(const Event& event) {
    const Step& step = rules_.step(event.at);
    const std::string changes = joined(std::exchange(changes_, {}), " ");
    const std::string words = filled(step.say, wording_for(event.turn, event.who));
    const std::string text = event.hidden ? "" : words;
    // With no roll of its own to wait for, a quiet change belongs with what its own procedure last said.
    const bool follows = step.quiet && text.empty() && working_.empty() && explained_ &&
                         narration_.reports.size() > began_ && said_.list == event.at.list &&
                         said_.procedure == event.at.procedure;
    if (!text.empty() || !step.quiet) said_ = event.at;
    if (!changes.empty() && (!text.empty() || step.quiet)) working_.push_back(changes);
    if (!changes.empty() && step.quiet) ++quiet_lines_;
    if (follows) settle_working();
    if (!text.empty() || (!changes.empty() && !step.quiet)) report(side(event.who), text.empty() ? changes : text);
  }

  void hear_step(const Event& event) {
    const Step& step = rules_.step(event.at);
    if (event.kind == Happening::Factor) hear_factor(event);
    if (event.kind == Happening::Rolled) hear_roll(event);
    if (event.kind == Happening::Valued) hear_value(event);
    if (event.kind == Happening::Die && step.die != kNone) {
      const Die& die = rules_.all_dice[step.die];
      constexpr int kRound = 100;
      const bool spotted = die.values.size() == Roll::kFaces && event.value >= 1 && event.value <= Roll::kFaces;
      dice_.push_back({is_word(event.value) ? upper_case(first_letter(rules_.program.shown(event.value)))
                                            : fmt::to_string(event.value),
                       event.extra != 0, spotted ? Roll::kFaces : kRound});
    }
    if (event.kind == Happening::Counted && step.counts && event.value > 0 && !working_.empty() &&
        rolled_ == event.at) {
      const Term& test = rules_.term(step.counts.root);
      const bool of_one_face = test.op == Op::Equal && rules_.term(test.operands[0]).op == Op::Face &&
                               rules_.term(test.operands[1]).op == Op::Constant;
      working_.back().pop_back();
      working_.back() += format_either(of_one_face, ", with {} showing {}.", ", with {} counted.", event.value,
                                       of_one_face ? rules_.program.shown(rules_.term(test.operands[1]).index) : "");
    }
  }

  void hear_move(const Event& event) {
    const auto way = static_cast<Step::Way>(event.part);
    if (event.from != event.cell)
      narration_.motions.push_back(
          {Step::falls_back(way) ? Motion::Kind::Retreat : Motion::Kind::Move, event.who, event.from, event.cell});
    if (event.extra != 0 || (event.from == event.cell && way == Step::Way::Nearer)) return;
    const std::string to = setting_.board.name(event.cell);
    const std::string text =
        event.from != event.cell
            ? format_either(Step::falls_back(way), "{}: back to {}.", "{}: to {}.", name(event.who), to)
            : format_either(way == Step::Way::Chosen, "{}: a turn on the spot.", "{}: no room to move.",
                            name(event.who));
    // Its action's own working is still to be told.
    narration_.reports.push_back({.side = side(event.who), .text = capitalised(text)});
    if (began_ + 1 == narration_.reports.size()) ++began_;
  }

  void animate(const Event& event) {
    if (event.kind == Happening::Aimed)
      narration_.motions.push_back({rules_.actions[event.at.procedure].melee ? Motion::Kind::Melee : Motion::Kind::Fire,
                                    event.who, event.from, event.cell});
    if (event.kind == Happening::Weakened && event.cell != kNone && event.value > 0)
      narration_.motions.push_back({Motion::Kind::Loss, event.who, event.cell, event.cell, event.value});
  }

  void hear(const Event& event) {
    animate(event);
    switch (event.kind) {
      case Happening::Moved:
        return hear_move(event);
      case Happening::Aimed:
      case Happening::LookedUp:
        return;
      case Happening::TurnBegan:
        break_off();
        narration_.reports.push_back({.turn = event.turn, .heading = true, .text = fmt::format("Turn {}", event.turn)});
        return;
      case Happening::Began:
        break_off();
        report(side(event.who),
               format_either(event.other == kNone, "{}: {}.", "{}: {}, {} {}.", name(event.who),
                             uncapitalised(rules_.actions[event.at.procedure].label()),
                             side(event.who) == side(event.other) ? "for" : "against", name(event.other)));
        began_ = narration_.reports.size();
        withheld_ = false;
        narration_.opens_news = narration_.opens_news || event.value == 0;
        return;
      case Happening::Again:
      case Happening::GoEnded:
        narration_.opens_news = true;
        return break_off();
      case Happening::Finished:
        if (began_ > 0 && began_ == narration_.reports.size() && (!working_.empty() || withheld_))
          report(side(event.who), withheld_ ? "Whatever came of it is secret." : "Nothing comes of it.");
        return break_off();
      case Happening::TokenDrawn:
        break_off();
        return report(side(event.who), fmt::format("The token is for the {}.", name(event.who)));
      case Happening::CardDrawn:
        return report(side(event.who),
                      fmt::format("{} draw “{}”.", name(event.who), rules_.program.shown(event.value)));
      case Happening::Gap:
        if (event.part == 0) gaps_.clear();
        return gaps_.push_back(event);
      case Happening::Chose: {
        const Step& step = rules_.step(event.at);
        // A private step has its own words, for those who may hear them.
        if (step.confidential) return;
        if (step.among != Step::Among::None)
          report(side(event.who), fmt::format("{}: {}.", name(event.who), setting_.landmark(event.value).name));
        if (event.value >= 0 && event.value < std::ssize(step.choices))
          report(side(event.who),
                 fmt::format("{}: {}.", name(event.who), uncapitalised(step.choices[event.value].label)));
        return;
      }
      case Happening::Said:
        return hear_said(event);
      case Happening::Held:
        return report(event.value, format_either(event.value == kNone, "Nobody holds {1}.", "{} hold {}.",
                                                 event.value == kNone ? "" : setting_.side_name(event.value),
                                                 setting_.places[event.part].name));
      case Happening::CutShort:
        return report(
            kNone, "The rules ran on for too long, and the rest was left undone. Put right anything that they missed.");
      case Happening::Ended:
        break_off();
        return report(event.value,
                      event.value == kNone ? "It is a draw." : fmt::format("{} win.", setting_.side_name(event.value)));
      case Happening::Common:
        break_off();
        if (Report common = common_report(setting_, event.common, [](const Weather&) { return std::string(); });
            !common.text.empty())
          narration_.reports.push_back(std::move(common));
        return;
      default:
        withheld_ = withheld_ || event.hidden;
        if (event.kind > Happening::Valued) return hear_change(event);
        if (event.hidden) return;
        const std::size_t lines = working_.size();
        hear_step(event);
        if (const Step& step = rules_.step(event.at); step.app_rolls || (step.quiet && step.die == kNone))
          quiet_lines_ += working_.size() - lines;
    }
  }

  const Setting& setting_;
  const Rules& rules_ = setting_.rules;
  Narration narration_;
  std::vector<std::string> working_;
  std::vector<SceneDie> dice_;
  std::vector<Event> gaps_;
  std::array<std::vector<std::string>, 3> factors_;  ///< By Factor::To.
  std::vector<std::string> changes_;
  const Factor* last_factor_ = nullptr;
  StepPlace rolled_;  ///< Whose line is the last of the working.
  int roller_ = kNone;
  bool explained_ = false;  ///< The last report is of what is now under way.
  bool withheld_ = false;   ///< Some of the present action has been hidden.
  bool removes_ = false;    ///< What is said next is the end of a unit.
  StepPlace said_;
  std::size_t quiet_lines_ = 0;  ///< Of the working, those that are only quiet changes.
  std::size_t began_ = 0;        ///< How many reports there were once the action had been named.
};

}  // namespace

Narration Rulebook::narrate(const Setting& setting, std::span<const Event> events) {
  return Narrator(setting).told(events);
}

}  // namespace adjutant::rulebook
