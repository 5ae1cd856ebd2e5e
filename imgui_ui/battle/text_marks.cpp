#include "imgui_ui/battle/text_marks.hpp"

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// The pieces' names first. The others are there so that no part of one is taken for a piece's.
std::vector<std::string> names_in_battle(const OpenBattle& battle) {
  const Scene& scene = battle.scene();
  std::vector<std::string> names = collected(scene.pieces, &ScenePiece::name);
  names.append_range(scene.seats | std::views::transform(&SceneSeat::name));
  names.append_range(scene.sides | std::views::transform(&SceneSide::name));
  names.push_back(battle.info().title);
  if (const std::optional<SceneMap>& map = battle.info().map; map) {
    names.append_range(map->places | std::views::transform(&ScenePlace::name));
  }
  return names;
}

std::string with_marks(AppState& app, std::string_view text, Marking marking) {
  std::map<std::size_t, int> marks;
  std::vector<bool> in_name(text.size());
  for (const auto& [start, length, piece] : app.view.marked.finder.in(text)) {
    std::fill_n(in_name.begin() + static_cast<std::ptrdiff_t>(start), length, true);
    if (piece != kNone && piece < count_of(app.scene().pieces)) {
      marks[start] = piece;
    }
  }
  if (marking == Marking::NamesAndTerms) {
    for (const PhraseFinder::Found& term : app.battle().handbook().terms_in(text)) {
      for (std::size_t word = term.at; word < term.at + term.length && !in_name[word];
           word = std::min(text.find(' ', word), text.size()) + 1) {
        marks[word] = TextMarks::kUnderline;
      }
    }
  }
  std::string marked(text);
  for (const auto& [place, mark] : marks | std::views::reverse) {
    marked.insert(place, TextMarks::letter_for(mark));
  }
  return marked;
}

}  // namespace

void mark_texts(AppState& app) {
  constexpr std::size_t kMostKept = 4000;
  if (app.library.current() == nullptr || app.editor) {
    app.ui.text.set_marks({});
    return;
  }
  MarkedTexts& kept = app.view.marked;
  std::vector<std::string> names = names_in_battle(app.battle());
  if (names != kept.names || kept.texts[0].size() + kept.texts[1].size() > kMostKept) {
    kept = {.names = names, .finder = PhraseFinder(std::move(names))};
  }
  const auto add = [&app, &kept](std::string_view text, Marking marking) -> std::string_view {
    auto& texts = kept.texts.at(marking == Marking::Names ? 0 : 1);
    const auto known = texts.find(text);
    return (known != texts.end() ? known : texts.emplace(text, with_marks(app, text, marking)).first)->second;
  };
  const auto draw = [&app](int piece, Vec centre, float size) {
    if (piece < count_of(app.scene().pieces)) {
      draw_number(app.ui, app.scene(), at(app.scene().pieces, piece), centre, size);
    }
  };
  app.ui.text.set_marks({add, draw});
}

}  // namespace adjutant::ui
