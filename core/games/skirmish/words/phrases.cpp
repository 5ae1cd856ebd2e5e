#include "core/games/skirmish/words/phrases.hpp"
#include "core/games/skirmish/field/throws.hpp"

namespace adjutant::skirmish {

std::string men_phrase(int men) { return counted(men, "man", "men"); }
std::string dice_phrase(int dice) { return counted(dice, "die", "dice"); }

std::string losses_phrase(int men, int horses) {
  return joined({men > 0 ? men_phrase(men) : "", horses > 0 ? counted(horses, "horse") : ""}, " and ");
}

std::vector<SceneDie> scene_dice(const Faces& faces) {
  return collected(faces, [](const Die& die) {
    return SceneDie{.face = fmt::to_string(die.face), .counts = die.counts, .sides = kFaces};
  });
}

std::string name_of(const Setting& setting, const Who& who) {
  constexpr int kLetters = 26;
  if (who.band == kNone) return "The men";
  const std::string& name = setting.bands[who.band].name;
  if (who.part == 0) return name;
  return fmt::format(
      "{} {}", name,
      who.part < kLetters ? std::string(1, static_cast<char>('A' + who.part)) : fmt::to_string(who.part + 1));
}

std::string name_of(const Situation& now, GroupId id) { return name_of(now.setting, now.who(id)); }

std::string with_the(const std::string& name) {
  return lower_case(name).starts_with("the ") ? name : fmt::format("the {}", name);
}

std::string side_name(const Setting& setting, int side) {
  return side == kNone ? "Neither side" : setting.side(side).name;
}

std::string officer_name(const Setting& setting, int side) {
  return side == kNone || setting.forces[side].officer.empty() ? "the officer" : setting.forces[side].officer;
}

std::string charge_name(const Setting& setting, int charge) {
  return charge == kNone ? "their charge" : setting.scenario.charges[charge].name;
}

std::string cell_name(const Setting& setting, Cell cell) { return cell == kNone ? "" : setting.board.name(cell); }

std::string cell_word(const Setting& setting) { return setting.board.squares() ? "square" : "hex"; }

std::string distance_phrase(const Situation& now, int hexes) {
  if (!now.on_map()) return now.state.scale.measure(hexes);
  return now.setting.board.squares() ? counted(hexes, "square") : counted(hexes, "hex", "hexes");
}

std::string goal_place(const Setting& setting, int side) {
  const Scenario::Side& written = setting.side(side);
  if (!written.place.empty()) return written.place;
  if (!written.cells.empty() || written.goal == Goal::Hold) return "the objective";
  return written.goal == Goal::Baseline ? "the enemy's baseline" : "their own baseline";
}

std::string routed_word(const Setting& setting) { return setting.options.story ? "running away" : "routed"; }

std::string fire_word(const Setting& setting) { return setting.options.story ? "shoot" : "fire"; }

bool shows_dice(const Setting& setting) {
  return !setting.options.story || setting.options.rolls_real_dice(0) || setting.options.rolls_real_dice(1);
}

std::string modifiers_phrase(const Rules& rules, const Modifiers& modifiers) {
  const auto say = [&](const Factor<DiceChange>& row) {
    const std::string dice = (row.amount < 0 ? "−" : "+") + dice_phrase(std::abs(row.amount));
    if (row.reason == DiceChange::Correction || modifiers.weather == kNone)
      return fmt::format("; {} by correction", dice);
    return fmt::format("; {} for the {}", dice, lower_case(rules.background.weathers[modifiers.weather].name));
  };
  std::string text = dice_changes(modifiers).working(say, "");
  if (modifiers.handicap != 0) text += "; " + factor_phrase(modifiers.handicap, "on each die as a helping hand");
  return text;
}

std::string faces_phrase(const Marks& marks, Mark mark) {
  std::vector<std::string> spans;
  for (int low = 1; low <= kFaces; ++low) {
    if (marks[low - 1] != mark) continue;
    int high = low;
    while (high < kFaces && marks[high] == mark) ++high;
    spans.push_back(span_phrase(low, high));
    low = high;
  }
  return listed(spans, "or");
}

std::string fire_working(const Throw& dice, bool from_cover) {
  return format_either(from_cover, "{}, hitting on {} from cover", "{}, hitting on {}", dice_phrase(dice.men[0]),
                       faces_phrase(dice.marks[0], Mark::First));
}

std::string save_phrase(const Marks& marks) {
  const int deadly = faces_with(marks, Mark::First);
  if (deadly == kFaces) return "there is no save";
  const std::string horse = faces_phrase(marks, Mark::Second);
  return format_either(horse.empty(), "{} saves", "{} saves, but a {} loses the horse", span_phrase(deadly + 1, kFaces),
                       horse);
}

std::string save_working(const Throw& dice, bool in_cover) {
  return format_either(in_cover, "{} in cover: {}", "{}: {}", dice_phrase(dice.men[0]), save_phrase(dice.marks[0]));
}

std::string melee_working(const Rules& rules, const Throw& dice, bool flank, const Modifiers& modifiers) {
  const auto reasons = melee_bonus(rules, flank, modifiers).phrases([](const auto& row) { return row.reason; });
  const std::string saves = dice.marks[0] == dice.marks[1]
                                ? fmt::format("For the lower man of a pair, {}", save_phrase(dice.marks[0]))
                                : fmt::format("For a beaten attacker, {}; for a defender, {}",
                                              save_phrase(dice.marks[0]), save_phrase(dice.marks[1]));
  return fmt::format(
      "{} against {}{}{}. {}", dice.men[0], dice.men[1],
      dice.bonus > 0 ? fmt::format(", {} to the attackers for {}", signed_number(dice.bonus), listed(reasons)) : "",
      modifiers_phrase(rules, {.extra_dice = modifiers.extra_dice}), saves);
}

std::string good_order_faces(const Rules& rules) { return span_phrase(rules.melee.good_order_on, kFaces); }

}  // namespace adjutant::skirmish
