// Steps and factors, in English.

#include "core/games/rulebook/language/english.hpp"
#include "core/games/rulebook/words/phrases.hpp"
#include "core/games/rulebook/words/reference.hpp"

namespace adjutant::rulebook {
namespace {

std::string roll_in_english(const Rules& rules, const Step& step) {
  const Die& die = rules.all_dice[step.die];
  std::string words = fmt::format("roll {}", dice_phrase(die, step.usual_dice));
  if (step.dice && rules.term(step.dice.root).op == Op::Constant) {
    words = fmt::format("roll {}", dice_phrase(die, rules.term(step.dice.root).index));
  } else if (step.dice) {
    words = fmt::format("roll as many {} as {}", die.numbered ? die.id : dice_phrase(die, 2).substr(2),
                        in_english(rules, step.dice.root));
  }
  if (step.by) words += fmt::format(" for {}", in_english(rules, step.by.root));
  if (step.keep != Step::Keep::All)
    words += step.keep == Step::Keep::Highest ? ", and keep the highest" : ", and keep the lowest";
  if (step.need) words += fmt::format("; each needs {}", in_english(rules, step.need.root));
  if (step.scores) words += fmt::format("; each scores if {}", condition_in_english(rules, step.scores.root));
  if (step.reroll)
    words += fmt::format("; throw a die again, once, if {}", condition_in_english(rules, step.reroll.root));
  if (step.worth) words += fmt::format("; each is worth {}", in_english(rules, step.worth.root));
  if (step.counts) words += fmt::format("; also count those where {}", condition_in_english(rules, step.counts.root));
  return words;
}

std::string delay_in_english(const Rules& rules, const Formula& turns) {
  const Term& term = rules.term(turns.root);
  return term.op == Op::Constant ? fmt::format("after {}, ", counted(std::max(term.index, 1), "turn"))
                                 : fmt::format("after as many turns as {}, ", in_english(rules, turns.root));
}

/// Its value is only there to be given to a procedure.
bool hands_on(const Step& step) {
  return step.callee != kNone && step.value && step.factors.empty() && !step.has_effects();
}

std::vector<std::string> effects_in_english(const Rules& rules, const Step& step) {
  static constexpr std::array kEndings{"",
                                       "skip the remaining steps",
                                       "that ends the action",
                                       "that ends the go",
                                       "that ends the phase",
                                       "that ends the army's turn"};
  const auto words = [&](const Formula& formula) { return in_english(rules, formula.root); };
  const auto marking = [&](int state, bool marked) {
    return format_either(marked, "{} is now {}", "{} is no longer {}", in_english(rules, rules.term(state).operands[0]),
                         rules.program.names[state]);
  };
  std::vector<std::string> effects;
  for (const Change& change : step.add)
    effects.push_back(fmt::format("to {}, add {}", in_english(rules, change.subject), words(change.by)));
  for (const Change& change : step.take)
    effects.push_back(fmt::format("from {}, take {}", in_english(rules, change.subject), words(change.by)));
  for (const Change& change : step.set) {
    effects.push_back(rules.term(change.subject).op == Op::State
                          ? fmt::format("{} if {}, and otherwise is not", marking(change.subject, true),
                                        condition_in_english(rules, change.by.root))
                          : fmt::format("set {} to {}", in_english(rules, change.subject), words(change.by)));
  }
  for (const int state : step.marked) effects.push_back(marking(state, true));
  for (const int state : step.cleared) effects.push_back(marking(state, false));
  if (step.remove) effects.push_back(fmt::format("remove {}", words(step.remove)));
  if (step.capture) effects.push_back(fmt::format("{} is captured", words(step.capture)));
  if (step.goes_first) effects.push_back(fmt::format("{} goes first", words(step.goes_first)));
  if (step.wins) effects.push_back(fmt::format("{} wins the battle", words(step.wins)));
  if (!step.say.text.empty()) effects.push_back(fmt::format("“{}”", in_english(rules, step.say)));
  if (step.move) {
    static constexpr std::array kWays{"may move",
                                      "falls back",
                                      "goes for the enemy by",
                                      "goes ahead by",
                                      "goes to its left by",
                                      "goes to its right by",
                                      "makes for its own edge by"};
    effects.push_back(fmt::format("on a map, {} {} {}", step.by ? words(step.by) : "the unit",
                                  kWays[static_cast<int>(step.way)], words(step.move)));
  }
  if (step.callee != kNone) {
    effects.push_back(fmt::format("{}follow “{}”{}{}{}", step.in_turns ? delay_in_english(rules, step.in_turns) : "",
                                  rules.procedures[step.callee].label(),
                                  step.as_unit ? " for " + words(step.as_unit) : "",
                                  step.as_target ? ", against " + words(step.as_target) : "",
                                  hands_on(step) ? ", with " + words(step.value) : ""));
  }
  effects.emplace_back(kEndings[static_cast<int>(step.ends)]);
  return effects;
}

}  // namespace

std::string step_in_english(const Rules& rules, const Step& step, bool with_condition) {
  static constexpr std::array kGroups{"",
                                      "each unit of the command",
                                      "each unit of the army",
                                      "each enemy unit",
                                      "every unit",
                                      "each command",
                                      "each friend nearby"};
  std::vector<std::string> parts;
  if (step.die != kNone) parts.push_back(roll_in_english(rules, step));
  if (step.deck != kNone) parts.push_back(fmt::format("draw a card from “{}”", rules.decks[step.deck].label()));
  if (step.value && !hands_on(step))
    parts.push_back(fmt::format("this is {}", rules.term(step.value.root).sort == Sort::Truth
                                                  ? "whether " + in_english(rules, step.value.root)
                                                  : in_english(rules, step.value.root)));
  if (step.chooses() && step.choices.empty()) parts.push_back(fmt::format("answer “{}”", in_english(rules, step.ask)));
  if (!step.choices.empty())
    parts.push_back(fmt::format(
        "the owner of {} chooses: {}", step.by ? in_english(rules, step.by.root) : "the unit",
        listed(collected(step.choices, [](const Step::Option& option) { return uncapitalised(option.label); }), "or")));
  if (!step.factors.empty() && (step.has_effects() || step.callee != kNone))
    parts.emplace_back("apply the factors below");
  parts.append_range(effects_in_english(rules, step));
  std::erase(parts, "");
  if (parts.empty()) parts.emplace_back(step.factors.empty() ? "nothing happens" : "start from 0");
  const std::string group =
      step.each == Step::Each::None
          ? ""
          : fmt::format(
                "for {}{}", kGroups[static_cast<int>(step.each)],
                step.picks() && !step.ask.text.empty() ? fmt::format(" (“{}”)", in_english(rules, step.ask)) : "");
  const std::string opening = joined(
      {group, step.when && with_condition ? fmt::format("if {}", condition_in_english(rules, step.when.root)) : ""});
  parts.front() = joined({opening, parts.front()}, ": ");
  return joined(collected(parts,
                          [](const std::string& part) {
                            return capitalised(part) + (part.ends_with("”") && part.contains(".”") ? "" : ".");
                          }),
                " ");
}

std::string factor_in_english(const Rules& rules, const Factor& factor) {
  static constexpr std::array kOf{"", "to the number of dice: ", "to the score needed: "};
  static constexpr std::array kRoundings{"rounding down", "rounding up", "to the nearest"};
  const auto words = [&](const Formula& formula) { return in_english(rules, formula.root); };
  std::vector<std::string> parts;
  if (factor.add) {
    const std::string amount = words(factor.add);
    parts.push_back(rules.term(factor.add.root).op == Op::Constant
                        ? "+" + amount
                        : (amount.starts_with("−")
                               ? amount
                               : (amount.starts_with("minus ") ? "take off " + amount.substr(amount.find(' ') + 1)
                                                               : "add " + amount)));
  }
  if (factor.multiply) parts.push_back(fmt::format("multiply by {}", words(factor.multiply)));
  if (factor.divide)
    parts.push_back(fmt::format("divide by {}, {}", words(factor.divide), kRoundings[static_cast<int>(factor.round)]));
  if (factor.halve != Factor::Halve::No)
    parts.push_back(fmt::format("halve, {}", kRoundings[factor.halve == Factor::Halve::Up ? 1 : 0]));
  if (factor.at_least) parts.push_back(fmt::format("at least {}", words(factor.at_least)));
  if (factor.at_most) parts.push_back(fmt::format("at most {}", words(factor.at_most)));
  return capitalised(
      fmt::format("{}{}{}.", kOf[static_cast<int>(factor.to)], joined(parts, ", then "),
                  factor.when ? fmt::format(", if {}", condition_in_english(rules, factor.when.root)) : ""));
}

}  // namespace adjutant::rulebook
