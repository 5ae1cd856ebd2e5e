// Questions, choices and the ground, for a child.

#include <numeric>
#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/words/asking.hpp"
#include "core/games/skirmish/words/reference.hpp"
#include "core/scene/story.hpp"

namespace adjutant::skirmish {
namespace {

std::string volley_chance(const Situation& now, int firers, Party target, std::array<bool, 2> cover) {
  const Marks save = save_marks(now.rules(), now.armour(target.group), cover[1]);
  const std::vector<double> felled = chances_of_losses(now.volley(firers, cover[0]), save, target.men);
  return fmt::format("A {} to get one", chance_words(std::accumulate(felled.begin() + 1, felled.end(), 0.0)));
}

std::string melee_chance(const Situation& now, Party attackers, Party defenders, bool flank) {
  return fmt::format("A {} to win", chance_words(chance_of_the_upper_hand(now.melee(attackers, defenders, flank))));
}

/// A table has yet to say who is in cover, or how many of a head-count are in a melee.
std::string target_chance(const Asking& asking) {
  const Situation& now = asking.now;
  const Answer& answer = asking.answer;
  const Party target = now.whole(answer.target);
  if (answer.verb == Verb::Fire) {
    const int firers = answer.piece == kNone ? answer.men : now.whole(answer.piece).men;
    if (!now.on_map()) return fmt::format("{} in the open", volley_chance(now, firers, target, {}));
    return volley_chance(now, firers, target, {now.in_cover(answer.piece), now.in_cover(answer.target)});
  }
  if (!now.on_map()) return fmt::format("{} if all fight", melee_chance(now, now.whole(answer.piece), target, false));
  const Party party = asking.now.moving(asking.answer.piece);
  const bool flank =
      now.rules().switches.flank && now.outflanks(now.is_whole(party) ? party.group : GroupId{kNone}, answer.target);
  return melee_chance(now, party, target, flank);
}

}  // namespace

void tell_as_story(const Asking& asking, Prompt& prompt) {
  const Situation& now = asking.now;
  const Topic topic = asking.question.topic;
  prompt.working.clear();
  if (topic == Topic::WhichRoll) {
    prompt.help.clear();
    if (asking.depth == 0) prompt.question = "what shall luck decide?";
  } else if (topic == Topic::Fire && now.on_map() && asking.depth == 0) {
    prompt.help = fmt::format("{}Pick your men, and then who they shoot at.", weather_reminder(now, true));
  } else if (topic == Topic::Moves && now.on_map() && asking.depth == 0) {
    prompt.help =
        fmt::format("{}Pick your men, and then a place to go or an enemy to attack.", weather_reminder(now, false));
  } else if (topic == Topic::Circumstances && now.state.firing()) {
    prompt.help = "Cover is anything to hide behind, like trees or a wall.";
  }
}

void tell_as_story(const Asking& asking, Choice& choice) {
  const Situation& now = asking.now;
  const Answer& answer = asking.answer;
  if (choice.hostile) choice.detail = target_chance(asking);
  choice.detail = replaced(choice.detail, "roll for the crossing", "a risky crossing");
  if (answer.verb == Verb::Done && now.state.firing()) choice.label = "Done shooting";
  if (answer.verb == Verb::NoRoom)
    choice.detail = fmt::format("{} are trapped", asking.name(now.state.fell_back.group));
  if (answer.verb == Verb::OpenRolls) choice.label = "Let luck decide…";
  if (answer.verb == Verb::Ask) choice.detail.clear();
  if (answer.verb != Verb::Fight) return;
  choice.label = replaced(replaced(choice.label, "firers", "shooters"), "flank or rear", "the side or behind");
  choice.detail = now.state.firing() ? volley_chance(now, asking.ours().men, asking.theirs(), answer.cover)
                                     : melee_chance(now, asking.ours(), asking.theirs(), answer.flank);
}

std::string story_ground(const Rules& rules, const Ground& ground) {
  if (ground.impassable)
    return ground.blocks_sight ? "Nobody can get through it, or shoot through it." : "Nobody can get through it.";
  std::vector<std::string> lines;
  if (ground.cover) lines.emplace_back("A good place to hide. Men here are safer, and shoot better.");
  if (ground.blocks_sight) lines.emplace_back("Nobody can shoot right through it.");
  if (ground.hill) lines.emplace_back("It is slow to climb, and you can hide behind it.");
  if (ground.path) lines.emplace_back("Men go faster if they stay on the path.");
  if (ground.halves_move || ground.extra_cost > 0) lines.emplace_back("It is slow going.");
  if (ground.crossing && rules.switches.crossings) lines.emplace_back("The water may sweep a man away.");
  return lines.empty() ? "There is nowhere to hide." : joined(lines, " ");
}

}  // namespace adjutant::skirmish
