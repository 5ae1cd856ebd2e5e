#pragma once

#include "core/opponent/table/survey.hpp"

namespace adjutant {

/// Where the computer takes every unit to be, from the set-up, its own orders, the fights and what it is told.
/// With no map, every cell is kNone and nothing here does anything.
class Picture {
 public:
  /// It starts afresh from notes that do not fit the battle.
  Picture(Survey field, const Briefing& briefing);

  Survey survey;
  TableNotes notes;

  [[nodiscard]] int cell(int unit) const { return notes.guesses[unit].cell; }
  [[nodiscard]] double apart(int one, int other) const { return survey.apart(cell(one), cell(other)); }
  [[nodiscard]] bool is_present(int unit) const {
    return survey.is_present(unit) && (survey.map == nullptr || cell(unit) != kNone);
  }
  /// The nearest unit of the other army to a cell, or kNone.
  [[nodiscard]] int nearest_foe(int side, int place) const;
  /// The unit that stands there, leaders apart, or kNone.
  [[nodiscard]] int occupant(int place) const;
  /// In this go, after which nobody moves.
  [[nodiscard]] bool has_fought() const;
  /// An enemy whose place is only guessed is so near that he has probably come up to it.
  [[nodiscard]] bool may_be_pinned(int unit) const;

  /// With any leader who is with it. Whoever was thought to be there is thought to be beside it.
  void put(int unit, int place);
  /// The two were no further apart than `most` cells, and no nearer than `least`.
  void fought(int unit, int target, int least, int most);
  /// Away from another unit; with kNone, towards its own edge. Less than 0 cells is the other way.
  void fell_back(int unit, int cells, int other = kNone);
  /// It could not move. If an enemy may have come up and pinned it, he is taken to have; false if none could.
  bool found_pinned(int unit);
  /// A person has said so. With kNone, it is gone.
  void told(int unit, int place);

  /// The unit whose place is most worth asking, or kNone.
  [[nodiscard]] int most_in_doubt() const;
  [[nodiscard]] Sketch sketch() const;

  void make_room();

 private:
  [[nodiscard]] bool fits(const TableNotes& kept) const;
  void allow_for_enemy_moves();
  void bring_on(int unit, double cells);
  [[nodiscard]] int free_cell(int unit, Point near) const;
};

}  // namespace adjutant
