#pragma once

#include <string>
#include <vector>
#include "core/files/archive.hpp"
#include "core/games/rulebook/data/procedure.hpp"
#include "core/games/rulebook/data/table.hpp"
#include "core/wargame/background.hpp"

namespace adjutant::rulebook {

inline constexpr int kMaxTypes = 200;
inline constexpr int kMaxStats = 64;
inline constexpr int kMaxTags = 100;
inline constexpr int kMaxTracks = 24;
inline constexpr int kMaxStates = 32;
inline constexpr int kMaxFacts = 32;
inline constexpr int kMaxTriggers = 32;
inline constexpr int kMaxDecks = 4;
inline constexpr int kMaxGrounds = 32;
inline constexpr int kMaxCards = 60;
inline constexpr int kMaxFaces = 100;
inline constexpr int kMostOnFace = 100;
/// Of a stat, a track or a fact.
inline constexpr int kMostValue = 30'000;

/// A stat, or the start of a track, as a type or a unit gives it.
struct Rating {
  std::string id;
  int value = 0;
};

/// Reads whatever keys of a record are left.
void rating_fields(Archive& archive, std::vector<Rating>& ratings);

struct UnitType {
  std::string id;
  std::string name;
  std::string pictogram;
  bool officer = false;
  std::vector<std::string> tags;
  std::vector<Rating> ratings;

  [[nodiscard]] std::string label() const { return name.empty() ? words_for(id) : name; }
};

enum class Until : std::uint8_t { Never, PhaseEnd, TurnEnd, OwnTurn, OwnTurnEnd };

struct Named {
  std::string id;
  std::string name;

  [[nodiscard]] std::string label() const { return name.empty() ? words_for(id) : name; }
};

struct Stat : Named {
  int usual = 0;
  Formula is;  ///< For one that is worked out.
};

struct Track : Named {
  enum class Counts : std::uint8_t { Nothing, Strength, Losses };
  enum class Seen : std::uint8_t { Number, Band, Nothing };

  struct Band {
    std::string id;
    int from = 0;
    int word = 0;
  };

  std::string one;  ///< "hit"
  On on = On::Unit;
  int from = 0;
  int up_to = kMostValue;
  int start = -kMostValue;  ///< Below `from` it is that.
  Counts counts = Counts::Nothing;
  Formula out_of;
  Until until = Until::Never;
  std::vector<Band> bands;
  bool in_percent = false;  ///< Its bands are hundredths of where it starts.
  bool names = false;       ///< Its value is a landmark.
  bool quiet = false;
  bool outlasts = false;  ///< A strength that a unit still has once it is removed.
  Seen own_sees = Seen::Number;
  Seen enemy_sees = Seen::Number;

  /// Null if it has none.
  [[nodiscard]] const Band* band_of(int value, int started) const {
    constexpr int kWhole = 100;
    if (in_percent) value = started > 0 ? value * kWhole / started : kWhole;
    const Band* best = nullptr;
    for (const Band& band : bands) {
      if (best == nullptr ||
          (band.from <= value ? best->from > value || band.from > best->from : band.from < best->from))
        best = &band;
    }
    return best;
  }

  /// One value to stand for all in the same band: its start, or else the middle of the band.
  [[nodiscard]] int typical(int value, int started, int most) const;
  [[nodiscard]] Noun noun() const;
};

struct Condition : Named {
  enum class Counts : std::uint8_t { Nothing, Retreat, Rout };

  On on = On::Unit;
  Formula when;  ///< For one that is worked out, and never marked.
  Until until = Until::Never;
  Counts counts = Counts::Nothing;
  bool quiet = false;
};

/// Something about the table, which the players are asked.
struct Fact {
  enum class Remember : std::uint8_t { No, Unit, Target };

  std::string id;
  std::string ask;
  std::vector<Step::Option> choices;
  int from = 0;
  int up_to = 1;
  int step = 1;
  std::vector<int> offers;  ///< In place of those three.
  bool distance = false;
  int usual = -kMostValue;  ///< Below `from` it is that. Of choices, the first is the usual.
  Remember remember = Remember::No;
  bool late = false;
  Formula on_map;

  std::vector<int> values;  ///< Those on offer.

  [[nodiscard]] std::string label() const { return ask.empty() ? words_for(id) : ask; }
  [[nodiscard]] bool is_flag() const { return choices.empty() && lowest() == 0 && highest() == 1; }
  [[nodiscard]] int lowest() const { return !choices.empty() ? 0 : (offers.empty() ? from : offers.front()); }
  [[nodiscard]] int highest() const {
    return !choices.empty() ? static_cast<int>(choices.size()) - 1 : (offers.empty() ? up_to : offers.back());
  }
  /// The answer on offer for something that was measured: the next up, or else the last.
  [[nodiscard]] int answer_for(int measured) const {
    return *std::lower_bound(values.begin(), values.end() - 1, measured);
  }
  [[nodiscard]] int unless_told() const { return choices.empty() ? std::clamp(usual, lowest(), highest()) : 0; }
};

struct Die : Named {
  std::vector<std::string> faces;
  std::vector<int> values;
  bool numbered = true;  ///< From 1 up.
};

struct Deck : Named {
  struct Card : Named {
    enum class Army : std::uint8_t { Either, First, Second };

    int copies = 1;
    int value = 0;
    Army army = Army::Either;
    bool shuffles = false;
    bool ends_phase = false;
    int word = 0;
  };

  std::vector<Card> cards;

  /// It is shuffled before it runs out, and has no card that ends a phase.
  [[nodiscard]] bool is_endless() const {
    const auto has = [&](bool Card::* mark) {
      return std::ranges::any_of(cards, [&](const Card& card) { return card.copies > 0 && card.*mark; });
    };
    return has(&Card::shuffles) && !has(&Card::ends_phase);
  }
};

inline std::string usual_mark(const std::string& ground) { return ground == "open" ? "." : ground.substr(0, 1); }

struct Ground : Named {
  std::string mark;
  std::string art;
  Formula allows;
  Formula cost;  ///< In cells of a move.
  bool hill = false;
  bool road = false;
  bool blocks_sight = false;
  bool obscures = false;
};

/// How it is played on a map.
struct GridRules {
  enum class Cells : std::uint8_t { None, Squares, Hexes };

  Cells cells = Cells::None;
  int size = 1;  ///< Of a cell, in the rulebook's own scale.
  std::string measure;
  Formula facing;
  Formula may_contact;
  Formula may_leave;
  Formula passes_friends;
  Formula road_bonus;
  bool see_through_units = false;

  explicit operator bool() const { return cells != Cells::None; }
  [[nodiscard]] std::string cell_word() const { return cells == Cells::Hexes ? "hex" : "square"; }
  /// Any distance at all is one.
  [[nodiscard]] int cells_in(int distance) const { return distance <= 0 ? 0 : std::max(distance / size, 1); }
};

struct Number {
  std::string id;
  Formula is;
};

struct Victory {
  int turns = 0;
  Formula points;
  Formula needs;
  Formula loses;
  std::string point;
  std::string about;  ///< In place of our words.
  bool objectives_each_turn = false;
};

/// What is reckoned up once a battle is over.
struct Afterwards {
  struct Column : Named {
    Formula is;
    On on = On::Unit;
    bool returns = false;  ///< It is how many of a unit's losses come back.
  };
  struct Honour {
    std::string id;
    On on = On::Unit;
    Formula when;
    Sentence say;
  };

  std::vector<Column> columns;
  std::vector<Honour> honours;
};

/// How distances are spoken at a table.
struct Ruler {
  std::string_view id;
  int to_one = 1;  ///< So many of the rulebook's measure.
  std::string_view one;
  std::string_view many;
};

inline constexpr std::array<Ruler, 8> kRulers{{{"own"},
                                               {"inch-10", 10, "inch", "inches"},
                                               {"inch-25", 25, "inch", "inches"},
                                               {"inch-50", 50, "inch", "inches"},
                                               {"inch-100", 100, "inch", "inches"},
                                               {"cm-10", 10, "cm", "cm"},
                                               {"cm-25", 25, "cm", "cm"},
                                               {"cm-50", 50, "cm", "cm"}}};

/// One army's part of a phase, or a phase that they share.
struct Slot {
  int phase = 0;
  int order = kNone;  ///< 0 for the army that goes first in the turn; kNone for both.
};

/// A rulebook. docs/rulebook-reference.md explains every field.
struct Rules {
  struct Switches {
    BackgroundSwitches background;
    bool scale = false;  ///< The players choose a ruler.
    std::size_t ruler = 0;

    void fields(Archive& archive);
  };

  std::string title;
  std::string about;
  std::string credit;
  std::vector<std::string> tags;
  std::vector<Number> numbers;
  std::vector<Stat> stats;
  std::vector<Track> tracks;
  std::vector<Condition> states;
  std::vector<UnitType> types;
  std::vector<Fact> facts;
  std::vector<Die> dice;
  std::vector<Deck> decks;
  std::vector<Table> tables;
  std::vector<Phase> phases;
  std::vector<Action> actions;
  std::vector<Procedure> procedures;
  std::vector<Trigger> triggers;
  Victory victory;
  Afterwards afterwards;
  GridRules grid;
  std::vector<Ground> grounds;
  Switches switches;
  Background background;

  // Worked out by resolve().
  Program program;
  std::vector<Stat> all_stats;        ///< With those that only the types name.
  std::vector<std::string> all_tags;  ///< With the types' ids and their tags.
  std::vector<Die> all_dice;          ///< With the plain ones that are rolled.
  std::vector<Ground> all_grounds;    ///< With open ground, if it has no others.
  std::vector<Slot> slots;            ///< A turn, in order.
  int strength = kNone;               ///< A track.
  bool strength_is_losses = false;
  std::uint32_t secret_tracks = 0;
  std::uint32_t late_facts = 0;
  std::uint32_t measured_facts = 0;  ///< Those that a map answers.
  bool reads_objectives = false;     ///< In a formula other than the score.
  bool secret_moves = false;         ///< What may be done on a map depends on a secret.

  /// Reads over what is there.
  void fields(Archive& archive);
  /// Checks it, and compiles its formulas. Throws InputError.
  void resolve();

  [[nodiscard]] int count_of(List list) const;
  [[nodiscard]] const Procedure& procedure(const StepPlace& place) const {
    if (place.list == List::Actions) return actions[place.procedure];
    if (place.list == List::Procedures) return procedures[place.procedure];
    return place.list == List::Phases ? static_cast<const Procedure&>(phases[place.procedure])
                                      : triggers[place.procedure];
  }
  [[nodiscard]] const Step& step(const StepPlace& place) const { return procedure(place).steps[place.step]; }
  [[nodiscard]] const Term& term(int place) const { return program.terms[place]; }
  [[nodiscard]] Reads reads(const Formula& formula) const { return formula ? term(formula.root).reads : Reads{}; }
  /// Whether a number that is worked out from these, within that procedure, tells of a secret.
  [[nodiscard]] bool betrays(const Reads& from, const Procedure& within) const {
    return (from.tracks & secret_tracks) != 0 || (from.steps & within.secret_steps) != 0 ||
           (from.given && within.secret);
  }
  [[nodiscard]] bool uses(Op op) const { return std::ranges::contains(program.terms, op, &Term::op); }
};

inline constexpr std::array<std::string_view, 4> kListNames{"actions", "procedures", "phases", "triggers"};

}  // namespace adjutant::rulebook
