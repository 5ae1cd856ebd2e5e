#include "tests/fuzz/letters.hpp"

#include "core/base/crypto.hpp"
#include "core/catalogue.hpp"
#include "core/features/apart/post.hpp"
#include "core/features/apart/seats.hpp"
#include "core/files/json_archive.hpp"
#include "core/saves/recovery_phrase.hpp"
#include "tests/fuzz/play_on.hpp"

namespace adjutant::fuzz {
namespace {

struct Devices {
  std::unique_ptr<Battle> host;
  std::unique_ptr<Battle> guest;
};

Devices seated(std::string_view scenario) {
  auto host = apart::set_apart(*start_battle(built_in_scenario(scenario), {}), 0, 1);
  apart::invite(*host, {.seats = {0}}, crypto::digest({"host"}));
  auto guest = host->apart()->restarted()->apart()->after(host->apart()->correspondence().news());
  apart::take_seats(*guest, {1}, crypto::digest({"guest"}));
  return {host->apart()->after(guest->apart()->correspondence().news()), std::move(guest)};
}

void attempt(auto read) {
  try {
    read();
  } catch (const InputError&) {
    return;
  }
}

}  // namespace

void read_letter(const std::string& text, std::uint32_t seed) {
  static const std::array kBattles{seated("napoleonic-intro"), seated("ancients-intro"), seated("brigades-intro")};
  const auto& [host, guest] = kBattles.at(seed % kBattles.size());
  attempt([&] { secret_in(text); });
  attempt([&] { apart::read_link(text); });
  attempt([&] { apart::read_link("#letter=2." + replaced(replaced(seal(text).substr(12), "+", "-"), "/", "_")); });
  std::unique_ptr<Battle> later;
  attempt([&] {
    Letter letter;
    read_json(text, [&](Archive& archive) { letter.fields(archive); });
    later = guest->apart()->after({.letters = {host->apart()->correspondence().sign(letter, {})}});
  });
  if (later) play_on(*later, seed);
}

}  // namespace adjutant::fuzz
