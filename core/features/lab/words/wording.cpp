#include "core/features/lab/words/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/percent.hpp"

namespace adjutant::lab {
namespace {

using Kind = Figure::Kind;

/// With a true minus sign, which even a value that rounds to nothing keeps: it may be why a difference is noise.
std::string decimal(double value, int places, std::string_view plus = "") {
  long scale = 1;
  for (int place = 0; place < places; ++place) scale *= 10;
  const long long digits = std::llround(std::abs(value) * static_cast<double>(scale));
  const std::string fraction = places == 0 ? "" : fmt::format(".{}", fmt::to_string(scale + digits % scale).substr(1));
  return fmt::format("{}{}{}", value < 0 ? "−" : value > 0 ? plus : "", digits / scale, fraction);
}

int places_of(const Figure& figure) { return figure.kind == Kind::PerAttack ? 3 : 1; }

std::string change_words(const Figure& figure, double change) {
  return decimal(figure.kind == Kind::Share ? 100 * change : change, places_of(figure), "+");
}

std::string bracketed(const std::string& words) { return words.empty() ? "" : fmt::format(" ({})", words); }

std::string under(const Findings& findings, int set) {
  if (findings.enquiry == Enquiry::Sweep) return fmt::format(" at {}", findings.legend.rules[set]);
  return findings.sets() > 1 ? fmt::format(" under {}", set_name(findings.legend, set)) : "";
}

/// With one set of rules: whether the side that won most is ahead of the next by more than luck.
std::string who_is_ahead(const Findings& findings) {
  std::vector<int> wins = findings.tallies[0].wins;
  const auto best = std::ranges::max_element(wins);
  const std::string& leader = findings.legend.sides[best - wins.begin()].name;
  const int most = std::exchange(*best, 0);
  if (most == 0) return fmt::format("Nobody won a {}.", game_word(findings.legend));
  const Estimate lead = share(most, most + std::ranges::max(wins));
  const std::string fact =
      fmt::format("{} won {} of {}", leader, most, counted(findings.games, game_word(findings.legend)));
  return fact +
         (lead.excludes(0.5) ? ": a lead too large for luck." : ", but no side leads by more than luck would give.");
}

/// With two: the side whose wins have most surely changed, for the better if that is as sure.
std::string change_in_wins(const Findings& findings) {
  const auto weight = [](const Figure& figure) {
    return std::pair(figure.difference->verdict, figure.difference->estimate.value);
  };
  const Figure& figure =
      *std::ranges::max_element(std::span(findings.outcomes).first(findings.legend.sides.size()), {}, weight);
  const auto [verdict, change] = weight(figure);
  if (verdict == Verdict::Same)
    return fmt::format("Every {} had the same winner under both.", game_word(findings.legend));
  if (verdict == Verdict::Noise) return "The difference in who wins is only noise.";
  return format_either(change > 0, "More {}{}: {} against {}. {}", "Fewer {}{}: {} against {}. {}", figure.name,
                       under(findings, 1), value_words(figure, figure.by_set[1].value),
                       value_words(figure, figure.by_set[0].value),
                       verdict == Verdict::Real ? "That is a real difference." : "That may yet be luck: play more.");
}

std::vector<std::string> trend(const Findings& findings) {
  const Figure& wins = findings.outcomes[0];
  const std::vector<std::string>& values = findings.legend.rules;
  const auto gap = [&](int set) { return std::abs(wins.by_set[set].value - findings.outcomes[1].by_set[set].value); };
  const int fairest = std::ranges::min(ids<int>(findings.sets()), {}, gap);
  constexpr std::array kVerdicts{"Every battle had the same winner at both.", "That is too few to judge by.",
                                 "That difference is only noise.", "That may yet be luck: play more.",
                                 "That is a real difference."};
  return {
      fmt::format("{} go from {} at {} to {} at {}.", capitalised(wins.name),
                  value_words(wins, wins.by_set.front().value), values.front(),
                  value_words(wins, wins.by_set.back().value), values.back()),
      kVerdicts.at(static_cast<std::size_t>(wins.difference->verdict)),
      wins.difference->verdict == Verdict::Real ? fmt::format("The sides were closest at {}.", values[fairest]) : ""};
}

std::vector<std::string> ranking(const Findings& findings) {
  const std::vector<std::string>& names = findings.legend.duellists;
  const std::vector<Duels> totals = collected(findings.duels, [](const std::vector<Duels>& row) {
    Duels total;
    for (const Duels& each : row) total = {total.won + each.won, total.lost + each.lost, total.fought + each.fought};
    return total;
  });
  const auto best = std::ranges::max_element(totals, {}, &Duels::won);
  if (best->won == 0) return {fmt::format("No duel was decided within {} turns.", kLongestDuel)};
  std::vector<std::string> sentences{fmt::format("{} won most: {} of its duels.", names[best - totals.begin()],
                                                 percent(1.0 * best->won / best->fought))};
  for (const auto& [name, total] : std::views::zip(names, totals)) {
    if (total.won == 0) sentences.push_back(fmt::format("{} never won.", name));
    if (total.lost == 0) sentences.push_back(fmt::format("{} never lost.", name));
  }
  return sentences;
}

std::vector<std::string> comparison(const Findings& findings) {
  std::vector<std::string> higher;
  std::vector<std::string> lower;
  std::vector<std::string> doubtful;
  bool noise = false;
  bool same = true;
  for (const std::vector<Figure>* figures : {&findings.outcomes, &findings.averages}) {
    for (const Figure& figure : *figures) {
      const auto& [estimate, verdict] = *figure.difference;
      same = same && verdict == Verdict::Same;
      if (figure.kind == Kind::Share && figure.side != kNone) continue;
      noise = noise || verdict == Verdict::Noise;
      if (verdict == Verdict::Real) (estimate.value > 0 ? higher : lower).push_back(figure.name);
      if (verdict == Verdict::Doubtful) doubtful.push_back(figure.name);
    }
  }
  const std::string game = game_word(findings.legend);
  if (same) return {fmt::format("No difference: every {} came out the same under both sets of rules.", game)};
  if (findings.games < kFewestToJudge)
    return {fmt::format("Too few {}s to tell the rules apart. Play at least {}.", game, kFewestToJudge)};
  std::vector<std::string> sentences{change_in_wins(findings)};
  if (!higher.empty()) sentences.push_back(fmt::format("Really higher{}: {}.", under(findings, 1), listed(higher)));
  if (!lower.empty()) sentences.push_back(fmt::format("Really lower{}: {}.", under(findings, 1), listed(lower)));
  if (!doubtful.empty()) sentences.push_back(fmt::format("Too close to call: {}.", listed(doubtful)));
  if (noise)
    sentences.push_back(
        fmt::format("Every other difference is only noise, though more {}s might show a small one.", game));
  return sentences;
}

}  // namespace

std::string game_word(const Legend& legend) { return legend.armies ? "battle" : "game"; }

std::string set_letter(int set) { return set == 0 ? "A" : "B"; }

std::string set_name(const Legend& legend, int set) {
  constexpr std::size_t kLongest = 24;
  const std::string& first = legend.rules.front();
  const std::string& last = legend.rules.back();
  return first != last && std::max(first.size(), last.size()) <= kLongest ? legend.rules[set]
                                                                          : fmt::format("rules {}", set_letter(set));
}

std::string value_words(const Figure& figure, double value) {
  return figure.kind == Kind::Share ? percent(value) : decimal(value, places_of(figure));
}

std::string interval_words(const Figure& figure, const Estimate& estimate) {
  return estimate.bounded()
             ? fmt::format("{} to {}", value_words(figure, estimate.low), value_words(figure, estimate.high))
             : "";
}

std::string difference_words(const Figure& figure) {
  const Estimate& change = figure.difference->estimate;
  if (figure.difference->verdict == Verdict::Same) return "none";
  return format_either(figure.kind == Kind::Share, "{} points{}", "{}{}", change_words(figure, change.value),
                       change.bounded() ? bracketed(fmt::format("{} to {}", change_words(figure, change.low),
                                                                change_words(figure, change.high)))
                                        : "");
}

std::string verdict_words(Verdict verdict) {
  constexpr std::array kWords{"the same", "too few to judge", "only noise", "too close to call", "real"};
  return kWords.at(static_cast<std::size_t>(verdict));
}

std::string figure_sentence(const Findings& findings, const Figure& figure) {
  std::vector<std::string> values;
  for (int set = 0; const Estimate& estimate : figure.by_set) {
    values.push_back(fmt::format("{}{}{}", value_words(figure, estimate.value),
                                 bracketed(interval_words(figure, estimate)), under(findings, set++)));
  }
  std::string sentence = fmt::format("{}: {}.", capitalised(figure.name), joined(values));
  if (figure.difference)
    sentence +=
        fmt::format(" Difference: {}, {}.", difference_words(figure), verdict_words(figure.difference->verdict));
  return sentence;
}

std::string duels_sentence(const Findings& findings, int type, int enemy) {
  const Duels& duels = findings.duels[type][enemy];
  return fmt::format("{} against {}: won {}, lost {}, of {}.", findings.legend.duellists[type],
                     findings.legend.duellists[enemy], duels.won, duels.lost, duels.fought);
}

std::string histogram_words(const Histogram& histogram, int series) {
  std::vector<std::string> bins;
  for (int bin = 0; bin < histogram.bins(); ++bin) {
    const int count = histogram.counts[series][bin];
    std::string upper = histogram.width > 1 ? fmt::format(" to {}", histogram.start_of(bin + 1) - 1) : "";
    if (histogram.open_ended && bin + 1 == histogram.bins()) upper = " or more";
    if (count > 0) bins.push_back(fmt::format("{}{}: {}.", histogram.start_of(bin), upper, count));
  }
  return joined(bins, " ");
}

std::vector<std::string> conclusions(const Findings& findings) {
  if (findings.enquiry == Enquiry::Duels) return ranking(findings);
  std::vector<std::string> sentences =
      findings.enquiry == Enquiry::Sweep
          ? trend(findings)
          : (findings.sets() > 1 ? comparison(findings) : std::vector{who_is_ahead(findings)});
  std::erase(sentences, "");
  for (int set = 0; set < findings.sets(); ++set) {
    const int stopped = findings.tallies[set].unfinished;
    if (stopped == 0) continue;
    sentences.push_back(fmt::format("{}{} had to be stopped with no result.",
                                    counted(stopped, game_word(findings.legend)), under(findings, set)));
  }
  return sentences;
}

}  // namespace adjutant::lab
