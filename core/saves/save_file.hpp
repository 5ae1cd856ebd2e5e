#pragma once

// A whole battle as one piece of text, for files and for pasting.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/engine/battle.hpp"
#include "core/saves/envelope.hpp"
#include "core/saves/notebook.hpp"
#include "core/saves/photographs.hpp"

namespace adjutant {

/// The text is for read_backup.
class BackupFile : public ForeignFile {
 public:
  using ForeignFile::ForeignFile;
};

struct NamedBattle {
  std::string name;
  std::unique_ptr<Battle> battle;
  /// In a battle that format 1 began by file, those taken at the device that saved it. A front end passes them to
  /// Battle::take_seats.
  std::vector<int> seats;
  Notebook notebook;
  Photographs photographs;  ///< Those that its file held. The page keeps its own.
};

std::string write_save_file(const Battle& battle, const std::string& name, std::vector<int> seats = {},
                            Notebook notebook = {});
/// With its notebook and photographs.
std::string write_save_file(const NamedBattle& named);

/// Whether the text is meant as a save, sound or not.
bool is_save_file(std::string_view text);

/// Throws InputError, with a message for the player, unless the whole battle is sound.
NamedBattle read_save_file(std::string_view text);

/// A name made fit for a file's.
std::string file_stem(std::string_view name);
/// "Ford at Dawn" gives "Ford-at-Dawn.adjutant.txt".
std::string save_file_name(std::string_view battle_name);

}  // namespace adjutant
