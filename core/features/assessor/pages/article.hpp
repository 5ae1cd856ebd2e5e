#pragma once

// The battle report as a list of blocks, before it is written in any markup.

#include "core/features/assessor/tables.hpp"
#include "core/saves/notebook.hpp"

namespace adjutant::assessor {

struct Block {
  enum class Kind : std::uint8_t {
    Verdict,
    Note,
    Quote,
    Heading,
    Subheading,
    Prose,  ///< It names units.
    Paragraph,
    Remark,
    Map,  ///< `text` is its caption, as it is of the next two.
    Photograph,
    Chart,
    Table,
    FirstSide,  ///< What follows is about one army, and may stand beside what is about the other.
    SecondSide,
    EndOfSides,
  };

  Kind kind = Kind::Paragraph;
  std::string text;
  std::string lead;  ///< In bold, before a paragraph's text. Of a map, the key to its units.
  std::optional<std::uint32_t> colour;
  std::shared_ptr<const Scene> scene;
  std::string photograph;
  std::vector<Row> rows;
};

struct Article {
  std::string title;
  std::string particulars;
  Record record;
  Assessment assessment;
  std::vector<Block> blocks;
};

/// Throws InputError for a game with no armies.
Article article_of(const Battle& battle, const std::string& name, const Notebook& notebook);

}  // namespace adjutant::assessor
