// What the players may put right: any track or state, and the flow of the turn.

#include "core/games/rulebook/corrections/places.hpp"
#include "core/games/rulebook/field/throws.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/games/rulebook/play/secrets.hpp"
#include "core/wargame/award_facts.hpp"

namespace adjutant::rulebook {
namespace {

constexpr std::array kSteps{1, 2, 3, 5, 10, 20, 50, 100, 500};

/// All of a short range. Of a long one, the ends and some steps either way.
std::vector<int> values_near(int current, int low, int high) {
  constexpr int kLongestWhole = 24;
  if (high - low <= kLongestWhole) return numbers_from(low, high);
  std::set<int> values{current, low};
  if (high < kMostValue) values.insert(high);
  for (const int step : kSteps) {
    for (const int value : {current - step, current + step}) {
      if (value >= low && value <= high) values.insert(value);
    }
  }
  return {values.begin(), values.end()};
}

class Corrections {
 public:
  Corrections(const Play& play, EditableFacts& facts) : play_(play), facts_(facts) {}

  void of_unit(HolderId unit) {
    facts_.name = setting_.profiles[unit].name;
    const Play play = play_;
    const bool awaited = state_.holders[unit].status == Status::Awaited;
    const int strength = awaited ? 0 : strength_of(setting_, state_, unit);
    const int full = setting_.roster[unit].strength;
    if (awaited) facts_.help = "Yet to arrive. It can be brought on now.";
    if (shows_strength(unit)) {
      const auto name = [play, unit](int value) {
        return value == 0 ? "out" : play.rules.program.shown(track_for(play.setting, unit, value));
      };
      std::vector<int> values = values_near(strength, 0, full);
      if (rules_.strength_is_losses) std::ranges::reverse(values);
      facts_.add({.id = Correction::kStrength,
                  .label = rules_.tracks[rules_.strength].label(),
                  .values = std::move(values),
                  .current = strength,
                  .name = name,
                  .set = [play, unit](int value) { set_strength(play, unit, value); }});
    } else {
      // One that a threshold removed comes back just short of it.
      facts_.add({.id = Correction::kStrength,
                  .label = "In the battle",
                  .values = {0, 1},
                  .current = std::min(strength, 1),
                  .name = yes_or_no,
                  .set = [play, unit](int present) { set_strength(play, unit, present == 0 ? 0 : kNone); }});
    }
    if (strength == 0) return;
    of_holder(unit, 0);
    if (state_.on_map) add_place_facts(play, facts_, unit);
    const int times = rules_.phases[state_.phase].times;
    if (state_.stage == Stage::Act && times > 0)
      facts_.add(flag_fact("acted", "Has acted", state_.holders[unit].acted >= times, [play, unit, times](int acted) {
        play.state.holders[unit].acted = static_cast<std::int16_t>(acted * times);
      }));
  }

  void of_battle() {
    const Play play = play_;
    for (int holder = setting_.holders() - 1; holder >= setting_.units(); --holder) {
      const std::string& name = setting_.profiles[holder].name;
      facts_.add_page({.subject = {.fact = "holder", .which = holder},
                       .opener = {.label = name, .detail = holder < setting_.army(0) ? "The command" : "The army"},
                       .question = fmt::format("What is right for {}?", name)},
                      [&] { of_holder(static_cast<HolderId>(holder), holder); });
    }
    for (int place = 0; const WrittenObjective& objective : setting_.places) {
      facts_.add({.id = "objective",
                  .which = place,
                  .label = fmt::format("Who holds {}", objective.name),
                  .values = {0, 1, 2},
                  .current = state_.objectives[place] + 1,
                  .name = [play](int side) { return side == 0 ? "nobody" : play.setting.side_name(side - 1); },
                  .set = [play, place](int side) { hand_over(play, place, side - 1); }});
      ++place;
    }
    AwardTelling telling{.leave = [play](int unit, int exit) { leave_field(play, static_cast<HolderId>(unit), exit); }};
    for (const HolderId unit : setting_.unit_ids()) {
      if (state_.holders[unit].on_field()) telling.leavers.push_back({unit, unit, setting_.profiles[unit].name});
    }
    add_award_facts(facts_, play, telling);
    if (state_.declared != kNone)
      facts_.add(action({.id = "ending"}, {.label = "Nobody has won"}, "the battle goes on",
                        [play] { play.state.declared = kNone; }));
    if (state_.over()) return;
    add_weather(facts_, play);
    add_flow();
    add_step_down(facts_, state_, [play] { leave_map(play); });
  }

 private:
  /// Its strength track is corrected as its strength.
  [[nodiscard]] bool shows_strength(HolderId holder) const {
    return holder < setting_.units() && setting_.roster[holder].strength > 1 &&
           !setting_.is_secret({.tracks = bit(rules_.strength)});
  }

  /// With kNone, it is on the field at whatever its track shows.
  static void set_strength(const Play& play, HolderId unit, int strength) {
    using enum CommonEvent::Kind;
    Holder& holder = play.state.holders[unit];
    const bool awaited = holder.status == Status::Awaited;
    const int before = strength_of(play.setting, play.state, unit);
    holder.status = strength == 0 ? Status::Removed : Status::OnField;
    if (strength == kNone) strength = strength_of(play.setting, play.state, unit);
    if (strength > 0 && play.setting.roster[unit].strength > 1)
      holder.tracks[play.rules.strength] = static_cast<std::int16_t>(track_for(play.setting, unit, strength));
    note_change(play, unit);
    settle(play, unit);
    if (awaited) play.announce({.kind = Arrived, .unit = unit, .cell = static_cast<std::int16_t>(holder.cell)});
    if (strength != before)
      play.announce({.kind = strength > before ? Restored : Lost, .unit = unit, .amount = std::abs(strength - before)});
    if (strength == 0) play.emit({.kind = Happening::Removed, .who = unit});
  }

  static void correct_track(const Play& play, HolderId holder, int track, int value) {
    const bool of_unit = holder < play.setting.units();
    const int before = of_unit ? strength_of(play.setting, play.state, holder) : 0;
    play.state.holders[holder].tracks[track] = static_cast<std::int16_t>(value);
    note_change(play, holder);
    const int gained = of_unit ? strength_of(play.setting, play.state, holder) - before : 0;
    if (gained != 0 && !play.setting.is_secret({.tracks = bit(track)}))
      play.announce({.kind = gained > 0 ? CommonEvent::Kind::Restored : CommonEvent::Kind::Lost,
                     .unit = holder,
                     .amount = std::abs(gained)});
  }

  void add_track(HolderId holder, int place, int which) {
    const Play play = play_;
    const Track& track = rules_.tracks[place];
    const std::string name = setting_.profiles[holder].name;
    const int most = setting_.profiles[holder].most[place];
    const int current = state_.holders[holder].tracks[place];
    EditableFact fact{.id = "track:" + track.id, .which = which, .label = track.label()};
    if (!setting_.is_secret({.tracks = bit(place)})) {
      fact.values = values_near(current, track.from, most);
      fact.current = current;
      fact.set = [=](int value) { correct_track(play, holder, place, value); };
      fact.sentence = [=, label = track.label()](int value) {
        return fmt::format("{}. {}: {}, not {}", name, label, value, current);
      };
    } else {
      // Neither the menu nor the log may show what it is, so it is changed by so much.
      fact.values = values_near(0, std::max(track.from - most, -kMostValue), std::min(most - track.from, kMostValue));
      std::erase_if(fact.values, [](int more) { return more == 0 || std::abs(more) > kSteps.back(); });
      fact.name = signed_number;
      fact.set = [=, from = track.from](int more) {
        correct_track(play, holder, place, std::clamp(current + more, from, most));
      };
      fact.sentence = [=, label = track.label()](int more) {
        return fmt::format("{}. {}: {}", name, label, signed_number(more));
      };
    }
    facts_.add(std::move(fact));
  }

  /// What the rules keep quietly is seldom wrong, and would crowd out the rest.
  void of_holder(HolderId holder, int which) {
    add_records(holder, which, false);
    if (holder >= setting_.units()) return add_records(holder, which, true);
    facts_.add_page({.subject = {.piece = holder, .fact = "records"},
                     .opener = {.label = "Other records", .detail = "What the rules keep for themselves"},
                     .question = fmt::format("What else is right for {}?", setting_.profiles[holder].name)},
                    [&] { add_records(holder, which, true); });
  }

  void add_records(HolderId holder, int which, bool quiet) {
    const Play play = play_;
    const Profile& profile = setting_.profiles[holder];
    for (int track = 0; track < std::ssize(rules_.tracks); ++track) {
      const bool is_strength = track == rules_.strength && shows_strength(holder);
      if (profile.has(rules_.tracks[track].on) && !is_strength && rules_.tracks[track].quiet == quiet)
        add_track(holder, track, which);
    }
    for (int place = 0; place < std::ssize(rules_.states); ++place) {
      const Condition& state = rules_.states[place];
      if (!profile.has(state.on) || state.when || state.quiet != quiet) continue;
      EditableFact fact = flag_fact("state:" + state.id, state.label(), has_bit(state_.holders[holder].states, place),
                                    [=](int /*marked*/) {
                                      play.state.holders[holder].states ^= bit(place);
                                      note_change(play, holder);
                                    });
      fact.which = which;
      fact.sentence = [name = profile.name, label = state.label()](int marked) {
        return fmt::format("{}. {}: {}", name, label, yes_or_no(marked));
      };
      facts_.add(std::move(fact));
    }
  }

  void add_flow() {
    constexpr int kMostExtra = 9;
    constexpr int kMostTurns = 4;
    const Play play = play_;
    const bool rolling = play.question.topic == Stage::Roll;
    const int dice = rolling ? state_.stack.back().dice : 0;
    const int most = rolling ? most_dice(rules_.step(state_.stack.back().at)) : 0;
    add_dice(
        facts_, dice,
        [&](int more) {
          return rolling ? dice + more > 0 && dice + more <= most : std::abs(state_.extra_dice + more) <= kMostExtra;
        },
        [=](int more) { (rolling ? play.state.stack.back().dice : play.state.extra_dice) += more; });
    if (!state_.stack.empty())
      add_skip(
          facts_, fmt::format("the rest of “{}”", rules_.procedure(state_.stack[0].at).label()),
          [play] { abandon(play); }, 1);
    if (state_.stage >= Stage::GoStart && state_.stage < Stage::PhaseEnd) {
      add_skip(facts_, "this phase", [play] {
        abandon(play);
        play.state.stage = Stage::PhaseEnd;
      });
    }
    const int last =
        setting_.last_turn() > 0 ? std::min(setting_.last_turn(), setting_.dusk_turn()) : setting_.dusk_turn();
    add_catch_up(
        facts_, std::min(kMostTurns, last - state_.turn),
        [turn = state_.turn](int ended) { return fmt::format("Turn {}", turn + ended); },
        [play](int ended) {
          abandon(play);
          for (const Until until : {Until::PhaseEnd, Until::OwnTurn, Until::OwnTurnEnd}) expire(play, until);
          play.state.command = kNone;
          begin_turn(play, play.state.turn + ended);
        });
  }

  const Play& play_;
  EditableFacts& facts_;
  const Setting& setting_ = play_.setting;
  const Rules& rules_ = play_.rules;
  const State& state_ = play_.state;
};

}  // namespace

void Rulebook::editable_facts(const Setting& setting, State& state, Question& question, Events* events,
                              EditableFacts& facts) {
  const Play play{setting, state, question, events};
  facts.afterwards = [play] {
    play.state.winner = kNone;
    play.state.drawn = false;
    play.state.unjudged = true;
    play.state.effort = 0;
    if (play.state.stack.empty() && play.state.moment == Trigger::At::Change) rearm_triggers(play);
  };
  Corrections corrections(play, facts);
  if (facts.piece == kNone) return corrections.of_battle();
  if (facts.piece >= 0 && facts.piece < setting.units()) corrections.of_unit(static_cast<HolderId>(facts.piece));
}

}  // namespace adjutant::rulebook
