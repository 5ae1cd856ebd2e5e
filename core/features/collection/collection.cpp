#include "core/features/collection/collection.hpp"

#include <set>

#include "core/files/json_archive.hpp"
#include "core/saves/envelope.hpp"

namespace adjutant::collection {
namespace {

const std::string kKeys = "armies/";
constexpr const char* kNoRoom = "My armies could not be saved, because this browser's storage is full or blocked.";

bool could_be(const Member& member, const Deeds& deeds) {
  const std::string nation = workshop::Recruit{.type = member.type}.nation();
  return member.officer == deeds.officer && (nation.empty() || deeds.nation.empty() || nation == deeds.nation);
}

bool is_players_entry(const Service& service, const Service& battle) {
  return service.is_of(battle) && service.campaign.empty();
}

auto entry_for(std::vector<Service>& record, const Service& service) {
  return std::ranges::find_if(record, [&](const Service& each) { return each.is_of(service); });
}

std::string commander_of(const std::vector<Muster>& muster, const Muster& unit) {
  for (const std::string& command : {unit.command, std::string()}) {
    const auto found = std::ranges::find_if(muster, [&](const Muster& other) {
      return other.leader && other.seat == unit.seat && other.command == command;
    });
    if (found != muster.end()) return found->name;
  }
  return "";
}

/// Either copy may have renamed it since.
int same_member(const Army& army, const Army& other, const Member& arriving) {
  if (const int named = army.member_called(arriving.name); named != kNone) return named;
  return index_where(army.members, [&](const Member& member) {
    const bool renamed =
        std::ranges::contains(member.formerly, arriving.name) || std::ranges::contains(arriving.formerly, member.name);
    return member.type == arriving.type && other.member_called(member.name) == kNone &&
           (renamed || (member.number > 0 && member.number == arriving.number));
  });
}

void merge(Army& army, const Army& other) {
  for (const Member& arriving : other.members) {
    const int found = same_member(army, other, arriving);
    if (found == kNone) {
      army.members.push_back(arriving);
      continue;
    }
    Member& member = army.members[found];
    if (member.photograph.empty())
      std::tie(member.photograph, member.width, member.height) =
          std::tie(arriving.photograph, arriving.width, arriving.height);
    for (const Service& service : arriving.record) {
      if (entry_for(member.record, service) == member.record.end()) member.record.push_back(service);
    }
  }
}

}  // namespace

std::vector<Deeds> deeds_in(const assessor::Record& record, const assessor::Assessment& assessment) {
  const int winner = assessment.verdict.side;
  return collected(record.history.muster, [&](const Muster& unit) {
    const auto& mentions = assessment.armies[unit.side].mentions;
    const auto mention = std::ranges::find(mentions, capitalised(unit.name), &assessor::Mention::name);
    const Service::Result decided = winner == unit.side ? Service::Result::Victory : Service::Result::Defeat;
    return Deeds{unit.name,
                 unit.leader,
                 {.battle = tidy_line(record.info.title, Archive::kMaxName),
                  .seed = record.info.meeting != 0 ? record.info.meeting : record.info.options.seed,
                  .result = winner == kNone ? Service::Result::Draw : decided,
                  .started = unit.leader ? 0 : unit.started,
                  .lost = unit.leader ? 0 : assessor::lost_by(unit),
                  .measure = unit.leader ? "" : record.history.measures.strength.many,
                  .fell = unit.leader && unit.left == 0,
                  .commander = unit.leader ? "" : commander_of(record.history.muster, unit),
                  .command = unit.command,
                  .mention = mention == mentions.end() ? "" : mention->reason},
                 unit.side};
  });
}

std::vector<Deeds> deeds_of_side(const std::vector<Deeds>& deeds, int side) {
  std::set<std::string> names;
  std::vector<Deeds> firsts;
  for (const Deeds& each : deeds) {
    if (each.side == side && names.insert(lower_case(each.name)).second) firsts.push_back(each);
  }
  return firsts;
}

Army army_in(const std::string& json) {
  Army army;
  read_json(json, [&](Archive& archive) { army.fields(archive); });
  std::ignore = workshop::schema_of(army.game);
  return army;
}

const std::map<std::string, Army>& Collection::armies() {
  if (armies_) return *armies_;
  armies_.emplace();
  for (const std::string& key : storage_.keys()) {
    try {
      if (key.starts_with(kKeys))
        armies_->emplace(key.substr(kKeys.size()), army_in(unseal(storage_.read(key).value_or(""))));
    } catch (const InputError&) {
      continue;  // It stays in storage, and so in backups.
    }
  }
  return *armies_;
}

std::vector<Army> Collection::all_but(const std::string& id) {
  std::vector<Army> others;
  for (const auto& [each, army] : armies()) {
    if (each != id) others.push_back(army);
  }
  return others;
}

bool Collection::write(const std::string& id, Army army) {
  const std::string json = write_json([&](Archive& archive) { army.fields(archive); });
  army_in(json);  // Nothing is stored that could not be read again.
  forget();
  return storage_.write(kKeys + id, seal(json));
}

std::string Collection::add(const Army& army, std::uint32_t random) {
  while (storage_.read(kKeys + fmt::to_string(random))) ++random;
  require(write(fmt::to_string(random), army), kNoRoom);
  return fmt::to_string(random);
}

void Collection::change(const std::string& id, const std::function<void(Army&)>& edit) {
  forget();
  require(armies().contains(id), "That army has been deleted in another tab.");
  Army army = armies().at(id);
  edit(army);
  require(army == armies().at(id) || write(id, army), kNoRoom);
}

void Collection::erase(const std::string& id) {
  storage_.erase(kKeys + id);
  forget();
}

Collection::Place Collection::place_of(const std::string& game, const Deeds& deeds) {
  for (const auto find : {&Army::member_called, &Army::member_once_called}) {
    for (const auto& [id, army] : armies()) {
      const int found = army.game == game ? (army.*find)(deeds.name) : kNone;
      if (found != kNone && could_be(army.members[found], deeds)) return {id, found};
    }
  }
  return {};
}

std::vector<Deeds> Collection::those_of_members(const std::string& game, std::vector<Deeds> deeds) {
  std::erase_if(deeds, [&](const Deeds& each) { return place_of(game, each).member == kNone; });
  return deeds;
}

bool Collection::has_entered(const std::string& game, const std::vector<Deeds>& deeds) {
  return std::ranges::all_of(those_of_members(game, deeds), [&](const Deeds& each) {
    const Place place = place_of(game, each);
    return std::ranges::any_of(armies().at(place.army).members[place.member].record, [&](const Service& service) {
      // A campaign's own account of its battle stands.
      return service == each.service || (service.is_of(each.service) && !service.campaign.empty());
    });
  });
}

void Collection::enter(const std::string& game, const std::vector<Deeds>& deeds,
                       const std::function<bool(const Service&)>& withdrawn) {
  const auto is_gone = [&](const Service& service) {
    return withdrawn && withdrawn(service) &&
           std::ranges::none_of(deeds, [&](const Deeds& each) { return each.service.is_of(service); });
  };
  for (const std::string& id : std::ranges::to<std::vector>(std::views::keys(armies()))) {
    if (!armies().contains(id) || armies().at(id).game != game) continue;
    change(id, [&](Army& army) {
      for (Member& member : army.members) std::erase_if(member.record, is_gone);
      for (const Deeds& each : deeds) {
        const Place place = place_of(game, each);
        if (place.member == kNone || place.army != id) continue;
        std::vector<Service>& record = army.members[place.member].record;
        const auto entry = entry_for(record, each.service);
        if (entry == record.end()) {
          record.push_back(each.service);
        } else if (entry->campaign.empty() || !each.service.campaign.empty()) {
          *entry = each.service;
        }
      }
    });
  }
}

bool Collection::can_withdraw(const std::string& game, const Service& battle) {
  const auto has_it = [&](const Member& member) {
    return std::ranges::any_of(member.record, [&](const Service& each) { return is_players_entry(each, battle); });
  };
  return std::ranges::any_of(std::views::values(armies()), [&](const Army& army) {
    return army.game == game && std::ranges::any_of(army.members, has_it);
  });
}

void Collection::withdraw(const std::string& game, const Service& battle) {
  enter(game, {}, [&](const Service& each) { return is_players_entry(each, battle); });
}

std::vector<std::string> Collection::photographs() {
  std::vector<std::string> found;
  for (const auto& [id, army] : armies()) found.append_range(collected(army.members, &Member::photograph));
  std::erase(found, "");
  return found;
}

void Collection::restore_from(Collection& backup, Restored& restored) {
  const auto stored =
      std::ranges::count_if(backup.storage_.keys(), [](const std::string& key) { return key.starts_with(kKeys); });
  restored.unreadable += static_cast<int>(stored - std::ssize(backup.armies()));
  forget();
  for (const auto& [id, arriving] : backup.armies()) {
    const bool is_new = !armies().contains(id);
    Army army = is_new ? arriving : armies().at(id);
    merge(army, arriving);
    if (!is_new && army == armies().at(id)) {
      ++restored.already_here;
    } else if (std::ssize(army.members) <= kMostMembers && write(id, army)) {
      ++(is_new ? restored.added : restored.carried_on);
    } else {
      ++restored.no_room;
    }
  }
}

}  // namespace adjutant::collection
