#include "core/scene/story.hpp"

#include <initializer_list>

#include "core/base/text.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

std::string chance_words(double chance) {
  if (chance <= 0) return "no chance";
  if (chance < 0.25) return "small chance";
  if (chance < 0.55) return "fair chance";
  return chance < 0.8 ? "good chance" : "very good chance";
}

void hide_dice(std::vector<Report>& reports) {
  for (Report& report : reports) {
    report.working.clear();
    report.dice.clear();
  }
}

std::string SimpleWords::retold(std::string_view text) const {
  std::string told;
  std::size_t copied = 0;
  for (const PhraseFinder::Found& hard : hard_.in(text)) {
    told.append(text.substr(copied, hard.at - copied)).append(simple_.at(hard.phrase));
    copied = hard.at + hard.length;
  }
  return told.append(text.substr(copied));
}

void SimpleWords::retell(Scene& scene) const {
  const auto retell_each = [this](std::initializer_list<std::string*> texts) {
    for (std::string* text : texts) *text = retold(*text);
  };
  // A label is no name, though it begins with a capital.
  const auto retell_label = [this](std::string& label) { label = capitalised(retold(uncapitalised(label))); };
  Prompt& prompt = scene.prompt;
  retell_each({&prompt.question, &prompt.help, &prompt.refusal, &scene.intention});
  retell_label(scene.step);
  for (FormRow& row : prompt.rows) row.label = retold(row.label);
  for (Choice& choice : prompt.choices) {
    retell_each({&choice.detail, &choice.warning});
    if (choice.card) choice.card->text = retold(choice.card->text);
    if (choice.kind == Choice::Kind::Button && choice.piece == kNone) retell_label(choice.label);
  }
  for (SceneCard& card : scene.cards_in_play) card.text = retold(card.text);
  for (SceneSide& side : scene.sides) retell_each({&side.goal, &side.standing});
  for (SceneTray& tray : scene.trays) retell_label(tray.name);
  for (ScenePiece& piece : scene.pieces) {
    for (std::string& words : piece.facts) words = retold(words);
  }
  if (scene.hint) scene.hint->reason = retold(scene.hint->reason);
  if (scene.undo) scene.undo->label = retold(scene.undo->label);
}

}  // namespace adjutant
