#pragma once

// Setting a battle apart, and sharing out its seats so that each has a player.

#include "core/engine/apart/play_apart.hpp"
#include "core/engine/battle.hpp"

namespace adjutant::apart {

/// As that chapter began, with no seat taken yet. Throws InputError.
std::unique_ptr<Battle> set_apart(const Battle& battle, int chapter, std::uint32_t seed);
/// The other way, as the present turn began. Hands are dealt afresh.
std::unique_ptr<Battle> brought_together(const Battle& battle, std::uint32_t seed);

/// One for each side; and one for each seat, if that is more.
std::vector<int> player_counts(const Battle& battle);
/// What each of so many players would hold, of the seats that are free. Whoever is asked first comes first.
std::vector<std::vector<int>> shares_of_seats(const Battle& battle, int players);
/// Free ones that this device's player may add to his own, should an ally never come.
std::vector<int> seats_to_add(const Battle& battle);
/// The share that has a seat of the same name as this device held in an earlier battle; or else the first.
std::vector<int> share_as_before(const Battle& battle, int players, const Battle* earlier);

struct Invitation {
  std::vector<int> seats;
  int players = 2;
  std::string nonce;
  std::string follows;
};

/// The first player takes his seats.
void invite(Battle& battle, const Invitation& invitation, const std::string& device_secret);
/// The same for a sequel or a branch, with the players of the earlier battle.
void invite_again(Battle& battle, const Battle& earlier, const std::string& nonce, const std::string& device_secret);
void take_seats(Battle& battle, const std::vector<int>& seats, const std::string& device_secret);

}  // namespace adjutant::apart
