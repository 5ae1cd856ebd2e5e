#include "core/games/ancients/field/advice.hpp"

namespace adjutant::ancients {
namespace {

Try try_at(const Quarry& quarry, int markers) { return {quarry.type, static_cast<std::int8_t>(markers)}; }

/// Markers against one quarry: some stands in full, and the rest spread as evenly as they go over some more.
///
/// No other shape can do better. With two tries' total fixed, the chance of victory is linear in the product of their
/// shares, so it is greatest when they are level or when one of them is full or empty.
struct Share {
  int full = 0;
  int partial = 0;
  int spread = 0;

  [[nodiscard]] int stands() const { return full + partial; }
  [[nodiscard]] int cost(const Quarry& quarry) const { return full * quarry.value + spread; }
  [[nodiscard]] int markers(const Quarry& quarry, int stand) const {
    return stand < full ? quarry.value : (spread + stands() - 1 - stand) / partial;
  }
  [[nodiscard]] Spread kills(const Quarry& quarry) const {
    Spread result = certainly(0);
    for (int stand = 0; stand < stands(); ++stand) result = with_try(result, markers(quarry, stand), quarry.value);
    return result;
  }
};

/// Branch and bound, a quarry at a time. The bound is what could be had by seeing each quarry's dice before sharing
/// out the markers for the next.
class Search {
 public:
  Search(const Needs& needs, int markers) : needs_(needs), last_(needs.quarries.size()) {
    for (int left = 0; left <= markers; ++left) bounds_[last_][left] = certainly(0);
    for (int index = last_ - 1; index >= 0; --index) set_bounds(index, markers);
    descend(0, certainly(needs.others), markers);
  }

  [[nodiscard]] Split split() const {
    Split split;
    for (int index = 0; const Quarry& quarry : needs_.quarries) {
      const Share& share = best_[index++];
      for (int stand = 0; stand < share.stands(); ++stand)
        split.push_back(try_at(quarry, share.markers(quarry, stand)));
    }
    return split;
  }

 private:
  template <class Visit>
  void for_each_share(const Quarry& quarry, int markers, Visit visit) const {
    const int useful = quarry.needed + (quarry.counts ? needs_.others : 0);
    for (int stands = quarry.needed; stands <= (useful == 0 ? 0 : quarry.left); ++stands) {
      for (int full = std::min(stands, useful); full >= 0; --full) {
        const int partial = stands - full;
        const int most = std::min(partial * (quarry.value - 1), markers - full * quarry.value);
        for (int spread = most; spread >= partial; --spread) visit(Share{full, partial, spread});
      }
    }
  }

  [[nodiscard]] double bound(int index, const Spread& wanted, int markers) const {
    double chance = 0;
    for (int others = 0; others <= needs_.others; ++others) chance += wanted[others] * bounds_[index][markers][others];
    return chance;
  }

  void set_bounds(int index, int markers) {
    const Quarry& quarry = needs_.quarries[index];
    for_each_share(quarry, markers, [&](const Share& share) {
      const Spread kills = share.kills(quarry);
      const int cost = share.cost(quarry);
      for (int others = 0; others <= needs_.others; ++others) {
        const Spread wanted = after_kills(certainly(others), quarry, kills);
        for (int left = cost; left <= markers; ++left) {
          double& most = bounds_[index][left][others];
          most = std::max(most, bound(index + 1, wanted, left - cost));
        }
      }
    });
  }

  void descend(int index, const Spread& wanted, int markers) {
    // Equal chances that differ only by rounding must not displace the first found, which has the fewer tries.
    constexpr double kClearlyBetter = 1 + 1e-12;
    if (bound(index, wanted, markers) <= best_chance_ * kClearlyBetter) return;
    if (index == last_) {
      best_chance_ = wanted[0];
      best_ = shares_;
      return;
    }
    const Quarry& quarry = needs_.quarries[index];
    for_each_share(quarry, markers, [&](const Share& share) {
      shares_[index] = share;
      descend(index + 1, after_kills(wanted, quarry, share.kills(quarry)), markers - share.cost(quarry));
    });
  }

  const Needs& needs_;
  int last_;
  /// By the first quarry still to come, the markers left, and the others wanted.
  std::array<std::array<Spread, kMaxTarget * kMaxValue + 1>, kMaxArmy> bounds_{};
  std::array<Share, kMaxArmy> shares_;
  std::array<Share, kMaxArmy> best_;
  double best_chance_ = 0;
};

}  // namespace

Split certain_win(const Needs& needs) {
  Split split;
  int others = needs.others;
  for (int value = 1; value <= kMaxValue; ++value) {
    for (const Quarry& quarry : needs.quarries) {
      if (quarry.value != value) continue;
      const int extra = quarry.counts ? std::min(others, quarry.left - quarry.needed) : 0;
      others -= extra;
      for (int stand = 0; stand < quarry.needed + extra; ++stand) split.push_back(try_at(quarry, value));
    }
  }
  std::reverse(split.begin(), split.end());
  return split;
}

Split sure_kills(const Needs& needs, int markers) {
  Split split;
  for (const Try& each : certain_win(needs)) {
    if (markers_in(split) + each.markers <= markers) split.push_back(each);
  }
  return split;
}

Split best_split(const Needs& needs, int markers) {
  const Split certain = certain_win(needs);
  if (markers >= markers_in(certain)) return certain;
  if (markers >= needs.count()) return Search(needs, markers).split();
  const Split sure = sure_kills(needs, markers);
  if (!sure.empty() || markers == 0) return sure;
  return {Try{certain.back().type, static_cast<std::int8_t>(markers)}};
}

Split advised_split(const Needs& needs, int markers, Advice advice) {
  return advice == Advice::Best ? best_split(needs, markers) : sure_kills(needs, markers);
}

}  // namespace adjutant::ancients
