#include "core/games/rulebook/language/english.hpp"

namespace adjutant::rulebook {
namespace {

// NOLINTBEGIN(misc-no-recursion): a formula is a short tree
class Reader {
 public:
  explicit Reader(const Rules& rules) : rules_(rules) {}

  [[nodiscard]] std::string words(int place) const {
    const Term& term = rules_.term(place);
    if (term.op <= Op::Named) return plain(place);
    if (term.op <= Op::Sum) return of_holder(place);
    return term.sort == Sort::Truth && term.op != Op::If ? truth(place, true) : arithmetic(place);
  }

  /// A number stands for whether it is other than 0.
  [[nodiscard]] std::string truth(int place, bool holds) const {
    const Term& term = rules_.term(place);
    const auto [first, second, third] = term.operands;
    const std::string& name = rules_.program.names[place];
    if (term.op == Op::Not) return truth(first, !holds);
    if (term.op == Op::And || term.op == Op::Or) {
      const auto side = [&](int part) {
        const Op op = rules_.term(part).op;
        const bool mixed = (op == Op::And || op == Op::Or) && op != term.op;
        return mixed ? fmt::format("{} {}", (op == Op::And) == holds ? "both" : "either", truth(part, holds))
                     : truth(part, holds);
      };
      const bool mixed = rules_.term(first).op == (term.op == Op::And ? Op::Or : Op::And);
      return fmt::format("{}{} {} {}", side(first), mixed ? "," : "", (term.op == Op::And) == holds ? "and" : "or",
                         side(second));
    }
    if (term.op >= Op::Equal && term.op <= Op::AtLeast) {
      static constexpr std::array<std::array<const char*, 2>, 6> kComparisons{{{"is not", "is"},
                                                                               {"is", "is not"},
                                                                               {"is at least", "is less than"},
                                                                               {"is more than", "is at most"},
                                                                               {"is at most", "is more than"},
                                                                               {"is less than", "is at least"}}};
      return fmt::format("{} {} {}", words(first),
                         kComparisons[static_cast<int>(term.op) - static_cast<int>(Op::Equal)][holds ? 1 : 0],
                         words(second));
    }
    if (term.sort != Sort::Truth) return format_either(holds, "{} is not 0", "{} is 0", words(place));
    if (term.op == Op::Constant) return (term.index != 0) == holds ? "always" : "never";
    if (term.op == Op::Acted) return format_either(holds, "{} has acted", "{} has not acted", words(first));
    if (term.op > Op::Named && term.op <= Op::Sum)
      return format_either(holds, "{} is {}", "{} is not {}", words(first), name);
    if (term.op == Op::Scored) return holds ? "it scored" : "it missed";
    return format_either(holds, "{}", "not {}", term.op == Op::If ? arithmetic(place) : fmt::format("“{}”", name));
  }

 private:
  [[nodiscard]] std::string plain(int place) const {
    static constexpr std::array kRoles{"the unit", "the target", "each", "the command", "the army"};
    const Term& term = rules_.term(place);
    const std::string& name = rules_.program.names[place];
    if (term.sort == Sort::Truth) return truth(place, true);
    if (term.op == Op::Role) return kRoles[term.index];
    if (term.op == Op::Constant) return rules_.program.shown(term.index);
    if (term.op == Op::Named)
      return format_either(rules_.term(term.operands[0]).op == Op::Constant, "{1}", "the {0}", name,
                           words(term.operands[0]));
    return term.op == Op::Fact ? fmt::format("“{}”", name) : (term.op == Op::Result ? "the " + name : name);
  }

  [[nodiscard]] std::string of_holder(int place) const {
    static constexpr std::array kMembers{"units left", "units lost", "units in all", "officers", "commands"};
    const Term& term = rules_.term(place);
    const auto [first, second, third] = term.operands;
    if (term.sort == Sort::Truth) return truth(place, true);
    if (term.op == Op::Band) return words(first);
    const std::string who = words(first);
    if (term.op == Op::EnemyOf && who == "the army") return "the enemy";
    const std::string whose = who == "each" ? "its" : who + "'s";
    if (term.op == Op::Start) return fmt::format("{} starting {}", whose, rules_.program.names[place]);
    if (term.op != Op::Count && term.op != Op::Sum) return fmt::format("{} {}", whose, rules_.program.names[place]);
    const std::string group = fmt::format("{} {}", whose, kMembers[term.index]);
    if (term.op == Op::Sum) return fmt::format("the total, over {}, of {}", group, words(second));
    return second == kNone
               ? "the number of " + group
               : fmt::format("the number of {} where {}", group, replaced(truth(second, true), "each ", "it "));
  }

  /// In brackets, if it would otherwise run into its neighbours.
  [[nodiscard]] std::string part(int place, bool of_product) const {
    const Term& term = rules_.term(place);
    if (term.sort == Sort::Truth && term.op != Op::Constant) return fmt::format("(1 if {})", truth(place, true));
    const bool loose = term.op == Op::If || term.op == Op::Min || term.op == Op::Max || term.op == Op::Divide ||
                       (term.op >= Op::Count && term.op <= Op::Sum && term.operands[1] != kNone) ||
                       (of_product && (term.op == Op::Add || term.op == Op::Subtract));
    return format_either(loose, "({})", "{}", words(place));
  }

  [[nodiscard]] std::string arithmetic(int place) const {
    static constexpr std::array kRoundings{"rounded down", "rounded up", "to the nearest"};
    const Term& term = rules_.term(place);
    const auto [first, second, third] = term.operands;
    switch (term.op) {
      case Op::LookUp:
        return fmt::format("the {} table's entry for {}{}{}", rules_.program.names[place], words(first),
                           second == kNone ? "" : " and " + words(second),
                           third == kNone ? "" : ", shifted by " + words(third));
      case Op::Negate:
        return format_either(rules_.term(first).op == Op::Constant, "−{}", "minus {}", part(first, true));
      case Op::Abs:
        return fmt::format("the size of {}", part(first, true));
      case Op::Add:
        return fmt::format("{} plus {}", part(first, false), part(second, false));
      case Op::Subtract:
        return fmt::format("{} less {}", part(first, false), part(second, true));
      case Op::Multiply:
        return fmt::format("{} times {}", part(first, true), part(second, true));
      case Op::Divide:
        return fmt::format("{} divided by {}, {}", part(first, true), part(second, true), kRoundings[term.index]);
      case Op::Remainder:
        return fmt::format("what is left when {} is divided by {}", part(first, true), part(second, true));
      case Op::Ratio:
        return fmt::format("the ratio of {} to {}", part(first, true), part(second, true));
      case Op::If:
        return fmt::format("{} if {}, and otherwise {}", words(second), truth(first, true), words(third));
      default:
        if (rules_.term(second).op == Op::Constant)
          return format_either(term.op == Op::Max, "{}, but at least {}", "{}, but at most {}", words(first),
                               words(second));
        return format_either(term.op == Op::Max, "the greater of {} and {}", "the lesser of {} and {}",
                             part(first, true), part(second, true));
    }
  }

  const Rules& rules_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string in_english(const Rules& rules, int term) { return Reader(rules).words(term); }

std::string condition_in_english(const Rules& rules, int term, bool holds) { return Reader(rules).truth(term, holds); }

std::string in_english(const Rules& rules, const Sentence& sentence) {
  return sentence.filled([&](int place) {
    const Sentence::Gap& gap = sentence.gaps[place];
    const std::string words = in_english(rules, gap.root);
    if (is_holder(rules.term(gap.root).sort)) return gap.from == 0 ? capitalised(words) : words;
    return joined({fmt::format("[{}]", words),
                   gap.noun.many.empty() && !gap.noun.one.empty() ? gap.noun.one + "s" : gap.noun.many},
                  " ");
  });
}

}  // namespace adjutant::rulebook
