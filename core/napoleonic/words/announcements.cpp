// The log's lines for background news, and for corrections.

#include "core/napoleonic/words/phrases.hpp"
#include "core/napoleonic/words/sentences.hpp"

namespace adjutant::napoleonic {
namespace {

/// A saved event can hold anything.
const Weather& weather_of(const Setting& setting, const Event& event) {
  return setting.rules.background.weathers[std::max<int>(event.weather, 0)];
}

std::string card_correction(const Setting& setting, const Event& event) {
  const std::string seat = seat_name(setting, event.seat);
  const std::string wrong = card_name(setting, event.former);
  const std::string right = card_name(setting, event.card);
  if (event.kind == Happening::PlayCorrected) return fmt::format("{} played {}, not {}", seat, right, wrong);
  if (event.kind == Happening::CardTaken)
    return fmt::format("{} held the card that was wanted, {}, and have {} in its place", seat, wrong, right);
  if (event.card == kNone) return fmt::format("{} put {} back in its deck", seat, wrong);
  return event.card == kUnknownCard ? fmt::format("{} change one card for another", seat)
                                    : fmt::format("{} have {}, not {}", seat, right, wrong);
}

std::string what_was_corrected(const Setting& setting, const Event& event) {
  const std::string name = piece_name(setting, event.piece);
  const bool leader = event.piece != kNone && setting.is_leader(event.piece);

  switch (event.kind) {
    case Happening::Corrected:
      if (leader) return format_either(event.amount > 0, "{} is in the battle", "{} is lost", name);
      return fmt::format("the strength of {} is {}, not {}", name, event.amount, event.total);
    case Happening::Wasted:
      return fmt::format("{} {}, with no combat", name,
                         leader ? "falls" : loss_phrase(setting, event.piece, event.amount));
    case Happening::PlaceCorrected:
      return format_either(leader, "{} is at {}, not {}", "{} are at {}, not {}", name, place_name(setting, event.to),
                           place_name(setting, event.from));
    case Happening::TraitCorrected:
      return format_either(leader, "{} is {}", "{} are {}", name, trait_phrase(setting, event.trait, event.amount));
    case Happening::CardCorrected:
    case Happening::CardTaken:
    case Happening::PlayCorrected:
      return card_correction(setting, event);
    case Happening::HandCorrected:
      return fmt::format("{} hold {}, not {}", seat_name(setting, event.seat),
                         counted(event.amount, event.deck == Deck::Command ? "Command card" : "Tactician card"),
                         event.total);
    case Happening::ScoreCorrected:
      return fmt::format("{} have {}, not {}", side_name_of_seat(setting, event.seat), counted(event.amount, "banner"),
                         event.total);
    case Happening::DiceCorrected:
      return format_either(event.amount > 0, "the next roll has {} more", "the next roll has {} fewer",
                           dice_phrase(std::abs(event.amount)));
    case Happening::WeatherCorrected:
      return fmt::format("the weather is now: {}", lower_case(weather_of(setting, event).name));
    case Happening::Skipped:
      return fmt::format("the players skip {}", skipped_phrase(event.frame));
    case Happening::CaughtUp:
      return fmt::format("{} ended without the app", counted(event.amount, "turn"));
    default:
      return "the battle goes on at a table, without the map";
  }
}

}  // namespace

std::string announcement_sentence(const Setting& setting, const Event& event) {
  if (event.kind == Happening::WeatherChanged) {
    const Weather& weather = weather_of(setting, event);
    return joined(
        {weather.news.empty() ? fmt::format("{}.", weather.name) : weather.news, weather_effects(setting, weather)},
        " ");
  }
  if (event.kind == Happening::NightFell) return "Night falls, and the fighting ends.";
  return fmt::format("The light is failing: night falls after turn {}.", setting.last_turn());
}

std::string correction_sentence(const Setting& setting, const Event& event) {
  return fmt::format("Correction: {}.", what_was_corrected(setting, event));
}

std::string trait_phrase(const Setting& setting, Trait trait, int value) {
  static constexpr std::array kDoings{"without an order", "ordered", "done moving", "spent"};
  switch (trait) {
    case Trait::Square:
      return format_either(value != 0, "{}", "not {}", square_words(setting).state);
    case Trait::Unloaded:
      return value != 0 ? "unloaded" : "loaded";
    case Trait::Mounted:
      return value != 0 ? "mounted" : "on foot";
    case Trait::Activity:
      return kDoings[static_cast<unsigned>(value) % kDoings.size()];
    case Trait::Objective:
      return fmt::format("holding {}", value == kNone ? "no objective" : objective_name(setting, value));
    case Trait::Leader:
      return value == kNone ? "without a leader"
                            : fmt::format("with {}", piece_name(setting, static_cast<PieceId>(value)));
    default:
      if (value == static_cast<int>(Status::LeftField)) return "safely off the field";
      return value == static_cast<int>(Status::Lost) ? "killed" : "on the field";
  }
}

std::string_view skipped_phrase(std::size_t frame) {
  // In the order of Frame.
  static constexpr auto kSteps = std::to_array<std::string_view>({"playing a card",
                                                                  "the draw",
                                                                  "the objectives",
                                                                  "the card's effect",
                                                                  "the rally",
                                                                  "the resupply",
                                                                  "the orders",
                                                                  "the moves",
                                                                  "the attacks",
                                                                  "the rest of this combat",
                                                                  "the rest of this roll",
                                                                  "the retreat",
                                                                  "the leader's check",
                                                                  "the leader's flight",
                                                                  "the advance",
                                                                  "setting up",
                                                                  "the conference",
                                                                  "the card's effect",
                                                                  "reloading",
                                                                  "the blast"});
  static_assert(kSteps.size() == kFrameNames.size());
  return frame < kSteps.size() ? kSteps[frame] : "a step";
}

}  // namespace adjutant::napoleonic
