// Telling the app how the objectives stand, which is also how they are put right.
#pragma once

#include "core/wargame/award_play.hpp"
#include "core/wargame/common_facts.hpp"

namespace adjutant {

/// At a table, a piece that could leave by an exit.
struct Leaver {
  int piece = kNone;
  int member = kNone;
  std::string name;
};

/// What a game leaves to this page at a table.
struct AwardTelling {
  bool holders = true;
  std::vector<Leaver> leavers;
  std::function<void(int piece, int award)> leave;
};

void add_award_count(EditableFacts& facts, const auto& step, int id, int side) {
  constexpr int kMostMore = 8;
  const Award& award = step.setting.awards[id];
  const int count = step.state.awards[id].count[side];
  facts.add({.id = "award-count",
             .which = id * kSides + side,
             .label = fmt::format("{}: {}", capitalised(award.name),
                                  award.kind == ObjectiveKind::Marker
                                      ? "steps gone"
                                      : format_either(award.kind == ObjectiveKind::Exit, "{} gone", "{} there",
                                                      step.setting.side_name(side))),
             .values = numbers_from(std::max(count - kMostMore, 0), std::min(count + kMostMore, award.size)),
             .current = count,
             .set =
                 [step, id, side](int told) {
                   step.state.awards[id].count[side] = static_cast<std::int16_t>(told);
                   announce_award(step, CommonEvent::Kind::AwardTold, id, side, told);
                 },
             .sentence = [](int /*told*/) { return ""; }});
}

/// For a turn that began before the app was told.
void add_award_earned(EditableFacts& facts, const auto& step, int id, int side) {
  const Award& award = step.setting.awards[id];
  const AwardTally& tally = step.state.awards[id];
  const int now = award.times(tally, side);
  facts.add({.id = "award-earned",
             .which = id * kSides + side,
             .label = fmt::format("{}: gained by {}", capitalised(award.name), step.setting.side_name(side)),
             .values = numbers_from(award.at_once ? now : 0, award.permanent ? award.most_times() : now),
             .current = tally.earned[side],
             .name = award.most_times() == 1 ? yes_or_no : nullptr,
             .set = [step, id, side](int earned) { set_earned(step, id, side, earned); }});
}

inline void add_leavers(EditableFacts& facts, const Award& award, int id, const AwardTelling& telling, auto side_of) {
  std::map<int, std::string> names;
  for (const Leaver& leaver : telling.leavers) {
    if (award.units[leaver.member] && award.is_for(side_of(leaver.member))) names[leaver.piece] = leaver.name;
  }
  facts.add_page({.subject = {.fact = "exit", .which = id},
                  .opener = {.label = fmt::format("Leave by {}", award.name)},
                  .question = fmt::format("Who leaves by {}?", award.name)},
                 [&] {
                   facts.add({.id = "exit",
                              .which = id,
                              .values = names | std::views::keys | std::ranges::to<std::vector>(),
                              .choice = [names](int piece) { return Choice{.label = names.at(piece)}; },
                              .set = [leave = telling.leave, id](int piece) { leave(piece, id); },
                              .sentence = [](int /*piece*/) { return ""; }});
                 });
}

/// The game judges the awards after any correction.
void add_award_facts(EditableFacts& facts, const auto& step, const AwardTelling& telling) {
  const Awards& awards = step.setting.awards;
  const bool at_table = !step.state.on_map;
  const auto add_award = [&](const Award& award, int id) {
    const bool holds = award.kind == ObjectiveKind::Hold;
    const bool contested = award.test >= Award::Test::Majority;
    for (int side = 0; side < kSides && award.kind != ObjectiveKind::Destroy; ++side) {
      if (holds ? at_table && telling.holders && (contested || award.is_for(side)) : award.is_for(side))
        add_award_count(facts, step, id, side);
      if (holds && award.is_for(side)) add_award_earned(facts, step, id, side);
    }
    if (at_table && award.kind == ObjectiveKind::Exit && !step.state.over())
      add_leavers(facts, award, id, telling, [&](int member) { return step.setting.roster[member].side; });
  };
  facts.add_page({.subject = {.fact = Correction::kObjectives},
                  .opener = {.label = "Objectives"},
                  .question = "How do the objectives stand?",
                  .help = at_table && telling.holders ? "Say so whenever a unit comes to one, or leaves it." : ""},
                 [&] {
                   for (int id = 0; id < std::ssize(awards); ++id) add_award(awards[id], id);
                 });
}

}  // namespace adjutant
