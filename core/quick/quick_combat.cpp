#include "core/quick/quick_combat.hpp"

#include <algorithm>
#include <array>

#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "core/quick/form.hpp"

namespace adjutant::quick {
namespace {

struct Listing {
  const char* id;
  const char* name;
  void (*fill)(Form&, Generator*, Fight&);
};

constexpr std::array<Listing, 4> kGames{{{"napoleonic", "Napoleonic", napoleonic::napoleonic_fight},
                                         {"ecw", "Civil War", napoleonic::civil_war_fight},
                                         {"skirmish", "Skirmish", skirmish::skirmish_fight},
                                         {"ancients", "Ancients", ancients::ancients_fight}}};

}  // namespace

std::vector<GameName> games() {
  std::vector<GameName> names;
  for (const Listing& game : kGames) names.push_back({game.id, game.name});
  return names;
}

Fight fight(const std::string& game, const Answers& answers, std::optional<std::uint32_t> seed,
            std::span<const HouseRules> sets) {
  const auto found = std::ranges::find_if(kGames, [&](const Listing& each) { return each.id == game; });
  if (found == kGames.end()) throw InputError(fmt::format(R"(The game "{}" has no quick combat.)", game));
  Fight fight;
  Form form(answers, sets, fight);
  Generator dice(seed.value_or(0));
  found->fill(form, seed ? &dice : nullptr, fight);
  return fight;
}

Answers swapped(const Answers& answers) {
  const std::string attacker = key_of(Part::Attacker, "");
  const std::string target = key_of(Part::Target, "");
  const auto is_attackers = [](const std::string& key) { return key == kRange || key == kMoved; };
  Answers result;
  for (const auto& [key, value] : answers) {
    if (is_attackers(key)) {
      result[target + key] = value;
    } else if (key.starts_with(target) && is_attackers(key.substr(target.size()))) {
      result[key.substr(target.size())] = value;
    } else if (key.starts_with(attacker)) {
      result[target + key.substr(attacker.size())] = value;
    } else {
      result[key.starts_with(target) ? attacker + key.substr(target.size()) : key] = value;
    }
  }
  return result;
}

}  // namespace adjutant::quick
