// The page's questions, on a terminal.

#include <algorithm>
#include <iostream>
#include <random>
#include <sstream>

#include "core/catalogue.hpp"
#include "core/saves/save_file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/printing.hpp"

namespace adjutant::cli {
namespace {

constexpr std::string_view kHelp =
    "Type an answer's key or a hex's name, then Enter. Also: b (back), u (undo), l (log), m (map), armies, hands,\n"
    "why HEX, set NUMBER STRENGTH, save FILE, help, quit.\n";

class Console {
 public:
  Console(NamedBattle named, std::string autosave)
      : named_(std::move(named)), battle_(*named_.battle), autosave_(std::move(autosave)) {}

  void run() {
    save();
    std::cout << named_.name << "\n\n" << battle_.info().briefing << "\n\n";
    for (const std::string& warning : battle_.info().warnings) std::cout << "Warning: " << warning << "\n\n";
    std::cout << kHelp;
    for (std::string line; show() && read_line(line) && line != "quit";) {
      try {
        obey(line);
      } catch (const InputError& error) {
        std::cout << error.what() << '\n';
      }
    }
  }

 private:
  static bool read_line(std::string& line) {
    constexpr std::size_t kLongest = 4096;
    std::cout << "> " << std::flush;
    if (!std::getline(std::cin, line)) return false;
    line = tidy_line(line, kLongest);
    return true;
  }

  /// False once the battle is over.
  bool show() {
    const int turn_shown = scene_.turn;
    const int seat_asked = scene_.prompt.seat;
    scene_ = battle_.scene();
    // A hand must not be left on the screen for the next player, even if his question needs no cover.
    const bool wipe = scene_.covered || (scene_.can_peek && scene_.prompt.seat != seat_asked);
    if (wipe) std::cout << "\033[2J\033[3J\033[H";
    const std::vector<Report> log = battle_.log();
    print_reports(std::cout, wipe ? std::span(scene_.news) : std::span(log).subspan(std::min(reported_, log.size())));
    reported_ = log.size();
    if (scene_.turn != turn_shown) show_map();
    print_prompt(std::cout, scene_);
    if (scene_.covered) std::cout << "  [Enter] I am ready\n";
    return !scene_.over;
  }

  void show_map() const {
    const BattleInfo& info = battle_.info();
    if (info.map && info.options.mode == Mode::Map) print_map(std::cout, *info.map, scene_);
  }

  void save() const {
    if (!autosave_.empty()) write_file(autosave_, write_save_file(battle_, named_.name));
  }

  [[nodiscard]] int cell_named(const std::string& name) const {
    const auto& map = battle_.info().map;
    for (int cell = 0; map && cell < std::ssize(map->cells); ++cell) {
      if (lower_case(map->cells[cell].name) == lower_case(name)) return cell;
    }
    return kNone;
  }

  void answer(const std::string& line) {
    if (scene_.covered) return battle_.lift_cover();
    const int cell = cell_named(line);
    for (const Choice& choice : scene_.prompt.choices) {
      if (lower_case(choice.key) != (line.empty() ? "enter" : lower_case(line)) &&
          (cell == kNone || choice.cell != cell))
        continue;
      if (battle_.choose(choice.id)) save();
      return;
    }
    const std::string reason = battle_.explain(cell).reason;
    throw InputError(reason.empty() ? cat("\"", line, "\" is not one of the answers. Type help for the commands.")
                                    : reason);
  }

  void undo() {
    if (scene_.undo && !scene_.undo->agreement.empty()) {
      std::cout << scene_.undo->agreement << " [y/n]\n";
      std::string reply;
      if (!read_line(reply) || (reply != "y" && reply != "yes")) return;
    }
    battle_.undo();
    std::cout << "Undone: " << scene_.undo.value_or(UndoOffer{}).label << ".\n";
    reported_ = battle_.log().size();
    save();
  }

  void set_strength(const std::string& rest) {
    int number = 0;
    int strength = 0;
    std::istringstream words(rest);
    if (!(words >> number >> strength) || !words.eof() || number < 1)
      throw InputError("Type set, a piece's number and its strength: set 4 2");
    battle_.set_strength(number - 1, strength);
    save();
  }

  void explain(const std::string& name) const {
    const int cell = cell_named(name);
    const auto& map = battle_.info().map;
    if (cell == kNone || !map) throw InputError("Type why and a hex's name: why E5");
    std::cout << joined({battle_.explain(cell).reason, map->cells[cell].ground + ".", map->cells[cell].effects}, " ")
              << '\n';
  }

  void obey(const std::string& line) {
    const std::string word = line.substr(0, line.find(' '));
    const std::string rest = line.substr(std::min(line.size(), word.size() + 1));
    if (word == "u" || word == "undo") return undo();
    if (word == "l" || word == "log") return print_reports(std::cout, battle_.log());
    if (word == "m" || word == "map") return show_map();
    if (word == "armies") return print_armies(std::cout, battle_.info(), scene_);
    if (word == "why") return explain(rest);
    if (word == "set") return set_strength(rest);
    if (word == "hands") {
      if (scene_.can_peek) battle_.lift_cover();
      print_hands(std::cout, battle_.scene());
    } else if (word == "b" || word == "back") {
      if (battle_.back()) save();
    } else if (word == "save") {
      if (rest.empty()) throw InputError("Type save and a file's name.");
      write_file(rest, write_save_file(battle_, named_.name));
      std::cout << "Saved to " << rest << ".\n";
    } else if (word == "help" || word == "?") {
      std::cout << kHelp;
    } else {
      answer(line);
    }
  }

  NamedBattle named_;
  Battle& battle_;
  std::string autosave_;
  Scene scene_;
  std::size_t reported_ = 0;
};

/// --real-dice names seats, or says all.
std::vector<bool> real_dice(const Arguments& arguments, const Battle& battle) {
  std::vector<std::string> seats;
  for (const SceneSeat& seat : battle.scene().seats) seats.push_back(lower_case(seat.name));
  std::vector<bool> real(seats.size(), arguments.text("--real-dice") == "all");
  for (const std::string& name : arguments.list("--real-dice")) {
    const auto found = std::ranges::find(seats, lower_case(name));
    if (found != seats.end()) real[found - seats.begin()] = true;
    if (found == seats.end() && name != "all")
      throw InputError(cat("--real-dice names \"", name, "\". It takes all, or any of: ", joined(seats), "."));
  }
  return real;
}

NamedBattle begin(const Arguments& arguments, const std::string& text) {
  if (is_save_file(text)) {
    for (const char* option :
         {"--mode", "--seed", "--preset", "--switches", "--rules", "--real-dice", "--real-cards", "--secret-hands"}) {
      if (arguments.has(option))
        throw InputError(cat("A saved battle keeps its own options, so ", option, " cannot be used."));
    }
    return read_save_file(text);
  }
  Options options = battle_options(arguments, std::random_device()());
  options.real_cards = arguments.has("--real-cards");
  options.secret_hands = arguments.has("--secret-hands");
  options.real_dice = real_dice(arguments, *start_battle(text, options));
  auto battle = start_battle(text, options);
  return {.name = battle->info().title, .battle = std::move(battle)};
}

}  // namespace

void play(std::span<const std::string> words) {
  const Arguments arguments(words, {"--mode", "--seed", "--preset", "--switches", "--rules", "--real-dice", "--save"},
                            {"--real-cards", "--secret-hands"});
  const std::string& source = arguments.only_word("scenario");
  const std::string text = scenario_text(source);
  Console(blaming(source, [&] { return begin(arguments, text); }), arguments.text("--save")).run();
}

}  // namespace adjutant::cli
