#pragma once

// A match's journal as one viewer may read it.

#include "core/engine/match.hpp"
#include "core/engine/story.hpp"
#include "core/engine/text.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

template <Game G>
class Chronicle {
 public:
  Chronicle(const Match<G>& match, int viewer) : match_(match), viewer_(viewer) {}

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
    Entries entries =
        entries_back_to([](const Entry<G>& entry) { return std::ranges::any_of(entry.events, G::opens_news); });
    // A combat that is fought again starts at the correction.
    const Entries latest = entries_back_to([](const Entry<G>& entry) { return entry.by_person; });
    if (std::ranges::any_of(latest, [](const Entry<G>* entry) { return entry->repeats != kNone; }))
      entries = entries_back_to([](const Entry<G>& entry) { return entry.refights(); });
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

  [[nodiscard]] History history() const
    requires Assessable<G>
  {
    const auto& setting = match_.setting();
    History history{.measures = G::measures(setting),
                    .muster = G::muster(setting, match_.state()),
                    .standing = G::standing(setting, match_.state()),
                    .nightfall = G::nightfall(match_.state())};
    std::vector<typename G::Event> events;
    std::vector<Deed> asides;
    const auto seats = std::ssize(setting.options.real_dice);
    const std::vector<typename G::State> starts = mended_starts();
    for (std::size_t index = 0; const Chapter<G>& chapter : match_.chapters()) {
      history.turns.push_back({.number = G::turn(chapter.start),
                               .standing = G::standing(setting, starts.empty() ? chapter.start : starts[index++]),
                               .conditions = G::scene(setting, G::view(setting, chapter.start, kNobody)).conditions});
      for (const std::size_t place : chapter.standing(chapter.entries.size())) {
        const Entry<G>& entry = chapter.entries[place];
        add(events, entry);
        if (entry.roller != kNone && !entry.luck.kind.empty()) history.add_luck(entry.roller, entry.luck);
      }
      // These stand through a refight.
      for (const Entry<G>& entry : chapter.entries) {
        if (entry.kind == EntryKind::Aside)
          asides.push_back({.turn = G::turn(chapter.start),
                            .side = entry.seat >= 0 && entry.seat < seats ? G::side_of(setting, entry.seat) : kNone,
                            .text = entry.remark});
      }
    }
    history.deeds = G::deeds(setting, events);
    for (Deed& aside : asides) {
      const auto later = std::ranges::find_if(history.deeds, [&](const Deed& deed) { return deed.turn > aside.turn; });
      history.deeds.insert(later, std::move(aside));
    }
    return history;
  }

  [[nodiscard]] std::vector<Motion> motions() const {
    std::vector<typename G::Event> events;
    for (const Entry<G>* entry :
         entries_back_to([](const Entry<G>& last) { return last.by_person || last.by_computer; }))
      add(events, *entry);
    return G::motions(events);
  }

 private:
  using Entries = std::vector<const Entry<G>*>;

  /// Strength that a correction gives back was never lost, so it is given back to the turns before it too. Empty when
  /// no piece has been corrected.
  [[nodiscard]] std::vector<typename G::State> mended_starts() const {
    std::vector<typename G::State> starts;
    for (std::size_t index = 0; index < match_.chapters().size(); ++index) {
      const Chapter<G>& chapter = match_.chapters()[index];
      for (const std::size_t place : chapter.standing(chapter.entries.size())) {
        const Correction& made = chapter.entries[place].correction;
        if (made.piece == kNone || (made.kind != Correction::Kind::Strength && made.kind != Correction::Kind::State))
          continue;
        if (starts.empty()) std::ranges::transform(match_.chapters(), std::back_inserter(starts), &Chapter<G>::start);
        for (std::size_t earlier = index + 1; earlier > 0 && gives_back(made, starts[earlier - 1]);) --earlier;
      }
    }
    return starts;
  }

  bool gives_back(const Correction& correction, G::State& state) const {
    const auto& setting = match_.setting();
    const std::vector<ScenePiece> pieces = G::scene(setting, G::view(setting, state, kNobody)).pieces;
    if (correction.piece >= std::ssize(pieces)) return false;
    const ScenePiece& piece = pieces[correction.piece];
    // Of its states, only a leader's fate can be corrected once he is lost.
    const int strength = correction.kind == Correction::Kind::Strength ? correction.value : 1;
    if (piece.unused || piece.awaited || piece.strength >= strength) return false;
    try {
      Position<G> mended{.state = state};
      G::resume(setting, mended.state, mended.question, nullptr);
      G::correct(setting, mended.state, mended.question, correction, nullptr);
      state = mended.state;
      return true;
    } catch (const InputError&) {
      return false;
    }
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

  void add(std::vector<typename G::Event>& events, const Entry<G>& entry) const {
    for (auto event : entry.events) {
      G::hide_secrets(event, viewer_);
      events.push_back(event);
    }
  }

  [[nodiscard]] std::vector<Report> reports(const Entries& entries) const {
    std::vector<Report> reports;
    std::vector<typename G::Event> events;
    const auto flush = [&] {
      std::ranges::move(G::reports(match_.setting(), events), std::back_inserter(reports));
      events.clear();
    };
    for (const Entry<G>* entry : entries) {
      add(events, *entry);
      if (entry->taken_back.empty() && entry->remark.empty()) continue;
      flush();
      reports.push_back({.turn = reports.empty() ? 0 : reports.back().turn,
                         .text = entry->remark.empty() ? fmt::format("Taken back by agreement: {}.", entry->taken_back)
                                                       : entry->remark,
                         .working = entry->working});
    }
    flush();
    if (match_.setting().options.story) hide_dice(reports);
    return reports;
  }

  const Match<G>& match_;
  int viewer_;
};

}  // namespace adjutant
