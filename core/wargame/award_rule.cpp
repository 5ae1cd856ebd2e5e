// An award's rule in words.
#include "core/wargame/extras.hpp"

namespace adjutant {
namespace {

class Wording {
 public:
  Wording(const Award& award, const WrittenObjective& written, const ExtrasContext& context)
      : award_(award), written_(written), context_(context) {}

  [[nodiscard]] std::string rule() const {
    switch (award_.kind) {
      case ObjectiveKind::Hold:
        return joined({hold(), timing()}, " ");
      case ObjectiveKind::Exit:
        return by_count(written_.units.empty() ? context_.counted : troops(),
                        fmt::format("brought off by {}", place()));
      case ObjectiveKind::Destroy:
        return by_count(written_.units.empty() ? Noun{"enemy unit", "enemy units"} : troops(), "destroyed");
      default:
        return marker();
    }
  }

 private:
  [[nodiscard]] bool either() const { return award_.side == Award::kEither; }

  /// "French gain 2 banners"
  [[nodiscard]] std::string prize() const {
    const std::string who = either() ? "Either side" : context_.side_names[award_.side];
    if (award_.wins) return format_either(either(), "{} wins outright", "{} win outright", who);
    if (award_.points == 0) return format_either(either(), "{} gains it", "{} gain it", who);
    return format_either(either(), "{} gains {}{}", "{} gain {}{}", who,
                         counted(award_.points, context_.point.one, context_.point.many),
                         award_.kind == ObjectiveKind::Destroy && !context_.scored_apart ? " more" : "");
  }

  [[nodiscard]] std::string place() const {
    constexpr std::size_t kMostListed = 8;
    const std::vector<std::string> names = collected(award_.cells, [&](int cell) { return context_.board[cell].name; });
    const std::string where = written_.edge != MapEdge::None
                                  ? fmt::format("the {} edge", kMapEdgeNames[static_cast<int>(written_.edge)])
                                  : (names.size() > kMostListed ? "as marked" : joined(names));
    return format_either(where.empty(), "{}", "{} ({})", award_.name, where);
  }

  [[nodiscard]] Noun troops() const {
    const std::string names = listed(written_.units);
    return {"one of " + names, "of " + names};
  }

  [[nodiscard]] std::string by_count(const Noun& what, const std::string& deed) const {
    if (award_.test == Award::Test::AtLeast)
      return format_either(award_.needed == 1, "{0} for any {1} {4}.", "{0} for {2} {3} {4}.", prize(), what.one,
                           award_.needed, what.many, deed);
    return fmt::format(
        "{} for {} {}{}{}.", prize(),
        award_.per == 1 ? "each " + what.one : fmt::format("every {} {}", award_.per, what.many), deed,
        award_.after == 0 ? ""
                          : format_either(award_.after == 1, ", after the first", ", after the first {}", award_.after),
        written_.most == 0 ? "" : fmt::format(", {} at most", counted(award_.most, "time")));
  }

  [[nodiscard]] std::string hold() const {
    if (award_.test == Award::Test::Majority)
      return fmt::format("{} by having more units than the enemy on {}.", prize(), place());
    if (award_.test == Award::Test::NoEnemy) return fmt::format("{} if no enemy unit is on {}.", prize(), place());
    const std::string by = written_.units.empty() ? "" : " with " + listed(written_.units, "or");
    if (award_.size == 1) return fmt::format("{} by holding {}{}.", prize(), place(), by);
    if (award_.needed == award_.size) return fmt::format("{} by holding all of {}{}.", prize(), place(), by);
    return by_count(written_.units.empty() ? Noun{"unit", "units"} : troops(), "on " + place());
  }

  [[nodiscard]] std::string timing() const {
    const std::string when = award_.at_once ? "at once" : fmt::format("as the side's {} begins", context_.turn);
    if (award_.wins) return fmt::format("It counts {}.", when);
    return format_either(award_.permanent, "It counts {}, and is never lost.",
                         "It counts {}, and is lost as soon as that is no longer so.", when);
  }

  [[nodiscard]] std::string marker() const {
    const std::string when =
        award_.cards.empty()
            ? fmt::format("as each of their {}s begins", context_.turn)
            : fmt::format("whenever they play {}", listed(collected(award_.cards, context_.card_name), "or"));
    return fmt::format("{} when {} has gone {}. It goes one {}.", prize(), award_.name, counted(award_.needed, "step"),
                       when);
  }

  const Award& award_;
  const WrittenObjective& written_;
  const ExtrasContext& context_;
};

}  // namespace

std::string award_rule(const Award& award, const WrittenObjective& written, const ExtrasContext& context) {
  return Wording(award, written, context).rule();
}

}  // namespace adjutant
