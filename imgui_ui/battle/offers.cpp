#include "imgui_ui/battle/offers.hpp"

#include "imgui_ui/battle/lesson.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

bool is_piece(const Choice& choice) { return choice.kind == Choice::Kind::Piece && choice.piece != kNone; }

Choices& panel_group(Offers& offers, const Choice& choice) {
  if (choice.row != kNone) {
    return offers.values;
  }
  if (choice.card) {
    return offers.cards;
  }
  if (is_piece(choice)) {
    return offers.pieces;
  }
  if (choice.number) {
    return offers.numbers;
  }
  if (choice.aside) {
    return offers.asides;
  }
  return choice.primary ? offers.primary : offers.buttons;
}

/// Null when the map has no free spot for it.
Choices* map_group(Offers& offers, const Scene& scene, const Choice& choice) {
  if (choice.cell == kNone || (choice.kind != Choice::Kind::Cell && !is_piece(choice))) {
    return nullptr;
  }
  const auto same_cell = [&choice](const Choice* other) { return other->cell == choice.cell; };
  const bool taken = std::ranges::any_of(offers.on_hexes, same_cell);
  if (is_piece(choice)) {
    const ScenePiece& piece = at(scene.pieces, choice.piece);
    if (piece.leader && (taken || shares_hex(scene, piece))) {
      return &offers.on_leaders;
    }
  }
  return taken ? nullptr : &offers.on_hexes;
}

/// The piece picked first is shown with the question, and Back deselects it, so it needs no tile among its targets.
bool heads_the_question(const Prompt& prompt, const Choice& choice) {
  return choice.current && is_piece(choice) && choice.piece == prompt.subject && prompt.can_go_back;
}

std::string kind_word(const Choice& choice) {
  if (choice.row != kNone) {
    return "value";
  }
  if (choice.card) {
    return "card";
  }
  if (is_piece(choice)) {
    return choice.hostile ? "target" : "piece";
  }
  if (choice.kind == Choice::Kind::Cell) {
    return "cell";
  }
  if (choice.number) {
    return "number";
  }
  if (choice.aside) {
    return "aside";
  }
  return choice.primary ? "primary" : "button";
}

/// The prompt's own order, but then what is against the rules, and last the seldom wanted. On a form that is
/// refused, what was only assumed comes first, as the likeliest thing to be wrong.
int rank_of(const Prompt& prompt, const Choice& choice) {
  const bool suspect = !prompt.refusal.empty() && choice.row != kNone && at(prompt.rows, choice.row).assumed;
  const int tier = suspect ? -1 : (choice.aside ? 2 : static_cast<int>(!choice.warning.empty()));
  return tier * (prompt.choices.back().id + 1) + choice.id;
}

}  // namespace

bool shares_hex(const Scene& scene, const ScenePiece& piece) {
  return std::ranges::count(scene.pieces, piece.cell, &ScenePiece::cell) > 1;
}

Offers sort_offers(const Scene& scene, bool has_map) {
  Offers offers;
  // Hexes claim their spots first: a leader's move onto a friend outranks picking that friend instead.
  for (const bool hexes : {true, false}) {
    for (const Choice& choice : scene.prompt.choices) {
      if ((choice.kind == Choice::Kind::Cell) != hexes) {
        continue;
      }
      if (Choices* group = has_map ? map_group(offers, scene, choice) : nullptr; group != nullptr) {
        group->push_back(&choice);
      } else if (!choice.switches && !heads_the_question(scene.prompt, choice)) {
        panel_group(offers, choice).push_back(&choice);
      }
    }
  }
  return offers;
}

Control choice_control(AppState& app, const Choice& choice, const std::string& prefix) {
  const Scene& scene = app.scene();
  std::string name = is_piece(choice) ? describe_piece(scene, at(scene.pieces, choice.piece)) : choice.label;
  if (choice.row != kNone) {
    name = fmt::format("{}: {}", at(scene.prompt.rows, choice.row).label, name);
  }
  return {.id = prefix + kind_word(choice) + "-" + std::to_string(choice.id),
          .name = joined(
              {name, name.contains(fmt::format(", {},", choice.detail)) ? "" : choice.detail, choice.warning}, ", "),
          .key = choice.key,
          .rank = rank_of(scene.prompt, choice),
          .answer = !choice.current && !choice.switches && !scene.correcting,
          .checked = choice.current,
          .suggested = choice.id == suggested_choice(app.battle()),
          .action = [&app, id = choice.id] { app.battle().choose(id); }};
}

}  // namespace adjutant::ui
