#pragma once

#include "core/files/archive.hpp"
#include "core/games/rulebook/question.hpp"

namespace adjutant::rulebook {

/// Whether it names only what exists, so that it can be put into words.
bool is_sound(const Setting& setting, const Event& event);

/// The fields that states, answers and events share.
struct Fields {
  Archive& archive;
  const Setting& setting;

  void holder(std::string_view name, HolderId& id) const {
    archive.number(name, id, kNone, setting.holders() - 1, kNone);
  }
  void unit(std::string_view name, HolderId& id) const { archive.number(name, id, kNone, setting.units() - 1, kNone); }
  void count(std::string_view name, auto& number, std::int64_t most) const { archive.number(name, number, 0, most, 0); }
  /// A number or a word.
  void value(std::string_view name, int& number) const {
    archive.number(name, number, -kMostNumber, 2LL * kMostNumber, 0);
  }

  /// By its ids, as `actions = "fire"` and `step = "damage"`.
  void place(StepPlace& at) const {
    const Rules& rules = setting.rules;
    const auto among = [&](List list, const auto& procedures) {
      int index = at.list == list && !archive.reading() ? at.procedure : kNone;
      archive.reference(kListNames[static_cast<int>(list)], index, procedures);
      if (archive.reading() && index != kNone) at = {list, static_cast<std::int16_t>(index)};
    };
    among(List::Actions, rules.actions);
    among(List::Procedures, rules.procedures);
    among(List::Phases, rules.phases);
    among(List::Triggers, rules.triggers);
    if (at.procedure != kNone) archive.reference("step", at.step, rules.procedure(at).steps);
  }
};

}  // namespace adjutant::rulebook
