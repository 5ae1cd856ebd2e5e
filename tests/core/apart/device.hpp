#pragma once

// A player's device, which hears from the others only by links and files.

#include "core/features/apart/arrival.hpp"
#include "core/features/apart/seats.hpp"
#include "core/saves/memory_storage.hpp"
#include "core/saves/shelf.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {

using Catch::Matchers::ContainsSubstring;
using Arrived = apart::Arrival::Kind;

class Device {
 public:
  explicit Device(std::uint32_t seed) : generator(seed) {}

  MemoryStorage storage;
  Generator generator;
  std::unique_ptr<Battle> battle;

  Keyring keyring() { return Keyring(storage); }
  std::string secret() {
    return keyring().own_secret([&] { return static_cast<std::uint32_t>(generator.next()); });
  }
  [[nodiscard]] PlayApart& apart() const { return *battle->apart(); }
  [[nodiscard]] const Correspondence& correspondence() const { return apart().correspondence(); }
  [[nodiscard]] Due due() const { return apart().due(); }
  [[nodiscard]] Scene scene() const { return battle->scene(); }
  [[nodiscard]] std::string log() const { return words_of(battle->public_log()); }
  [[nodiscard]] std::vector<std::string> hand(int seat) const {
    const SceneSeat held = scene().seats[seat];
    std::vector<std::string> names = collected(held.hand, &SceneCard::name);
    names.append_range(collected(held.tactics, &SceneCard::name));
    return names;
  }

  void host(const Battle& source, int players = 0, int share = 0) {
    battle = apart::set_apart(source, source.scene().answers > 0 ? source.chapter_count() - 1 : 0, 7);
    players = players == 0 ? apart::player_counts(*battle).front() : players;
    apart::invite(*battle, {apart::shares_of_seats(*battle, players)[share], players, "nonce"}, secret());
  }

  void take_share(int share = 0) {
    apart::take_seats(*battle, apart::shares_of_seats(*battle, correspondence().terms().players)[share], secret());
  }

  std::string link() {
    keyring().seal(apart());
    return "https://example.org/" + apart::link_fragment(*battle, "Ours");
  }

  std::string file() {
    keyring().seal(apart());
    return apart::write_letter_file(*battle, "Ours");
  }

  /// What it would make of that, without keeping it.
  apart::Arrival look_at(const std::string& text) {
    return apart::receive(
        apart::holds_link(text) ? apart::read_link(text) : apart::delivery_in_file(read_save_file(text), text),
        battle.get(), keyring());
  }

  Arrived open(const std::string& text) {
    apart::Arrival arrival = look_at(text);
    if (arrival.named.battle) battle = std::move(arrival.named.battle);
    return arrival.kind;
  }

  /// Through storage, as a page that is opened again does.
  void reload() {
    Shelf shelf(storage);
    const std::string id = shelf.new_id(1);
    REQUIRE(shelf.save(id, {"Ours", std::move(battle)}, 1) == SaveResult::Saved);
    battle = Shelf(storage).open(id).battle;
  }

  void play_at_random() {
    while (due() == Due::Move) tap_at_random(*battle, scene(), generator);
  }

  void change_orders(const std::function<void(StandingOrders&)>& change) const {
    apart().change([&](Correspondence& changed) { change(changed.draft.orders); });
  }
};

/// Or else the first choice.
inline void tap_primary(Device& device) {
  const std::vector<Choice> choices = device.scene().prompt.choices;
  const auto done = std::ranges::find(choices, true, &Choice::primary);
  device.battle->choose((done == choices.end() ? choices.front() : *done).id);
}

/// With no move and no attack.
inline void end_turn(Device& device) {
  while (device.due() == Due::Move) tap_primary(device);
}

/// Two who have taken their seats. The host is to play.
struct Pair {
  explicit Pair(const Battle& source, std::uint32_t hosts_seed = 1, std::uint32_t guests_seed = 2)
      : host(hosts_seed), guest(guests_seed) {
    host.host(source);
    guest.open(host.link());
    guest.take_share();
    host.open(guest.link());
  }
  explicit Pair(std::string_view scenario, std::uint32_t hosts_seed = 1, std::uint32_t guests_seed = 2)
      : Pair(*start(scenario), hosts_seed, guests_seed) {}

  Device host;
  Device guest;

  Device& writer() { return host.due() == Due::Move || host.due() == Due::Sending ? host : guest; }
  Device& other_than(const Device& one) { return &one == &host ? guest : host; }

  /// So many letters, or fewer if the battle ends.
  void exchange(int letters) {
    for (; letters > 0 && writer().due() != Due::Nothing; --letters) {
      Device& from = writer();
      from.play_at_random();
      REQUIRE(other_than(from).open(from.link()) == Arrived::Continues);
    }
  }
};

}  // namespace adjutant::test
