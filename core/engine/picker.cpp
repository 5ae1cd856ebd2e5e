#include "core/engine/picker.hpp"

#include <set>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace adjutant {

void assign_keys(std::vector<Choice>& choices) {
  // Front ends keep these for undo, the log, the menu and going back.
  std::set<std::string> taken{"u", "l", "m", "b"};
  for (Choice& choice : choices) {
    if (!taken.insert(choice.key).second) choice.key.clear();
  }
  int spare = 1;
  for (Choice& choice : choices) {
    if (choice.key.empty() && choice.kind == Choice::Kind::Button) {
      for (const char letter : lower_case(choice.label) + "acdefghijkopqrstvwxz") {
        if (letter < 'a' || letter > 'z' || !taken.insert({letter}).second) continue;
        choice.key = letter;
        break;
      }
    }
    for (; choice.key.empty(); ++spare) {
      if (taken.insert(fmt::to_string(spare)).second) choice.key = fmt::to_string(spare);
    }
  }
}

void Picker::start(std::vector<Path> paths) {
  paths_ = std::move(paths);
  picked_.clear();
}

bool Picker::follows(const Path& path, int depth) const {
  return path.size() >= depth && std::equal(path.begin(), path.begin() + depth, picked_.begin());
}

int Picker::example() const {
  const auto found = std::ranges::find_if(paths_, [&](const Path& path) { return follows(path, depth()); });
  return static_cast<int>(found - paths_.begin());
}

std::vector<Picker::Offer> Picker::offers_at(int depth) const {
  std::vector<Offer> offers;
  for (int option = 0; option < std::ssize(paths_); ++option) {
    const Path& path = paths_[option];
    if (!follows(path, depth)) continue;
    const auto same_pick = [&](const Offer& offer) { return paths_[offer.option][depth] == path[depth]; };
    if (std::none_of(offers.rbegin(), offers.rend(), same_pick)) offers.push_back({option, depth});
  }
  return offers;
}

std::vector<Picker::Offer> Picker::offers() const {
  std::vector<Offer> offers = offers_at(depth());
  if (depth() == 1 && picked_[0].kind == Choice::Kind::Piece) {
    for (const Offer& other : offers_at(0)) {
      if (paths_[other.option][0].kind == Choice::Kind::Piece) offers.push_back(other);
    }
  }
  return offers;
}

std::vector<Choice> Picker::choices(const Wording& wording) const {
  std::vector<Choice> choices;
  std::set<int> cells_on_offer;
  int id = 0;
  for (const Offer& offer : offers()) {
    Choice choice = wording(offer.option, offer.depth);
    const Pick& pick = paths_[offer.option][offer.depth];
    choice.id = id++;
    choice.kind = pick.kind;
    if (offer.depth == depth()) {
      cells_on_offer.insert(choice.cell);
    } else {
      choice.current = pick == picked_[0];
      choice.switches = !choice.current;
      // A tap on a cell must have one meaning.
      if (choice.switches && (choice.cell == kNone || cells_on_offer.contains(choice.cell))) continue;
    }
    choices.push_back(std::move(choice));
  }
  assign_keys(choices);
  return choices;
}

int Picker::choice_towards(int option) const {
  const Path& path = paths_[option];
  if (!follows(path, depth())) return kNone;
  return index_where(offers_at(depth()),
                     [&](const Offer& offer) { return paths_[offer.option][depth()] == path[depth()]; });
}

std::optional<int> Picker::choose(int choice) {
  const std::vector<Offer> on_offer = offers();
  if (choice < 0 || choice >= std::ssize(on_offer)) throw InputError("That is not one of the answers on offer.");
  Offer offer = on_offer[choice];
  if (offer.depth < depth()) {
    const bool deselects = paths_[offer.option][0] == picked_[0];
    picked_.clear();
    if (deselects) return std::nullopt;
  }
  while (offer.depth + 1 < paths_[offer.option].size()) {
    picked_.push_back(paths_[offer.option][offer.depth]);
    const std::vector<Offer> next = offers_at(depth());
    if (next.size() > 1 || !paths_[next[0].option][depth()].implied) return std::nullopt;
    offer = next[0];
  }
  picked_.clear();
  return offer.option;
}

}  // namespace adjutant
