#include "tools/cli/console.hpp"

#include <algorithm>
#include <iostream>
#include <sstream>

#include "tools/cli/files.hpp"
#include "tools/cli/printing.hpp"
#include "tools/cli/screen.hpp"

namespace adjutant::cli {
namespace {

bool read_line(std::string& line) {
  constexpr std::size_t kLongest = 4096;
  std::cout << "> " << std::flush;
  if (!std::getline(std::cin, line)) return false;
  line = tidy_line(line, kLongest);
  return true;
}

/// "5-3" and "3-5" name the same tile.
bool names_tile(const std::string& line, const Choice& choice) {
  if (!choice.card || !choice.card->tile) return false;
  const auto [first, second] = *choice.card->tile;
  return line == fmt::format("{}-{}", first, second) || line == fmt::format("{}-{}", second, first);
}

class Console {
 public:
  Console(NamedBattle named, std::string autosave) : named_(std::move(named)), autosave_(std::move(autosave)) {}

  void run() {
    save();
    scene_ = battle().scene();
    std::cout << named_.name << "\n\n" << opening_text(battle().info()) << '\n' << help();
    for (std::string line; show() && read_line(line) && !stops(line);) {
      try {
        obey(line);
      } catch (const InputError& error) {
        std::cout << error.what() << '\n';
      }
    }
  }

 private:
  [[nodiscard]] Battle& battle() const { return *named_.battle; }
  [[nodiscard]] bool stops(const std::string& line) const { return line == "quit" || (scene_.over && line == "n"); }

  /// Only the commands that mean something in this game.
  [[nodiscard]] std::string help() const {
    const SceneMap* map = map_in_play(battle().info(), scene_);
    const bool pieces = !scene_.pieces.empty();
    std::string named = scene_.tiles ? " or a tile (5-3)" : "";
    if (map != nullptr) named = fmt::format(" or a {}'s name", cell_word(*map));
    return fmt::format(
        "Type an answer's key{}, then Enter. Also:\n{}.\n", named,
        joined({"b (back)", "u (undo)", "l (log)", map != nullptr ? "m (map)" : "", scene_.tiles ? "m (the table)" : "",
                pieces ? "armies" : "score", scene_.tiles || !hands_text(scene_).empty() ? "hands" : "",
                map != nullptr ? "why E5" : "", "hint", pieces ? "odds" : "", pieces ? "= (correct anything)" : "",
                pieces ? "set NUMBER STRENGTH" : "", "save FILE", "help", "quit"}));
  }

  /// False when there is nothing more to ask.
  bool show() {
    for (scene_ = battle().scene(); scene_.computer_to_play; scene_ = battle().scene()) {
      battle().play_computer();
      save();
    }
    std::cout << screen_.next(battle(), scene_);
    return !scene_.over || scene_.correcting || !scene_.sequel.empty();
  }

  void show_hint() {
    battle().ask_for_hint();
    while (!battle().think()) {
    }
    const Hint hint = battle().scene().hint.value_or(Hint{});
    std::cout << "Hint: " << joined({hint.advice, hint.reason}, ". ") << '\n';
  }

  void show_odds() const {
    const std::vector<Forecast> forecasts = battle().forecasts();
    if (forecasts.empty())
      throw InputError("There are odds once an attacker is picked; at a table, once its target is too.");
    for (const Forecast& forecast : forecasts) std::cout << forecast_text(forecast);
  }

  void show_field() const {
    const SceneMap* map = map_in_play(battle().info(), scene_);
    const std::string field = field_text(battle().info(), scene_);
    if (field.empty()) throw InputError(scene_.tiles ? "No tile has been played yet." : "There is no map at a table.");
    std::cout << field << (map == nullptr ? "" : map_key_text(*map, scene_));
  }

  void show_hands() {
    if (scene_.can_peek) battle().lift_cover();
    const std::string hands = hands_text(battle().scene());
    std::cout << (hands.empty() ? "There is no hand to show.\n" : hands);
  }

  void save() const {
    if (!autosave_.empty()) write_file(autosave_, write_save_file(named_));
  }

  [[nodiscard]] int cell_named(const std::string& name) const {
    const auto& map = battle().info().map;
    for (int cell = 0; map && cell < std::ssize(map->cells); ++cell) {
      if (lower_case(map->cells[cell].name) == lower_case(name)) return cell;
    }
    return kNone;
  }

  void play_sequel() {
    auto next = battle().sequel();
    // A name of the players' own is kept.
    if (named_.name == battle().info().title) named_.name = next->info().title;
    named_.battle = std::move(next);
    screen_ = {};
    save();
  }

  void answer(const std::string& line) {
    if (scene_.covered) return battle().lift_cover();
    if (scene_.over && line == "y") return play_sequel();
    const int cell = cell_named(line);
    const std::string key = line.empty() ? "enter" : lower_case(line);
    const auto chosen = std::ranges::find_if(scene_.prompt.choices, [&](const Choice& choice) {
      return lower_case(choice.key) == key || (cell != kNone && choice.cell == cell) || names_tile(line, choice);
    });
    if (chosen != scene_.prompt.choices.end()) {
      if (battle().choose(chosen->id)) save();
      return;
    }
    const std::string reason = cell == kNone ? "" : battle().explain(cell).reason;
    throw InputError(
        reason.empty() ? fmt::format(R"("{}" is not one of the answers. Type help for the commands.)", line) : reason);
  }

  void undo() {
    if (scene_.undo && !scene_.undo->agreement.empty()) {
      std::cout << scene_.undo->agreement << " [y/n]\n";
      std::string reply;
      if (!read_line(reply) || (reply != "y" && reply != "yes")) return;
    }
    battle().undo();
    std::cout << "Undone: " << scene_.undo.value_or(UndoOffer{}).label << ".\n";
    screen_.rewind(battle());
    save();
  }

  void set_strength(const std::string& rest) {
    if (scene_.pieces.empty()) throw InputError("There is no piece to correct. Type u to undo.");
    int number = 0;
    int strength = 0;
    std::istringstream words(rest);
    if (!(words >> number >> strength) || !words.eof())
      throw InputError("Type set, a piece's number and its strength: set 4 2");
    const auto found = std::ranges::find_if(
        scene_.pieces, [&](const ScenePiece& piece) { return piece.number == number && !piece.unused; });
    if (found == scene_.pieces.end()) throw InputError(fmt::format("No piece has the number {}.", number));
    battle().set_strength(static_cast<int>(found - scene_.pieces.begin()), strength);
    save();
  }

  void explain(const std::string& name) const {
    const auto& map = battle().info().map;
    if (!map) throw InputError("There is no map to ask about.");
    const int cell = cell_named(name);
    if (cell == kNone) throw InputError(fmt::format("Type why and a {}'s name: why E5", cell_word(*map)));
    std::cout << joined({battle().explain(cell).reason, fmt::format("{}.", map->cells[cell].ground),
                         map->cells[cell].effects},
                        " ")
              << '\n';
  }

  void obey(const std::string& line) {
    const std::string word = line.substr(0, line.find(' '));
    const std::string rest = line.substr(std::min(line.size(), word.size() + 1));
    if (word == "u" || word == "undo") return undo();
    if (word == "m" || word == "map") return show_field();
    if (word == "hands") return show_hands();
    if (word == "hint") return show_hint();
    if (word == "odds") return show_odds();
    if (word == "why") return explain(rest);
    if (word == "set") return set_strength(rest);
    if (word == "=" || word == "correct") return battle().begin_correction();
    if (word == "l" || word == "log") {
      std::cout << reports_text(battle().log());
    } else if (word == "armies" || word == "score") {
      std::cout << armies_text(battle().info(), scene_);
    } else if (word == "b" || word == "back") {
      if (battle().back()) save();
    } else if (word == "save") {
      if (rest.empty()) throw InputError("Type save and a file's name.");
      write_file(rest, write_save_file(named_));
      std::cout << "Saved to " << rest << ".\n";
    } else if (word == "help" || word == "?") {
      std::cout << help();
    } else {
      answer(line);
    }
  }

  NamedBattle named_;
  std::string autosave_;
  Scene scene_;
  Screen screen_;
};

}  // namespace

void run_console(NamedBattle named, std::string autosave) { Console(std::move(named), std::move(autosave)).run(); }

}  // namespace adjutant::cli
