// Campaigns and My armies in storage and in backups.

#include "core/features/campaign/service.hpp"
#include "core/features/campaign/store.hpp"
#include "core/features/campaign/typed_result.hpp"
#include "core/features/workshop/board.hpp"
#include "core/features/workshop/problem.hpp"
#include "tests/core/campaign/campaigns.hpp"

namespace adjutant::test::campaigns {
namespace {

using collection::Army;
using collection::Collection;

Army army_from(const std::string& list, const std::vector<Army>& others = {}) {
  Army army{"Mine", "napoleonic"};
  collection::enlist(army, workshop::read_army_list(list, army.draft(), "british").recruits, others);
  return army;
}

const std::string kList =
    "Name;Type;Regimental number;Establishment\nBuffs;line;3;1000\nRoyals;line;;\nHill;leader;;\n";

TEST_CASE("An army is pasted, and its own CSV reads back as the same army") {
  Army army = army_from(kList);
  CHECK(std::tuple(army.members[0].number, army.members[0].men, army.members[1].number) == std::tuple(3, 1000, 1));
  CHECK(army.members[2].officer);
  CHECK(army_from(collection::list_of(army)) == army);
  CHECK(collection::enlist(army, workshop::read_army_list(kList, army.draft(), "british").recruits, {}) == 0);
  CHECK(army_from(kList, {army}).members[0].name == "Mine Buffs");
  CHECK_THROWS_AS(collection::rename(army, 0, "Buffs", "ROYALS", {}), InputError);
  collection::rename(army, 0, "Buffs", "=1+1", {});
  CHECK_FALSE(collection::records_csv(army).contains("\n=1+1"));
}

TEST_CASE("An establishment is read as spreadsheets write it") {
  const std::string men = GENERATE("1200", "1,200", "1.200", "1 200", "1200.0", "1,200.00", "1.200,00");
  CHECK(army_from("name;type;establishment\nBuffs;line;" + men).members.at(0).men == 1200);
  CHECK_THROWS_AS(army_from("name;type;establishment\nBuffs;line;12.5"), InputError);
}

TEST_CASE("An army of any game is drawn on as it was pasted") {
  for (const auto& game : games()) {
    if (!game->shapes()) continue;
    INFO(game->manifest().id);
    const workshop::Draft intro(built_in_scenario(game->manifest().intro));
    const std::string list = workshop::army_csv(intro, intro.root().at(intro.armies()).children.front().key);
    Army army{"Mine", game->manifest().id};
    Army again = army;
    collection::enlist(army, workshop::read_army_list(list, army.draft(), "").recruits, {});
    collection::enlist(again, workshop::read_army_list(collection::list_of(army), intro, "").recruits, {});
    CHECK(again == army);
  }
}

TEST_CASE("A campaign's battle is in the records once, and leaves them when it is undone") {
  MemoryStorage storage;
  Collection armies(storage);
  const std::string id = armies.add(army_from(kList), 1);
  NamedCampaign named{"Ours", at_battle()};
  settle_as(named.campaign, 0, {200, 0, 400, 0});
  enter_in_records(named, armies);
  enter_in_records(named, armies);
  const auto member = [&](int place) { return armies.armies().at(id).members[place]; };
  REQUIRE(member(0).record.size() == 1);
  CHECK(collection::service_in_words(member(0), member(0).record[0]) == "Victory. Lost 200 of 1000 men, under Hill.");
  CHECK(collection::service_in_words(member(2), member(2).record.at(0)) == "Victory. Commanded Red Army.");
  named.campaign.undo();
  enter_in_records(named, armies);
  CHECK(member(0).record.empty());
}

TEST_CASE("A renamed regiment keeps its campaign, and a foreign namesake is no part of it") {
  MemoryStorage storage;
  Collection armies(storage);
  Army army = army_from("name,type\nBuffs,line\nLigne,line\nHill,leader");
  for (const char* typed : {"Royal", "Royals", "Royals of Kent"}) collection::rename(army, 0, "Buffs", typed, {});
  CHECK(army.members[0].formerly == std::vector<std::string>{"Buffs"});
  const std::string id = armies.add(army, 1);
  NamedCampaign named{"Ours", at_battle()};
  settle_as(named.campaign, 0, {200, 50, 400, 0});
  enter_in_records(named, armies);
  CHECK(armies.armies().at(id).members[0].record.at(0).lost == 200);
  CHECK(armies.armies().at(id).members[1].record.empty());

  MemoryStorage older;
  Collection backup(older);
  backup.add(army, 1);
  armies.change(id, [](Army& changed) { collection::rename(changed, 2, "Hill", "Lord Hill", {}); });
  Restored restored;
  armies.restore_from(backup, restored);
  CHECK(armies.armies().at(id).members.size() == 3);
}

TEST_CASE("Of namesakes in one battle, the side that the player names goes into the record") {
  MemoryStorage storage;
  Collection armies(storage);
  const std::string id = armies.add(army_from("1LN"), 1);
  const std::vector<collection::Deeds> deeds{{.name = "Line 1", .service = {.lost = 1}, .side = 0},
                                             {.name = "Line 1", .service = {.lost = 3}, .side = 1}};
  for (const int side : {0, 1}) {
    armies.enter("napoleonic", collection::deeds_of_side(deeds, side));
    CHECK(armies.armies().at(id).members[0].record == std::vector{deeds[side].service});
    CHECK_FALSE(armies.has_entered("napoleonic", collection::deeds_of_side(deeds, 1 - side)));
  }
  REQUIRE(armies.can_withdraw("napoleonic", deeds[0].service));
  armies.withdraw("napoleonic", deeds[0].service);
  CHECK(armies.armies().at(id).members[0].record.empty());
}

TEST_CASE("A removed regiment is put back where it was, unless its name has been taken") {
  const Army whole = army_from(kList);
  Army army = whole;
  army.members.erase(army.members.begin() + 1);
  CHECK_THROWS_AS(collection::put_back(army, whole.members[1], 1, {army_from("name,type\nRoyals,line")}), InputError);
  collection::put_back(army, whole.members[1], 1, {});
  CHECK(army == whole);
}

TEST_CASE("In any wargame a regiment has its own number on its counter, in the workshop and in the battle") {
  CHECK(counter_numbers({0, 29, 1, 29, 0}) == std::vector{2, 29, 1, 3, 4});
  for (const auto& game : games()) {
    if (!game->shapes()) continue;
    INFO(game->manifest().id);
    workshop::Draft draft(built_in_scenario(game->manifest().intro));
    const auto units = draft.units();
    for (auto [path, number] : {std::pair(units[1], 95), std::pair(units.back(), 1)}) {
      path.emplace_back("regimental_number");
      draft.set(path, Node::of(number));
    }
    const std::vector<int> drawn = collected(workshop::board_of(draft).scene.pieces, &ScenePiece::number);
    CHECK(std::tuple(drawn[0], drawn[1], drawn[2], drawn.back()) == std::tuple(2, 95, 3, 1));
    std::vector<int> played =
        collected(start_battle(draft.toml(), {.mode = Mode::Map})->public_scene().pieces, &ScenePiece::number);
    CHECK(std::ranges::equal(played | std::views::take(drawn.size()), drawn));
    std::ranges::sort(played);
    CHECK(std::ranges::adjacent_find(played) == played.end());

    const std::string army = draft.root().at(draft.armies()).children.front().key;
    workshop::enlist(draft, army, workshop::read_army_list(workshop::army_csv(draft, army), draft, ""), true);
    CHECK(draft.root().at(units[1])["regimental_number"].number == 95);
  }
}

TEST_CASE("The workshop points to a unit that is not placed, whatever its number") {
  workshop::Draft draft(built_in_scenario("napoleonic-intro"));
  const std::string army = draft.root().at(draft.armies()).children.front().key;
  workshop::enlist(draft, army,
                   workshop::read_army_list("name,type,regimental number\nRifles,light,95", draft, "british"), true);
  NodePath place = draft.units().front();
  place.emplace_back("hex");
  CHECK(workshop::problem_of(draft).value().path == place);
}

TEST_CASE("The longest story that can be typed is kept, and what could not be opened again is not stored") {
  NamedCampaign named{"Ours", at_battle()};
  TypedResult typed{.winner = 0};
  while (typed.story.size() < Archive::kMaxProse) typed.story += "a\n";
  Outcome outcome = typed.outcome(named.campaign.now());
  named.campaign.settle(outcome);
  MemoryStorage storage;
  REQUIRE(Store(storage).save("1", text_to_store(named)));
  CHECK(Store(storage).campaigns().at(0).standing == "Day 2 of 12");

  named.campaign = at_battle();
  outcome.story = {std::string(Archive::kMaxProse + 1, 'a')};
  named.campaign.settle(outcome);
  CHECK_THROWS_AS(text_to_store(named), InputError);
}

TEST_CASE("A result that is half typed is kept for its own battle alone") {
  MemoryStorage storage;
  const Campaign played = at_battle();
  TypedResult typed = TypedResult::kept_in(storage, played.now());
  typed.lost = {{0, "25%"}, {1, ""}, {3, "not yet counted"}};
  typed.commanders_lost = {1};
  typed.story = "Smoke.\nMore smoke.";
  for (const std::optional<int> winner : {std::optional<int>(), {kNone}, {1}}) {
    typed.winner = winner;
    typed.keep(storage);
    CHECK(TypedResult::kept_in(storage, played.now()) == typed);
  }
  Plan smaller = road();
  smaller.sides[0].forces[0].regiments[0].men = 900;
  CHECK(TypedResult::kept_in(storage, at_battle(smaller).now()).lost.empty());
}

TEST_CASE("The gazette tells a battle with the players' remarks") {
  const Campaign played = at_battle();
  const Notebook notebook{.notes = {{.turn = 1, .text = "The cat sat on the Buffs."}}};
  const Outcome outcome = outcome_of(played.now(), *battle_in(played, Mode::Table), notebook);
  CHECK(outcome.story.back() == "The cat sat on the Buffs.");
}

TEST_CASE("A backup restores campaigns, plans and armies once, and carries on those that it continues") {
  MemoryStorage here;
  NamedCampaign named{"Ours", at_battle()};
  REQUIRE(Store(here).save("1", text_to_store(named)));
  REQUIRE(Store(here).save_plan("2", road()));
  Collection(here).add(army_from(kList), 3);
  MemoryStorage later = read_backup(write_backup(here));
  Collection later_armies(later);
  settle_as(named.campaign, 0, {200, 0, 400, 0});
  REQUIRE(Store(later).save("1", text_to_store(named)));
  enter_in_records(named, later_armies);

  const auto restore = [](MemoryStorage& from, MemoryStorage& into) {
    Restored restored;
    Store store(from);
    Collection armies(from);
    Store(into).restore_from(store, 9, true, restored);
    Collection(into).restore_from(armies, restored);
    return std::tuple(restored.added, restored.carried_on, restored.already_here);
  };
  MemoryStorage fresh;
  CHECK(restore(here, fresh) == std::tuple(3, 0, 0));
  CHECK(restore(later, fresh) == std::tuple(0, 2, 1));
  CHECK(restore(here, fresh) == std::tuple(0, 0, 3));
  CHECK(Store(fresh).campaigns().at(0).standing == "Day 2 of 12");
  CHECK(Collection(fresh).armies().at("3").members[0].record.size() == 1);
}

}  // namespace
}  // namespace adjutant::test::campaigns
