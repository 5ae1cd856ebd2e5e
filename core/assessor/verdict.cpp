// Who won, how well, and why.

#include "core/assessor/assessment.hpp"
#include "core/assessor/wording.hpp"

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
  return cat(side_name(record, side),
             short_of_it ? " won outright" : " had " + progress_words(record, record.history.standing, side), " (",
             aim(record, side), "%)");
}

std::string loss_words(const Record& record, int side) {
  return cat(side_name(record, side), " lost ", record.lost(side), " of ",
             in_figures(record.started(side), record.history.measures.strength), " (", losses(record, side), "%)");
}

std::string ending_words(const Record& record) {
  const Scene& scene = record.scene;
  if (!scene.over) {
    return cat("Play was halted in ", record.history.measures.turn.one, " ", std::max(scene.turn, 1),
               ", before either side had won.");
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
  if (side == kNone) return graded("even", cat("Under ", kAdvantage, ", honours are even."));
  if (record.scene.over && losses(record, side) >= kHeavyLosses && margin_on_losses(record, side) < 0)
    return graded("costly",
                  "A winner who loses half his strength or more, and fares worse than the loser, has paid dearly.");
  if (verdict.margin < kClear) return graded("narrow", cat("Under ", kClear, " is narrow."));
  if (!won_outright(record, side))
    return graded("clear", cat("From ", kClear, " it is clear. Only an outright win can be decisive."));
  if (verdict.margin < kDecisive)
    return graded("clear", cat("From ", kClear, " it is clear; ", kDecisive, " would be decisive."));
  return graded("decisive", cat("From ", kDecisive, " it is decisive."));
}

std::string headline(const Record& record, const Verdict& verdict) {
  const std::string_view when = record.history.nightfall ? " at nightfall" : "";
  if (verdict.side == kNone) return record.scene.over ? cat("A drawn battle", when) : "Honours even at the halt";
  const std::string name = side_name(record, verdict.side);
  if (!record.scene.over) return cat("A ", verdict.grade, " advantage to ", name, " at the halt");
  return cat("A ", verdict.grade, " victory for ", name, when);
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
  verdict.reasons = {ending_words(record),
                     cat("Aims: ", aim_words(record, first), "; ", aim_words(record, second), "."),
                     cat("Losses: ", loss_words(record, first), "; ", loss_words(record, second), "."),
                     cat("Margin: ", signed_number(margin_on_aims(record, first)), " on aims and ",
                         signed_number(margin_on_losses(record, first)), " on losses make ",
                         signed_number(verdict.margin), " for ", side_name(record, first), ". ", rule)};
  if (margin_on_aims(record, first) == 0 && verdict.margin == 0)
    verdict.reasons.back() = cat("Margin: none on aims, and none on losses. ", rule);
  return verdict;
}

}  // namespace adjutant::assessor
