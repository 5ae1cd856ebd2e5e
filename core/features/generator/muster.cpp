#include "core/features/generator/muster.hpp"

#include "core/features/workshop/army_list.hpp"

namespace adjutant::generator {
namespace {

std::string ordinal(int number) {
  constexpr std::array kEndings{"th", "st", "nd", "rd"};
  return fmt::format("{}{}", number, number / 10 == 1 || number % 10 > 3 ? "th" : kEndings[number % 10]);
}

}  // namespace

Muster::Muster(const workshop::Draft& model, int side) : model_(&model) {
  const workshop::Board board = workshop::board_of(model);
  for (const auto& [piece, path] : std::views::zip(board.scene.pieces, board.units)) {
    if (piece.side != side) continue;
    Node& unit = (piece.leader ? leaders_ : units_).emplace_back(model.root().at(path));
    for (const char* key : {model.schema().cell.c_str(), "arrives", "facing", "square"}) unit.erase(key);
  }
  std::ranges::stable_partition(units_, [&](const Node& unit) { return is_chief(unit); });
  require(!units_.empty(), "{} have no units.", board.scene.sides.at(side).name);
}

bool Muster::counts_men() const { return model_->schema().layout_has("usual_strength"); }

bool Muster::is_chief(const Node& unit) const {
  const Node& type = model_->types()[unit["type"].text];
  return type["general"].number != 0 || unit.find("officer") != nullptr || unit["type"].text == "general" ||
         std::ranges::contains(unit["tags"].words(), "general");
}

/// Any run of them from the first has about the proportions of the whole.
std::vector<Node> Muster::drawn(int units, Generator& chance) const {
  constexpr int kCircle = 1000;
  constexpr int kGoldenStep = 618;
  std::vector<Node> pool = units_;
  std::vector<Node> drawn;
  if (is_chief(pool.front())) drawn.push_back(pool.front());
  if (!counts_men() && pool.size() > drawn.size()) pool.erase(pool.begin(), pool.begin() + std::ssize(drawn));
  std::ranges::stable_sort(pool, {}, [](const Node& unit) { return unit["type"].text; });
  for (const Node& type : model_->schema().words["generator"]["required"].children)
    drawn.emplace_back().set("type", type);
  for (int place = chance.below(kCircle); std::ssize(drawn) < units; place = (place + kGoldenStep) % kCircle) {
    Node& unit = drawn.emplace_back(pool[place * pool.size() / kCircle]);
    for (const char* key : {"officer", "marks", "blocks"}) unit.erase(key);
    if (unit.find("pikes") != nullptr && unit["pikes"].kind == Node::Kind::Number) unit.erase("pikes");
  }
  return drawn;
}

void Muster::form_commands() {
  static const std::array<std::vector<std::string>, 3> kCommands{
      {{"Main body"}, {kLeftWing, kRightWing}, {kLeftWing, "Centre", kRightWing}}};
  const std::vector<std::string>& commands = kCommands[std::clamp((units() + 1) / 4, 1, 3) - 1];
  for (int place = 0; Node& unit : units_)
    unit.set("command", Node::of(commands[(place++ + commands.size() / 3) % commands.size()]));
  appoint(collected(commands, [](const std::string& command) { return std::pair(command, command + " commander"); }),
          "The general");
}

/// `commanders` are by command.
void Muster::appoint(const std::vector<std::pair<std::string, std::string>>& commanders, const std::string& chief) {
  const std::vector<Node> models = std::exchange(leaders_, {});
  const auto commands_one = [](const Node& leader) { return !leader["command"].text.empty(); };
  const auto add = [&](auto model, const std::string& name, const std::string& command) {
    if (model == models.end()) return;
    Node& leader = leaders_.emplace_back();
    leader.set("name", Node::of(name));
    leader.set("type", (*model)["type"]);
    if (!command.empty()) leader.set("command", Node::of(command));
  };
  for (const auto& [command, name] : commanders) add(std::ranges::find_if(models, commands_one), name, command);
  // Where a leader is only a leader, one for each command is enough.
  if (leaders_.empty()) return add(std::ranges::find_if_not(models, commands_one), chief, "");
  if (model_->schema().by_rulebook) add(std::ranges::find_if_not(models, commands_one), "The general", "");
}

void Muster::resize(int units, Generator& chance) {
  units_ = drawn(units, chance);
  std::map<std::string, int> numbers;
  for (Node& unit : units_) {
    const std::string kind = workshop::kind_name(*model_, unit["type"].text);
    unit.set("name", Node::of(is_chief(unit) && !counts_men() ? "The general"
                                                              : fmt::format("{} {}", ordinal(++numbers[kind]), kind)));
  }
  form_commands();
}

void Muster::replace(const std::vector<Meeting::Command>& commands) {
  const Node first = std::exchange(units_, {}).front();
  const Meeting::Command& leading = commands.front();
  const auto has_chief = [&](const Meeting::Command& command) {
    return std::ranges::any_of(command.units, [&](const Node& unit) { return is_chief(unit); });
  };
  if (is_chief(first) && !counts_men() && std::ranges::none_of(commands, has_chief)) {
    units_.push_back(first);
    units_.back().set("name", Node::of(leading.commander));
    units_.back().set("command", Node::of(leading.name));
  }
  for (const Meeting::Command& command : commands) {
    for (const Node& unit : command.units) units_.emplace_back(unit).set("command", Node::of(command.name));
  }
  if (is_chief(first) && counts_men()) units_.front().set("officer", Node::of(leading.commander));
  // Where any unit may have a leader, every command has one.
  if (model_->schema().layout_has("leaders")) {
    leaders_ = {Node{}};
    leaders_[0].set("type", Node::of("leader"));
    leaders_[0].set("command", Node::of(leading.name));
  }
  appoint(
      collected(commands, [](const Meeting::Command& command) { return std::pair(command.name, command.commander); }),
      leading.commander);
}

int Muster::steps() const {
  int men = 0;
  for (const Node& unit : units_) men += counts_men() ? model_->number_of(unit, model_->schema().strength) : 2;
  return men;
}

std::vector<Node> Muster::less(int steps) const {
  std::vector<Node> pieces = units_;
  const std::string& strength = model_->schema().strength;
  for (; steps > 0 && counts_men(); --steps) {
    Node& largest = *std::ranges::max_element(pieces, {}, [&](const Node& unit) { return unit[strength].number; });
    largest.set(strength, Node::of(std::max<std::int64_t>(largest[strength].number - 1, 1)));
  }
  pieces.resize(pieces.size() - steps / 2);
  if (steps % 2 == 1 && !strength.empty()) {
    pieces.back().set(strength, Node::of((model_->number_of(pieces.back(), strength) + 1) / 2));
    pieces.back().erase("pikes");
  }
  // The commands are listed from left to right, which is how they are set out.
  const auto place = [](const Node& unit) {
    return unit["command"].text == kLeftWing ? -1 : static_cast<int>(unit["command"].text == kRightWing);
  };
  std::ranges::stable_sort(pieces, {}, place);
  const std::vector<std::string> commands = collected(pieces, [](const Node& unit) { return unit["command"].text; });
  for (const Node& leader : leaders_) {
    if (leader["command"].text.empty() || std::ranges::contains(commands, leader["command"].text))
      pieces.push_back(leader);
  }
  return pieces;
}

std::string Muster::latecomer(int steps) const {
  return steps % 2 == 1 && model_->schema().strength.empty() ? units_[units_.size() - steps / 2 - 1]["name"].text : "";
}

std::vector<std::string> Muster::left_out(int steps) const {
  return collected(std::span(units_).last(counts_men() ? 0 : steps / 2),
                   [](const Node& unit) { return unit["name"].text; });
}

}  // namespace adjutant::generator
