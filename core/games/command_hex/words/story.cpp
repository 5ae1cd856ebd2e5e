#include "core/games/command_hex/words/story.hpp"
#include "core/scene/story.hpp"

namespace adjutant::command_hex {
namespace {

bool speaks_of_dice(const std::string& text) {
  static constexpr auto kWords =
      std::to_array<std::string_view>({"die", "dice", "roll", "rolls", "flag", "flags", "sabres", "faces", "marker"});
  std::string word;
  for (const char letter : fmt::format("{}.", lower_case(text))) {
    if (letter >= 'a' && letter <= 'z') {
      word += letter;
    } else if (std::ranges::contains(kWords, std::exchange(word, {})) || letter == '+') {
      return true;
    }
  }
  return text.contains("−");
}

std::string prospects(const Asking& asking) {
  const Volley volley = asking.declared();
  if (volley.barred() != nullptr) return {};
  const std::string chance = chance_phrase(asking.now, asking.frame<CombatFrame>(), volley);
  return format_either(
      chance.starts_with("no"), "They have {} of hurting {}.{}", "They have a {} of hurting {}.{}", chance,
      asking.name(asking.question.object),
      asking.on_map() && asking.offers(Verb::JoinGuns) ? " Tap the marked guns, and they will help." : "");
}

std::string fight_label(const Asking& asking) {
  if (asking.question.topic == Topic::BattleBack) return "Fight back";
  if (asking.question.topic != Topic::Declare) return "Charge!";
  const bool pistols = asking.frame<CombatFrame>().caracole != CombatFrame::Caracole::None;
  return pistols || asking.declared().parts[0].range > 1 ? "Fire!" : "Charge!";
}

}  // namespace

std::string without_dice(const std::string& text) {
  std::vector<std::string> sentences;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(". ", start), text.size()) + 1;
    sentences.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return joined(without_dice(std::move(sentences)), " ");
}

std::vector<std::string> without_dice(std::vector<std::string> lines) {
  std::erase_if(lines, speaks_of_dice);
  return lines;
}

std::string chance_phrase(const Situation& now, CombatFrame combat, const Volley& volley) {
  combat.melee = volley.parts[0].range == 1;
  const StrikeFrame strike{.striker = combat.attacker, .target = combat.target};
  const std::vector<double> hits = throw_for(now, combat, strike, volley.dice()).chances();
  const auto harmful = hits | std::views::drop(hits_needed(now, combat, strike));
  return chance_words(std::accumulate(harmful.begin(), harmful.end(), 0.0));
}

void retell(const Asking& asking, Prompt& prompt) {
  // A player who throws real dice must be told which.
  if (asking.question.source == Source::Dice) return;
  prompt.working.clear();
  prompt.help = without_dice(prompt.help);
  if (asking.depth > 0) return;
  const Topic topic = asking.question.topic;
  if (topic == Topic::Declare) prompt.help = prospects(asking);
  if (topic == Topic::IgnoreFlags)
    prompt = {.question = fmt::format("{} are shaken. What do they do?", asking.subject())};
}

void retell(const Asking& asking, Choice& choice) {
  static const Wording<Verb> kDetails{
      {Verb::FormSquare, "Safer from horsemen, but they cannot move"},
      {Verb::Retire, "They ride away, and are harder to hurt"},
      {Verb::Caracole, "They shoot their pistols first"},
      {Verb::Rein, "They may not listen"},
      {Verb::PassThrough, "They may catch him"},
  };
  const Verb verb = asking.answer.verb;
  if (verb == Verb::Fight) choice.label = fight_label(asking);
  if (choice.kind == Choice::Kind::Button && choice.piece == kNone && kDetails.contains(verb)) {
    choice.detail = kDetails.at(verb);
  } else if (choice.detail.starts_with("Risks")) {
    choice.detail = "The enemy may catch him";
  }
  choice.detail = without_dice(choice.detail);
}

}  // namespace adjutant::command_hex
