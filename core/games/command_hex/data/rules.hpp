#pragma once

// The rules as data. The files in assets/rules/ explain each field.

#include <bitset>
#include <vector>

#include "core/base/ids.hpp"
#include "core/files/archive.hpp"
#include "core/games/command_hex/data/die.hpp"
#include "core/wargame/background.hpp"

namespace adjutant::command_hex {

// Indexes into the lists of Rules; kNone for none.
using ArmId = Id<struct ArmTag, std::int8_t>;
using TypeId = Id<struct TypeTag, std::int16_t>;
using GroundId = Id<struct GroundTag, std::int8_t>;
using CardId = Id<struct CardTag, std::int8_t>;

inline constexpr int kMaxTypes = 255;
inline constexpr int kMaxGrounds = 64;
inline constexpr int kMaxCardKinds = 95;
inline constexpr int kMaxDeck = 250;
inline constexpr int kMaxBlocks = 12;
inline constexpr int kMaxMove = 10;
inline constexpr int kMaxLeaderRetreat = 5;
inline constexpr int kMaxDraw = 4;
inline constexpr int kMaxMarks = 8;
/// Stands in for a unit type wherever troops are named.
inline constexpr TypeId kLeaderType = kMaxTypes;

/// Unit types, grounds, cards or marks, named by id or by trait.
struct Selection {
  std::vector<std::string> names;
  std::bitset<kMaxTypes + 1> members;  ///< Filled in by Rules::resolve.

  [[nodiscard]] bool has(int id) const { return id >= 0 && members[id]; }
  /// As a condition, an empty selection asks nothing.
  [[nodiscard]] bool admits(int id) const { return names.empty() || has(id); }
};

/// What the rules ask of an arm.
enum class Trait : std::uint8_t { OnFoot, Mounted, Guns, FormsSquare, BreaksThrough, Retires, NoAdvance };
inline constexpr auto kTraitNames = std::to_array<std::string_view>(
    {"on_foot", "mounted", "guns", "forms_square", "breaks_through", "retires", "no_advance"});

/// Troops that one symbol of the die hits and orders.
struct Arm {
  std::string id;
  std::string name;
  std::string dice_as;  ///< The earlier arm whose figure it takes from a modifier that has none for it.
  std::array<bool, kTraitNames.size()> traits{};

  [[nodiscard]] bool is(Trait trait) const { return traits[static_cast<int>(trait)]; }
};

enum class Share : std::uint8_t { None, All, HalfUp, HalfDown };

struct DiceRule {
  Share blocks = Share::None;
  int plus = 0;
};

/// A line of an artillery table. The first whose conditions hold is used.
struct GunRow {
  int blocks = 1;  ///< At least.
  bool moved = false;
  std::vector<int> dice;  ///< By range, from 1.
};

struct UnitType {
  std::string id;
  std::string name;
  std::string pictogram;
  std::string arm_id;  ///< Empty for the first.
  std::vector<std::string> traits;
  int blocks = 1;
  int move = 1;
  int move_and_battle = 1;
  int range = 1;
  DiceRule fire;
  DiceRule fire_moved;
  DiceRule melee;
  std::vector<GunRow> guns;  ///< In place of the three rules above.
  int ignores = 0;
  int retreat = 1;
  int first_retreat = 0;  ///< For the first flag, if that differs.
  bool no_sabres = false;
  bool lances = false;
  bool cuirass = false;

  int fewest_blocks = 1;
  int most_blocks = kMaxBlocks;
  bool pike_and_shot = false;  ///< Its blocks are muskets and pikes, and the switches about foot apply to it.
  int pikes = 0;
  bool keeps_clear = false;  ///< A move too long to battle after never comes next to an enemy unit.
  bool no_square = false;
  bool no_breakthrough = false;
  bool caracole = false;
  std::string becomes;  ///< By mounting or dismounting.
  int move_before_change = 0;
  int move_after_change = 0;
  bool no_banner = false;
  bool mass = false;  ///< Its square ties up no card.
  bool iron_will = false;
  bool rockets = false;
  bool garrison = false;
  // In the roll before the battle: the symbol that gives one a block, and that raises a new one.
  std::string gains_on;
  std::string raised_on;

  ArmId arm = 0;  ///< This and the next are filled in by Rules::resolve.
  TypeId changed = kNone;

  [[nodiscard]] bool melees() const { return !guns.empty() || melee.blocks != Share::None || melee.plus > 0; }
  [[nodiscard]] int hexes_for(int flags) const {
    return flags <= 0 ? 0 : (first_retreat > 0 ? first_retreat : retreat) + (flags - 1) * retreat;
  }
  /// "french", of "french/line". Empty for "foot".
  [[nodiscard]] std::string nation() const { return id.contains('/') ? id.substr(0, id.find('/')) : ""; }
};

struct Nation {
  std::string id;
  std::string name;
  std::string colour;
  std::string troops;     ///< The nation whose unit types it uses, if it has none of its own.
  std::uint32_t rgb = 0;  ///< Filled in by Rules::resolve.
};

/// Something that a scenario says of a single unit, such as that it is veteran.
struct Mark {
  std::string id;
  std::string name;
  Selection troops;  ///< That may have it.
  int one_in = 0;    ///< At most one in so many of `among` should have it; 0 for no limit.
  Selection among;
  bool both_sides_count = false;  ///< Towards that limit.
  bool one_side_only = false;
  bool pursues = false;    ///< It must break through unless it is held.
  bool impetuous = false;  ///< It must advance after a won melee, and as far as it can.
};

/// A row of the ratio table.
struct Ratio {
  int muskets = 1;
  int pikes = 1;
};

struct Ground {
  std::string id;
  std::string name;
  std::string art;
  std::vector<std::string> traits;
  bool impassable = false;
  Selection barred;
  bool stops = false;
  Selection not_stopped;  ///< The exceptions.
  bool no_battle_on_entry = false;
  Selection battle_on_entry;  ///< The exceptions.
  bool blocks_sight = false;
  bool hill = false;
  bool works = false;  ///< no_square and ignores then hold only across a protected edge.
  bool no_square = false;
  int ignores = 0;
  Selection shelters;         ///< Who may ignore those flags.
  bool cover = false;         ///< From a blast, and from rash horse.
  bool never_square = false;  ///< Whichever way its works face.
  bool spoils_charge = false;
  bool garrisons = false;
  std::string fortified;  ///< The ground that it becomes when works are dug in it.

  [[nodiscard]] bool halts(TypeId type) const { return stops && !not_stopped.has(type); }

  [[nodiscard]] bool bars(TypeId type) const { return impassable || barred.has(type); }
  [[nodiscard]] bool bars_battle_on_entry(TypeId type) const {
    return no_battle_on_entry && !battle_on_entry.has(type);
  }
};

enum class Combat : std::uint8_t { Any, Fire, Melee, None };
/// Dice are counted in this order, with a square's cap between Card and Ground.
enum class Layer : std::uint8_t { Unit, Card, Ground, Background };
/// What a modifier's dice are multiplied by.
enum class Times : std::uint8_t { One, Weather, Handicap };
enum class Works : std::uint8_t { Any, Into, Out, Neither, NotInto, NotOut };

struct Modifier {
  std::string id;
  std::string says;  ///< {from} and {in} stand for the two grounds, and {card} for the card.
  std::string rule;
  Layer layer = Layer::Unit;
  std::vector<int> figures;          ///< As written, in the order of the arms.
  std::array<int, kMaxArms> dice{};  ///< By the attacker's arm. Filled in by Rules::resolve.
  Times times = Times::One;
  Combat combat = Combat::Any;
  Selection attackers;
  Selection not_attackers;
  Selection targets;
  Selection cards;
  bool moved = false;
  bool unmoved = false;
  bool not_first_strike = false;
  bool not_after_crossing = false;
  bool not_bonus_attack = false;
  Selection marks;
  bool first_round = false;
  bool unloaded = false;
  bool not_by_ratio = false;
  Selection from;
  Selection not_from;
  Selection in;
  Selection not_in;
  Works works = Works::Any;
};

enum class Deck : std::uint8_t { Command, Tactician };
inline constexpr std::array<std::string_view, 2> kDeckNames{"command", "tactician"};

enum class Effect : std::uint8_t {
  // Command cards.
  Sections,
  SharedSections,
  TakeCommand,
  Troops,
  Leaders,
  Dice,
  Rally,
  Copy,
  Explode,
  Evade,
  // Either deck.
  Relocate,
  FirstStrike,
  // Tactician cards.
  Reform,
  BonusOrder,
  Reposition,
  Forward,
  Skirmish,
  Bonus,
  BreakSquare,
  Sappers,
  Training,
  LoopHole,
  Smoke,
  Countercharge,
  FallBack,
  HastySquare,
  BattleBack,
  HoldLine,
  Inspire,
  Reserves,
  Swap,
};

/// The leader that a unit needs, to be given a Tactician card.
enum class Leading : std::uint8_t { Any, With, Near };
enum class TacticianDraw : std::uint8_t { None, Own, All };
enum class Contact : std::uint8_t { Any, Touching, Clear };

/// A card's change to how far troops go. The first that fits is used.
struct MoveRule {
  Selection troops;
  bool led = false;
  int move = 0;
  int move_and_battle = 0;
};

struct Card {
  static constexpr int kCommand = -1;

  std::string id;
  std::string name;
  std::string text;
  std::string story;  ///< In place of a text that speaks of dice, in story mode.
  std::string pictogram;
  int copies = 0;
  Deck deck = Deck::Command;
  Effect effect = Effect::Sections;
  std::array<int, 3> sections{};  ///< Orders on the left, centre and right, or kCommand.
  std::string mirror;
  Selection troops;
  int count = 0;  ///< Orders, with 0 for all of them; or a Tactician card's own figure.
  bool one_section = false;
  Contact contact = Contact::Any;
  bool no_squares = false;
  bool fallback = false;
  bool or_one_unit = false;
  Combat combat = Combat::Any;
  std::vector<MoveRule> moves;
  int draw = 1;
  bool reshuffle = false;
  bool second_move = false;  ///< After firing.

  TacticianDraw tactician_draw = TacticianDraw::None;
  Leading leader = Leading::Any;
  bool defends = false;
  Selection grounds;
  Selection not_with;  ///< Command cards.

  CardId mirrored = kNone;  ///< Filled in by Rules::resolve.

  [[nodiscard]] bool is_section_card() const { return effect <= Effect::TakeCommand; }
  /// The one figure of a card whose sections share their orders.
  [[nodiscard]] int shared_orders() const {
    return *std::ranges::max_element(sections, {}, [](int orders) { return orders != 0; });
  }
  /// Played in the enemy's turn. As a turn's card it orders nobody.
  [[nodiscard]] bool is_reaction() const { return effect == Effect::FirstStrike || effect == Effect::Evade; }
};

/// How pike-and-shot units count their losses.
enum class Losses : std::uint8_t { Blocks, Markers, Ratio };

struct Switches {
  int cards_for_square = 1;
  int square_slots = 0;
  int square_dice = 1;
  int supporters = 1;
  int retire = 1;
  int leader_move = 0;
  int leader_retreat = 1;
  int leader_check_dice = 1;
  int leader_check_dice_wiped_out = 1;
  bool works_all_round = false;
  bool lancers_always = false;
  bool grand_battery = false;
  int sabres_to_shoot_leader = 0;  ///< 0 when lone leaders cannot be fired at.
  int leader_shift = 0;
  bool combined_arms = false;
  bool endless_breakthrough = false;
  bool caracole = false;
  int pike_dice = 1;
  bool move_and_fire = false;
  bool half_fire = false;
  bool reloading = false;
  bool no_reload_in_contact = false;
  bool unloaded_penalty = false;
  bool garrisons = false;
  int road_bonus = 0;
  Losses losses = Losses::Blocks;
  BackgroundSwitches background;

  void fields(Archive& archive);
};

struct Rules {
  Switches switches;
  Background background;
  std::vector<Arm> arms;
  std::vector<Face> faces;
  std::vector<Nation> nations;
  std::vector<UnitType> units;
  std::vector<Mark> marks;
  std::vector<Ratio> ratios;
  std::vector<Ground> grounds;
  std::vector<Modifier> modifiers;
  std::vector<Card> cards;

  // Filled in by resolve.
  GroundId clear = kNone;
  Die die;

  [[nodiscard]] bool is(TypeId type, Trait trait) const { return arms[units[type].arm].is(trait); }
  /// By Symbol; empty where there is no arm.
  [[nodiscard]] std::array<std::string_view, kSymbols> symbol_ids() const;
  [[nodiscard]] int deck_size(Deck deck) const;

  /// Reads over what is there, so a preset or a house rule is one more call.
  void fields(Archive& archive);
  /// Turns names into ids and checks that the whole makes sense. Throws InputError.
  void resolve();
};

}  // namespace adjutant::command_hex
