#pragma once

// A file's contents as a plain tree, for editing what may not yet make sense.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/files/archive.hpp"

namespace adjutant {

/// The keys that lead to a node. An item of a list has its place, from "0".
using NodePath = std::vector<std::string>;

struct Node {  // NOLINT(misc-no-recursion): a tree
  enum class Kind : std::uint8_t { Table, List, Text, Number, Flag };

  Kind kind = Kind::Table;
  std::string key;  ///< Empty in a list.
  std::string text;
  std::int64_t number = 0;  ///< A flag's is 0 or 1.
  std::vector<Node> children;

  static Node of(std::string text) { return {.kind = Kind::Text, .text = std::move(text)}; }
  static Node of(std::int64_t number) { return {.kind = Kind::Number, .number = number}; }
  static Node flag(bool on) { return {.kind = Kind::Flag, .number = on ? 1 : 0}; }
  static Node list(const std::vector<std::string>& words = {});

  [[nodiscard]] const Node* find(std::string_view name) const;
  Node* find(std::string_view name);
  /// A child that is not there reads as an empty table, with no text and the number 0.
  const Node& operator[](std::string_view name) const;
  [[nodiscard]] const Node& at(std::span<const std::string> path) const;
  [[nodiscard]] std::vector<std::string> words() const;
  [[nodiscard]] std::int64_t number_or(std::string_view name, std::int64_t usual) const;

  /// Replaces the child, or adds it last.
  Node& set(std::string_view name, Node value);
  /// The child, which is added if it is not there.
  Node& open(std::string_view name, Kind wanted = Kind::Table);
  void erase(std::string_view name);

  bool operator==(const Node&) const = default;  // NOLINT(misc-no-recursion)
};

/// What `body` writes.
Node document_of(const std::function<void(Archive&)>& body);
/// Tables are changed key by key, and anything else is replaced.
void overlay_document(Node& base, const Node& changes);
/// With `compact`, small tables take a line each.
std::string write_toml(const Node& document, bool compact = false);

}  // namespace adjutant
