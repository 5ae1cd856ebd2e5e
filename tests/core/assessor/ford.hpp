#pragma once

// A small battle whose history is written by hand.

#include <catch_amalgamated.hpp>

#include "core/base/text.hpp"
#include "core/features/assessor/assessment.hpp"

namespace adjutant::test {

/// Ten blocks and a leader a side, and four banners to win.
struct Ford {
  enum Unit : int { kLigne, kChasseurs, kVoltigeurs, kLapisse, kFoot, kGuns, kToledo, kHill };

  Ford() {
    const Noun banner{"banner", "banners"};
    history().measures = {{"block", "blocks"}, {banner, banner}, {"turn", "turns"}, 50, 25};
    history().muster = {{"45e Ligne", "Line infantry", "Lapisse", 0, 0, false, false, 4, 4},
                        {"Chasseurs", "Light cavalry", "Merlin", 0, 0, false, false, 3, 3},
                        {"Voltigeurs", "Light infantry", "Lapisse", 0, 0, false, false, 3, 3},
                        {"Lapisse", "Leader", "Lapisse", 0, 0, true, false, 1, 1},
                        {"29th Foot", "Line infantry", "", 1, 1, false, false, 4, 4},
                        {"Lawson's Guns", "Foot artillery", "", 1, 1, false, false, 2, 2},
                        {"Toledo", "Line infantry", "", 1, 1, false, false, 4, 4},
                        {"General Hill", "Leader", "", 1, 1, true, false, 1, 1}};
    history().standing = {{{0, 4}, {0, 4}}};
    record.scene.sides = {{.name = "French", .at_top = true}, {.name = "Allies"}};
    record.scene.seats = {{.name = "French"}, {.name = "Allies", .side = 1}};
    next_turn();
  }

  History& history() { return record.history; }
  void next_turn() { history().turns.push_back({.number = ++record.scene.turn, .standing = history().standing}); }

  Deed& add(Deed::Kind kind, int unit, int other = kNone, int amount = 0) {
    history().deeds.push_back({kind, record.scene.turn, history().muster[unit].side, unit, other, amount});
    return history().deeds.back();
  }

  /// A unit or leader that is destroyed gives the enemy a banner.
  void lose(int unit, int blocks, int by = kNone) {
    add(Deed::Kind::Lost, unit, by, blocks);
    Muster& hurt = history().muster[unit];
    hurt.left -= blocks;
    if (hurt.left > 0) return;
    add(Deed::Kind::Destroyed, unit, by);
    ++history().standing[1 - hurt.side].points;
  }

  void attack(Deed::Kind kind, int unit, int target, int blocks) {
    add(kind, unit, target);
    if (blocks > 0) lose(target, blocks, unit);
  }
  void fire(int unit, int target, int blocks = 0) { attack(Deed::Kind::Fired, unit, target, blocks); }
  void charge(int unit, int target, int blocks = 0) { attack(Deed::Kind::Charged, unit, target, blocks); }

  void score(int french, int allies) { history().standing = {{{french, 4}, {allies, 4}}}; }
  void end(int winner) {
    record.scene.over = true;
    record.scene.winner = winner;
    record.scene.prompt.question = "So it ended.";
  }

  [[nodiscard]] assessor::Verdict verdict() const { return assessor::verdict_on(record); }
  [[nodiscard]] std::string story() const {
    std::vector<std::string> paragraphs;
    for (const assessor::Phase& phase : assessor::narrative_of(record))
      paragraphs.push_back(joined(phase.paragraphs, "\n"));
    return joined(paragraphs, "\n");
  }

  assessor::Record record;
};

inline auto says(const std::string& words) { return Catch::Matchers::ContainsSubstring(words); }

}  // namespace adjutant::test
