#include "tools/cli/printing.hpp"

#include <cmath>
#include <map>

#include "core/engine/text.hpp"

namespace adjutant::cli {
namespace {

std::string choice_text(const Choice& choice) {
  const std::string note = joined({choice.card ? choice.card->text : "", choice.detail, choice.warning}, " ");
  return cat("[", choice.key, "] ", choice.label, choice.current ? " *" : "", note.empty() ? "" : " (" + note + ")");
}

std::string ground_mark(const SceneCell& cell) {
  if (cell.border) return "_";
  if (cell.works != 0) return "==";
  if (cell.hill) return "^^";
  return cell.art == "clear" ? "." : lower_case(cell.art).substr(0, 2);
}

/// The bottom side's numbers are in round brackets, and the top side's in square ones; + is a leader with the unit.
std::string piece_mark(const Scene& scene, int cell) {
  std::string mark;
  bool shared = false;
  for (const ScenePiece& piece : scene.pieces) {
    if (piece.cell != cell) continue;
    shared = !mark.empty();
    if (shared && piece.leader) continue;
    mark = scene.sides[piece.side].at_top ? cat("[", piece.number, "]") : cat("(", piece.number, ")");
  }
  return shared ? mark + "+" : mark;
}

}  // namespace

void print_reports(std::ostream& out, std::span<const Report> reports) {
  for (const Report& report : reports) {
    out << (report.heading ? cat("\n== ", report.text, " ==") : report.text) << '\n';
    std::vector<std::string> faces;
    faces.reserve(report.dice.size());
    for (const SceneDie& die : report.dice) faces.push_back(die.face);
    if (!report.working.empty()) out << "    " << joined({report.working, joined(faces, " ")}, " | ") << '\n';
  }
}

void print_prompt(std::ostream& out, const Scene& scene) {
  const Prompt& prompt = scene.prompt;
  out << '\n' << joined({prompt.question, prompt.help, prompt.working, prompt.refusal}, "\n") << '\n';
  for (int row = 0; row < std::ssize(prompt.rows); ++row) {
    out << "  " << prompt.rows[row].label << (prompt.rows[row].assumed ? " (assumed)" : "") << '\n' << "  ";
    for (const Choice& choice : prompt.choices) {
      if (choice.row == row) out << "  " << choice_text(choice);
    }
    out << '\n';
  }
  for (const Choice& choice : prompt.choices) {
    if (choice.row == kNone && !choice.switches && !choice.current) out << "  " << choice_text(choice) << '\n';
  }
}

void print_map(std::ostream& out, const SceneMap& map, const Scene& scene) {
  constexpr float kWidth = 6;
  std::string letters;
  std::map<float, std::string> rows;
  for (int index = 0; index < std::ssize(map.cells); ++index) {
    const SceneCell& cell = map.cells[index];
    const auto write = [&](std::string& line, const std::string& text) {
      line.resize(static_cast<std::size_t>(std::lround(cell.centre.x * kWidth + kWidth)) - (text.size() - 1) / 2, ' ');
      line += text;
    };
    const std::size_t digits = cell.name.find_first_of("0123456789");
    if (cell.name.substr(digits) == "1") write(letters, cell.name.substr(0, digits));
    std::string& row = rows.try_emplace(cell.centre.y, cell.name.substr(digits)).first->second;
    const std::string piece = piece_mark(scene, index);
    write(row, piece.empty() ? ground_mark(cell) : piece);
  }
  out << '\n' << letters << '\n';
  for (const auto& [y, row] : rows) out << row << '\n';
}

void print_armies(std::ostream& out, const BattleInfo& info, const Scene& scene) {
  for (int side = 0; side < std::ssize(scene.sides); ++side) {
    out << scene.sides[side].name << ": " << scene.sides[side].score << " of " << scene.sides[side].target
        << " banners\n";
    for (const ScenePiece& piece : scene.pieces) {
      if (piece.side != side) continue;
      const std::string place = info.map && piece.cell != kNone ? "at " + info.map->cells[piece.cell].name : "";
      out << "  " << piece.number << ' '
          << joined({piece.name, piece.type, piece.leader ? "" : cat(piece.strength, "/", piece.full_strength), place,
                     joined({joined(piece.badges), joined(piece.states)})})
          << '\n';
    }
  }
}

void print_hands(std::ostream& out, const Scene& scene) {
  for (const SceneSeat& seat : scene.seats) {
    std::vector<std::string> cards;
    cards.reserve(seat.hand.size() + seat.parked.size());
    for (const SceneCard& card : seat.hand) cards.push_back(card.name);
    for (const SceneCard& card : seat.parked) cards.push_back(card.name + " (tied to a square)");
    out << seat.name << ": " << joined({counted(seat.cards_held, "card"), joined(cards)}, ": ") << '\n';
    cards.clear();
    for (const SceneCard& card : seat.tactics) cards.push_back(card.name);
    if (seat.tactics_held > 0)
      out << "  " << joined({counted(seat.tactics_held, "Tactician card"), joined(cards)}, ": ") << '\n';
  }
}

}  // namespace adjutant::cli
