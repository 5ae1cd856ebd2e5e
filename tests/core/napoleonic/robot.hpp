#pragma once

// A robot plays a Table battle, answering only what it is asked, from a map that the Table battle never sees.

#include <set>

#include "core/games/command_hex/game.hpp"

namespace adjutant::test {

struct Seen {
  std::set<command_hex::Verb> verbs;
  std::set<command_hex::Fact::Kind> facts;
  std::set<std::string> tactics;
  int combats = 0;
};

/// Fails the test unless the two agree after every combat and every turn. The settings differ only in their mode.
void play_table_against_map(const command_hex::Setting& map, const command_hex::Setting& table, Seen& seen);

}  // namespace adjutant::test
