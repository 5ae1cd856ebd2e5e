#include "core/engine/correction_menu.hpp"

#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

using Kind = Correction::Kind;

Choice piece_choice(const Scene& scene, int piece) {
  const ScenePiece& shown = scene.pieces[piece];
  return {.kind = Choice::Kind::Piece,
          .label = shown.name,
          .key = fmt::to_string(shown.number),
          .piece = piece,
          .cell = shown.cell};
}

void CorrectionMenu::offer(Choice choice, Correction correction) {
  choice.id = static_cast<int>(items.size());
  prompt.choices.push_back(std::move(choice));
  items.push_back({.correction = std::move(correction)});
}

void CorrectionMenu::open(Choice choice, Correction subject) {
  offer(std::move(choice), std::move(subject));
  items.back().opens = true;
}

void CorrectionMenu::offer_numbers(std::string label, int low, int high, int current, Correction correction) {
  const int row = static_cast<int>(prompt.rows.size());
  prompt.rows.push_back({.label = std::move(label)});
  for (correction.value = low; correction.value <= high; ++correction.value) {
    const std::string digits = fmt::to_string(correction.value);
    offer({.label = digits, .key = digits, .row = row, .number = true, .current = correction.value == current},
          correction);
  }
}

void CorrectionMenu::offer_values(std::string label, const std::vector<std::string>& names, int current,
                                  Correction correction) {
  const int row = static_cast<int>(prompt.rows.size());
  prompt.rows.push_back({.label = std::move(label)});
  for (correction.value = 0; correction.value < std::ssize(names); ++correction.value)
    offer({.label = names[correction.value], .row = row, .current = correction.value == current}, correction);
}

void CorrectionMenu::open_pieces(const Scene& scene) {
  for (int piece = 0; piece < std::ssize(scene.pieces); ++piece) {
    if (!scene.pieces[piece].unused) open(piece_choice(scene, piece), {.piece = piece});
  }
}

void CorrectionMenu::offer_strengths(const Scene& scene, int piece) {
  if (piece < 0 || piece >= std::ssize(scene.pieces) || scene.pieces[piece].unused)
    throw InputError("There is no such piece.");
  const ScenePiece& shown = scene.pieces[piece];
  prompt.question = fmt::format("What is right for {}?", shown.name);
  prompt.subject = piece;
  if (shown.awaited && shown.strength == 0) prompt.help = "Yet to arrive. Any strength brings it on now.";
  if (shown.full_strength == 1) return offer_values("In the battle", {"No", "Yes"}, shown.strength, {.piece = piece});
  offer_numbers("Strength", 0, shown.full_strength, shown.strength, {.piece = piece});
}

void CorrectionMenu::offer_loss(int piece, std::string label) {
  offer({.label = std::move(label), .detail = "With no combat"}, {.piece = piece, .value = 1, .kind = Kind::Loss});
}

void CorrectionMenu::offer_die_more_or_less(bool may_add, bool may_drop) {
  if (may_add) offer({.label = "Add a die", .detail = "For the next roll"}, {.value = 1, .kind = Kind::Dice});
  if (may_drop) offer({.label = "Drop a die", .detail = "For the next roll"}, {.value = -1, .kind = Kind::Dice});
}

void CorrectionMenu::offer_skip(const std::string& step) {
  offer({.label = fmt::format("Skip {}", step)}, {.kind = Kind::Skip});
}

void CorrectionMenu::offer_step_down() {
  offer({.label = "Go on at a table", .detail = "Without the map"}, {.kind = Kind::StepDown});
}

void CorrectionMenu::open_catch_up() {
  open({.label = "Catch up", .detail = "We played on without it"}, {.kind = Kind::CatchUp});
}

void CorrectionMenu::offer_catch_up(const std::vector<std::string>& turns) {
  prompt.question = "What is about to begin?";
  prompt.help = "You can then put right whatever has changed.";
  for (int ended = 1; const std::string& turn : turns) {
    offer({.label = turn, .key = fmt::to_string(ended)}, {.value = ended, .kind = Kind::CatchUp});
    ++ended;
  }
}

}  // namespace adjutant
