#include "core/engine/editable_facts.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace adjutant {

void EditableFacts::add(EditableFact fact) {
  // These would play another's turn for him, or leave the map that the devices share.
  if (apart_ && (fact.id == Correction::kSkip || fact.id == Correction::kCatchUp || fact.id == Correction::kStepDown))
    return;
  if (std::ranges::any_of(fact.values, [&](int value) { return value != fact.current; }))
    items_.push_back({page_, std::move(fact)});
}

void EditableFacts::add_page(FactPage page, const std::function<void()>& fill) {
  items_.push_back({.page = page_, .opens = std::move(page)});
  const int outer = std::exchange(page_, static_cast<int>(items_.size()) - 1);
  fill();
  if (page_ + 1 == std::ssize(items_)) items_.pop_back();
  page_ = outer;
}

std::string EditableFacts::make(const Correction& wanted) const {
  std::string refusal = "That correction cannot be made as the battle stands.";
  for (const Item& item : items_) {
    const EditableFact& fact = item.fact;
    const int value = wanted.value;
    if (item.opens || !wanted.is_about(correction(fact, value))) continue;
    require(value != fact.current, "That is so already.");
    if (!std::ranges::contains(fact.values, value)) {
      if (fact.id == Correction::kStrength)
        refusal = fmt::format("The strength of {} must be from 0 to {}.", name, std::ranges::max(fact.values));
      continue;
    }
    const bool tells_former = fact.values.size() > 2 && std::ranges::contains(fact.values, fact.current);
    const std::string told =
        fact.sentence
            ? fact.sentence(value)
            : joined({name, format_either(tells_former, "{}: {}, not {}", "{}: {}", fact.label, fact.name_of(value),
                                          tells_former ? fact.name_of(fact.current) : "")},
                     ". ");
    fact.set(value);
    if (afterwards) afterwards();
    return told.empty() ? "" : replaced(fmt::format("Correction: {}.", told), "!.", "!");
  }
  throw InputError(refusal);
}

EditableFact action(EditableFact fact, const Choice& button, const std::string& sentence,
                    const std::function<void()>& act) {
  fact.values = {0};
  fact.choice = [button](int /*value*/) { return button; };
  fact.set = [act](int /*value*/) { act(); };
  fact.sentence = [sentence](int /*value*/) { return sentence; };
  return fact;
}

EditableFact flag_fact(std::string id, std::string label, bool current, std::function<void(int)> set) {
  return {.id = std::move(id),
          .label = std::move(label),
          .values = {0, 1},
          .current = current ? 1 : 0,
          .name = yes_or_no,
          .set = std::move(set)};
}

std::vector<int> numbers_from(int low, int high) {
  return std::views::iota(low, std::max(low, high + 1)) | std::ranges::to<std::vector>();
}

std::string yes_or_no(int value) { return value != 0 ? "yes" : "no"; }

}  // namespace adjutant
