#include "core/saves/save_file.hpp"

#include "core/files/json_archive.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/reading.hpp"
#include "core/saves/upgrade/upgrade.hpp"

namespace adjutant {
namespace {

constexpr const char* kRestoreOnThePage = "This is a backup of many battles. Restore it on the page.";
constexpr std::string_view kFirstWords = "Adjutant battle: ";

}  // namespace

std::string write_save_file(const Battle& battle, const std::string& name, std::vector<int> seats, Notebook notebook) {
  // The rest is for the name and the seats.
  constexpr double kFull = 0.999;
  constexpr const char* kTooLong = "This battle is too long to be saved as one file, which could not be opened again.";
  require(battle.save_size().fullness() < kFull, kTooLong);
  std::string title = tidy_line(name, Archive::kMaxName);
  const std::string json = write_json([&](Archive& archive) {
    archive.text("name", title);
    seats_field(archive, seats);
    battle.write_setting(archive);
    auto chapters = static_cast<std::size_t>(battle.chapter_count());
    archive.open_list("chapters", chapters, chapters);
    for (int chapter = 0; chapter < battle.chapter_count(); ++chapter) battle.write_chapter(archive, chapter);
    archive.leave();
    battle.write_present(archive);
    if (!notebook.empty()) archive.record("notebook", [&] { notebook.fields(archive); });
  });
  require(json.size() <= SaveSize::kMaxBytes, kTooLong);
  return sealed_file(fmt::format("{}{}", kFirstWords, title), json);
}

std::string write_save_file(const NamedBattle& named) {
  std::string text = write_save_file(*named.battle, named.name, named.seats, named.notebook);
  for (const auto& [id, base64] : named.photographs) text += photograph_block(id, base64);
  return text;
}

bool is_save_file(std::string_view text) { return text.starts_with(kFirstWords) || holds_envelope(text); }

NamedBattle read_save_file(std::string_view text) {
  return reporting_damage([&] {
    if (is_plain_backup(text)) throw BackupFile(kRestoreOnThePage);
    if (is_save_file(text) && !holds_envelope(text)) throw InputError("Its contents are missing.");
    NamedBattle named;
    read_json(Upgrade().open(text), [&](Archive& archive) {
      if (archive.next_key() == "backup") throw BackupFile(kRestoreOnThePage);
      archive.text("name", named.name);
      seats_field(archive, named.seats);
      const auto loader = read_setting(archive);
      std::size_t chapters = 0;
      if (!archive.open_list("chapters", chapters, SaveSize::kMaxChapters)) archive.fail("history", "is missing");
      for (std::size_t chapter = 0; chapter < chapters; ++chapter) loader->read_chapter(archive);
      archive.leave();
      named.battle = loader->read_present(archive);
      archive.record("notebook", [&] { named.notebook.fields(archive); });
    });
    named.photographs = photographs_in(text);
    check_seats(named);
    if (named.name.empty()) named.name = named.battle->info().title;
    return named;
  });
}

std::string file_stem(std::string_view name) {
  constexpr std::string_view kUnsafe = R"(/\:*?"<>|.%#&)";
  std::string spaced(name);
  std::ranges::replace_if(spaced, [&](char letter) { return kUnsafe.contains(letter); }, ' ');
  const std::string stem = replaced(tidy_line(spaced, Archive::kMaxName), " ", "-");
  return stem.empty() ? "battle" : stem;
}

std::string save_file_name(std::string_view battle_name) { return file_stem(battle_name) + ".adjutant.txt"; }

}  // namespace adjutant
