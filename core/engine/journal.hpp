#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/engine/apart/letter.hpp"
#include "core/engine/revision.hpp"
#include "core/engine/table_notes.hpp"
#include "core/files/save_size.hpp"

namespace adjutant {

/// The engine's own facts: a combat is fought again, with `piece` as its attacker or its target. The correction's value
/// is where in the turn's journal that combat began.
inline constexpr std::array<std::string_view, 2> kRefights{"wrong-attacker", "wrong-target"};

enum class EntryKind : std::uint8_t {
  Answer,
  Correction,
  Note,      ///< Nothing was answered: the opening events, or an undo that the table agreed to.
  Reply,     ///< The computer's orders at a table, or what a person has told it. The rules never see it.
  Revision,  ///< The rules change from here on, or who plays the seats.
  Aside,     ///< A roll that the players made up. The rules never see it.
  Letter,    ///< Apart: all since the last has been sent, and stands. The first only marks where letters begin.
};

/// One line of a battle's history.
template <Game G>
struct Entry {
  EntryKind kind = EntryKind::Answer;
  decltype(G::Question::topic) topic{};
  int seat = kNobody;
  bool by_person = false;
  bool stood_in = false;  ///< It was given for a player at another device, by a person or by his standing orders.
  bool by_computer = false;
  bool chance = false;
  int roller = kNone;  ///< For dice, the side that threw them.
  int thrown = 0;      ///< How many dice, where that can be corrected.
  bool compound = false;
  G::Answer answer{};
  Correction correction;
  int repeats = kNone;  ///< After a refight: the place of the entry that this one gives again, or gives up.
  int reply = 0;
  std::optional<TableNotes> notes;  ///< As they stand after a Reply.
  std::string taken_back;
  std::string remark;           ///< For the log, before whatever the events say.
  std::string working;          ///< For the remark.
  std::string changes;          ///< A revision's, as TOML.
  std::vector<Player> players;  ///< Or else its players.
  Revised<G> revised;           ///< What those changes make. Not saved.
  int option = 0;               ///< Apart: the place of a person's answer, or the men of a roll.
  std::string face_down;        ///< Apart: the code of a card that the answer does not show.
  std::string letter;           ///< As Signed::packed gives it.
  Luck luck;
  std::vector<typename G::Event> events;

  bool operator==(const Entry&) const = default;
  [[nodiscard]] bool reaches_rules() const {
    return kind == EntryKind::Answer || kind == EntryKind::Correction || kind == EntryKind::Revision;
  }
  [[nodiscard]] bool refights() const {
    return kind == EntryKind::Correction && std::ranges::contains(kRefights, correction.fact);
  }

  void fields(Archive& archive, const G::Setting& setting) {
    static constexpr auto kKinds =
        std::to_array<std::string_view>({"", "correction", "note", "reply", "revision", "aside", "letter"});
    constexpr std::size_t kMaxChanges = 200'000;
    constexpr int kMaxIndex = 9999;
    archive.one_of("kind", kind, kKinds);
    archive.one_of("question", topic, G::kTopics);
    archive.number("seat", seat, kNobody, kMaxIndex, kNobody);
    archive.flag("by_person", by_person);
    archive.flag("stood_in", stood_in);
    archive.flag("by_computer", by_computer);
    archive.flag("chance", chance);
    archive.number("roller", roller, kNone, setting.sides() - 1, kNone);
    archive.number("thrown", thrown, 0, kMaxIndex, 0);
    archive.flag("compound", compound);
    if (kind == EntryKind::Answer) archive.record("answer", [&] { G::fields(archive, setting, answer); });
    if (kind == EntryKind::Correction) archive.record("correction", [&] { correction.fields(archive); });
    archive.number("repeats", repeats, kNone, std::numeric_limits<int>::max(), kNone);
    archive.number("reply", reply, 0, kMaxIndex, 0);
    if (archive.reading() || notes)
      archive.record("notes", [&] { (notes ? *notes : notes.emplace()).fields(archive); });
    archive.text("remark", remark, Archive::kMaxProse);
    if (archive.reading() || !luck.kind.empty()) archive.record("luck", [&] { luck.fields(archive); });
    archive.text("taken_back", taken_back, Archive::kMaxProse);
    archive.text("working", working, Archive::kMaxProse);
    archive.text("changes", changes, kMaxChanges);
    archive.number("option", option, 0, std::numeric_limits<int>::max(), 0);
    archive.text("face_down", face_down);
    archive.text("letter", letter, kMaxLetterBytes);
    archive.list("players", players, setting.seats(), [&](Player& each) { archive.one_of("", each, kPlayerIds); });
    if (kind == EntryKind::Revision && !revised)
      revised = players.empty() ? revised_setting<G>(setting, changes) : with_players<G>(setting, players);
    archive.records("events", events, kMaxIndex,
                    [&](G::Event& event) { G::fields(archive, in_force<G>(setting, revised), event); });
  }
};

template <Game G>
void state_record(Archive& archive, std::string_view name, const typename G::Setting& setting,
                  typename G::State& state) {
  if (!archive.record(name, [&] { G::fields(archive, setting, state); })) archive.fail(name, "is missing");
}

/// What has been read of one battle, so that many turns cannot add up to more than memory holds.
struct JournalCount {
  std::size_t entries = 0;
  std::ptrdiff_t revisions = 0;
};

/// One turn: the state at its first question, and what followed.
template <Game G>
struct Chapter {
  G::State start{};
  std::vector<Entry<G>> entries;
  int stamp = 0;       ///< Not saved. See Battle::chapter_stamp.
  Revised<G> revised;  ///< As it began. Not saved.

  [[nodiscard]] Revised<G> revised_at_end() const {
    Revised<G> latest = revised;
    for (const Entry<G>& entry : entries) latest = entry.revised ? entry.revised : latest;
    return latest;
  }

  void record(Archive& archive, const G::Setting& original, JournalCount& count) {
    const typename G::Setting* setting = &in_force<G>(original, revised);
    const bool present = archive.record("chapter", [&] {
      state_record<G>(archive, "start", *setting, start);
      archive.records("journal", entries, SaveSize::kMaxEntries, [&](Entry<G>& entry) {
        if (archive.reading() && count.entries + entries.size() > SaveSize::kMaxEntries)
          throw InputError("Its history has more than the limit of 100,000 entries.");
        entry.fields(archive, *setting);
        if (entry.revised && entry.revised.get() != setting) check_revisions(++count.revisions);
        setting = &in_force<G>(*setting, entry.revised);
      });
    });
    if (!present) archive.fail("chapter", "is missing");
    count.entries += entries.size();

    for (int place = 0; place < std::ssize(entries); ++place) {
      const int began = entries[place].correction.value;
      if (entries[place].refights() && (began < 0 || began >= place)) archive.fail("journal", "refights no combat");
    }
  }

  /// The places of those among the first `count` entries that still stand: a combat that was fought again does not.
  [[nodiscard]] std::vector<std::size_t> standing(std::size_t count) const {
    std::vector<std::size_t> places;
    while (count-- > 0) {
      if (entries[count].refights()) {
        count = entries[count].correction.value;
      } else {
        places.push_back(count);
      }
    }
    std::ranges::reverse(places);
    return places;
  }
};

/// A state and the question that it rests on.
template <Game G>
struct Position {
  G::State state{};
  G::Question question;
  Revised<G> revised;
};

/// Takes a position past a revision, and on to its question. Throws InputError if it makes no sense there.
template <Game G>
void carry_over(const typename G::Setting& before, const Entry<G>& revision, Position<G>& position,
                std::vector<typename G::Event>& events) {
  if (revision.players.empty()) G::carry_over(before, *revision.revised, position.state);
  G::check(*revision.revised, position.state);
  G::resume(*revision.revised, position.state, position.question, &events);
  position.revised = revision.revised;
}

/// Plays a chapter's first `count` entries again. Empty when today's rules no longer give what the journal records.
/// Calls visit(place, position) before each answer, correction and revision.
template <Game G, class Visit>
std::optional<Position<G>> replay(const typename G::Setting& original, const Chapter<G>& chapter, std::size_t count,
                                  Visit visit) {
  Position<G> position{.state = chapter.start, .revised = chapter.revised};
  G::resume(in_force<G>(original, position.revised), position.state, position.question, nullptr);
  std::vector<typename G::Event> events;
  for (const std::size_t place : chapter.standing(count)) {
    const Entry<G>& entry = chapter.entries[place];
    if (!entry.reaches_rules()) continue;
    visit(place, std::as_const(position));
    const auto& setting = in_force<G>(original, position.revised);
    events.clear();
    if (entry.kind != EntryKind::Answer) {
      try {
        if (entry.revised) {
          carry_over(setting, entry, position, events);
        } else {
          correct<G>(setting, position.state, position.question, entry.correction, &events);
        }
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
