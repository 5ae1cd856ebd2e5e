#pragma once

// The fields of a save. Any value that passes here can be put into words; invariants.cpp sees that it can be played on.

#include "core/games/ancients/field/combat.hpp"
#include "core/games/ancients/game.hpp"

namespace adjutant::ancients {

inline constexpr int kMaxTurn = 10'000'000;

/// Values that are not written when they are the usual ones.
struct Fields {
  Archive& archive;
  const Setting& setting;

  template <class Number>
  void count(std::string_view name, Number& value, int most) const {
    archive.number(name, value, 0, most, 0);
  }

  void stand(std::string_view name, StandId& id, int usual = 0) const {
    archive.number(name, id, 0, std::ssize(setting.roster) - 1, usual);
  }

  void square(std::string_view name, Square& place) const { setting.cell_field(archive, name, place); }

  void facing(std::int8_t& edge) const {
    if (!archive.reading() && edge == kNone) return;
    auto index = static_cast<std::uint8_t>(edge);
    if (archive.one_of("facing", index, SquareBoard::kSideNames)) edge = static_cast<std::int8_t>(index);
  }

  void advice(std::string_view name, Advice& value) const {
    static constexpr auto kNames = std::to_array<std::string_view>({"", "best", "sure-kills"});
    archive.one_of(name, value, kNames);
  }

  void thrown(Throw& value) const {
    static constexpr auto kNames = std::to_array<std::string_view>({"worse-of-two", "", "better-of-two"});
    archive.one_of("throw", value, kNames);
  }

  void party(std::string_view name, Combat::Party& own) const {
    archive.record(name, [&] {
      stand("stand", own.stand);
      count("flankers", own.flankers, kMaxFlankers);
      archive.flag("faces_away", own.faces_away);
      count("inflicted", own.inflicted, kMostCasualties);
      count("d100", own.d100, kD100);
      count("d10", own.d10, kD10);
    });
  }

  void combat(Combat& fight) const {
    static constexpr auto kParties = std::to_array<std::string_view>({"attacker", "defender"});
    if (!archive.reading() && fight == Combat{}) return;
    archive.record("combat", [&] {
      for (const int index : {Combat::kAttacker, Combat::kDefender}) party(kParties[index], fight.parties[index]);
      archive.one_of("roller", fight.roller, kParties);
      count("ties", fight.ties, kMaxTurn);
      if (archive.reading() || fight.weather != 0)
        archive.reference("weather", fight.weather, setting.background().weathers);
    });
  }
};

}  // namespace adjutant::ancients
