#pragma once

#include <string>

#include "core/saves/save_file.hpp"

namespace adjutant::cli {

/// Puts the page's questions on the terminal until the players stop. `autosave` is a file, or empty.
void run_console(NamedBattle named, std::string autosave);

}  // namespace adjutant::cli
