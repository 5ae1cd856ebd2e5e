#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/games/skirmish/data/setting.hpp"

namespace adjutant::skirmish {

/// Where the men of each of the scenario's groups are, however they have split, merged or been counted since.
///
/// Nobody knows which figure fell. A band's own men go before those who have joined it, and a head-count's losses are
/// shared among its units by their size.
struct Ledger {
  struct Line {
    std::int16_t own = 0;   ///< On the field, in its own band.
    std::int16_t away = 0;  ///< On the field, in another.
    std::int16_t home = 0;
    bool due = false;  ///< It has yet to arrive.

    bool operator==(const Line&) const = default;
  };

  FixedVector<Line, kSides * kMaxBands> lines;  ///< By unit.

  static Ledger opening(const Setting& setting);

  /// Its men who are not lost.
  [[nodiscard]] int left(const Setting& setting, int unit) const;
  [[nodiscard]] int left_in_army(const Setting& setting, int side) const;
  [[nodiscard]] int home(const Setting& setting, int side) const;

  /// How many a correction could give back to a band, without adding to the army.
  [[nodiscard]] int missing(const Setting& setting, int band) const;

  /// A man leaves the band. Gives his unit, or kNone if the band has no men.
  int strike(const Setting& setting, int band);
  void send_home(const Setting& setting, int band, int men);
  void transfer(const Setting& setting, int from, int to, int men);
  void arrive(int unit, int men);
  /// A correction, by so many men either way. Those added are its own lost, or else its own home, or else its kin's
  /// lost.
  void amend(const Setting& setting, int band, int men);
  /// A correction. Men who turn out to be home were counted as lost, and the other way about.
  void amend_home(const Setting& setting, int side, int men);

  bool operator==(const Ledger&) const = default;
};

}  // namespace adjutant::skirmish
