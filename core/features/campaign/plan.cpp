#include "core/features/campaign/plan.hpp"

#include "core/catalogue.hpp"
#include "core/files/assets.hpp"
#include "core/files/toml_archive.hpp"

namespace adjutant::campaign {
namespace {

constexpr int kFileFormat = 1;

void town_fields(Archive& archive, Plan::Town& town) {
  static constexpr std::array<std::string_view, 3> kGrounds{"open", "ridge", "crossing"};
  archive.text("name", town.name);
  archive.number("x", town.x, 0, kMapWidth);
  archive.number("y", town.y, 0, kMapHeight);
  archive.number("points", town.points, 0, kMaxPoints, 0);
  archive.flag("depot", town.depot);
  if (archive.reading() || town.ground != Ground::Open) archive.one_of("ground", town.ground, kGrounds);
  archive.text("holder", town.holder);
}

void force_fields(Archive& archive, Plan::Force& force) {
  constexpr int kMostStrength = 30'000;
  constexpr std::size_t kMostTags = 16;
  archive.text("name", force.name);
  archive.text("commander", force.commander);
  archive.text("at", force.at);
  archive.records("regiments", force.regiments, kMaxRegiments, [&](Plan::Regiment& regiment) {
    archive.text("name", regiment.name);
    archive.text("type", regiment.type);
    archive.number("men", regiment.men, 1, kMaxMen);
    archive.number("number", regiment.number, 0, kMostRegimentalNumber, 0);
    archive.number("strength", regiment.strength, 0, kMostStrength, 0);
    archive.flag("horse", regiment.horse);
    archive.words("tags", regiment.tags, kMostTags);
    workshop::ratings_field(archive, regiment.ratings);
  });
}

void drop_usual_rules(Node& file) {
  const Node usual = document_of([](Archive& archive) { Rules::usual().fields(archive); });
  Node& rules = file.open("rules");
  for (Node& group : rules.children)
    std::erase_if(group.children, [&](const Node& figure) { return figure == usual[group.key][figure.key]; });
  std::erase_if(rules.children, [](const Node& group) { return group.children.empty(); });
  if (rules.children.empty()) file.erase("rules");
}

}  // namespace

void Plan::fields(Archive& archive) {
  static constexpr std::array<std::string_view, 1> kKind{"campaign"};
  constexpr std::size_t kMostRoads = 200;
  constexpr std::size_t kMostRivers = 12;
  constexpr std::size_t kMostRiverFigures = 80;
  int format = kFileFormat;
  int kind = 0;
  archive.number("format", format, 1, std::numeric_limits<int>::max());
  if (format > kFileFormat) archive.fail("format", "is newer than this Adjutant can read");
  if (!archive.one_of("kind", kind, kKind)) archive.fail("", R"(must say kind = "campaign")");
  archive.text("id", id);
  archive.text("title", title);
  archive.text("summary", summary, Archive::kMaxProse);
  archive.text("briefing", briefing, Archive::kMaxProse);
  archive.number("days", days, 1, kMaxDays);
  archive.text("battles", battles);
  archive.text("battles_toml", battles_toml, kMaxFileBytes / 2);
  archive.records("roads", roads, kMostRoads, [&](Road& road) {
    archive.text("from", road.from);
    archive.text("to", road.to);
    archive.flag("bad", road.bad);
  });
  archive.records("rivers", rivers, kMostRivers, [&](River& river) {
    archive.list("through", river, kMostRiverFigures, [&](int& figure) { archive.number("", figure, 0, kMapWidth); });
  });
  archive.keyed("towns", towns, kMaxTowns,
                [&](Town& town) { archive.record(town.id, [&] { town_fields(archive, town); }); });
  archive.keyed("sides", sides, kSides, [&](Side& side) {
    archive.record(side.id, [&] {
      archive.text("name", side.name);
      archive.text("colour", side.colour);
      archive.text("goal", side.goal);
      archive.records("forces", side.forces, kMaxForces, [&](Force& force) { force_fields(archive, force); });
    });
  });
  archive.record("rules", [&] { rules.fields(archive); });
}

Plan Plan::read(std::string_view toml) {
  Plan plan;
  read_toml(toml, [&](Archive& archive) { plan.fields(archive); });
  require(plan.sides.size() == kSides, "A campaign must have two sides.");
  return plan;
}

std::string Plan::toml(bool all_rules) const {
  Node file = document_of([copy = *this](Archive& archive) mutable { copy.fields(archive); });
  if (!all_rules) drop_usual_rules(file);
  return write_toml(file, true);
}

std::string Plan::model_toml() const {
  require(!battles.empty() || !battles_toml.empty(), "Name a scenario as `battles`, to give the campaign its game.");
  return battles_toml.empty() ? std::string(built_in_scenario(battles)) : battles_toml;
}

bool is_campaign_plan(std::string_view text) {
  const std::string plain = with_plain_line_ends(text);
  return std::ranges::any_of(std::views::split(plain, '\n'), [](const auto& line) {
    return line.size() < Archive::kMaxName &&
           key_for(std::string_view(line).substr(0, std::string_view(line).find('#'))) == "kind-campaign";
  });
}

const std::vector<Plan>& built_in_plans() {
  static const std::vector<Plan> plans = [] {
    std::vector<Plan> found;
    for (const Asset& asset : assets()) {
      if (asset.path.starts_with("campaigns/")) found.push_back(Plan::read(asset.text));
    }
    std::ranges::stable_sort(found, {}, &Plan::days);
    return found;
  }();
  return plans;
}

const Plan& built_in_plan(std::string_view id) {
  const int found = index_of(built_in_plans(), id);
  require(found != kNone, R"(There is no campaign "{}". The campaigns are: {}.)", tidy_line(id, Archive::kMaxName),
          joined(collected(built_in_plans(), &Plan::id)));
  return built_in_plans()[found];
}

}  // namespace adjutant::campaign
