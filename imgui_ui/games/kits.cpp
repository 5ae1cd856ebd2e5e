#include "imgui_ui/games/kits.hpp"

namespace adjutant::ui {
namespace {

using Hat = Kit::Hat;
using Weapon = Kit::Weapon;
using Shield = Kit::Shield;

Kit written_kit(std::string_view pictogram) {
  using enum Era;
  using enum Kit::Body;
  using enum Kit::Order;
  static const std::map<std::string_view, Kit> kKits{
      {"infantry", {}},
      {"light-infantry", {.era = Empire, .order = Loose}},
      {"guard-infantry", {.era = Empire, .hat = Hat::Bearskin}},
      {"cavalry", {.body = Horse}},
      {"heavy-cavalry", {.body = Horse, .hat = Hat::Crested, .armoured = true}},
      {"lancers", {.era = Empire, .body = Horse, .hat = Hat::Czapka, .weapon = Weapon::Lance}},
      {"artillery", {.body = Gun}},
      {"horse-artillery", {.era = Empire, .body = Gun, .hat = Hat::Busby}},
      {"leader", {.body = Horse}},
      {"pike-and-shot", {.era = PikeAndShot}},
      {"musketeers", {.era = PikeAndShot}},
      {"pikemen", {.era = PikeAndShot, .hat = Hat::Pot, .weapon = Weapon::Pike, .armoured = true}},
      {"cuirassiers", {.era = PikeAndShot, .body = Horse, .hat = Hat::GreatHelm, .armoured = true}},
      {"trotters", {.era = PikeAndShot, .body = Horse, .hat = Hat::Pot, .armoured = true}},
      {"gallopers", {.era = PikeAndShot, .body = Horse, .hat = Hat::Plumed}},
      {"dragoons", {.era = PikeAndShot, .order = Loose}},
      {"mounted-dragoons", {.era = PikeAndShot, .body = Horse, .hat = Hat::Brimmed, .weapon = Weapon::Musket}},
      {"plumed-hat", {.era = PikeAndShot, .body = Horse, .hat = Hat::Plumed}},
      {"soldiers", {.era = Tricorne}},
      {"tricorne", {.era = Tricorne}},
      {"mitre", {.era = Tricorne, .hat = Hat::Mitre}},
      {"muskets", {.era = Tricorne, .order = Loose}},
      {"warriors", {.hat = Hat::Feather, .weapon = Weapon::Axe, .order = Loose}},
      {"archers", {.hat = Hat::Feather, .weapon = Weapon::Bow, .order = Loose}},
      {"riders", {.body = Horse}},
      {"civilian", {.hat = Hat::Bonnet, .weapon = Weapon::None, .order = Loose}},
      {"wagon", {.body = Wagon}},
      {"papers", {.body = Thing}},
      {"hoplites", {.era = Ancient, .weapon = Weapon::Spear, .shield = Shield::Round, .armoured = true}},
      {"pikes", {.era = Ancient, .weapon = Weapon::Pike, .shield = Shield::Round}},
      {"swordsmen", {.weapon = Weapon::Sword, .shield = Shield::Tall}},
      {"skirmishers", {.era = Ancient, .hat = Hat::Bare, .weapon = Weapon::Javelin, .order = Loose}},
      {"cataphracts", {.era = Ancient, .body = Horse, .hat = Hat::Conical, .weapon = Weapon::Lance, .armoured = true}},
      {"horsemen", {.era = Ancient, .body = Horse, .weapon = Weapon::Spear, .shield = Shield::Round}},
      {"light-horse", {.era = Ancient, .body = Horse, .hat = Hat::Bare, .weapon = Weapon::Javelin, .order = Loose}},
      {"general", {.era = Ancient, .body = Horse, .armoured = true}},
      {"knights",
       {.era = Medieval, .body = Horse, .hat = Hat::GreatHelm, .weapon = Weapon::Lance, .shield = Shield::Round}},
      {"great-helm",
       {.era = Medieval,
        .body = Horse,
        .hat = Hat::GreatHelm,
        .weapon = Weapon::Lance,
        .shield = Shield::Round,
        .armoured = true}},
      {"spear-and-shield", {.era = Medieval, .weapon = Weapon::Spear, .shield = Shield::Round}},
      {"longbow", {.era = Medieval, .weapon = Weapon::Bow}},
      {"rifleman", {.era = Modern, .order = Loose}},
      {"machine-gun", {.era = Modern, .body = MachineGun}},
      {"anti-tank-gun", {.era = Modern, .body = Gun}},
      {"armoured-car", {.era = Modern, .body = Car}},
      {"tank", {.era = Modern, .body = Tank}},
  };
  const auto found = kKits.find(pictogram);
  return found == kKits.end() ? Kit{} : found->second;
}

struct Fashion {
  Hat foot;
  Hat horse;
  Hat leader;
  Weapon weapon;
};

/// By era, after Era::Any.
constexpr std::array<Fashion, 6> kFashions{{
    {Hat::Crested, Hat::Crested, Hat::Crested, Weapon::Spear},
    {Hat::Kettle, Hat::Conical, Hat::GreatHelm, Weapon::Spear},
    {Hat::Brimmed, Hat::Pot, Hat::Plumed, Weapon::Musket},
    {Hat::Tricorne, Hat::Tricorne, Hat::Tricorne, Weapon::Musket},
    {Hat::Shako, Hat::Busby, Hat::Bicorne, Weapon::Musket},
    {Hat::Steel, Hat::Steel, Hat::Steel, Weapon::Rifle},
}};

}  // namespace

Era era_of(std::span<const ScenePiece> pieces) {
  std::array<int, kFashions.size() + 1> counts{};
  for (const ScenePiece& piece : pieces) {
    ++counts.at(std::to_underlying(written_kit(piece.pictogram).era));
  }
  counts.front() = 0;
  const int most = std::ranges::max(counts);
  return most == 0 ? Era::Empire : static_cast<Era>(std::ranges::find(counts, most) - counts.begin());
}

Kit kit_of(std::string_view pictogram, Era era) {
  Kit kit = written_kit(pictogram);
  kit.era = kit.era == Era::Any ? era : kit.era;
  const Fashion& fashion = kFashions.at(std::to_underlying(kit.era) - 1U);
  const bool mounted = kit.body == Kit::Body::Horse;
  // Warriors and archers wear feathers only where they meet muskets.
  if (kit.hat == Hat::Feather && kit.era <= Era::Medieval) {
    kit.hat = Hat::Bare;
    kit.shield = kit.weapon == Weapon::Axe ? Shield::Round : Shield::None;
  }
  if (kit.hat == Hat::Usual) {
    kit.hat = pictogram == "leader" ? fashion.leader : (mounted ? fashion.horse : fashion.foot);
  }
  if (kit.weapon == Weapon::Usual) {
    kit.weapon = mounted ? Weapon::Sword : fashion.weapon;
  }
  if (pictogram == "leader" && kit.era == Era::Modern) {
    kit = {.era = Era::Modern, .hat = Hat::Steel, .weapon = Weapon::None};
  }
  return kit;
}

}  // namespace adjutant::ui
