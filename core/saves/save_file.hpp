#pragma once

// A whole battle as one piece of text, for files and for pasting.

#include <memory>
#include <string>
#include <string_view>

#include "core/engine/battle.hpp"

namespace adjutant {

struct NamedBattle {
  std::string name;
  std::unique_ptr<Battle> battle;
};

std::string write_save_file(const Battle& battle, const std::string& name);

/// Whether the text is meant as a save, sound or not.
bool is_save_file(std::string_view text);

/// Throws InputError, with a message for the player, unless the whole battle is sound.
NamedBattle read_save_file(std::string_view text);

/// A name made fit for a file's.
std::string file_stem(std::string_view name);
/// "Ford at Dawn" gives "Ford-at-Dawn.adjutant.txt".
std::string save_file_name(std::string_view battle_name);

}  // namespace adjutant
