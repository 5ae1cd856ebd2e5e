#pragma once

#include "core/engine/match.hpp"
#include "core/engine/picker.hpp"
#include "core/engine/text.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

/// Walks the players through the menus of corrections. It is given nothing to show but the viewer's view.
template <Game G>
class Corrector {
 public:
  using Kind = Correction::Kind;

  [[nodiscard]] bool is_open() const { return !menus_.empty(); }
  [[nodiscard]] const Prompt& prompt() const { return menus_.back().prompt; }

  void begin(const Match<G>& match, const G::View& view, const std::optional<Correction>& subject) {
    menus_ = {menu_for(match, view, subject ? &*subject : nullptr)};
  }

  void back() {
    menus_.pop_back();
    catching_up_ = catching_up_ && is_open();
  }

  /// True when the match has changed, and then call after_change().
  bool choose(Match<G>& match, const G::View& view, int choice) {
    const CorrectionMenu& menu = menus_.back();
    if (choice < 0 || choice >= std::ssize(menu.items))
      throw InputError("That is not one of the corrections on offer.");
    const auto [correction, opens] = menu.items[choice];
    if (menu.prompt.choices[choice].current) return false;
    if (opens) {
      menus_.push_back(menu_for(match, view, &correction));
      return false;
    }
    if constexpr (Correctable<G>) {
      if (correction.kind == Kind::Unit) {
        match.refight(correction.value, correction.piece, correction.name);
        return true;
      }
    }
    match.correct(correction);
    catching_up_ = catching_up_ || correction.kind == Kind::CatchUp;
    return true;
  }

  /// One correction ends it, but after catching up there are usually several to make.
  void after_change(const Match<G>& match, const G::View& view) {
    menus_.clear();
    if (catching_up_) begin(match, view, std::nullopt);
  }

  void close() { *this = {}; }

 private:
  [[nodiscard]] CorrectionMenu menu_for(const Match<G>& match, const G::View& view, const Correction* subject) const {
    CorrectionMenu menu;
    if constexpr (Correctable<G>) {
      const Scene scene = G::scene(match.setting(), view);
      if (subject == nullptr) {
        menu.prompt.question = catching_up_ ? "What else has changed?" : "What needs correcting?";
        menu.prompt.help = "Pick a unit, or something else. It goes in the log, and can be undone.";
        menu.open_pieces(scene);
        open_refights(match, scene, menu);
      } else if (subject->kind == Kind::Strength) {
        menu.offer_strengths(scene, subject->piece);
      }
      if (subject != nullptr && subject->kind == Kind::Unit) {
        offer_refights(match, scene, subject->value == 0 ? 0 : 1, menu);
      } else {
        G::corrections(match.setting(), view, match.question(), subject, menu);
      }
    }
    if (menu.items.empty()) throw InputError("There is nothing to correct there. Use Undo.");
    menu.prompt.seat = std::max(match.question().seat, 0);
    menu.prompt.can_go_back = true;
    assign_keys(menu.prompt.choices);
    return menu;
  }

  static void open_refights(const Match<G>& match, const Scene& scene, CorrectionMenu& menu) {
    const auto combat = match.last_combat();
    for (int role = 0; combat && role < 2; ++role) {
      if (stand_ins(*combat, scene, role).empty()) continue;
      menu.open({.label = role == 0 ? "Wrong attacker" : "Wrong target", .detail = "The dice stand"},
                {.value = role, .kind = Kind::Unit});
    }
  }

  static void offer_refights(const Match<G>& match, const Scene& scene, int role, CorrectionMenu& menu) {
    const auto combat = match.last_combat();
    if (!combat) return;
    const int wrong = combat->combatants[role];
    const bool named = wrong != kNone && !scene.pieces[wrong].unused;
    const char* part = role == 0 ? "attacker" : "target";
    menu.prompt.question = fmt::format("Who was the {}?", part);
    menu.prompt.help = "The combat is worked out again, with the same dice.";
    for (const int piece : stand_ins(*combat, scene, role)) {
      menu.offer(piece_choice(scene, piece),
                 {.piece = piece,
                  .value = role,
                  .kind = Kind::Unit,
                  .name = format_either(named, "Correction: the {} was {}, not {}. The dice stand.",
                                        "Correction: the {} was {}. The dice stand.", part, scene.pieces[piece].name,
                                        named ? scene.pieces[wrong].name : "")});
    }
  }

  static std::vector<int> stand_ins(const LastCombat<G>& combat, const Scene& scene, int role) {
    std::vector<int> pieces;
    for (int piece = 0; piece < std::ssize(scene.pieces); ++piece) {
      if (!scene.pieces[piece].unused && combat.opening_with(role, piece) != nullptr) pieces.push_back(piece);
    }
    return pieces;
  }

  std::vector<CorrectionMenu> menus_;
  bool catching_up_ = false;
};

}  // namespace adjutant
