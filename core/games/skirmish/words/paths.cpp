// The picks that lead to each answer.

#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/asking.hpp"

namespace adjutant::skirmish {
namespace {

Pick button(Verb verb, int value = 0) { return {.group = static_cast<int>(verb), .value = value}; }
Pick piece(GroupId id, bool implied = false) { return {.kind = Choice::Kind::Piece, .value = id, .implied = implied}; }
Pick number(int value) { return {.group = kNone, .value = value, .implied = true}; }

}  // namespace

Path Skirmish::path(const View& /*view*/, const Question& question, const Answer& answer) {
  Path path;
  switch (answer.verb) {
    case Verb::Roll:
      for (const int place : tally_places(question.dice)) path.push_back(number(answer.tally[place]));
      return path;
    case Verb::Move:
    case Verb::Attack:
      if (question.topic != Topic::Detach) path.push_back(piece(answer.piece));
      if (answer.target != kNone) path.push_back(piece(answer.target, answer.cell == kNone));
      if (answer.cell != kNone)
        path.push_back({.kind = Choice::Kind::Cell, .value = answer.cell, .implied = answer.target != kNone});
      return path;
    case Verb::Split:
      return {piece(answer.piece), button(answer.verb, answer.men)};
    case Verb::Fire:
      if (answer.piece == kNone) return {number(answer.men), piece(answer.target, true)};
      return {piece(answer.piece), piece(answer.target)};
    case Verb::Fight:
      return {button(answer.verb, answer.cover[0] + 2 * answer.cover[1] + 4 * answer.flank)};
    case Verb::Ask:
      return {button(answer.verb, answer.roll), number(answer.men)};
    case Verb::Home:
    case Verb::Cross:
      return {button(answer.verb), piece(answer.piece, true), number(answer.men)};
    case Verb::Regroup:
      return {button(answer.verb), piece(answer.piece), piece(answer.target, true), number(answer.men)};
    case Verb::Inches:
    case Verb::Centimetres:
      return {button(answer.verb), number(answer.tenths / 100), number(answer.tenths / 10), number(answer.tenths)};
    default:
      return {button(answer.verb, answer.verb == Verb::Claim ? answer.side : answer.men)};
  }
}

}  // namespace adjutant::skirmish
