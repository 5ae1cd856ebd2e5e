#pragma once

// Every field that a record can have, with its limits. It is found by asking the record to read itself, so it can
// never fall behind the readers.

#include "core/files/document.hpp"

namespace adjutant {

struct Shape {  // NOLINT(misc-no-recursion): a tree
  Node usual;   ///< The field's kind and key, and the value that it has when it is not written.
  std::int64_t low = 0;
  std::int64_t high = 0;           ///< A number's limit; a text's bytes; a list's items.
  std::vector<std::string> names;  ///< The words that a text may be, if it is one of a few.
  bool keyed = false;              ///< A table whose keys are its items' ids.
  bool open = false;               ///< A record whose last field, "*", stands for any other key.
  bool formula = false;
  std::vector<Shape> fields;  ///< A record's; or the one shape of every item.

  [[nodiscard]] bool has_items() const { return keyed || usual.kind == Node::Kind::List; }
  /// Null if there is none.
  [[nodiscard]] const Shape* find(std::string_view key) const;
  [[nodiscard]] const Shape* at(std::span<const std::string> path) const;
};

/// `body` must read a blank record.
Shape shape_of(const std::function<void(Archive&)>& body);

/// The least overlay that makes `changed` of `base`.
Node difference(const Node& base, const Node& changed, const Shape& shape);

}  // namespace adjutant
