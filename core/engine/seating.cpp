#include "core/engine/seating.hpp"

#include "core/base/error.hpp"

namespace adjutant {

Seating::Seating(const Options& options, int seats) {
  options.check_players(seats);
  for (int seat = 0; seat < seats; ++seat) {
    if (!options.by_computer(seat)) people_.push_back(seat);
  }
  take({});
}

void Seating::take(const std::vector<int>& seats) {
  if (!std::ranges::all_of(seats, [&](int seat) { return std::ranges::contains(people_, seat); }))
    throw InputError("There is no such seat for a person to take.");
  here_ = seats.empty() ? people_ : seats;
  standing_viewer_.reset();
  if (here_.size() < 2) standing_viewer_ = here_.empty() ? kEveryone : here_.front();
  holder_ = kNobody;
  standing_in_ = false;
}

void Seating::hold(const std::vector<int>& seats, bool writing) {
  here_ = seats;
  one_holder_ = true;
  may_answer_ = writing;
  standing_viewer_ = seats.empty() ? kNobody : seats.front();
}

void Seating::follow(int seat_asked, int turn) {
  if (one_holder_ && std::ranges::contains(here_, seat_asked)) standing_viewer_ = seat_asked;
  if (holder_ != seat_asked) holder_ = kNobody;
  if (asked_ != seat_asked || turn_ != turn) standing_in_ = false;
  asked_ = seat_asked;
  turn_ = turn;
}

void Seating::lift_cover() {
  if (asks_here()) holder_ = asked_;
}

}  // namespace adjutant
