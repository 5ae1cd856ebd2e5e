#pragma once

// A match's journal as one viewer may read it.

#include "core/engine/match.hpp"
#include "core/engine/text.hpp"

namespace adjutant {

template <Game G>
class Chronicle {
 public:
  Chronicle(const Match<G>& match, int viewer) : match_(match), viewer_(viewer) {}

  [[nodiscard]] std::vector<Report> log() const {
    return reports(entries_back_to([](const Entry<G>&) { return false; }));
  }

  [[nodiscard]] std::vector<Report> news() const {
    return reports(
        entries_back_to([](const Entry<G>& entry) { return std::ranges::any_of(entry.events, G::opens_news); }));
  }

  [[nodiscard]] std::vector<Motion> motions() const {
    std::vector<typename G::Event> events;
    for (const Entry<G>* entry : entries_back_to([](const Entry<G>& last) { return last.by_person; }))
      add(events, *entry);
    return G::motions(events);
  }

 private:
  using Entries = std::vector<const Entry<G>*>;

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
      if (entry->taken_back.empty()) continue;
      flush();
      reports.push_back({.turn = reports.empty() ? 0 : reports.back().turn,
                         .text = cat("Taken back by agreement: ", entry->taken_back, ".")});
    }
    flush();
    return reports;
  }

  const Match<G>& match_;
  int viewer_;
};

}  // namespace adjutant
