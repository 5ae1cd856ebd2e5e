#include "core/games/ancients/data/rules.hpp"

#include "core/base/error.hpp"
#include "core/files/archive.hpp"

namespace adjutant::ancients {
namespace {

constexpr std::size_t kMaxTypes = 64;
constexpr int kMaxAdvantage = 9;
// Any less would leave no roll that inflicts two casualties.
constexpr int kLeastChance = 2;

void unit_fields(Archive& archive, UnitType& type) {
  archive.text("name", type.name);
  archive.text("pictogram", type.pictogram);
  archive.number("value", type.value, 1, kMaxValue);
  archive.number("move", type.move, 1, kMaxMove);
  archive.number("reaction", type.reaction, 0, kMaxReaction, 0);
  archive.number("advantage", type.advantage, 0, kMaxAdvantage, 0);
  archive.flag("mounted", type.mounted);
  archive.flag("heavy", type.heavy);
  archive.flag("missiles", type.missiles);
  archive.flag("general", type.general);
}

void target_fields(Archive& archive, Target& target) {
  archive.number("faces", target.faces, 0, kD6);
  archive.keyed("named", target.named, kMaxTypes,
                [&](Target::Named& named) { archive.number(named.id, named.count, 0, kMaxTarget); });
  archive.number("others", target.others, 0, kMaxTarget);
}

void check_target(const Rules& rules, const Target& target) {
  for (const Target::Named& named : target.named) {
    const int type = index_of(rules.units, named.id);
    require(type != kNone && !rules.units[type].general, R"(The target "{}" names "{}", which cannot be challenged.)",
            target.id, named.id);
  }
  require(target.size() >= 1 && target.size() <= kMaxTarget, R"(The target "{}" must come to between 1 and {} stands.)",
          target.id, kMaxTarget);
}

}  // namespace

int Target::count_of(const UnitType& type) const {
  const int place = index_of(named, type.id);
  return place == kNone ? 0 : named[place].count;
}

int Target::size() const {
  int stands = others;
  for (const Named& each : named) stands += each.count;
  return stands;
}

void Switches::fields(Archive& archive) {
  archive.flag("pips", pips);
  archive.flag("own_reaction", own_reaction);
  archive.flag("no_further_heavies", no_further_heavies);
  background.fields(archive);
}

void Rules::fields(Archive& archive) {
  archive.record("switches", [&] { switches.fields(archive); });
  background.fields(archive);
  archive.record("combat", [&] {
    archive.number("step", step, 0, kD100 / 2);
    archive.number("least_chance", least_chance, kLeastChance, kD100 / 2);
    archive.number("flank_advantage", flank_advantage, 0, kMaxAdvantage);
    archive.number("pike_advantage", pike_advantage, 0, kMaxAdvantage);
  });
  archive.record("rally", [&] { archive.number("chance", rally_chance, 1, kD100 - 1); });
  archive.record("roads", [&] { archive.number("bonus", road_bonus, 0, kMaxMove, 0); });
  archive.keyed_records("units", units, kMaxTypes, [&](UnitType& type) { unit_fields(archive, type); });
  archive.keyed_records("targets", targets, 2 * kD6, [&](Target& target) { target_fields(archive, target); });
}

void Rules::resolve() const {
  background.check();
  if (least_chance < kLeastChance || rally_chance < 1)
    throw InputError("The rules must give combat.least_chance and rally.chance.",
                     {{rally_chance < 1 ? "rally" : "combat"}});
  for (const UnitType& type : units)
    within({{"units", type.id, "name"}},
           [&] { require(!type.name.empty(), R"(The unit type "{}" needs a name.)", type.id); });
  int faces = 0;
  for (const Target& target : targets) {
    within({{"targets", target.id}}, [&] { check_target(*this, target); });
    faces += target.faces;
  }
  within({{"targets"}}, [&] { require(faces == kD6, "The targets' faces come to {}, but must come to 6.", faces); });
}

}  // namespace adjutant::ancients
