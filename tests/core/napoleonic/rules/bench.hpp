#pragma once

// A battle laid out in code and played through the same door as real play, with the invariants checked at every answer.
//
// Blue sits at the bottom of a 13 by 9 map and moves first; Red falls back towards row 1. Around G5, the middle:
//
//       F3  G3  H3
//         F4  G4
//       F5  G5  H5
//         F6  G6
//       F7  G7  H7
//
// A piece is named by the hex where it starts: "G5" for a unit and "leader G5" for a leader.

#include <functional>
#include <map>
#include <memory>
#include <set>

#include "core/games/command_hex/field/position.hpp"
#include "core/games/command_hex/game.hpp"
#include "tests/core/support/games.hpp"

namespace adjutant::command_hex::rule_tests {

using enum Symbol;
// NOLINTBEGIN(readability-identifier-naming): they stand beside Flag and Sabres
/// In the order of the arms in hex-battles.toml.
inline constexpr Symbol Infantry{0};
inline constexpr Symbol Cavalry{1};
inline constexpr Symbol Artillery{2};
// NOLINTEND(readability-identifier-naming)
using Name = const std::string&;
using Words = std::vector<std::string>;
using NameSet = std::set<std::string>;

inline constexpr int kBlue = 0;
inline constexpr int kRed = 1;
inline constexpr int kGreen = 2;  ///< A seat, on Red's side.

// Troops with as few special rules as can be had, for tests that are about something else.
inline constexpr const char* kFoot = "british/line";
inline constexpr const char* kHorse = "french/light-cavalry";
inline constexpr const char* kGuns = "french/foot-artillery";
inline constexpr const char* kLeader = "leader";

struct Placed {
  std::string type;
  std::string hex;
  int blocks = 0;  ///< 0 for the type's own.
  int pikes = Scenario::Piece::kUsualPikes;
  Words marks;
};

struct Layout {
  std::vector<Placed> blue;
  std::vector<Placed> red;
  std::vector<Placed> green;  ///< Red's ally, who moves third. With no pieces, there is no such seat.
  std::vector<Scenario::Patch> ground;
  std::vector<Scenario::WorksEdges> works;
  std::vector<WrittenObjective> objectives;
  std::vector<WrittenArrival> arrivals;
  std::vector<WrittenRoad> roads;
  Words blue_cards{"assault-centre"};  ///< Hands are filled up with Probes and Attacks.
  Words red_cards;
  Words green_cards;
  Words blue_tactics;  ///< The whole Tactician hand. Any such card switches the module on.
  Words red_tactics;
  Words green_tactics;
  bool tactician = false;
  int hand = 5;
  int banners = 9;
  bool reserves = true;  ///< Infantry at A9 and M1, so that losing one unit does not end the battle.
  std::string game = "napoleonic";
  std::string preset = "published";
  std::map<std::string, std::string> switches;
  Mode mode = Mode::Map;
  bool secret_hands = false;
  bool real_cards = false;
  std::function<void(Scenario&)> settings;  ///< Last changes to the scenario.
};

Setting setting_for(const Layout& layout);

/// An answer that is not on offer throws, and so fails the test. A copy plays on by itself.
class Bench {
 public:
  /// Deals, and stops at the first question after that.
  explicit Bench(const Layout& layout) : Bench(layout, setting_for(layout)) {}
  Bench(const Layout& layout, Setting altered);

  void answer(const Answer& answer);
  void say(Verb verb, Name piece = "");
  void play(Name card);
  /// Answers a draw, Scout's choice or a square's forfeit.
  void pick(Name card) { play(card); }
  /// Gives these orders and no more, unless the card has already given them.
  void order(const Words& pieces);
  void move(Name piece, Name hex);
  /// Ends the moves and goes as far as the form, on which guns join and a table tells its facts.
  void aim(Name attacker, Name target);
  /// Goes on to the defender's reaction.
  void declare(Name attacker, Name target, const Words& guns = {});
  /// Goes on to the first dice.
  void attack(Name attacker, Name target, const Words& guns = {});
  void first_strike();
  /// Plays a Tactician card.
  void tactic(Name card, Name piece = "");
  void form_square();
  /// The dice that are not named miss.
  void roll(const std::vector<Symbol>& shown = {});
  void ignore_flags(int flags);
  void tell(Fact::Kind kind, Name piece, int value);
  void correct(Name piece, int strength);
  /// Does no more, draws, and stops at the next turn's first question.
  void end_turn();
  /// Spends a Probe or an Attack on nothing.
  void pass();

  [[nodiscard]] bool asks(Topic topic) const { return question.topic == topic; }
  [[nodiscard]] bool asks(Fact::Kind kind, Name piece) const;
  [[nodiscard]] bool offers(Verb verb, Name piece = "") const;
  [[nodiscard]] bool offers_card(Name card) const;
  /// The pieces that a Tactician card may be played on now.
  [[nodiscard]] NameSet takers(Name card) const;
  [[nodiscard]] NameSet offered_pieces(Verb verb) const;
  [[nodiscard]] NameSet offered_hexes(Name piece) const;
  /// The most flags that may be ignored now; 0 if that is not being asked.
  [[nodiscard]] int ignorable() const;
  /// The number of dice being asked for; 0 if none are.
  [[nodiscard]] int dice() const { return question.dice.dice; }
  [[nodiscard]] std::string roller() const { return name(question.subject); }
  /// What the attack would roll, tried on a copy; 0 if it is not allowed.
  [[nodiscard]] int dice_for(Name attacker, Name target) const;
  [[nodiscard]] bool combat_over() const { return state.find<CombatFrame>() == nullptr; }
  /// The log so far, a sentence to a line.
  [[nodiscard]] std::string log() const;
  /// The words of the question, with its help and any refusal.
  [[nodiscard]] std::string prompt() const;
  /// Why a tap on this hex is not an answer.
  [[nodiscard]] std::string why_not(Name hex) const;
  [[nodiscard]] bool happened(Happening kind) const { return std::ranges::contains(events, kind, &Event::kind); }

  [[nodiscard]] PieceId id(Name piece) const;
  [[nodiscard]] Hex hex(Name name) const { return Hex(setting().board.find(name).value()); }
  [[nodiscard]] CardId card(Name id) const;
  [[nodiscard]] int ground(Name id) const { return index_of(setting().rules.grounds, id); }
  [[nodiscard]] const Piece& piece(Name name) const { return state.pieces[id(name)]; }
  [[nodiscard]] int blocks(Name name) const { return piece(name).blocks; }
  [[nodiscard]] std::string where(Name name) const { return setting().board.name(piece(name).hex); }
  [[nodiscard]] NameSet ordered() const;
  /// The longest move on offer, in hexes.
  [[nodiscard]] int reach(Name piece) const;
  [[nodiscard]] int banners(int side) const { return now().score(side); }
  [[nodiscard]] int hand(int side) const { return state.command.hands[side].size(); }
  [[nodiscard]] int tactics(int seat) const { return state.tactician.hands[seat].size(); }
  [[nodiscard]] const Setting& setting() const { return *setting_; }
  [[nodiscard]] Situation now() const { return {*setting_, state}; }

  State state;
  Question question;
  std::vector<Event> events;

 private:
  [[nodiscard]] std::string name(PieceId piece) const { return piece == kNone ? "" : setting().roster[piece].name; }
  void draw_filler();

  std::shared_ptr<const Setting> setting_;
};

/// Blue has played its first card, and has ordered as many units as that allows, in the order listed.
Bench under_orders(const Layout& layout);

}  // namespace adjutant::command_hex::rule_tests
