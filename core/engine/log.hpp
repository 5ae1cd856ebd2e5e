#pragma once

// A match in words: its journal as one viewer may read it, and the offer of an undo.

#include "core/base/text.hpp"
#include "core/engine/match.hpp"
#include "core/scene/scene.hpp"
#include "core/scene/story.hpp"

namespace adjutant {

template <Game G>
class Log {
 public:
  Log(const Match<G>& match, int viewer) : match_(match), viewer_(viewer) {}

  [[nodiscard]] std::vector<Report> log() const {
    return reports(entries_back_to([](const Entry<G>&) { return false; }));
  }

  /// What a whole log has that one ending at that answer lacks, so that a combat is told entire.
  [[nodiscard]] std::vector<Report> log_since_answer_of(const std::vector<int>& seats) const {
    Entries entries = entries_back_to([](const Entry<G>&) { return false; });
    std::vector<Report> told = reports(entries);
    while (!entries.empty() && (!entries.back()->by_person || entries.back()->stood_in ||
                                !std::ranges::contains(seats, entries.back()->seat)))
      entries.pop_back();
    const std::vector<Report> known = reports(entries);
    told.erase(told.begin(), std::ranges::mismatch(told, known, {}, &Report::text, &Report::text).in1);
    return told;
  }

  [[nodiscard]] std::vector<Report> news() const {
    Entries entries = entries_back_to([&](const Entry<G>& entry) { return narrate({&entry}).opens_news; });
    // A combat that is fought again starts at the correction.
    const Entries latest = entries_back_to([](const Entry<G>& entry) { return entry.by_person; });
    if (std::ranges::any_of(latest, [](const Entry<G>* entry) { return entry->repeats != kNone; }))
      entries = entries_back_to([](const Entry<G>& entry) { return entry.refights(); });
    if (has_person() && !latest.empty())
      entries =
          std::max(entries, latest, [](const Entries& one, const Entries& other) { return one.size() < other.size(); });
    // The prompt has the computer's orders.
    std::erase_if(entries, [](const Entry<G>* entry) { return entry->kind == EntryKind::Reply; });
    return reports(entries);
  }

  /// What corrections have done to the viewer's secrets in so many turns, the present one among them.
  [[nodiscard]] std::string confidences(int turns) const {
    std::vector<std::string> lines;
    for (const Chapter<G>& chapter : match_.chapters() | std::views::reverse | std::views::take(turns)) {
      for (const std::size_t place : chapter.standing(chapter.entries.size())) {
        if (chapter.entries[place].kind != EntryKind::Correction) continue;
        for (const Report& report : reports({&chapter.entries[place]})) {
          if (report.confidential) lines.push_back(report.text);
        }
      }
    }
    return joined(lines, " ");
  }

  /// What came of the last answer, whoever gave it.
  [[nodiscard]] Narration latest() const {
    Narration told = narrate(entries_back_to([](const Entry<G>& last) { return last.by_person || last.by_computer; }));
    if (match_.setting().options.story) hide_dice(told.reports);
    return told;
  }

  /// What came of some entries, with their remarks.
  [[nodiscard]] Narration told_of(const std::vector<const Entry<G>*>& entries) const {
    return {reports(entries), narrate(entries).motions};
  }

  /// Those that have a place on the map.
  [[nodiscard]] std::vector<Motion> losses_in(const Chapter<G>& chapter) const {
    const auto entry_at = [&](std::size_t place) { return &chapter.entries[place]; };
    std::vector<Motion> motions = narrate(collected(chapter.standing(chapter.entries.size()), entry_at)).motions;
    std::erase_if(motions,
                  [](const Motion& motion) { return motion.kind != Motion::Kind::Loss || motion.from == kNone; });
    return motions;
  }

 private:
  using Entries = std::vector<const Entry<G>*>;

  [[nodiscard]] bool has_person() const {
    const Options& options = match_.setting().options;
    return !std::ranges::all_of(ids<int>(match_.setting().seats()),
                                [&](int seat) { return options.by_computer(seat); });
  }

  /// Oldest first, from the last entry that is `first`.
  template <class Predicate>
  [[nodiscard]] Entries entries_back_to(Predicate first) const {
    Entries entries;
    bool found = false;
    for (auto chapter = match_.chapters().rbegin(); !found && chapter != match_.chapters().rend(); ++chapter) {
      for (auto entry = chapter->entries.rbegin(); !found && entry != chapter->entries.rend(); ++entry) {
        entries.push_back(&*entry);
        found = first(*entry);
      }
    }
    std::ranges::reverse(entries);
    return entries;
  }

  [[nodiscard]] Narration narrate(const Entries& entries) const {
    std::vector<typename G::Event> events;
    for (const Entry<G>* entry : entries) {
      for (const auto& event : entry->events) events.push_back(G::view(match_.setting(), event, viewer_));
    }
    return G::narrate(match_.setting(), events);
  }

  [[nodiscard]] std::vector<Report> reports(const Entries& entries) const {
    std::vector<Report> reports;
    Entries run;
    for (const Entry<G>* entry : entries) {
      if (entry->notes && !entry->notes->new_plan.empty() && match_.over()) {
        reports.append_range(narrate(std::exchange(run, {})).reports);
        reports.push_back({.text = entry->notes->new_plan});
      }
      if (!entry->taken_back.empty() || !entry->remark.empty()) {
        reports.append_range(narrate(std::exchange(run, {})).reports);
        reports.push_back({.text = entry->remark.empty()
                                       ? format_either(match_.setting().options.apart,
                                                       "Taken back after dice or cards were seen: {}.",
                                                       "Taken back by agreement: {}.", entry->taken_back)
                                       : entry->remark,
                           .working = entry->working});
      }
      run.push_back(entry);
    }
    reports.append_range(narrate(run).reports);
    // Only the events that open a turn need say which it is.
    for (int turn = 0; Report& report : reports) turn = report.turn = report.turn == 0 ? turn : report.turn;
    if (match_.setting().options.story) {
      hide_dice(reports);
      for (Report& report : reports) report.text = match_.setting().game->simple_words.retold(report.text);
    }
    return reports;
  }

  const Match<G>& match_;
  int viewer_;
};

template <Game G>
std::string undo_label(const Match<G>& match, const typename Match<G>::Undo& undo, const Scene& scene) {
  if (undo.turn_start) return "the whole turn";
  const Entry<G>& entry = *match.last_by_person();
  if (entry.kind == EntryKind::Reply) return "the reply";
  if (entry.kind == EntryKind::Revision) return entry.players.empty() ? "the change of rules" : "the change of players";
  if (entry.kind == EntryKind::Aside) return "the roll";
  return entry.kind == EntryKind::Correction ? "the correction" : undo_phrase<G>(match.setting(), entry.answer, scene);
}

template <Game G>
std::optional<UndoOffer> undo_offer(const Match<G>& match, const Scene& scene) {
  const auto undo = match.plan_undo();
  if (!undo) return std::nullopt;
  UndoOffer offer{.label = undo_label(match, *undo, scene)};
  if (undo->turn_start) {
    offer.agreement =
        "This turn was begun under rules that have since been corrected, so it can only be taken back to its start. "
        "Does the table agree?";
  } else if (undo->revealed && match.setting().options.apart) {
    offer.agreement = fmt::format(
        "{} have been seen since. Take back {}? Your letter will say so, and they will fall the same way again.",
        capitalised(listed(match.setting().game->luck, "or")), offer.label);
  } else if (undo->revealed) {
    const std::vector<std::string>& luck = match.setting().game->luck;
    const Options& options = match.setting().options;
    const bool all_real = !options.real_dice.empty() && !std::ranges::contains(options.real_dice, false);
    std::vector<std::string> apps = luck;
    if (all_real) std::erase(apps, "dice");
    if (options.real_cards) std::erase(apps, "cards");
    offer.agreement = format_either(
        apps.empty(), "{} have been seen since. Does the table agree to take back {}? The log will say so.",
        "{} have been seen since. Does the table agree to take back {}? The log will say so, and the app's {} will "
        "fall the same way again.",
        capitalised(listed(luck, "or")), offer.label, listed(apps));
  }
  return offer;
}

}  // namespace adjutant
