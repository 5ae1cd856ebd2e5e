#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/engine/error.hpp"
#include "core/engine/game.hpp"

namespace adjutant {

enum class EntryKind : std::uint8_t {
  Answer,
  Correction,
  Note,  ///< Nothing was answered: the opening events, or an undo that the table agreed to.
};

/// One line of a battle's history.
template <Game G>
struct Entry {
  EntryKind kind = EntryKind::Answer;
  decltype(G::Question::topic) topic{};
  int seat = kNobody;
  bool by_person = false;
  bool chance = false;
  bool compound = false;
  G::Answer answer{};
  Correction correction;
  std::string taken_back;
  std::vector<typename G::Event> events;

  bool operator==(const Entry&) const = default;

  void fields(Archive& archive, const G::Setting& setting) {
    static constexpr std::array<std::string_view, 3> kKinds{"", "correction", "note"};
    constexpr int kMaxIndex = 9999;
    archive.one_of("kind", kind, kKinds);
    archive.one_of("question", topic, G::topic_names());
    archive.number("seat", seat, kNobody, kMaxIndex, kNobody);
    archive.flag("by_person", by_person);
    archive.flag("chance", chance);
    archive.flag("compound", compound);
    if (kind == EntryKind::Answer) archive.record("answer", [&] { G::fields(archive, setting, answer); });
    archive.number("piece", correction.piece, kNone, kMaxIndex, kNone);
    archive.number("strength", correction.strength, 0, kMaxIndex, 0);
    archive.text("taken_back", taken_back, Archive::kMaxProse);
    archive.records("events", events, kMaxIndex, [&](G::Event& event) { G::fields(archive, setting, event); });
  }
};

/// One turn: the state at its first question, and what followed.
template <Game G>
struct Chapter {
  static constexpr std::size_t kMaxEntries = 100'000;

  G::State start{};
  std::vector<Entry<G>> entries;
  int stamp = 0;  ///< Not saved. See Battle::chapter_stamp.

  void record(Archive& archive, const G::Setting& setting) {
    const bool present = archive.record("chapter", [&] {
      G::state_record(archive, "start", setting, start);
      archive.records("journal", entries, kMaxEntries, [&](Entry<G>& entry) { entry.fields(archive, setting); });
    });
    if (!present) archive.fail("chapter", "is missing");
  }
};

/// A state and the question that it rests on.
template <Game G>
struct Position {
  G::State state{};
  G::Question question;
};

/// Plays a chapter's first `count` entries again. Empty when today's rules no longer give what the journal records.
template <Game G>
std::optional<Position<G>> replay(const typename G::Setting& setting, const Chapter<G>& chapter, std::size_t count) {
  Position<G> position{.state = chapter.start};
  G::resume(setting, position.state, position.question, nullptr);
  std::vector<typename G::Event> events;
  for (const Entry<G>& entry : std::span(chapter.entries).first(count)) {
    if (entry.kind == EntryKind::Note) continue;
    events.clear();
    if (entry.kind == EntryKind::Correction) {
      try {
        G::correct(setting, position.state, position.question, entry.correction, &events);
      } catch (const InputError&) {
        return std::nullopt;
      }
    } else {
      if (position.question.topic != entry.topic || !position.question.allows(entry.answer)) return std::nullopt;
      G::apply(setting, position.state, position.question, entry.answer, &events);
    }
    if (events != entry.events) return std::nullopt;
  }
  return position;
}

}  // namespace adjutant
