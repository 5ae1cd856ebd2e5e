#include "core/features/collection/army.hpp"

#include "core/features/workshop/rulebook_parts.hpp"
#include "core/files/csv.hpp"
#include "core/saves/photographs.hpp"

namespace adjutant::collection {
namespace {

constexpr std::array<std::string_view, 3> kResults{"draw", "victory", "defeat"};
constexpr std::size_t kMostFormerNames = 50;

void service_fields(Archive& archive, Service& service) {
  constexpr std::int64_t kMostSeed = std::numeric_limits<std::uint32_t>::max();
  archive.text("battle", service.battle);
  archive.number("seed", service.seed, 0, kMostSeed);
  archive.text("campaign", service.campaign);
  archive.number("campaign_seed", service.campaign_seed, 0, kMostSeed, 0);
  archive.one_of("result", service.result, kResults);
  archive.number("started", service.started, 0, kMostMen, 0);
  archive.number("lost", service.lost, 0, kMostMen, 0);
  archive.text("measure", service.measure);
  archive.flag("fell", service.fell);
  archive.text("commander", service.commander);
  archive.text("command", service.command);
  archive.text("mention", service.mention, Archive::kMaxProse);
}

void member_fields(Archive& archive, Member& member) {
  constexpr std::size_t kMostBattles = 5000;
  constexpr std::size_t kMostTags = 16;
  constexpr int kMostPixels = 10'000;
  archive.text("name", member.name);
  archive.text("type", member.type);
  archive.flag("officer", member.officer);
  archive.number("number", member.number, 0, kMostRegimentalNumber, 0);
  archive.number("men", member.men, 1, kMostMen);
  archive.number("strength", member.strength, 0, kMostMen, 0);
  archive.words("tags", member.tags, kMostTags);
  workshop::ratings_field(archive, member.ratings);
  archive.text("photograph", member.photograph);
  archive.number("width", member.width, 0, kMostPixels, 0);
  archive.number("height", member.height, 0, kMostPixels, 0);
  if (!member.photograph.empty() && (!is_photograph_id(member.photograph) || member.width * member.height == 0))
    archive.fail("photograph", "is not one");
  archive.records("record", member.record, kMostBattles, [&](Service& service) { service_fields(archive, service); });
  archive.words("formerly", member.formerly, kMostFormerNames);
}

const Army* holder_of(const std::string& name, const std::string& game, const std::vector<Army>& armies) {
  const auto found = std::ranges::find_if(
      armies, [&](const Army& army) { return army.game == game && army.member_called(name) != kNone; });
  return found == armies.end() ? nullptr : &*found;
}

void require_unused(const std::string& name, const Army& army, const std::vector<Army>& others) {
  const Army* holder = army.member_called(name) == kNone ? holder_of(name, army.game, others) : &army;
  require(holder == nullptr, "There is one called {} already, in {}.", name, holder == nullptr ? "" : holder->name);
}

void require_room(const Army& army) {
  require(std::ssize(army.members) < kMostMembers, "An army holds {} regiments and officers at most.", kMostMembers);
}

std::string figure_or_nothing(int number) { return number == 0 ? "" : fmt::to_string(number); }

}  // namespace

void Army::fields(Archive& archive) {
  constexpr std::size_t kMostModelBytes = 1U << 20U;
  archive.text("army", name);
  archive.text("game", game);
  archive.text("model", model, kMostModelBytes);
  archive.records("members", members, kMostMembers, [&](Member& member) { member_fields(archive, member); });
}

workshop::Draft Army::draft() const {
  return model.empty() ? workshop::Draft::blank(game, workshop::DraftKind::Scenario) : workshop::Draft(model);
}

int Army::member_called(const std::string& wanted) const {
  return index_where(members,
                     [key = lower_case(wanted)](const Member& member) { return lower_case(member.name) == key; });
}

int Army::member_once_called(const std::string& wanted) const {
  return index_where(members, [key = lower_case(wanted)](const Member& member) {
    return std::ranges::contains(member.formerly, key, [](const std::string& old) { return lower_case(old); });
  });
}

int enlist(Army& army, const std::vector<workshop::Recruit>& recruits, const std::vector<Army>& others) {
  const std::size_t before = army.members.size();
  const workshop::Draft draft = army.draft();
  for (const workshop::Recruit& recruit : recruits) {
    std::string name = recruit.name;
    if (holder_of(name, army.game, others) != nullptr) name = tidy_line(army.name + " " + name, Archive::kMaxName);
    require(holder_of(name, army.game, others) == nullptr, "Another of your armies has {} already.", name);
    if (const int known = army.member_called(name); known != kNone) {
      require(army.members[known].type == recruit.type, "Two regiments of different types are called {}.", name);
      continue;
    }
    require_room(army);
    int number = recruit.leader ? 0 : recruit.number;
    for (int next = 1; number == 0 && !recruit.leader; ++next) {
      const bool taken = std::ranges::contains(army.members, next, &Member::number) ||
                         std::ranges::contains(recruits, next, &workshop::Recruit::number);
      number = taken ? 0 : next;
    }
    army.members.push_back({.name = name,
                            .type = recruit.type,
                            .officer = recruit.leader,
                            .number = number,
                            .men = recruit.leader ? 1 : workshop::men_of(recruit, draft),
                            .strength = recruit.strength,
                            .tags = recruit.tags,
                            .ratings = workshop::lasting_ratings(recruit)});
  }
  return static_cast<int>(army.members.size() - before);
}

void rename(Army& army, int member, const std::string& was, const std::string& name, const std::vector<Army>& others) {
  const std::string tidy = tidy_line(name, Archive::kMaxName);
  require(!tidy.empty(), "It needs a name.");
  if (army.member_called(tidy) != member) require_unused(tidy, army, others);
  army.members[member].name = tidy;
  // A name belongs to the last who had it.
  for (Member& each : army.members)
    std::erase_if(each.formerly, [&](const auto& old) { return old == was || old == tidy; });
  std::vector<std::string>& formerly = army.members[member].formerly;
  if (was != tidy) formerly.push_back(was);
  if (formerly.size() > kMostFormerNames) formerly.erase(formerly.begin());
}

void put_back(Army& army, const Member& member, int place, const std::vector<Army>& others) {
  require_unused(member.name, army, others);
  require_room(army);
  army.members.insert(army.members.begin() + std::min<std::ptrdiff_t>(place, std::ssize(army.members)), member);
}

std::string service_in_words(const Member& member, const Service& service) {
  const std::string result = capitalised(kResults[std::to_underlying(service.result)]) + ".";
  if (member.officer) {
    return joined({result, service.command.empty() ? "" : fmt::format("Commanded {}.", service.command),
                   service.fell ? "Carried from the field." : "", service.mention},
                  " ");
  }
  const std::string cost =
      service.lost == 0 ? "No loss" : fmt::format("Lost {} of {} {}", service.lost, service.started, service.measure);
  return joined({result, cost + (service.commander.empty() ? "." : fmt::format(", under {}.", service.commander)),
                 service.mention},
                " ");
}

std::string record_in_words(const Member& member) {
  if (member.record.empty()) return "No battle yet";
  const auto victories =
      static_cast<int>(std::ranges::count(member.record, Service::Result::Victory, &Service::result));
  const auto mentions =
      static_cast<int>(std::ranges::count_if(member.record, [](const Service& each) { return !each.mention.empty(); }));
  return joined({counted(static_cast<int>(member.record.size()), "battle"),
                 victories == 0 ? "" : counted(victories, "victory", "victories"),
                 mentions == 0 ? "" : counted(mentions, "mention")});
}

std::string list_of(const Army& army) {
  const workshop::Draft draft = army.draft();
  const bool by_rulebook = draft.schema().by_rulebook;
  const std::vector<workshop::Option> ratings =
      by_rulebook ? workshop::ratings_in(draft.root()["rules"], false) : std::vector<workshop::Option>{};
  std::vector<std::vector<std::string>> rows{
      {"name", "type", "regimental number", "establishment", by_rulebook ? "tags" : "strength"}};
  rows.front().append_range(collected(ratings, &workshop::Option::id));
  for (const Member& member : army.members) {
    const std::string men = figure_or_nothing(member.officer ? 0 : member.men);
    rows.push_back({member.name, member.type, figure_or_nothing(member.number), men,
                    by_rulebook ? joined(member.tags) : figure_or_nothing(member.strength)});
    for (const workshop::Option& rating : ratings) {
      const int own = index_of(member.ratings, rating.id);
      const std::string otherwise = rating.id == workshop::kMenRating ? men : "";
      rows.back().push_back(own == kNone ? otherwise : fmt::to_string(member.ratings[own].value));
    }
  }
  return write_csv(rows);
}

std::string records_csv(const Army& army) {
  std::vector<std::vector<std::string>> rows{{"name", "regimental number", "campaign", "battle", "result", "began with",
                                              "lost", "counted in", "command", "commander", "mention"}};
  for (const Member& member : army.members) {
    if (member.record.empty()) rows.push_back({member.name, figure_or_nothing(member.number)});
    for (const Service& each : member.record) {
      rows.push_back({member.name, figure_or_nothing(member.number), each.campaign, each.battle,
                      std::string(kResults[std::to_underlying(each.result)]), figure_or_nothing(each.started),
                      member.officer ? (each.fell ? "carried from the field" : "") : fmt::to_string(each.lost),
                      each.measure, each.command, each.commander, each.mention});
    }
  }
  return write_csv(rows);
}

}  // namespace adjutant::collection
