#include "core/napoleonic/game.hpp"

#include "core/napoleonic/corrections/corrections.hpp"

namespace adjutant::napoleonic {

Setting Napoleonic::read_setting(Archive& scenario, const Options& options) {
  return napoleonic::read_setting(scenario, options);
}

std::string Napoleonic::check_house_rules(Archive& archive) {
  return rule_book(Period::Napoleonic).check_house_rules(archive);
}

Rules Napoleonic::layered_rules(const Options& options) {
  return rule_book(Period::Napoleonic).layered({}, options).rules;
}

State Napoleonic::initial_state(const Setting& setting) {
  State state{.on_map = setting.options.mode == Mode::Map, .weather = setting.rules.background.first_weather};
  for (const Member& member : setting.members) {
    Piece piece = member.arrives > 0 ? Piece{.status = Status::Awaited} : Piece{.blocks = member.fielded};
    if (state.on_map) {
      piece.hex = member.start;
    } else {
      piece.ground = member.start == kNone ? setting.rules.clear : setting.tiles[member.start].ground;
    }
    state.pieces.push_back(piece);
  }
  index_positions(setting, state);
  for (const CardId card : ids<CardId>(setting.options.real_cards ? 0 : setting.rules.cards.size())) {
    state.cards(setting.card(card).deck).deck[card] = static_cast<std::uint8_t>(setting.card(card).copies);
  }
  state.frames.push_back(TurnFrame{});
  return state;
}

void Napoleonic::resume(const Setting& setting, State& state, Question& question, Events* events) {
  run_on({setting, state, question, events});
}

void Napoleonic::apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events) {
  answer_and_run_on({setting, state, question, events}, answer);
}

void Napoleonic::correct(const Setting& setting, State& state, Question& question, const Correction& correction,
                         Events* events) {
  napoleonic::correct({setting, state, question, events}, correction);
}

Answer Napoleonic::roll(const Question& question, Generator& generator) {
  const Faces faces = question.dice.roll(generator);
  return {.verb = Verb::Roll, .tally = question.dice.tally(faces), .faces = faces};
}

}  // namespace adjutant::napoleonic
