// tests/saves/2/storage/ was written by the page, and holds every kind of file.

#include "core/features/apart/post.hpp"
#include "core/features/campaign/drafting.hpp"
#include "core/features/campaign/store.hpp"
#include "core/features/collection/collection.hpp"
#include "core/features/workshop/own_file_store.hpp"
#include "core/saves/shelf.hpp"
#include "tests/core/campaign/campaigns.hpp"
#include "tests/core/saves/kept_saves.hpp"

namespace adjutant::test::campaigns {
namespace {

std::string kept_file(const char* name) { return kept::text_of(kept::folder_of("storage", 2) / name); }

TEST_CASE("The kept backup of format 2 opens whole") {
  const std::string file = kept_file("Adjutant-backup.adjutant.txt");
  MemoryStorage backup = read_backup(file);
  MemoryStorage here;
  CHECK(restore_backup(backup, here, 1).unreadable == 0);
  const Shelf shelf(here);
  CHECK(shelf.list().size() == 3);
  CHECK(std::ranges::any_of(shelf.list(),
                            [&](const ShelfEntry& entry) { return shelf.peek(entry.id).battle->apart() != nullptr; }));
  CHECK(std::ranges::any_of(shelf.list(),
                            [&](const ShelfEntry& entry) { return !shelf.peek(entry.id).notebook.empty(); }));
  workshop::OwnFileStore own(here);
  CHECK(collected(own.files(), &workshop::OwnFile::problem) == std::vector<std::string>(3));
  CHECK(problem_of(Store(backup).plans().at(0).plan, true).empty());
  CHECK(Store(backup).campaigns().at(0).awaited);
  collection::Collection armies(backup);
  const collection::Member regiment = armies.armies().begin()->second.members.at(0);
  CHECK(std::tuple(regiment.name, regiment.number, regiment.record.at(0).lost) == std::tuple("29th Foot", 29, 77));
  CHECK(photographs_in(file).contains(regiment.photograph));
}

TEST_CASE("The kept campaign of format 2 takes its battle's result, and is played to its end") {
  CampaignFile file = read_campaign_file(kept_file("campaign.txt"));
  Campaign& played = file.named.campaign;
  CHECK(played.chapters().size() > 1);
  played.settle(outcome_of(played.now(), *file.battle.battle));
  for (Generator chance(1); !played.over();) answer_at_random(played, chance);
}

TEST_CASE("The kept plan and invitation of format 2 are read") {
  CHECK(problem_of(Plan::read(kept_file("campaign.toml")), true).empty());
  CHECK_FALSE(apart::read_link(kept_file("invitation.txt")).packet.battle.empty());
}

}  // namespace
}  // namespace adjutant::test::campaigns
