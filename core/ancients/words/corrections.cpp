// The menus of corrections, and what the log says of each.

#include "core/ancients/play/corrections.hpp"

#include "core/ancients/game.hpp"
#include "core/ancients/words/phrases.hpp"
#include "core/ancients/words/telling.hpp"
#include "core/engine/error.hpp"

namespace adjutant::ancients {
namespace {

/// Offers whatever meets no objection.
struct Menus {
  const Setting& setting;
  const State& state;
  CorrectionMenu& menu;

  [[nodiscard]] bool allows(const Correction& correction) const {
    return objection_to(setting, state, correction).empty();
  }

  /// One value of a row, which is begun by its first.
  void value(const std::string& row, std::string label, const Correction& correction, bool number = false) const {
    const std::string_view objection = objection_to(setting, state, correction);
    if (!objection.empty() && objection != kAlreadySo) return;
    auto& rows = menu.prompt.rows;
    if (rows.empty() || rows.back().label != row) rows.push_back({.label = row});
    const std::string key = number ? label : "";
    menu.offer({.label = std::move(label),
                .key = key,
                .row = static_cast<int>(rows.size()) - 1,
                .number = number,
                .current = !objection.empty()},
               correction);
  }

  void first() const {
    for (int side = 0; side < kSides; ++side) {
      menu.open({.label = capitalised(owned_by(setting, side, "markers")),
                 .detail = fmt::format("{} in their box; or their target", state.sides[side].markers)},
                {.kind = Correction::Kind::Score, .seat = side});
    }
    menu.offer_die_more_or_less(allows({.value = 1, .kind = Correction::Kind::Dice}),
                                allows({.value = -1, .kind = Correction::Kind::Dice}));
    if (allows({.kind = Correction::Kind::Skip})) menu.offer_skip(std::string(step_phrase(state.stage)));
    if (allows({.value = 1, .kind = Correction::Kind::CatchUp})) menu.open_catch_up();
    if (allows({.kind = Correction::Kind::StepDown})) menu.offer_step_down();
    setting.rules.background.offer_weathers(setting.rules.switches.background, state.weather, menu);
  }

  void stand(int id) const {
    static constexpr std::array<const char*, kPlaces.size()> kPlaceLabels{"On the field", "Disordered", "Ready",
                                                                          "On the way"};
    const auto of = [&](const char* name, int number, std::string_view other = {}) {
      return Correction{
          .piece = id, .value = number, .kind = Correction::Kind::State, .name = name, .other = std::string(other)};
    };
    for (std::size_t place = 0; place < kPlaces.size(); ++place)
      value("Place", kPlaceLabels[place], of(kPlace, 0, kPlaces[place]));
    for (const std::string_view edge : SquareBoard::kSideNames)
      value("Facing", capitalised(std::string(edge)), of(kFacing, 0, edge));
    for (int points = 0; points <= kMaxMove + kMaxReaction; ++points)
      value("Points left", fmt::to_string(points), of(kPoints, points), true);
    for (const auto& [row, name] : {std::pair("Has attacked", kAttacked), std::pair("In the enemy's camp", kInCamp)}) {
      value(row, "No", of(name, 0));
      value(row, "Yes", of(name, 1));
    }
    if (allows({.piece = id, .value = 1, .kind = Correction::Kind::Loss})) menu.offer_loss(id, "Lost");
    if (state.on_map()) menu.prompt.help = "Tap a free square to put it there.";
    for (const Square square : ids<Square>(setting.board.size())) {
      const Correction position{.piece = id, .value = square, .kind = Correction::Kind::Position};
      if (allows(position))
        menu.offer({.kind = Choice::Kind::Cell, .label = setting.board.name(square), .cell = square}, position);
    }
  }

  void side(int seat) const {
    constexpr int kShown = 24;
    if (seat < 0 || seat >= kSides) throw InputError("There is no such side.");
    menu.prompt.question = fmt::format("What is right for the {}?", setting.side_name(seat));
    menu.prompt.help =
        "Their box holds their own casualties, for the enemy to spend. To change the stands destroyed, correct those "
        "stands.";
    const int lowest = std::max(state.sides[seat].markers - kShown / 2, 0);
    for (int markers = 0; markers < lowest + kShown; markers = std::max(markers + 1, lowest))
      value("Markers", fmt::to_string(markers), {.value = markers, .kind = Correction::Kind::Score, .seat = seat},
            true);
    for (const Target& target : setting.rules.targets)
      value("Target", counted(target.size(), "stand"),
            {.kind = Correction::Kind::State, .seat = seat, .name = kTarget, .other = target.id});
  }

  void catch_up() const {
    std::vector<std::string> bounds;
    for (int ended = 1; allows({.value = ended, .kind = Correction::Kind::CatchUp}); ++ended) {
      bounds.push_back(fmt::format("{} {}: {}", capitalised(std::string(bound_word(setting))), state.turn + ended,
                                   setting.side_name((state.active + ended) % kSides)));
    }
    menu.offer_catch_up(bounds);
  }
};

std::string place_phrase(const Setting& setting, const Event& event) {
  static constexpr auto kPhrases = std::to_array<const char*>(
      {"on the field", "in the rally zone, disordered", "in the rally zone, ready", "still on the way", "destroyed"});
  return event.to == kNone ? kPhrases[static_cast<int>(event.status)]
                           : fmt::format("on {}", setting.board.name(event.to));
}

std::string what_is_right(const Setting& setting, const Event& event) {
  const std::string side = fmt::format("the {}", setting.side_name(event.side));
  const std::string is = stand_does(setting, event.stand, "are", "is");
  const std::string has = stand_does(setting, event.stand, "have", "has");
  switch (event.kind) {
    case Happening::PlaceSet:
      return fmt::format("{} {}", is, place_phrase(setting, event));
    case Happening::FacingSet:
      return fmt::format("{} facing {}", is, facing_name(event.facing));
    case Happening::AttackSet:
      return format_either(event.count == 1, "{} attacked", "{} not yet attacked", has);
    case Happening::PointsSet:
      return fmt::format("{} {} left", has, counted(event.count, "point"));
    case Happening::CampSet:
      return format_either(event.count == 1, "{} in {}", "{} not in {}", is,
                           owned_by(setting, enemy_of(event.side), "camp"));
    case Happening::MarkersSet:
      return fmt::format("{} have {} in their box", side, counted(event.count, "marker"));
    case Happening::TargetChanged:
      return event.target == kNone
                 ? ""
                 : fmt::format("{} must destroy {}", side, target_phrase(setting, setting.rules.targets[event.target]));
    case Happening::ThrowSet:
      return fmt::format("the next roll is {}", throw_phrase(event.thrown));
    case Happening::WeatherSet:
      return fmt::format("the weather is {}", lower_case(setting.rules.weather(event.weather).name));
    case Happening::Skipped:
      return fmt::format("the rest of {} is skipped", step_phrase(event.stage));
    case Happening::CaughtUp:
      return fmt::format("play has gone on to {} {}", bound_word(setting), event.turn + event.count);
    case Happening::SteppedDown:
      return "the battle goes on at a table, without the map";
    default:
      return "";
  }
}

}  // namespace

void Ancients::corrections(const Setting& setting, const View& view, const Question& /*question*/,
                           const Correction* subject, CorrectionMenu& menu) {
  const Menus menus{setting, view, menu};
  if (subject == nullptr) return menus.first();
  if (subject->kind == Correction::Kind::Strength) return menus.stand(subject->piece);
  if (subject->kind == Correction::Kind::Score) return menus.side(subject->seat);
  if (subject->kind == Correction::Kind::CatchUp) return menus.catch_up();
  throw InputError("This game has no such correction.");
}

std::string correction_sentence(const Setting& setting, const Event& event) {
  const std::string right = what_is_right(setting, event);
  return right.empty() ? "" : fmt::format("Correction: {}.", right);
}

}  // namespace adjutant::ancients
