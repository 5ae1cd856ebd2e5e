// The working of rolls that have yet to be made.

#include "core/games/rulebook/field/outlook.hpp"
#include "core/games/rulebook/field/throws.hpp"
#include "core/games/rulebook/language/english.hpp"
#include "core/games/rulebook/words/phrases.hpp"

namespace adjutant::rulebook {
namespace {

class Preview {
 public:
  Preview(Evaluator& evaluator, const Outlook::Point& point)
      : evaluator_(evaluator), outlook_(evaluator), point_(point) {}

  std::string line() {
    std::vector<std::string> parts{step_.die == kNone ? (step_.value ? amount(step_.value) : "") : roll_phrase()};
    parts.append_range(factor_phrases(Factor::To::Result));
    return fmt::format("{}: {}", step_.label(), joined(parts));
  }

 private:
  std::optional<int> read(const Formula& formula) { return outlook_.read(formula, point_).value; }

  std::string amount(const Formula& formula) {
    if (const std::optional<int> value = read(formula)) return rules_.program.shown(*value);
    const std::string words = in_english(rules_, formula.root);
    return point_.source.step == kNone ? words
                                       : replaced(words, rules_.procedure(point_.frame.at).given_label(),
                                                  "the " + lower_case(rules_.step(point_.source).label()));
  }

  std::vector<std::string> factor_phrases(Factor::To to) {
    std::vector<std::string> phrases;
    for (const int place : step_.factor_order) {
      const Factor& factor = step_.factors[place];
      const std::optional<int> applies = read(factor.when);
      if (factor.to != to || applies == 0) continue;
      const std::string why = applies ? spoken(evaluator_, factor.says, scope_)
                                      : fmt::format("if {}", condition_in_english(rules_, factor.when.root));
      bool explained = false;
      const auto add = [&](Adjustment adjustment, const Formula& formula, std::optional<int> idle) {
        const std::optional<int> value = read(formula);
        if (!formula || (value && value == idle)) return;
        // A factor that does two things gives its reason once.
        const std::string made = value ? amount_phrase(adjustment, *value)
                                       : (adjustment == Adjustment::Add ? "plus " : "") + amount(formula);
        phrases.push_back(
            tidy_line(adjustment_phrase(factor, adjustment, made,
                                        std::exchange(explained, true) || (!value && applies) ? " " : why),
                      Archive::kMaxProse));
      };
      add(Adjustment::Add, factor.add, 0);
      add(Adjustment::Multiply, factor.multiply, 1);
      add(Adjustment::Divide, factor.divide, 1);
      if (factor.halve != Factor::Halve::No) phrases.push_back(adjustment_phrase(factor, Adjustment::Halve, "", why));
      // A standing limit is told when it bites.
      if (!factor.when) continue;
      add(Adjustment::AtLeast, factor.at_least, std::nullopt);
      add(Adjustment::AtMost, factor.at_most, std::nullopt);
    }
    return phrases;
  }

  std::string with_reasons(const std::string& words, Factor::To to) {
    const std::vector<std::string> reasons = factor_phrases(to);
    return format_either(reasons.empty(), "{}", "{} (after {})", words, joined(reasons));
  }

  std::string roll_phrase() {
    const Die& die = rules_.all_dice[step_.die];
    const Frame& frame = point_.frame;
    const std::optional<int> dice =
        point_.reached ? frame.dice : outlook_.settled(Factor::To::Dice, step_.dice, step_.usual_dice, point_);
    const std::optional<int> need =
        point_.reached ? frame.need : outlook_.settled(Factor::To::Need, step_.need, 0, point_);
    const std::string unknown =
        step_.dice ? fmt::format("{} for each of {}", die.numbered ? "a " + die.id : "a die", amount(step_.dice))
                   : dice_phrase(die, step_.usual_dice);
    std::string words =
        with_reasons(dice ? dice_phrase(die, std::clamp(*dice, 0, most_dice(step_))) : unknown, Factor::To::Dice);
    if (step_.keep != Step::Keep::All)
      words += step_.keep == Step::Keep::Highest ? ", keeping the highest" : ", keeping the lowest";
    if (step_.need)
      words += with_reasons(fmt::format(", needing {}", need ? rules_.program.shown(*need) : amount(step_.need)),
                            Factor::To::Need);
    Throw thrown;
    make_throw(evaluator_, step_, scope_, 1, need.value_or(0), thrown);
    if (step_.scores) words += fmt::format(", scoring on {}", faces_phrase(rules_, thrown, &Throw::Face::scores));
    if (const std::string worth = worth_phrase(rules_, thrown); !worth.empty())
      words += fmt::format(", counting {}", worth);
    if (std::ranges::any_of(thrown.faces, &Throw::Face::again))
      words += fmt::format(", with a second throw of {}", faces_phrase(rules_, thrown, &Throw::Face::again));
    return words;
  }

  Evaluator& evaluator_;
  Outlook outlook_;
  const Outlook::Point& point_;
  const Rules& rules_ = evaluator_.setting.rules;
  const Step& step_ = rules_.step(point_.frame.at);
  Scope scope_ = Scope::of(point_.frame);
};

bool is_hidden(const Setting& setting, const State& state) {
  return state.seen_by != kEveryone && setting.rules.procedure(state.stack.back().at).secret;
}

}  // namespace

std::vector<std::string> working_ahead(const Setting& setting, const State& state, bool only_sure) {
  if (is_hidden(setting, state)) return {};
  Evaluator evaluator(setting, state);
  Outlook outlook(evaluator);
  outlook.look_at_action(state.stack.back());
  std::vector<std::string> lines;
  for (const Outlook::Point& point : outlook.planned) {
    if (only_sure && !point.sure && !lines.empty()) continue;
    const HolderId unit = point.frame.roles.unit;
    const bool of_another = unit != kNone && unit != state.stack.back().roles.unit;
    lines.push_back(fmt::format("{}{}{}",
                                point.sure ? "" : "If need be: ", of_another ? setting.profiles[unit].name + ", " : "",
                                Preview(evaluator, point).line()));
  }
  return lines;
}

std::string working_now(const Setting& setting, const State& state) {
  Evaluator evaluator(setting, state);
  return is_hidden(setting, state) ? "" : Preview(evaluator, Outlook::Point::at(state.stack.back())).line();
}

}  // namespace adjutant::rulebook
