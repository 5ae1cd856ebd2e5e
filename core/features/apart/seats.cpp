#include "core/features/apart/seats.hpp"

#include "core/engine/module.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::apart {

std::unique_ptr<Battle> set_apart(const Battle& battle, int chapter, std::uint32_t seed) {
  return game_module(battle.info().manifest->id).rearranged(battle, chapter, true, seed);
}

std::unique_ptr<Battle> brought_together(const Battle& battle, std::uint32_t seed) {
  return game_module(battle.info().manifest->id).rearranged(battle, battle.chapter_count() - 1, false, seed);
}

std::vector<int> player_counts(const Battle& battle) {
  const std::vector<SceneSeat> seats = battle.public_scene().seats;
  const int sides = std::ranges::max(seats, {}, &SceneSeat::side).side + 1;
  return sides == std::ssize(seats) ? std::vector{sides} : std::vector{sides, static_cast<int>(seats.size())};
}

std::vector<std::vector<int>> shares_of_seats(const Battle& battle, int players) {
  const Scene scene = battle.public_scene();
  const bool by_seat = players == std::ssize(scene.seats);
  std::vector<std::vector<int>> shares(scene.seats.size());
  for (const int seat : battle.apart()->correspondence().free_seats())
    shares[by_seat ? seat : scene.seats[seat].side].push_back(seat);
  std::erase(shares, std::vector<int>{});
  std::ranges::stable_partition(shares,
                                [&](const auto& share) { return std::ranges::contains(share, scene.active_seat); });
  return shares;
}

std::vector<int> seats_to_add(const Battle& battle) {
  const Correspondence& correspondence = battle.apart()->correspondence();
  std::vector<int> seats = correspondence.own() == nullptr ? std::vector<int>{} : correspondence.free_seats();
  if (seats.empty()) return seats;
  const Scene scene = battle.public_scene();
  const int side = scene.seats[correspondence.own()->seats.front()].side;
  std::erase_if(seats, [&](int seat) { return scene.seats[seat].side != side; });
  return seats;
}

std::vector<int> share_as_before(const Battle& battle, int players, const Battle* earlier) {
  const auto shares = shares_of_seats(battle, players);
  if (earlier != nullptr && earlier->apart() != nullptr) {
    const Correspondence& before = earlier->apart()->correspondence();
    const auto names = collected(before.own_seats(), [&](int seat) { return before.names_of({seat}); });
    const auto was_held = [&](int seat) {
      return std::ranges::contains(names, battle.apart()->correspondence().names_of({seat}));
    };
    for (const std::vector<int>& share : shares) {
      if (std::ranges::any_of(share, was_held)) return share;
    }
  }
  return shares.empty() ? std::vector<int>{} : shares.front();
}

void invite(Battle& battle, const Invitation& invitation, const std::string& device_secret) {
  const Terms terms{.origin = battle.apart()->origin(),
                    .nonce = invitation.nonce,
                    .follows = invitation.follows,
                    .host = invitation.seats.at(0),
                    .players = invitation.players};
  battle.apart()->change([&](Correspondence& correspondence) {
    correspondence.agree_to(terms);
    correspondence.take_seats(invitation.seats, device_secret);
  });
}

void invite_again(Battle& battle, const Battle& earlier, const std::string& nonce, const std::string& device_secret) {
  const Correspondence& before = earlier.apart()->correspondence();
  const std::vector<int> counts = player_counts(battle);
  const int players = std::ssize(before.claims()) > counts.front() ? counts.back() : counts.front();
  invite(battle, {share_as_before(battle, players, &earlier), players, nonce, before.id()}, device_secret);
}

void take_seats(Battle& battle, const std::vector<int>& seats, const std::string& device_secret) {
  battle.apart()->change([&](Correspondence& correspondence) { correspondence.take_seats(seats, device_secret); });
}

}  // namespace adjutant::apart
