// It weighs each march by the towns that it brings nearer, and by the enemy that its reports put there.

#include "core/features/campaign/opponent.hpp"

#include "core/features/campaign/play/day.hpp"

namespace adjutant::campaign {
namespace {

// All in hundredths of a point, so that a seed gives the same campaign on any machine.
constexpr int kGoalWorth = 300;
constexpr int kDepotWorth = 80;
constexpr int kAnyTownWorth = 20;
constexpr int kHungerCost = 70;
constexpr int kForcedCost = 170;
constexpr int kWhim = 45;
constexpr int kOddsToRefuse = 85;

class Appraisal {
 public:
  Appraisal(const Setting& setting, const View& view)
      : setting_(setting),
        known_(view.known),
        now_{setting, view.known},
        side_(view.side),
        supplied_(supplied_towns(setting, known_.holders, side_, [](int) { return false; })) {}

  [[nodiscard]] Stance stance() const {
    int own = now_.men_in(now_.regiments_at(known_.meeting, side_));
    for (const int force : now_.within_call(side_)) own += share_of(now_.men_of(force), setting_.rules().guns.chance);
    const bool must_stand = known_.meeting == setting_.goals[enemy_of(side_)];
    const bool outnumbered = own < share_of(enemy_near(known_.meeting, 0), kOddsToRefuse);
    return outnumbered && !must_stand && setting_.rules().refusal.on ? Stance::Refuse : Stance::Fight;
  }

  [[nodiscard]] int worth(int force, const Answer& order) const {
    const ForceState& marcher = known_.forces[force];
    if (order.verb == Verb::LeaveGarrison) return garrison_worth(force, order.regiment);
    if (order.verb == Verb::TakeUpGarrison) return kUnthinkable;
    const int town = order.verb == Verb::March ? order.town : marcher.town;
    int total = prizes_from(force, town) + battle_worth(force, town) + guard_worth(force, town);
    if (!supplied_[town]) total -= kHungerCost * (marcher.bread == 0 ? 3 : 1);
    if (order.via != kNone)
      total += std::min(battle_worth(force, order.via), 0) - kForcedCost * (marcher.weary ? 3 : 1);
    if (order.verb == Verb::Rest) total += rest_worth(force);
    if (order.verb == Verb::Rest && town == setting_.goals[side_]) total += kGoalWorth;
    return total;
  }

 private:
  static constexpr int kUnthinkable = -100'000;

  [[nodiscard]] int town_worth(int town, int to_side) const {
    const Plan::Town& written = setting_.plan.towns[town];
    return 100 * written.points + (written.depot ? kDepotWorth : 0) +
           (town == setting_.goals[to_side] ? kGoalWorth : 0) +
           (town == setting_.goals[enemy_of(to_side)] ? 3 * kGoalWorth : 0) + kAnyTownWorth;
  }

  [[nodiscard]] int enemy_near(int town, int roads) const {
    int men = 0;
    for (const Sighting& seen : known_.sides[side_].sightings) {
      if (seen.town != kNone && setting_.distances[seen.town][town] <= roads) men += seen.men;
    }
    return men;
  }

  [[nodiscard]] bool is_threatened(int town) const { return enemy_near(town, 2) > 0; }

  /// Where a friend will be tonight, as far as his orders have been given.
  [[nodiscard]] int tonight(int force) const {
    return known_.forces[force].to != kNone ? known_.forces[force].to : known_.forces[force].town;
  }

  [[nodiscard]] int friends_near(int force, int town, int roads) const {
    int men = 0;
    for (const int other : setting_.force_ids()) {
      if (other != force && known_.forces[other].town != kNone && setting_.distances[tonight(other)][town] <= roads)
        men += now_.men_of(other);
    }
    return men;
  }

  /// The best town to be had from there, and a little for the rest. One that a friend is nearer to counts for less.
  [[nodiscard]] int prizes_from(int force, int town) const {
    int best = 0;
    int all = 0;
    for (const int prize : setting_.town_ids()) {
      const int roads = setting_.distances[town][prize];
      if (known_.holders[prize] == side_ || roads > 2 * (setting_.plan.days - known_.day)) continue;
      const bool out_of_reach =
          known_.sides[side_].garrisons[prize] * setting_.rules().garrisons.odds > now_.men_of(force);
      int value = town_worth(prize, side_) * (known_.holders[prize] == kNone ? 2 : 3) / (2 + 2 * roads);
      if (out_of_reach || enemy_near(prize, 0) > now_.men_of(force) + friends_near(force, prize, 1)) value /= 3;
      if (friends_near(force, prize, 0) > 0 && enemy_near(prize, 1) == 0) value /= 4;
      best = std::max(best, value);
      all += value;
    }
    return best + all / 5;
  }

  [[nodiscard]] int battle_worth(int force, int town) const {
    const int there = enemy_near(town, 0);
    const int enemy = there + (enemy_near(town, 1) - there) / 2;
    if (enemy == 0) return 0;
    const int own = now_.men_of(force) + (friends_near(force, town, 0) + friends_near(force, town, 1)) / 2;
    const int edge = std::clamp(own * 100 / enemy - 105, -70, 50);
    return edge * (setting_.rules().battles.points + 1) / (there > 0 ? 1 : 3);
  }

  /// Of standing between the enemy and what he wants.
  [[nodiscard]] int guard_worth(int force, int town) const {
    int best = 0;
    for (const int own : setting_.town_ids()) {
      if (known_.holders[own] != side_ || !is_threatened(own) || friends_near(force, own, 0) > 0) continue;
      const bool is_goal = own == setting_.goals[enemy_of(side_)];
      if (!is_goal && enemy_near(own, 1) == 0) continue;
      best = std::max(best, town_worth(own, enemy_of(side_)) / (is_goal ? 1 : 2) / (1 + setting_.distances[town][own]));
    }
    return best;
  }

  [[nodiscard]] int rest_worth(int force) const {
    int stragglers = 0;
    for (const int regiment : now_.regiments_of(force)) stragglers += known_.regiments[regiment].stragglers;
    return (known_.forces[force].weary ? 120 : 0) + std::min(800 * stragglers / std::max(now_.men_of(force), 1), 400);
  }

  /// The enemy's goal is never left empty, by a force that can spare some foot.
  [[nodiscard]] int garrison_worth(int force, int regiment) const {
    constexpr std::size_t kFewestToSpare = 5;
    const bool wanted = known_.forces[force].town == setting_.goals[enemy_of(side_)] &&
                        now_.regiments_of(force).size() >= kFewestToSpare && !setting_.regiments[regiment].horse;
    return wanted ? -kUnthinkable + known_.regiments[regiment].present : kUnthinkable;
  }

  const Setting& setting_;
  const State& known_;
  Situation now_;
  int side_;
  std::vector<bool> supplied_;
};

}  // namespace

Answer computers_answer(const Setting& setting, const View& view) {
  const Appraisal appraisal(setting, view);
  const State& known = view.known;
  if (known.phase == Phase::Stance) return {.verb = Verb::Stand, .value = std::to_underlying(appraisal.stance())};
  Generator whim = ChanceKey{known.day, std::to_underlying(Luck::Opponent), known.asked}.generator(setting.seed);
  std::pair<int, Answer> best(std::numeric_limits<int>::min(), {});
  for (const Answer& option : options_for(setting, view)) {
    const int worth = appraisal.worth(known.asked, option) + whim.below(kWhim);
    if (worth > best.first) best = {worth, option};
  }
  return best.second;
}

}  // namespace adjutant::campaign
