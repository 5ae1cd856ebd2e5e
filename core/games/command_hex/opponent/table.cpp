#include "core/games/command_hex/opponent/table.hpp"

#include "core/games/command_hex/opponent/staff.hpp"

namespace adjutant::command_hex {
namespace {

using Order = TableNotes::Order;

bool could_order(const Setting& setting, const Card& card, PieceId unit, Hex hex) {
  if (card.effect == Effect::Troops) return !setting.is_leader(unit) && card.troops.has(setting.roster[unit].type);
  if (card.effect != Effect::Sections && card.effect != Effect::SharedSections && card.effect != Effect::TakeCommand)
    return card.effect != Effect::Copy;
  return std::ranges::any_of(ids<unsigned>(kSections), [&](unsigned section) {
    return card.sections[section] != 0 && (setting.tiles[hex].sections[setting.side(unit)] >> section & 1U) != 0;
  });
}

Survey survey_of(const Setting& setting, const State& view, int seat, const Consultation<Event>& briefing) {
  constexpr int kBoldness = 40;
  const Situation now{setting, view};
  Survey survey = Survey::of(setting, briefing, seat);
  survey.turn = view.turn;
  survey.round = (view.turn - 1) / setting.seats() + 1;
  survey.enemy_moves = (view.turn + setting.seats() - 2) / setting.seats();
  survey.boldness = kBoldness;
  survey.ahead = now.score(survey.side) > now.score(enemy_of(survey.side));
  survey.gridded = true;
  for (const PieceId id : view.piece_ids()) {
    Survey::Unit& unit = survey.units[id];
    unit.strength = now.piece(id).in_play() ? std::max<int>(now.piece(id).blocks, 1) : 0;
    unit.awaited = now.piece(id).status == Status::Awaited;
    if (now.piece(id).status == Status::Spare) {
      unit.full = 0;
      unit.own = false;
    }
    if (unit.leader) continue;
    unit.pace = now.type(id).move;
    unit.reach = now.type(id).range;
  }
  for (const Objective& objective : setting.objectives)
    survey.objectives.push_back({objective.name, objective.cells, objective.side == survey.side});
  survey.add_awards(setting.awards, view.awards);
  survey.may_stand = [&setting](int unit, int cell) {
    return setting.roster[unit].leader || !setting.ground(Hex(cell)).bars(setting.roster[unit].type);
  };
  std::vector<Event> cards = briefing.events;
  std::erase_if(cards, [](const Event& event) {
    return event.kind != Happening::CardPlayed && event.kind != Happening::CardCopied;
  });
  survey.could_move = [&setting, cards](int unit, int cell) {
    return std::ranges::any_of(cards, [&](const Event& played) {
      return played.seat == setting.seat(PieceId(unit)) &&
             could_order(setting, setting.card(played.card), PieceId(unit), Hex(cell));
    });
  };
  survey.distance = [](int cells) { return counted(cells, "hex", "hexes"); };
  return survey;
}

/// Plays the card on the pictured map as the colonel would, but throws no dice.
class Rehearsal {
 public:
  Rehearsal(const Setting& setting, const State& view, const Briefing& briefing, Draft& draft)
      : setting_(setting),
        draft_(draft),
        state_(as_pictured(setting, view, draft.picture)),
        staff_(setting),
        player_(briefing.player),
        generator_(briefing.generator),
        turn_(view.turn) {
    state_.frames.pop_back();
    draft.only == kNone ? begin_orders() : begin_again(PieceId(draft.only));
    CommandHex::resume(setting_, state_, question_, nullptr);
  }

  bool step() {
    const Topic topic = question_.topic;
    const bool orders = topic == Topic::Orders || topic == Topic::TakeCommand || topic == Topic::Section;
    if (state_.turn != turn_ || (!orders && topic != Topic::Moves && topic != Topic::Attacks)) return true;
    Question open = question_;
    std::erase_if(open.options, [&](const Answer& option) { return !is_open(option); });
    if (open.options.empty()) return true;
    const Answer answer = open.options[option_as(player_, staff_, state_, open, generator_)];
    if (topic == Topic::Attacks && answer.verb != Verb::Attack) return true;
    if (answer.verb == Verb::Move) draft_.move(answer.piece, answer.hex);
    if (answer.verb == Verb::Exit) draft_.act(answer.piece, kExitAction + answer.value, kNone);
    if (answer.verb == Verb::Attack || answer.verb == Verb::LeaveSquare || answer.verb == Verb::Change)
      draft_.act(answer.piece, static_cast<int>(answer.verb), answer.target);
    if (answer.verb == Verb::Attack) {
      state_.pieces[answer.piece].turn.battled = true;
      CommandHex::resume(setting_, state_, question_, nullptr);
    } else {
      CommandHex::apply(setting_, state_, question_, answer, nullptr);
    }
    return false;
  }

 private:
  TurnFrame& turn() { return *state_.find<TurnFrame>(); }

  void begin_orders() {
    turn().stage = TurnFrame::Stage::Orders;
    turn().next_play = 0;
    // A table is not asked for the section or the leader.
    for (const std::int8_t play : state_.play_ids()) {
      const Play& played = state_.plays[play];
      if (played.card == kNone || played.plain) continue;
      const Card& card = setting_.card(played.card);
      if (card.effect == Effect::TakeCommand || card.one_section) state_.frames.push_back(PrepareFrame{play});
    }
  }

  /// The card has ordered it once, so it can again.
  void begin_again(PieceId unit) {
    turn().stage = draft_.moves ? TurnFrame::Stage::Moves : TurnFrame::Stage::Attacks;
    for (const PieceId id : state_.piece_ids()) state_.pieces[id].turn.ordered = id == unit;
    Activity& activity = state_.pieces[unit].turn;
    activity.order = static_cast<std::int8_t>(activity.order == kNone ? state_.plays.size() - 1 : activity.order);
    activity.moved = static_cast<std::int8_t>(std::min<int>(draft_.picture.notes.guesses[unit].moved, INT8_MAX));
    activity.move_spent = activity.moved > 0;
  }

  [[nodiscard]] bool is_open(const Answer& option) const {
    switch (option.verb) {
      case Verb::Move:
        return question_.topic == Topic::Moves && draft_.may_move(option.piece, option.hex) &&
               !Situation{setting_, state_}.is_garrison(state_.unit_at[option.hex]);
      case Verb::Attack:
      case Verb::LeaveSquare:
      case Verb::Change:
        return draft_.may_do(option.piece, static_cast<int>(option.verb), option.target);
      case Verb::Exit:
        return draft_.may_do(option.piece, kExitAction + option.value, kNone);
      default:
        return option.verb != Verb::Tactic && option.verb != Verb::ShiftLeader && option.verb != Verb::Garrison;
    }
  }

  const Setting& setting_;
  Draft& draft_;
  State state_;
  Question question_;
  Staff staff_;
  Player player_;
  Generator generator_;
  int turn_;
};

}  // namespace

TableCommand table_command(const Setting& setting, const State& view, int seat,
                           const Consultation<Event>& consultation) {
  TableCommand command(survey_of(setting, view, seat, consultation), consultation);
  Picture& picture = command.picture;
  int emptied = kNone;  // By the last target.
  Event declared;
  for (const Event& event : consultation.events) {
    if (event.kind == Happening::Declared || event.kind == Happening::GunsJoined) {
      command.entered(event.piece, static_cast<int>(Verb::Attack), event.other);
      picture.fought(event.piece, event.other, event.amount, event.amount);
      emptied = picture.cell(event.other);
      declared = event;
    }
    // The enemy may have taken the ground, and a table is not told.
    if ((event.kind == Happening::FellBack || event.kind == Happening::Destroyed) && event.piece == declared.other &&
        declared.amount == 1 && setting.seat(declared.piece) != seat)
      picture.notes.guesses[declared.piece].doubt = std::max(picture.notes.guesses[declared.piece].doubt, 1);
    if (event.kind == Happening::SquareLeft || event.kind == Happening::Changed)
      command.entered(event.piece,
                      static_cast<int>(event.kind == Happening::Changed ? Verb::Change : Verb::LeaveSquare), kNone);
    if (event.common.kind == CommonEvent::Kind::Exited)
      command.entered(event.common.unit, kExitAction + event.common.which, kNone);
    if (event.kind == Happening::GarrisonLeft) picture.put(event.piece, picture.cell(event.other));
    if (event.kind == Happening::Raised) picture.make_room();
    if (event.kind == Happening::FellBack) picture.fell_back(event.piece, event.amount);
    if (event.kind == Happening::Advanced) picture.put(event.piece, emptied);
  }
  return command;
}

State as_pictured(const Setting& setting, const State& view, const Picture& picture) {
  State state = view;
  state.on_map = true;
  state.facts = {};
  for (const PieceId id : state.piece_ids()) state.pieces[id].hex = Hex(picture.cell(id));
  index_positions(setting, state);
  return state;
}

Drill drill_for(const Setting& setting, const State& view, const Question& question, const Briefing& briefing) {
  const auto known = std::make_shared<const std::pair<State, Question>>(view, question);
  const auto place_of = [known](const Answer& answer) { return option_of(known->second, answer); };
  const auto answer_for = [](const Order& order) {
    if (order.action >= kExitAction)
      return Answer{.verb = Verb::Exit,
                    .piece = PieceId(order.unit),
                    .value = static_cast<std::int16_t>(order.action - kExitAction)};
    return Answer{
        .verb = static_cast<Verb>(order.action), .piece = PieceId(order.unit), .target = PieceId(order.target)};
  };
  const auto rehearse = [&setting, known, briefing, place_of](Draft& draft) -> std::function<bool()> {
    if (draft.picture.survey.map != nullptr)
      return [rehearsal = std::make_shared<Rehearsal>(setting, known->first, briefing, draft)] {
        return rehearsal->step();
      };
    draft_plainly(draft, false, [&](int unit, int target, double /*cells*/) {
      const bool offered = place_of({.verb = Verb::Attack, .piece = PieceId(unit), .target = PieceId(target)}) != kNone;
      return std::pair(offered ? static_cast<int>(Verb::Attack) : kNone,
                       1.0 / std::max<int>(known->first.pieces[target].blocks, 1));
    });
    return [] { return true; };
  };
  return {.rehearse = rehearse,
          .option = [=](const Order& order) { return place_of(answer_for(order)); },
          .done = place_of({}),
          .must_order = true};
}

}  // namespace adjutant::command_hex
