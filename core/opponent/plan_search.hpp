#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

#include "core/opponent/staff.hpp"

namespace adjutant {

/// Weighs plans by playing them out under the real rules, and drops the worse half after each share of the budget.
/// In a round every plan meets the same hands and the same dice, so that luck mostly cancels out.
template <GameRules G, StaffFor<G> Staff>
class PlanSearch {
 public:
  PlanSearch(const G::Setting& setting, Staff& staff) : setting_(setting), staff_(staff) {}

  /// It rates about so many `options` at most, however many answers the shortlist allows.
  void begin(const G::View& view, const G::Question& question, const Shortlist& shortlist, int effort,
             std::int64_t options, const Generator& generator) {
    view_ = &view;
    question_ = &question;
    generator_ = generator;
    usual_ = shortlist.plans.front();
    margin_ = shortlist.margin;
    rivals_.clear();
    for (const Plan& plan : shortlist.plans | std::views::drop(1)) rivals_.push_back({plan});
    const int halvings = std::max(1, static_cast<int>(std::bit_width(rivals_.size())));
    share_ = static_cast<int>(static_cast<std::int64_t>(shortlist.answers) * effort / kFullEffort / halvings);
    left_ = share_;
    most_rated_ = options;
    share_rated_ = rated_by_halving_ = options / halvings;
    rated_ = 0;
    next_ = 0;
    rounds_ = 0;
  }

  [[nodiscard]] std::int64_t rated() const { return rated_; }

  /// Plays one plan out once. If the staff throws, nothing has changed.
  std::optional<Plan> step() {
    if (rivals_.empty() || (rounds_ < 2 && rated_ >= most_rated_)) return usual_;
    if (next_ == 0) {
      Generator generator = generator_;
      start_ = G::sample(setting_, *view_, generator);
      luck_ = static_cast<std::uint32_t>(generator.next());
      par_ = try_out(usual_);
      generator_ = generator;
      ++next_;
      return std::nullopt;
    }
    Rival& rival = rivals_[next_ - 1];
    const double lead = try_out(rival.plan) - par_;
    rival.lead += lead;
    rival.squares += lead * lead;
    if (++next_ <= rivals_.size()) return std::nullopt;
    next_ = 0;
    ++rounds_;
    if (left_ > 0 && rated_ < rated_by_halving_) return std::nullopt;
    while (rivals_.size() > 1 && rated_ >= most_rated_) halve();
    if (rivals_.size() == 1) return is_clearly_better(rivals_[0]) ? rivals_[0].plan : usual_;
    halve();
    return std::nullopt;
  }

 private:
  /// What an answer costs besides its rating.
  static constexpr int kOptionsInAStep = 2;

  struct Rival {
    Plan plan;
    double lead = 0;  ///< Over the colonel's plan, in all the rounds together.
    double squares = 0;
  };

  /// Or a small budget would only pick whichever plan had been lucky.
  [[nodiscard]] bool is_clearly_better(const Rival& rival) const {
    constexpr double kDoubt = 0.6;  // In standard errors.
    if (rounds_ < 2) return false;
    const double mean = rival.lead / rounds_;
    const double variance = std::max(rival.squares / rounds_ - mean * mean, 0.0);
    return mean > margin_ + kDoubt * std::sqrt(variance / (rounds_ - 1));
  }

  void halve() {
    for (std::size_t dropped = (rivals_.size() + 1) / 2; dropped > 0; --dropped) {
      // Of equals, the later goes.
      const auto worst = std::ranges::min_element(rivals_.rbegin(), rivals_.rend(), {}, &Rival::lead);
      rivals_.erase(std::prev(worst.base()));
    }
    left_ += share_;
    rated_by_halving_ += share_rated_;
  }

  double try_out(const Plan& plan) {
    const int seat = question_->seat;
    state_ = start_;
    asked_ = *question_;
    Generator whims(luck_);
    int answers = 0;
    std::int64_t rated = 0;
    double credit = 0;
    for (auto answer = asked_.options[plan.option];;) {
      if constexpr (requires { &Staff::credit; }) credit += staff_.credit(state_, asked_, answer, answers == 0, seat);
      G::apply(setting_, state_, asked_, answer, nullptr);
      ++answers;
      if (state_.over() || staff_.far_enough(start_, state_, seat)) {
        const double prospects = staff_.prospects(state_, seat);
        left_ -= answers;
        rated_ += rated;
        return prospects + credit;
      }
      const int style = asked_.seat == seat && state_.turn == start_.turn ? plan.style : 0;
      rated += kOptionsInAStep + (asked_.by_chance() ? 0 : std::ssize(asked_.options));
      answer = asked_.by_chance() ? chance_answer<G>(asked_, luck_)
                                  : asked_.options[staff_.colonel(state_, asked_, style, whims)];
    }
  }

  const G::Setting& setting_;
  Staff& staff_;
  const G::View* view_ = nullptr;
  const G::Question* question_ = nullptr;
  Generator generator_{0};
  Plan usual_;
  double margin_ = 0;
  std::vector<Rival> rivals_;
  std::size_t next_ = 0;  ///< Plans tried in this round.
  int rounds_ = 0;
  double par_ = 0;  ///< What the colonel's plan came to in this round.
  int share_ = 0;   ///< Answers for each halving.
  int left_ = 0;
  // The same in options rated, which grow with the size of the battle.
  std::int64_t rated_ = 0;
  std::int64_t most_rated_ = 0;
  std::int64_t share_rated_ = 0;
  std::int64_t rated_by_halving_ = 0;
  std::uint32_t luck_ = 0;  ///< The seed of this round's dice, which are not the battle's.
  G::State start_{};
  G::State state_{};
  G::Question asked_;
};

}  // namespace adjutant
