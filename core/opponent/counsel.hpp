#pragma once

// The computer at a real table, which it cannot see. `G::counsel` is asked at every question for its seat. It keeps
// nothing between calls but the notes that go into the journal.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/chance.hpp"
#include "core/engine/options.hpp"
#include "core/engine/table_notes.hpp"
#include "core/scene/map.hpp"
#include "core/scene/prompt.hpp"
#include "core/scene/report.hpp"

namespace adjutant {

/// For each seat, in a turn.
inline constexpr int kMostEnquiries = 3;

/// New notes, and a line for the log.
struct Dispatch {
  TableNotes notes;
  std::string words;
};

/// What the computer puts to a person, in place of the rules' own question.
struct Enquiry {
  /// With none of the last three, the person answers the rules' question himself.
  struct Reply {
    Choice choice;
    std::optional<int> option;
    std::function<Dispatch()> noted;
    std::shared_ptr<const Enquiry> further;
    int refuses = kNone;  ///< The order that it says cannot be carried out.
  };

  std::string question;  ///< Follows the seat's name and a colon.
  std::string help;
  std::vector<Reply> replies;
  int sought = kNone;   ///< The unit whose place is asked.
  int subject = kNone;  ///< As in Prompt, as is the next.
  int object = kNone;
};

/// The field as the computer takes it to be.
struct Sketch {
  struct Mark {
    int piece = kNone;
    int cell = kNone;
    int facing = kNone;
    bool unsure = false;
    std::string name;  ///< Only for one of several that share a piece, as is the next.
    int strength = 0;
  };

  std::vector<Mark> marks;
  std::vector<Motion> arrows;
};

/// All of a Consultation that is the same for every game.
struct Briefing {
  Player player = Player::Colonel;  ///< Person, for a hint.
  Generator generator{0};           ///< The same all through the seat's turn.
  const SceneMap* map = nullptr;    ///< As the scenario draws it, if it does.
  const TableNotes* notes = nullptr;
  std::vector<int> last_seen;  ///< With no notes: each piece's cell, if the battle began on the map.
};

template <class Event>
struct Consultation : Briefing {
  std::vector<Event> events;  ///< Since the notes were made, as the seat saw them.
};

/// With none of the first three, a person answers the question for the computer.
struct Counsel {
  std::optional<int> option;  ///< A choice that it makes by itself.
  std::optional<Enquiry> enquiry;
  /// It is making its orders: each call does a few milliseconds' work, until one gives them.
  std::function<std::optional<Dispatch>()> drafting;
  /// What the person is to carry out. For a hint, the reason for the option, or general advice.
  std::string intention;
  Sketch sketch;
  std::vector<int> withheld;  ///< Options that the person is not shown, as they would betray the computer's hand.
};

}  // namespace adjutant
