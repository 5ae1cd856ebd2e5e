// Who won, how well, and why.

#include "core/features/assessor/assessment.hpp"
#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {
namespace {

constexpr int kAdvantage = 10;
constexpr int kClear = 25;
constexpr int kDecisive = 60;
constexpr int kHeavyLosses = 50;

bool won_outright(const Record& record, int side) { return record.scene.winner == side && !record.history.nightfall; }
int aim(const Record& record, int side) {
  return won_outright(record, side) ? 100 : percent(record.history.standing[side]);
}
int losses(const Record& record, int side) { return percent(record.lost(side), record.started(side)); }
int margin_on_aims(const Record& record, int side) { return aim(record, side) - aim(record, enemy_of(side)); }
int margin_on_losses(const Record& record, int side) { return losses(record, enemy_of(side)) - losses(record, side); }
int margin(const Record& record, int side) { return margin_on_aims(record, side) + margin_on_losses(record, side); }

std::string aim_words(const Record& record, int side) {
  const Progress& progress = record.history.standing[side];
  const bool short_of_it = won_outright(record, side) && progress.points < progress.needed;
  return format_either(short_of_it, "{0} won outright ({2}%)", "{0} had {1} ({2}%)", side_name(record, side),
                       progress_words(record, record.history.standing, side), aim(record, side));
}

std::string loss_words(const Record& record, int side) {
  return fmt::format("{} lost {} of {} ({}%)", side_name(record, side), record.lost(side),
                     in_figures(record.started(side), record.history.measures.strength), losses(record, side));
}

std::string ending_words(const Record& record) {
  const Scene& scene = record.scene;
  if (!scene.over) {
    return fmt::format("Play was halted in {} {}, before either side had won.", record.history.measures.turn.one,
                       std::max(scene.turn, 1));
  }
  return scene.correcting ? "The battle is over." : joined({scene.prompt.question, scene.prompt.help}, " ");
}

/// Sets the grade, and returns the rule that gave it.
std::string grade(const Record& record, Verdict& verdict) {
  const int side = verdict.side;
  const auto graded = [&](std::string_view word, std::string rule) {
    verdict.grade = word;
    return rule;
  };
  if (side == kNone && record.scene.over) return graded("draw", "A draw stands, whatever the margin.");
  if (side == kNone) return graded("even", fmt::format("Under {}, honours are even.", kAdvantage));
  if (record.scene.over && losses(record, side) >= kHeavyLosses && margin_on_losses(record, side) < 0)
    return graded("costly",
                  "A winner who loses half his strength or more, and fares worse than the loser, has paid dearly.");
  if (verdict.margin < kClear) return graded("narrow", fmt::format("Under {} is narrow.", kClear));
  if (!won_outright(record, side))
    return graded("clear", fmt::format("From {} it is clear. Only an outright win can be decisive.", kClear));
  if (verdict.margin < kDecisive)
    return graded("clear", fmt::format("From {} it is clear; {} would be decisive.", kClear, kDecisive));
  return graded("decisive", fmt::format("From {} it is decisive.", kDecisive));
}

std::string headline(const Record& record, const Verdict& verdict) {
  const bool dark = record.history.nightfall;
  if (verdict.side == kNone && !record.scene.over) return "Honours even at the halt";
  if (verdict.side == kNone) return dark ? "A drawn battle at nightfall" : "A drawn battle";
  const std::string name = side_name(record, verdict.side);
  if (!record.scene.over) return fmt::format("A {} advantage to {} at the halt", verdict.grade, name);
  return format_either(dark, "A {} victory for {} at nightfall", "A {} victory for {}", verdict.grade, name);
}

}  // namespace

Verdict verdict_on(const Record& record) {
  const int better = margin(record, 0) >= 0 ? 0 : 1;
  Verdict verdict{.side = record.scene.winner};
  if (!record.scene.over) verdict.side = margin(record, better) >= kAdvantage ? better : kNone;
  const int first = verdict.side == kNone ? better : verdict.side;
  const int second = enemy_of(first);
  verdict.margin = margin(record, first);
  const std::string rule = grade(record, verdict);
  verdict.headline = headline(record, verdict);
  verdict.reasons = {
      ending_words(record), fmt::format("Aims: {}; {}.", aim_words(record, first), aim_words(record, second)),
      fmt::format("Losses: {}; {}.", loss_words(record, first), loss_words(record, second)),
      fmt::format("Margin: {} on aims and {} on losses make {} for {}. {}",
                  signed_number(margin_on_aims(record, first)), signed_number(margin_on_losses(record, first)),
                  signed_number(verdict.margin), side_name(record, first), rule)};
  if (margin_on_aims(record, first) == 0 && verdict.margin == 0)
    verdict.reasons.back() = fmt::format("Margin: none on aims, and none on losses. {}", rule);
  return verdict;
}

}  // namespace adjutant::assessor
