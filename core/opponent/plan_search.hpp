#pragma once

#include <algorithm>
#include <bit>

#include "core/opponent/staff.hpp"

namespace adjutant {

/// Weighs plans by playing them out under the real rules, and drops the worse half after each share of the budget.
/// In a round every plan meets the same hands and the same dice, so that luck mostly cancels out.
template <GameRules G, StaffFor<G> Staff>
class PlanSearch {
 public:
  PlanSearch(const G::Setting& setting, Staff& staff) : setting_(setting), staff_(staff) {}

  void begin(const G::View& view, const G::Question& question, const Shortlist& shortlist, int effort,
             const Generator& generator) {
    view_ = &view;
    question_ = &question;
    generator_ = generator;
    rivals_.clear();
    for (const Plan& plan : shortlist.plans) rivals_.push_back({plan, rivals_.empty() ? shortlist.margin : 0});
    const int halvings = std::max(1, static_cast<int>(std::bit_width(rivals_.size() - 1)));
    share_ = static_cast<int>(static_cast<std::int64_t>(shortlist.answers) * effort / kFullEffort / halvings);
    left_ = share_;
    next_ = 0;
  }

  /// Plays one plan out once.
  std::optional<Plan> step() {
    if (rivals_.size() == 1) return rivals_[0].plan;
    if (next_ == 0) {
      start_ = G::sample(setting_, *view_, generator_);
      luck_ = static_cast<std::uint32_t>(generator_.next());
    }
    rivals_[next_].total += try_out(rivals_[next_].plan) + rivals_[next_].head_start;
    next_ = (next_ + 1) % rivals_.size();
    if (next_ == 0 && left_ <= 0) halve();
    return std::nullopt;
  }

 private:
  struct Rival {
    Plan plan;
    double head_start = 0;
    double total = 0;
  };

  void halve() {
    for (std::size_t dropped = rivals_.size() / 2; dropped > 0; --dropped) {
      // Of equals, the later goes.
      const auto worst = std::ranges::min_element(rivals_.rbegin(), rivals_.rend(), {}, &Rival::total);
      rivals_.erase(std::prev(worst.base()));
    }
    left_ += share_;
  }

  double try_out(const Plan& plan) {
    const int seat = question_->seat;
    state_ = start_;
    asked_ = *question_;
    Generator whims(luck_);
    for (auto answer = asked_.options[plan.option];;) {
      G::apply(setting_, state_, asked_, answer, nullptr);
      --left_;
      if (G::over(state_) || staff_.far_enough(start_, state_, seat)) return staff_.prospects(state_, seat);
      const int style = asked_.seat == seat && G::turn(state_) == G::turn(start_) ? plan.style : 0;
      answer = asked_.by_chance() ? chance_answer<G>(asked_, luck_)
                                  : asked_.options[staff_.colonel(state_, asked_, style, whims)];
    }
  }

  const G::Setting& setting_;
  Staff& staff_;
  const G::View* view_ = nullptr;
  const G::Question* question_ = nullptr;
  Generator generator_{0};
  std::vector<Rival> rivals_;
  std::size_t next_ = 0;
  int share_ = 0;  ///< Answers for each halving.
  int left_ = 0;
  std::uint32_t luck_ = 0;  ///< The seed of this round's dice, which are not the battle's.
  G::State start_{};
  G::State state_{};
  G::Question asked_;
};

}  // namespace adjutant
