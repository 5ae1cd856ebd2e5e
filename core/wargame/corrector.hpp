#pragma once

#include "core/engine/match.hpp"
#include "core/engine/picker.hpp"
#include "core/scene/scene.hpp"
#include "core/wargame/correction_menu.hpp"

namespace adjutant {

/// Walks the players through the menus of corrections. It is given nothing to show but the viewer's view.
template <Game G>
class Corrector {
 public:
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
    const auto [correction, opens, remark] = menu.items[choice];
    if (menu.prompt.choices[choice].current) return false;
    if (opens) {
      menus_.push_back(menu_for(match, view, &correction));
      return false;
    }
    if constexpr (HasCombats<G>) {
      if (is_refight(correction)) {
        match.refight(combat_of(match, correction), role_in(correction), correction.piece, remark);
        return true;
      }
    }
    match.correct(correction);
    catching_up_ = catching_up_ || correction.fact == Correction::kCatchUp;
    return true;
  }

  /// One correction ends it, but after catching up there are usually several to make.
  void after_change(const Match<G>& match, const G::View& view) {
    menus_.clear();
    if (catching_up_) begin(match, view, std::nullopt);
  }

  void close() { *this = {}; }

 private:
  [[nodiscard]] CorrectionMenu menu_for(const Match<G>& match, const G::View& view, const Correction* subject) {
    CorrectionMenu menu;
    if constexpr (HasCombats<G>) {
      const Scene scene = G::scene(match.setting(), view);
      std::span<const PastCombat<G>> combats;
      if (subject == nullptr) combats = combats_of(match);
      if (subject == nullptr) {
        menu.prompt.question = catching_up_ ? "What else has changed?" : "What needs correcting?";
        menu.prompt.help = "Pick a unit, or something else. It goes in the log, and can be undone.";
        for (int piece = 0; piece < std::ssize(scene.pieces); ++piece) {
          if (!scene.pieces[piece].unused) menu.add(piece_choice(scene, piece), {{.piece = piece}, true});
        }
        if (!combats.empty()) open_refights(match, combats.front(), scene, menu);
      }
      if (subject != nullptr && is_refight(*subject)) {
        offer_refights(match, scene, *subject, menu);
      } else {
        auto known = known_state(view);
        auto question = match.question();
        EditableFacts facts(subject == nullptr ? kNone : subject->piece, match.setting().options.apart);
        G::editable_facts(match.setting(), known, question, nullptr, facts);
        menu.add_facts(facts, subject);
      }
      for (const PastCombat<G>& combat : combats | std::views::drop(1)) open_refights(match, combat, scene, menu);
    }
    if (menu.items.empty()) throw InputError("There is nothing to correct there. Use Undo.");
    menu.prompt.seat = std::max(match.question().seat, 0);
    menu.prompt.can_go_back = true;
    assign_keys(menu.prompt.choices);
    return menu;
  }

  static constexpr std::array kRoleNames{"attacker", "target"};

  static G::State known_state(const G::View& view) {
    if constexpr (std::same_as<typename G::View, typename G::State>) {
      return view;
    } else {
      return view.known;
    }
  }

  static bool is_refight(const Correction& correction) { return std::ranges::contains(kRefights, correction.fact); }
  static int role_in(const Correction& refight) { return refight.fact == kRefights[0] ? 0 : 1; }

  /// Finding them replays the turn, so they are kept until the match changes.
  const std::vector<PastCombat<G>>& combats_of(const Match<G>& match) {
    const int stamp = match.chapters().back().stamp;
    if (std::exchange(stamp_, stamp) != stamp) combats_ = match.combats();
    return combats_;
  }

  const PastCombat<G>& combat_of(const Match<G>& match, const Correction& refight) {
    for (const PastCombat<G>& combat : combats_of(match)) {
      if (std::cmp_equal(combat.began, refight.value)) return combat;
    }
    throw InputError("There is no such combat in this turn.");
  }

  /// As they were called then. Firers who are only a head-count go by their side's name.
  static std::array<std::string, 2> names_in(const Match<G>& match, const PastCombat<G>& combat) {
    const Scene then = match.public_scene(combat.before.state);
    const auto name = [&](int piece) {
      return piece == kNone ? then.seats[combat.before.question.seat].name : then.pieces[piece].name;
    };
    return {name(combat.combatants[0]), name(combat.combatants[1])};
  }

  static void open_refights(const Match<G>& match, const PastCombat<G>& combat, const Scene& scene,
                            CorrectionMenu& menu) {
    const auto [attacker, target] = names_in(match, combat);
    for (int role = 0; role < 2; ++role) {
      if (stand_ins(match, combat, scene, role).empty()) continue;
      menu.add({.label = fmt::format("Wrong {}", kRoleNames[role]),
                .detail = fmt::format("{} against {}", attacker, target)},
               {{.value = static_cast<int>(combat.began), .fact = std::string(kRefights[role])}, true});
    }
  }

  void offer_refights(const Match<G>& match, const Scene& scene, Correction refight, CorrectionMenu& menu) {
    const PastCombat<G>& combat = combat_of(match, refight);
    const int role = role_in(refight);
    const std::string wrong = names_in(match, combat)[role];
    menu.prompt.question = fmt::format("Who was the {}, in place of {}?", kRoleNames[role], wrong);
    menu.prompt.help = "The combat is worked out again. Dice that still fit stand, and so does later play.";
    for (const int piece : stand_ins(match, combat, scene, role)) {
      refight.piece = piece;
      menu.add(piece_choice(scene, piece),
               {refight, false,
                fmt::format("Correction: the {} was {}, not {}.", kRoleNames[role], scene.pieces[piece].name, wrong)});
    }
  }

  static std::vector<int> stand_ins(const Match<G>& match, const PastCombat<G>& combat, const Scene& scene, int role) {
    std::vector<int> pieces;
    for (int piece = 0; piece < std::ssize(scene.pieces); ++piece) {
      if (!scene.pieces[piece].unused && combat.could_have_had(match.setting(), role, piece)) pieces.push_back(piece);
    }
    return pieces;
  }

  std::vector<CorrectionMenu> menus_;
  std::vector<PastCombat<G>> combats_;
  int stamp_ = kNone;  ///< Of the last chapter, when those were found.
  bool catching_up_ = false;
};

}  // namespace adjutant
