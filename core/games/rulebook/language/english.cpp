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
      const Term& left = rules_.term(first);
      const Term& right = rules_.term(second);
      if (term.op == Op::More && left.op == Op::Count && left.operands[1] != kNone && right.op == Op::Constant &&
          right.index == 0)
        return fmt::format("{} of {} {}", holds ? "any" : "none", group(first), member_test(left.operands[1], "is"));
      const std::string verb = kComparisons[static_cast<int>(term.op) - static_cast<int>(Op::Equal)][holds ? 1 : 0];
      const bool two_amounts = term.op <= Op::Unequal && left.sort == Sort::Number && right.op != Op::Constant;
      return fmt::format("{} {}{} {}", words(first), is_plural(first) ? "are" + verb.substr(2) : verb,
                         two_amounts ? " equal to" : "", words(second));
    }
    if (term.sort != Sort::Truth) return format_either(holds, "{} is not 0", "{} is 0", words(place));
    if (term.op == Op::Constant) return (term.index != 0) == holds ? "always" : "never";
    if (term.op >= Op::Sight && term.op <= Op::Ahead) {
      static constexpr std::array kForms{"{1} is{2} in sight of {0}", "{1} is{2} partly hidden from {0}",
                                         "{1} is{2} in contact with {0}", "{1} is{2} in front of {0}"};
      return fmt::format(fmt::runtime(kForms[static_cast<int>(term.op) - static_cast<int>(Op::Sight)]), words(first),
                         words(second), holds ? "" : " not");
    }
    if (term.op == Op::Acted) return format_either(holds, "{} has acted", "{} has not acted", words(first));
    if (term.op > Op::Named && term.op <= Op::Sum)
      return format_either(holds, "{} is {}", "{} is not {}", words(first), name);
    if (term.op == Op::Scored) return holds ? "it scored" : "it missed";
    if (term.op == Op::If) return format_either(holds, "{}", "not {}", arithmetic(place));
    return format_either(holds, "“{}”", "“{}” is not so", name);
  }

 private:
  [[nodiscard]] bool is_plural(int place) const {
    const Term& term = rules_.term(place);
    const std::string& name = rules_.program.names[place];
    if (term.op == Op::Result && is_among(" ours theirs yours ", name)) return false;
    if (term.op == Op::Result || term.op == Op::Given || term.op == Op::Stat)
      return name.ends_with("dice") || (name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us"));
    if (term.op != Op::Track && term.op != Op::Start) return false;
    const Noun noun = rules_.tracks[term.index].noun();
    return noun.one != noun.many;
  }

  [[nodiscard]] std::string whose(int holder) const {
    const std::string who = words(holder);
    return who == "each" ? "its" : who + "'s";
  }

  /// Of a count or a sum.
  [[nodiscard]] std::string group(int place) const {
    static constexpr std::array kMembers{"remaining units", "lost units",           "units in all",        "officers",
                                         "commands",        "neighbouring friends", "neighbouring enemies"};
    const Term& term = rules_.term(place);
    return fmt::format("{} {}", whose(term.operands[0]), kMembers[term.index]);
  }

  /// "are shaken", or "are such that its hits are 3".
  [[nodiscard]] std::string member_test(int condition, std::string_view verb) const {
    constexpr std::string_view kPlain = "each is ";
    const std::string test = truth(condition, true);
    const Op op = rules_.term(condition).op;
    return test.starts_with(kPlain) && op != Op::And && op != Op::Or
               ? fmt::format("{} {}", verb, test.substr(kPlain.size()))
               : fmt::format("{} such that {}", verb, replaced(test, "each ", "it "));
  }

  [[nodiscard]] std::string plain(int place) const {
    static constexpr std::array kRoles{"the unit", "the target", "each", "the command", "the army"};
    const Term& term = rules_.term(place);
    const std::string& name = rules_.program.names[place];
    if (term.sort == Sort::Truth) return truth(place, true);
    if (term.op == Op::Role) return kRoles[term.index];
    if (term.op == Op::Constant) return rules_.program.shown(term.index);
    if (term.op == Op::Named && rules_.term(term.operands[0]).op == Op::Constant) return words(term.operands[0]);
    if (term.op == Op::Fact) return fmt::format("“{}”", name);
    // "The ours" would not read.
    if (term.op == Op::Result && is_among(" ours theirs mine yours won lost saved killed needed rolled ", name))
      return fmt::format("“{}”", name);
    const bool has_article = is_among(" a an the ", name.substr(0, name.find(' ')));
    return (term.op == Op::Result || term.op == Op::Named) && !has_article ? "the " + name : name;
  }

  [[nodiscard]] std::string of_holder(int place) const {
    const Term& term = rules_.term(place);
    const auto [first, second, third] = term.operands;
    if (term.sort == Sort::Truth) return truth(place, true);
    if (term.op == Op::Band) return words(first);
    if (term.op == Op::Distance) return fmt::format("the distance from {} to {}", words(first), words(second));
    if (term.op == Op::Arc) return fmt::format("the side of {} that is towards {}", words(first), words(second));
    if (term.op == Op::EnemyOf && rules_.term(first).op == Op::Role && rules_.term(first).sort == Sort::Army)
      return "the enemy";
    if (term.op == Op::Start) return fmt::format("{} starting {}", whose(first), rules_.program.names[place]);
    if (term.op != Op::Count && term.op != Op::Sum)
      return fmt::format("{} {}", whose(first), rules_.program.names[place]);
    if (term.op == Op::Sum)
      return fmt::format("{}, added up over {}", replaced(words(second), "its ", "the "), group(place));
    return second == kNone ? "the number of " + group(place)
                           : fmt::format("the number of {} that {}", group(place), member_test(second, "are"));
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
        if (rules_.term(first).op == Op::Constant && rules_.term(first).index == 2)
          return "twice " + part(second, true);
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
        if (rules_.term(second).op == Op::Constant) {
          const Term& inner = rules_.term(first);
          const bool limited =
              (inner.op == Op::Min || inner.op == Op::Max) && rules_.term(inner.operands[1]).op == Op::Constant;
          return fmt::format("{}{} at {} {}", words(first), limited ? " and" : ", but",
                             term.op == Op::Max ? "least" : "most", words(second));
        }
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
    const Sort sort = rules.term(gap.root).sort;
    std::string words = in_english(rules, gap.root);
    // It stands for a name, whatever the words round it.
    if (is_holder(sort) && words.starts_with("the ")) words.erase(0, words.find(' ') + 1);
    if (gap.noun.one == "distance") return joined({words, rules.grid.measure}, " ");
    if (sort == Sort::Truth && !gap.noun.one.empty())
      return format_either(gap.noun.many.empty(), "[if {}: “{}”]", "[if {}: “{}”; otherwise “{}”]", words, gap.noun.one,
                           gap.noun.many);
    return joined({fmt::format("[{}]", words),
                   gap.noun.many.empty() && !gap.noun.one.empty() ? gap.noun.one + "s" : gap.noun.many},
                  " ");
  });
}

}  // namespace adjutant::rulebook
