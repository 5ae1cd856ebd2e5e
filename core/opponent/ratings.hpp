#pragma once

#include <algorithm>
#include <vector>

#include "core/opponent/staff.hpp"

namespace adjutant {

/// For an option that is taken only if there is no other, and never tried out.
inline constexpr double kUnthinkable = -1000;

/// What a staff thinks of each option of one question.
class Ratings {
 public:
  template <class Question, class Rate>
  void rate(const Question& question, Rate rate_one) {
    worth_.clear();
    for (const auto& option : question.options) worth_.push_back(rate_one(option));
  }

  [[nodiscard]] double of(int option) const { return worth_[option]; }
  /// Of equals, the first.
  [[nodiscard]] int best() const { return static_cast<int>(std::ranges::max_element(worth_) - worth_.begin()); }

  /// Lists the best few options that pass a test, best first, leaving out any that is far behind the first plan.
  template <class Wanted>
  void list_best(Shortlist& shortlist, int most, double reach, int style, Wanted wanted) const {
    const double least = std::max(worth_[best()] - reach, kUnthinkable / 2);
    for (; most > 0; --most) {
      int next = -1;
      for (int option = 0; option < std::ssize(worth_); ++option) {
        if (worth_[option] < least || (next >= 0 && worth_[option] <= worth_[next])) continue;
        if (wanted(option) && !std::ranges::contains(shortlist.plans, Plan{option, style})) next = option;
      }
      if (next < 0) return;
      shortlist.plans.push_back({next, style});
    }
  }
  void list_best(Shortlist& shortlist, int most, double reach, int style) const {
    list_best(shortlist, most, reach, style, [](int /*option*/) { return true; });
  }

 private:
  std::vector<double> worth_;
};

}  // namespace adjutant
