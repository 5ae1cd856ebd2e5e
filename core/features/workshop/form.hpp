#pragma once

// Any part of a draft as a page of fields. Every page is made from the file's shape, so no field can be left out.

#include <optional>
#include "core/features/workshop/draft.hpp"
#include "core/wargame/rulebook_info.hpp"

namespace adjutant::workshop {

struct Option {
  std::string id;
  std::string name;
};

struct Field {
  enum class Kind : std::uint8_t {
    Flag,
    Number,
    Choice,  ///< One of a few options.
    Text,
    Prose,
    Words,  ///< A list that is typed, with commas between.
    Cells,  ///< Marked on the map.
    Link,   ///< To a page of its own.
  };

  Kind kind = Kind::Link;
  NodePath path;
  std::string label;
  std::string about;
  std::string shown;  ///< Its value in words.
  std::int64_t number = 0;
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::vector<Option> options;
  std::string was;               ///< For a rule that differs from its base: "was 2", "new" or "changed".
  bool typed = false;            ///< A number of so wide a range that it may be typed. If it is empty, it is unset.
  bool tall = false;             ///< Prose that is a table.
  bool seldom = false;           ///< Not set, and seldom wanted.
  bool on_parents_page = false;  ///< A link that leads to the page which holds the field.
};

struct Page {
  std::string title;
  std::string about;
  std::vector<Field> fields;
  /// For a page that picks a value: one, or if `many` any number.
  std::vector<Option> options;
  std::vector<std::string> picked;
  bool many = false;
  // For a formula, or a sentence with gaps.
  std::optional<FormulaHelp> formula;
  bool sentence = false;
  // For a list.
  std::vector<Option> to_add;  ///< What a new item may be for, in place of a name.
  bool can_add = false;
  bool needs_name = false;
  // For an item of one.
  bool can_copy = false;
  bool can_remove = false;
  bool can_reorder = false;
};

Field field_at(const Draft& draft, const NodePath& path);
Page page_at(const Draft& draft, const NodePath& path);
std::vector<Option> options_at(const Draft& draft, const NodePath& path);
/// What an item of a list is called.
std::string item_name(const Node& item, std::size_t place);
/// The key or the place by which a path names an item.
std::string step_to(const Node& list, std::size_t place);

/// A line for each rule that differs from its base: "Unit types, Old Guard, Move: 2, was 1".
std::vector<Field> changed_rules(const Draft& draft);

}  // namespace adjutant::workshop
