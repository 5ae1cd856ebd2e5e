// A wrong attacker or target, put right by taps, beside the same battle entered rightly.

#include "core/saves/envelope.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Pair = std::array<int, 2>;

std::unique_ptr<Battle> reopened(const Battle& battle) { return read_save_file(write_save_file(battle, "x")).battle; }

const Choice* choice_where(const Scene& scene, const std::function<bool(const Choice&)>& wanted) {
  const auto found = std::ranges::find_if(scene.prompt.choices, wanted);
  return found == scene.prompt.choices.end() ? nullptr : &*found;
}

bool is_between_combats(const Scene& scene) {
  return scene.over || choice_where(scene, [](const Choice& choice) {
                         return is_among(" end-the-turn done-attacking done-firing ", replaced(choice.label, " ", "-"));
                       }) != nullptr;
}

/// Players whose answers depend only on what is asked, so that it is the same table whichever unit they enter.
class Table {
 public:
  explicit Table(std::uint32_t seed) : seed_(seed) {}

  /// With a reload before every few answers.
  void answer_the_rest(std::unique_ptr<Battle>& battle) const {
    for (int taps = 0; !is_between_combats(battle->scene()); ++taps) {
      INFO(words_of(battle->scene()));
      REQUIRE(taps < 200);
      if (battle->choose(answer(battle->scene())) && (taps + seed_) % 7 == 0) battle = reopened(*battle);
    }
  }

  /// False, with nothing done, if that attack is not on offer.
  bool attack(std::unique_ptr<Battle>& battle, const Pair& pair) const {
    for (const int piece : pair) {
      const Scene scene = battle->scene();
      const Choice* choice = choice_where(scene, [&](const Choice& each) { return each.piece == piece; });
      if (choice == nullptr) {
        if (piece == pair[1]) battle->back();
        return false;
      }
      battle->choose(choice->id);
    }
    answer_the_rest(battle);
    return true;
  }

 private:
  [[nodiscard]] int answer(const Scene& scene) const {
    std::vector<Choice> choices = scene.prompt.choices;
    // Each row of a form takes its first value.
    for (std::size_t place = 0; place < choices.size(); ++place) {
      const Choice& choice = choices[place];
      const bool first = choice.row != kNone && (place == 0 || choices[place - 1].row != choice.row);
      if (first && !choice.current && !parse_integer(choice.label)) return choice.id;
    }
    // A leader stands with the unit that is listed before him.
    const Choice* leader = choice_where(scene, [&](const Choice& choice) {
      return choice.detail == "Yes, he is there" &&
             scene.prompt.question.ends_with(fmt::format(" {}?", scene.pieces[choice.piece - 1].name));
    });
    if (leader != nullptr) return leader->id;
    if (const Choice* primary = choice_where(scene, &Choice::primary)) return primary->id;
    std::erase_if(choices, [](const Choice& choice) { return choice.row != kNone; });
    if (!choices.front().number) {
      const auto button = std::ranges::find(choices, kNone, &Choice::piece);
      return (button != choices.end() ? *button : choices.front()).id;
    }
    // Low rolls, so that battles last.
    std::string labels = fmt::format("{} {}", seed_, scene.prompt.seat);
    // The same dice would tie for ever.
    if (!scene.news.empty() && scene.news.back().text.starts_with("A tie")) return choices[scene.prompt.seat * 8].id;
    for (const Choice& choice : choices) labels += choice.label;
    return choices[checksum(labels) % std::min<std::size_t>(choices.size(), 3)].id;
  }

  std::uint32_t seed_;
};

std::vector<int> units_of(const Scene& scene, bool attackers) {
  std::vector<int> units;
  for (int index = 0; const ScenePiece& piece : scene.pieces) {
    const bool ours = piece.side == scene.seats[scene.active_seat].side;
    if (!piece.leader && !piece.unused && piece.strength > 0 && (attackers ? piece.seat == scene.active_seat : !ours))
      units.push_back(index);
    ++index;
  }
  return units;
}

bool is_gun(const Scene& scene, int piece) { return scene.pieces[piece].name.contains("Gun"); }

/// The field, the score, the question and the story.
std::string standing_of(const Battle& battle) {
  const Scene scene = battle.scene();
  std::string text = scene.prompt.question;
  for (const SceneSide& side : scene.sides) text += fmt::format("\n{} {}", side.score, side.standing);
  for (const ScenePiece& piece : scene.pieces)
    text += fmt::format("\n{} {} {}", piece.name, piece.strength, joined(piece.states));
  const History history = battle.history().value();
  for (const Deed& deed : history.deeds)
    text += fmt::format("\n{} {} {} {}", static_cast<int>(deed.kind), deed.unit, deed.other, deed.amount);
  return text;
}

/// False if the menus do not offer it.
bool put_right(Battle& battle, const Pair& wrong, int role, int piece) {
  battle.begin_correction();
  const Scene menu = battle.scene();
  const std::string name = fmt::format("{} against {}", menu.pieces[wrong[0]].name, menu.pieces[wrong[1]].name);
  const Choice* combat = choice_where(menu, [&](const Choice& choice) {
    return choice.label == (role == 0 ? "Wrong attacker" : "Wrong target") && choice.detail == name;
  });
  if (combat == nullptr) return false;
  battle.choose(combat->id);
  const Scene units = battle.scene();
  const Choice* right = choice_where(units, [&](const Choice& choice) { return choice.piece == piece; });
  return right != nullptr && battle.choose(right->id);
}

/// False if the seed gave nothing to compare.
bool compare_with_the_right_unit(const std::string& id, std::uint32_t seed) {
  Options options{.mode = Mode::Table, .seed = seed, .real_cards = true, .real_dice = {true, true, true}};
  if (id.starts_with("skirmish")) options.switches = {{"named_groups", "on"}};
  auto right = start(id, options);
  const Table table(seed);
  table.answer_the_rest(right);

  Generator generator(seed);
  const auto any_unit = [&](int role) {
    const std::vector<int> units = units_of(right->scene(), role == 0);
    return units[generator.below(static_cast<int>(units.size()))];
  };
  const Pair earlier{any_unit(0), any_unit(1)};
  table.attack(right, earlier);
  if (right->scene().over) return false;
  const int role = static_cast<int>(seed % 2);
  const Pair meant{any_unit(0), any_unit(1)};
  const Pair later{any_unit(0), any_unit(1)};
  Pair entered = meant;
  entered[role] = any_unit(role);
  if (entered == meant || entered == later || entered == earlier) return false;
  // Guns are offered at a range, which the refight rightly keeps; the table would have said otherwise of a horseman.
  if (role == 0 && is_gun(right->scene(), entered[0]) != is_gun(right->scene(), meant[0])) return false;
  const int bystander = any_unit(1);

  auto corrected = reopened(*right);
  if (!table.attack(corrected, entered) || !table.attack(right, meant)) return false;
  if (table.attack(corrected, later)) table.attack(right, later);
  if (corrected->scene().over || right->scene().over) return false;
  if (!std::ranges::contains(std::array{entered[1], meant[1], later[1]}, bystander)) {
    for (Battle* battle : {right.get(), corrected.get()}) battle->set_strength(bystander, 0);
  }

  const std::string before = words_of(corrected->scene());
  const int answers = corrected->scene().answers;
  if (!put_right(*corrected, entered, role, meant[role])) return false;
  table.answer_the_rest(corrected);
  INFO(id << ", seed " << seed << "\n" << words_of(corrected->log()));
  CHECK(standing_of(*corrected) == standing_of(*right));
  CHECK_FALSE(words_of(corrected->log()).contains("by correction"));

  while (corrected->scene().answers > answers) corrected->undo();
  CHECK(words_of(corrected->scene()).starts_with(before.substr(0, before.find("\n", before.size() / 2))));
  return true;
}

void compare_many(std::uint32_t seeds) {
  for (const char* id : {"napoleonic-intro", "peninsular-ridge", "ecw-intro", "skirmish-armour", "ancients-intro"}) {
    std::uint32_t compared = 0;
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) compared += compare_with_the_right_unit(id, seed) ? 1 : 0;
    INFO(id);
    CHECK(compared > seeds / 5);
  }
}

TEST_CASE("A refight gives what entering the right unit would have given, and later play stands", "[refight]") {
  compare_many(12);
}

TEST_CASE("A refight gives what the right unit would have, over many battles", "[refight][.full]") {
  compare_many(600);
}

TEST_CASE("A leader whom a refight brings back is asked about in a later combat", "[refight]") {
  // Latour-Maubourg dies with the wrong attacker, who then fights again.
  CHECK(compare_with_the_right_unit("peninsular-ridge", 454));
}

struct Talavera {
  std::unique_ptr<Battle> battle =
      start("talavera", {.mode = Mode::Table, .real_cards = true, .real_dice = {true, true, true}});

  Talavera() { taps({"Attack Centre", "Just the one"}); }
  void taps(std::initializer_list<std::string_view> labels) const {
    for (const std::string_view label : labels) tap(*battle, label);
  }
  void correct(std::initializer_list<std::string_view> labels) const {
    battle->begin_correction();
    taps(labels);
  }
  [[nodiscard]] std::string question() const { return battle->scene().prompt.question; }
  [[nodiscard]] int strength(const std::string& name) const {
    const Scene scene = battle->scene();
    return std::ranges::find(scene.pieces, name, &ScenePiece::name)->strength;
  }
};

TEST_CASE_METHOD(Talavera, "A melee stays a melee for infantry, and dice that no longer fit are asked for",
                 "[refight]") {
  taps({"5e Dragons", "24th Foot", "Attack with", "Stand", "0", "0", "Roll", "2", "0", "No"});
  correct({"Wrong attacker", "1st Voltigeurs"});
  if (question().contains("Is this how it stands?")) taps({"Attack with"});
  // Three blocks throw fewer dice than four, and the battle back now hits on another face.
  CHECK_THAT(question(), ContainsSubstring("for 1st Voltigeurs"));
  taps({"0", "0"});
  CHECK_THAT(question(), ContainsSubstring("battle back by 24th Foot"));
  taps({"2", "0", "No"});
  CHECK(strength("1st Voltigeurs") == 1);
  CHECK(strength("5e Dragons") == 4);
}

TEST_CASE_METHOD(Talavera, "A leader who died with the wrong target lives, and the right one's is asked about",
                 "[refight]") {
  taps({"8e Ligne", "24th Foot", "Fire with", "1", "0", "Mackenzie", "2"});
  REQUIRE(strength("Mackenzie") == 0);
  correct({"Wrong target", "45th Foot"});
  if (question().contains("Is this how it stands?")) taps({"Fire with"});
  CHECK(question() == "British: is a leader with 45th Foot?");
  CHECK(strength("Mackenzie") == 1);
  CHECK(battle->scene().sides[0].score == 0);
}

TEST_CASE_METHOD(Talavera, "Each combat of the turn can be put right, even by a unit that has attacked", "[refight]") {
  taps({"8e Ligne", "24th Foot", "Fire with", "1", "0", "No", "45e Ligne", "45th Foot", "Fire with", "0", "0"});
  correct({"27e Léger", "2"});
  const Scene scene = battle->scene();
  const auto piece = [&](const std::string& name) {
    return static_cast<int>(std::ranges::find(scene.pieces, name, &ScenePiece::name) - scene.pieces.begin());
  };
  CHECK(choice_where(scene, [](const Choice& choice) { return choice.label == "8e Ligne"; })->warning ==
        "Has attacked");
  REQUIRE(put_right(*battle, {piece("8e Ligne"), piece("24th Foot")}, 0, piece("45e Ligne")));
  CHECK_THAT(question(), ContainsSubstring("who attacks next?"));
  CHECK(strength("24th Foot") == 3);
  CHECK(strength("27e Léger") == 2);
  CHECK(std::ranges::count(battle->history().value().deeds, piece("45e Ligne"), &Deed::unit) == 2);
}

TEST_CASE_METHOD(Talavera, "An objective that was given up after a combat stays given up", "[refight]") {
  correct({"27e Léger", "Holding the Medell"});
  taps({"27e Léger", "24th Foot", "Fire with", "0", "0", "27e Léger have left"});
  correct({"Wrong attacker", "8e Ligne"});
  Table(1).answer_the_rest(battle);
  CHECK(battle->scene().sides[0].score == 0);
}

}  // namespace
}  // namespace adjutant::test
