// Every correction comes from here. A game lists what the players may change, and that one list makes the menus,
// decides what is accepted, and words the log.
#pragma once

#include <functional>
#include <limits>

#include "core/scene/prompt.hpp"

namespace adjutant {

struct EditableFact {
  static constexpr int kUnset = std::numeric_limits<int>::min();

  std::string id;  ///< With the next two and the piece, it is the Correction's.
  int seat = kNone;
  int which = 0;

  std::string label;  ///< Of its row of values. Without one, each value is a button.
  std::vector<int> values;
  int current = kUnset;                  ///< Unset for an action, such as skipping a step.
  std::function<std::string(int)> name;  ///< Of a value, in lower case. Without one, it is its number.
  std::function<Choice(int)> choice;     ///< For a value that needs more than its name.
  std::function<void(int)> set;
  /// For the log, without "Correction: ". It is made before `set`. If it is empty, the game's own events tell.
  std::function<std::string(int)> sentence;

  [[nodiscard]] std::string name_of(int value) const { return name ? name(value) : std::to_string(value); }
};

/// Facts that have a menu to themselves.
struct FactPage {
  Correction subject;
  Choice opener;
  std::string question;
  std::string help;
};

class EditableFacts {
 public:
  /// A fact, or the way to a page.
  struct Item {
    int page = kNone;  ///< The place of the item that opens its page.
    EditableFact fact;
    std::optional<FactPage> opens;
  };

  EditableFacts(int of_piece, bool played_apart) : piece(of_piece), apart_(played_apart) {}

  int piece;         ///< Whose facts are wanted; kNone for those of the battle and its seats.
  std::string name;  ///< The piece's.
  std::string help;
  std::function<void()> afterwards;  ///< Whatever must follow any change.

  /// One that could not be given another value is left out.
  void add(EditableFact fact);
  /// `fill` adds the page's facts. With none, there is no page.
  void add_page(FactPage page, const std::function<void()>& fill);

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] Correction correction(const EditableFact& fact, int value) const {
    return {piece, value, fact.id, fact.seat, fact.which};
  }
  /// Gives the line for the log. Throws InputError, and then changes nothing, unless it is on offer.
  [[nodiscard]] std::string make(const Correction& wanted) const;

 private:
  std::vector<Item> items_;
  int page_ = kNone;
  bool apart_;
};

/// Makes a fact of one button, whose value is 0.
EditableFact action(EditableFact fact, const Choice& button, const std::string& sentence,
                    const std::function<void()>& act);
EditableFact flag_fact(std::string id, std::string label, bool current, std::function<void(int)> set);
/// Both ends are included.
std::vector<int> numbers_from(int low, int high);
std::string yes_or_no(int value);

}  // namespace adjutant
