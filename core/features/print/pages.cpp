#include "core/features/print/pages.hpp"

#include "core/base/text.hpp"
#include "core/engine/opening.hpp"
#include "core/features/assessor/pages/markup.hpp"
#include "core/files/assets.hpp"

namespace adjutant::print {
namespace {

using assessor::around;
using assessor::element;
using assessor::escaped;
using assessor::Row;

// Lengths are in millimetres, so that cards and labels print at their true size on A4 and Letter alike.

std::string page(const Battle& battle, std::string_view what, std::string_view body, bool headed = true) {
  const BattleInfo& info = battle.info();
  const std::string title = fmt::format("{}: {}", info.title, what);
  const std::string header = around(
      "header", element("h1", title) +
                    element("p", joined({fmt::format("Rules: {}", info.preset), joined(info.switches, "; ")}, ". ")));
  return assessor::html_file(title, asset_text(assets(), "pages/print", ".css"),
                             around("body", fmt::format("{}{}", headed ? header : "", body)));
}

std::string reference_sheet(const Battle& battle) {
  std::string body;
  for (const ReferenceSection& section : battle.reference().sections) {
    body += element("h2", section.title);
    for (const ReferenceSection::Line& line : section.lines) {
      const bool needs_stop = !line.term.empty() && !line.term.ends_with('?') && !line.term.ends_with('!');
      body += around("p", element("b", line.term + (needs_stop ? "." : "")) + " " + escaped(line.text)) + "\n";
    }
    std::vector<Row> rows;
    for (const std::vector<std::string>& cells : section.grid)
      rows.push_back({rows.empty() ? Row::Kind::Heading : Row::Kind::Plain, cells});
    if (!rows.empty()) body += assessor::table("results", rows);
  }
  return page(battle, "quick reference", around("div class='columns'", body));
}

/// Every piece as the battle begins, with those that are yet to come and those at a table.
std::vector<ScenePiece> armies_of(const Battle& battle, const Scene& opening) {
  if (!battle.info().counted_groups.empty()) return battle.info().counted_groups;
  std::vector<ScenePiece> pieces = opening.pieces;
  const std::vector<int>& cells = battle.info().starting_cells;
  for (std::size_t index = 0; index < pieces.size(); ++index)
    pieces[index].cell = index < cells.size() ? cells[index] : kNone;
  std::erase_if(pieces, [](const ScenePiece& piece) { return piece.unused; });
  return pieces;
}

std::string blocks_of(const ScenePiece& piece) {
  const bool reduced = piece.strength > 0 && piece.strength < piece.full_strength;
  return format_either(reduced, "{0} of {1}", "{1}", piece.strength, piece.full_strength);
}

std::string order_of_battle(const Battle& battle) {
  const Scene opening = battle.scene_at(0);
  std::string tables;
  std::string labels;
  for (int seat = 0; seat < std::ssize(opening.seats); ++seat) {
    const std::string colour = assessor::css_colour(opening.seats[seat].colour);
    std::vector<Row> rows{{Row::Kind::Heading, {"No.", "Unit", "Type", "Command", "Strength", "Starts"}}};
    for (const ScenePiece& piece : armies_of(battle, opening)) {
      if (piece.seat != seat) continue;
      const std::string strength =
          !piece.figure.empty() && !piece.awaited ? piece.figure : (piece.leader ? "" : blocks_of(piece));
      const std::string start =
          piece.cell != kNone && battle.info().map ? battle.info().map->cells[piece.cell].name : "";
      rows.push_back(
          {Row::Kind::Plain,
           {fmt::to_string(piece.number), piece.name, joined({piece.type, joined(piece.badges)}), piece.command,
            strength, piece.awaited ? (piece.states.empty() ? "later" : piece.states.front()) : start}});
      labels += around(fmt::format("div style='border-left-color:{}'", colour),
                       element("b", fmt::to_string(piece.number)) + escaped(piece.name));
    }
    tables +=
        element(fmt::format("h3 style='color:{}'", colour), opening.seats[seat].name) + assessor::table("army", rows);
  }
  return page(
      battle, "order of battle",
      fmt::format("{}{}{}", tables, element("h2", "Labels, to cut out"), around("div class='cut labels'", labels)));
}

std::string set_up_map(const Battle& battle) {
  const BattleInfo& info = battle.info();
  Scene opening = battle.scene_at(0);
  opening.pieces = opening_pieces(info, opening);
  std::string key;
  for (int seat = 0; seat < std::ssize(opening.seats); ++seat) {
    std::vector<std::string> places;
    for (const ScenePiece& piece : opening.pieces) {
      if (piece.seat == seat)
        places.push_back(fmt::format("{} {} at {}", element("b", fmt::to_string(piece.number)), escaped(piece.name),
                                     info.map.value().cells[piece.cell].name));
    }
    key += element("h2", opening.seats[seat].name) + around("p", joined(places, " · "));
  }
  std::string briefing;
  for (const std::string& paragraph : split(info.briefing, '\n')) briefing += element("p", paragraph);
  return page(battle, "setting up",
              fmt::format("{}{}{}{}", assessor::map_picture(info.map.value(), opening, "The armies as they start"), key,
                          element("h2", "Briefing"), briefing));
}

std::string deck(const Battle& battle) {
  std::string cards;
  for (const auto& [card, figures, copies] : battle.reference().deck) {
    std::string sections;
    for (const std::string& orders : card.sections) sections += around("td", escaped(orders));
    const std::string face = fmt::format(
        "{}{}{}{}", element("h2", card.name), card.tactic ? "" : around("table", around("tr", sections)),
        element("p", card.text), element("small", joined({figures, card.tactician ? "Tactician deck." : ""}, " ")));
    for (int copy = 0; copy < copies; ++copy) cards += around(card.tactic ? "div class='tactic'" : "div", face) + "\n";
  }
  return page(battle, "the cards", around("div class='cut cards'", cards), false);
}

}  // namespace

std::vector<Sheet> sheets_for(const Battle& battle) {
  const Reference reference = battle.reference();
  if (reference.sections.empty()) return {};
  std::vector<Sheet> sheets{{"reference", "Quick reference", reference_sheet},
                            {"armies", "Order of battle and labels", order_of_battle}};
  if (battle.info().map) sheets.push_back({"map", "Set-up map", set_up_map});
  if (!reference.deck.empty()) sheets.push_back({"cards", "Cards to cut out", deck});
  return sheets;
}

}  // namespace adjutant::print
