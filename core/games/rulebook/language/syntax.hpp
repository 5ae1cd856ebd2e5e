#pragma once

#include <string>
#include <vector>

namespace adjutant::rulebook {

/// A formula as it is laid out, before any name is looked up.
struct Syntax {  // NOLINT(misc-no-recursion): a tree
  enum class Kind : std::uint8_t {
    Number,
    Name,      ///< With its dots.
    Call,      ///< Of the function `text`.
    Operator,  ///< `text` is its sign or its word.
  };

  Kind kind = Kind::Number;
  std::string text;
  std::vector<Syntax> parts;
};

/// Names come out in lower case. Throws InputError.
Syntax parse_formula(const std::string& written);

}  // namespace adjutant::rulebook
