#include "core/games/ancients/field/advice.hpp"

namespace adjutant::ancients {
namespace {

Try try_at(const EnemyKind& kind, int markers) { return {kind.type, static_cast<std::int8_t>(markers)}; }

/// Markers against one kind: some stands in full, and the rest spread as evenly as they go over some more.
///
/// No other shape can do better. With two tries' total fixed, the chance of victory is linear in the product of their
/// shares, so it is greatest when they are level or when one of them is full or empty.
struct Share {
  int full = 0;
  int partial = 0;
  int spread = 0;

  [[nodiscard]] int stands() const { return full + partial; }
  [[nodiscard]] int cost(const EnemyKind& kind) const { return full * kind.value + spread; }
  [[nodiscard]] int markers(const EnemyKind& kind, int stand) const {
    return stand < full ? kind.value : (spread + stands() - 1 - stand) / partial;
  }
  [[nodiscard]] Spread kills(const EnemyKind& kind) const {
    Spread result = certainly(0);
    for (int stand = 0; stand < stands(); ++stand) result = with_try(result, markers(kind, stand), kind.value);
    return result;
  }
};

/// Branch and bound, a kind at a time. The bound is what could be had by seeing each kind's dice before sharing
/// out the markers for the next.
class Search {
 public:
  Search(const Needs& needs, int markers) : needs_(needs), last_(needs.kinds.size()) {
    for (int left = 0; left <= markers; ++left) bounds_[last_][left] = certainly(0);
    for (int index = last_ - 1; index >= 0; --index) set_bounds(index, markers);
    descend(0, certainly(needs.others), markers);
  }

  [[nodiscard]] Split split() const {
    Split split;
    for (int index = 0; const EnemyKind& kind : needs_.kinds) {
      const Share& share = best_[index++];
      for (int stand = 0; stand < share.stands(); ++stand) split.push_back(try_at(kind, share.markers(kind, stand)));
    }
    return split;
  }

 private:
  template <class Visit>
  void for_each_share(const EnemyKind& kind, int markers, Visit visit) const {
    const int useful = kind.needed + (kind.counts ? needs_.others : 0);
    for (int stands = kind.needed; stands <= (useful == 0 ? 0 : kind.left); ++stands) {
      for (int full = std::min(stands, useful); full >= 0; --full) {
        const int partial = stands - full;
        const int most = std::min(partial * (kind.value - 1), markers - full * kind.value);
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
    const EnemyKind& kind = needs_.kinds[index];
    for_each_share(kind, markers, [&](const Share& share) {
      const Spread kills = share.kills(kind);
      const int cost = share.cost(kind);
      for (int others = 0; others <= needs_.others; ++others) {
        const Spread wanted = after_kills(certainly(others), kind, kills);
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
    const EnemyKind& kind = needs_.kinds[index];
    for_each_share(kind, markers, [&](const Share& share) {
      shares_[index] = share;
      descend(index + 1, after_kills(wanted, kind, share.kills(kind)), markers - share.cost(kind));
    });
  }

  const Needs& needs_;
  int last_;
  /// By the first kind still to come, the markers left, and the others wanted.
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
    for (const EnemyKind& kind : needs.kinds) {
      if (kind.value != value) continue;
      const int extra = kind.counts ? std::min(others, kind.left - kind.needed) : 0;
      others -= extra;
      for (int stand = 0; stand < kind.needed + extra; ++stand) split.push_back(try_at(kind, value));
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
