#include "core/wargame/correction_menu.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

Choice piece_choice(const Scene& scene, int piece) {
  const ScenePiece& shown = scene.pieces[piece];
  return {.kind = Choice::Kind::Piece,
          .label = shown.name,
          .key = fmt::to_string(shown.number),
          .piece = piece,
          .cell = shown.cell};
}

void CorrectionMenu::add(Choice choice, Item item) {
  choice.id = static_cast<int>(items.size());
  prompt.choices.push_back(std::move(choice));
  items.push_back(std::move(item));
}

void CorrectionMenu::add_facts(const EditableFacts& facts, const Correction* subject) {
  int page = kNone;
  if (subject != nullptr && subject->fact == Correction::kStrength) {
    prompt = {.question = fmt::format("What is right for {}?", facts.name), .help = facts.help, .subject = facts.piece};
  } else if (subject != nullptr) {
    const auto found = std::ranges::find_if(
        facts.items(), [&](const auto& item) { return item.opens && item.opens->subject.is_about(*subject); });
    require(found != facts.items().end(), "That is nothing that can be corrected.");
    const FactPage opened = found->opens.value_or(FactPage{});
    prompt = {.question = opened.question, .help = opened.help};
    page = static_cast<int>(found - facts.items().begin());
  }
  for (const auto& [its_page, fact, opens] : facts.items()) {
    if (its_page != page) continue;
    if (opens) add(opens->opener, {opens->subject, true});
    if (!fact.label.empty()) prompt.rows.push_back({.label = fact.label});
    for (const int value : fact.values) {
      Choice choice =
          fact.choice ? fact.choice(value) : Choice{.label = capitalised(fact.name_of(value)), .number = !fact.name};
      if (choice.number) choice.key = choice.label;
      if (!fact.label.empty()) choice.row = static_cast<int>(prompt.rows.size()) - 1;
      choice.current = value == fact.current;
      if (!choice.current || !fact.label.empty()) add(std::move(choice), {facts.correction(fact, value)});
    }
  }
}

}  // namespace adjutant
