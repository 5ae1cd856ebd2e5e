// The words on each button.

#include "core/games/command_hex/play/turn.hpp"
#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

Choice primary_choice(std::string label, std::string detail = {}) {
  return {.label = std::move(label), .detail = std::move(detail), .key = "Enter", .primary = true};
}

bool changes_objectives(const Asking& asking) {
  return std::ranges::any_of(asking.frame<ObjectivesFrame>().holders, [&](const auto& holder) {
    return asking.now.piece(holder.unit).objective != holder.objective;
  });
}

Choice done_choice(const Asking& asking) {
  static const Wording<Topic> kLabels{
      {Topic::Setup, "Begin the battle"},        {Topic::SecondCard, "Just the one"},
      {Topic::Conference, "End the conference"}, {Topic::Orders, "No more orders"},
      {Topic::Moves, "Finish moving"},           {Topic::Attacks, "End the turn"},
      {Topic::Reload, "That is right"},
  };
  if (kLabels.contains(asking.question.topic)) return primary_choice(fill(kLabels, asking.question.topic));
  switch (asking.question.topic) {
    case Topic::Objectives:
      return primary_choice(changes_objectives(asking) ? "That is all" : "Carry on");
    case Topic::CardUse:
      return {.label = capitalised(fmt::format("move {}", orders_phrase(asking.now, asking.play()))),
              .detail = "Nobody fights"};
    case Topic::Caught:
      return primary_choice(asking.frame<BlastFrame>().caught.empty() ? "None" : "That is all");
    case Topic::Withdraw:
    case Topic::Advance:
      return {.label = "Stay", .key = "n"};
    default:
      return {.label = asking.frame<AdvanceFrame>().compelled ? "None is in the open" : "No more attacks", .key = "n"};
  }
}

Choice flags_choice(const Asking& asking) {
  const auto& strike = asking.frame<StrikeFrame>();
  const int ignored = asking.answer.value;
  const int hexes = asking.now.type(strike.target).hexes_for(strike.flags - ignored);
  const std::string detail = ignored == 0 ? "" : fmt::format("Ignore {}", counted(ignored, "flag"));
  if (hexes == 0) return primary_choice("Stand firm", detail);
  if (asking.now.piece(strike.target).square)
    return primary_choice(capitalised(loss_phrase(asking.setting(), strike.target, hexes)),
                          fmt::format("A {} cannot fall back", asking.setting().word("square")));
  return {.label = fmt::format("Fall back {}", hexes_phrase(hexes)),
          .detail = detail,
          .key = fmt::to_string(hexes),
          .primary = asking.answer == asking.question.options[0]};
}

Choice roll_choice(const Asking& asking) {
  if (asking.question.topic != Topic::Declare) return primary_choice("Roll");
  const Volley volley = asking.declared();
  if (asking.frame<CombatFrame>().caracole != CombatFrame::Caracole::None)
    return primary_choice(fmt::format("Caracole with {}", volley.dice() == 0 ? "no dice" : dice_phrase(volley.dice())));
  Choice choice = primary_choice(
      format_either(volley.parts[0].range == 1, "Attack with {}", "Fire with {}", dice_phrase(volley.dice())));
  if (fires_unloaded(asking.now, volley)) choice.warning = "They are unloaded";
  return choice;
}

Choice move_choice(const Asking& asking) {
  if (asking.question.topic == Topic::Flight) return primary_choice("He gets clear", "No enemy unit is in his way");
  if (asking.question.topic == Topic::Withdraw) return {.label = "Fall back", .key = "y"};
  return asking.frame<AdvanceFrame>().compelled ? primary_choice("Let them go")
                                                : Choice{.label = "Advance", .key = "y"};
}

Choice change_choice(const Asking& asking) {
  const PieceId unit = asking.answer.piece;
  const UnitType& type = asking.now.type(unit);
  const std::string verb = change_verb(asking.now, unit);
  const std::string detail = type.move_after_change > 0
                                 ? fmt::format("Then go up to {}", hexes_phrase(type.move_after_change))
                                 : fmt::format("Ends a move of up to {}", hexes_phrase(type.move_before_change));
  if (asking.on_map()) return {.label = capitalised(verb), .detail = detail, .key = "y"};
  return {.label = fmt::format("{} {}", asking.name(unit), verb), .detail = detail, .aside = true};
}

/// With the app's cards, so that a player sees at a glance that there is one worth a look.
std::string playable_names(const Asking& asking) {
  constexpr std::size_t kNamed = 2;
  if (asking.setting().options.real_cards) return {};
  std::vector<std::string> names;
  for (const Answer& option : asking.question.options) {
    const std::string name = card_name(asking.setting(), option.card);
    if (option.verb == Verb::Tactic && !std::ranges::contains(names, name)) names.push_back(name);
  }
  return names.size() <= kNamed ? listed(names, "or") : fmt::format("{} can be played now", names.size());
}

Choice card_button(const Asking& asking) {
  const Answer& answer = asking.answer;
  const Setting& setting = asking.setting();
  switch (answer.verb) {
    case Verb::Exchange:
      return {.label = "Exchange a card", .detail = "In place of your turn", .key = "x", .aside = true};
    case Verb::ShiftLeader:
      return {.label = "Shift a leader", .detail = "For a Tactician card; ends combat", .aside = true};
    case Verb::Give: {
      std::string what = "a card";
      if (answer.card == kUnknownCard)
        what = static_cast<Deck>(answer.value) == Deck::Command ? "a Command card" : "a Tactician card";
      return {.label = fmt::format("{} give {}", seat_name(setting, answer.giver), what),
              .detail = fmt::format("To {}", seat_name(setting, answer.taker))};
    }
    default:
      if (!shows_each_card(asking.question.topic))
        return {.label = "Tactician card", .detail = playable_names(asking), .key = "t", .aside = true};
      return {.label = fmt::format("Play {}", card_name(setting, answer.card)),
              .detail = setting.card(answer.card).text,
              .key = "p",
              .aside = setting.options.real_cards};
  }
}

Choice reload_choice(const Asking& asking) {
  const auto& options = asking.question.options;
  const Answer& answer = asking.answer;
  const auto earlier = [&](const Answer& option) {
    return option.verb == Verb::Reload && option.value != 0 && option.piece < answer.piece;
  };
  return {.label = answer.value != 0 ? "Reload" : "Stay unloaded",
          .row = static_cast<int>(std::ranges::count_if(options, earlier)),
          .current = waits_to_reload(asking.now, answer.piece) == (answer.value != 0)};
}

}  // namespace

Choice button_choice(const Asking& asking) {
  static const std::map<Verb, Choice> kFixed{
      {Verb::Announce, {.label = "Defender plays a card", .detail = "Before the dice", .key = "d", .aside = true}},
      {Verb::Reshuffle, {.label = "Reshuffle", .detail = "If all the players agree", .aside = true}},
      {Verb::Adjust, {.label = "Adjust positions", .detail = "Before the first card", .aside = true}},
      {Verb::OrderAll, {.label = "Order them all", .key = "a"}},
      {Verb::OneUnit, {.label = "Order any one unit", .detail = "It moves and fights as usual"}},
      {Verb::Caracole, {.label = "Caracole instead", .detail = "Pistols first, with 1 die", .key = "c"}},
      {Verb::Caught, {.label = "Yes", .detail = "Pick the unit", .key = "y"}},
      {Verb::CallOff, {.label = "Call off the attack"}},
      {Verb::PassThrough, {.label = "Through an enemy unit", .detail = "It rolls at him"}},
      {Verb::Trapped, {.label = "He has nowhere to go", .detail = "He is lost"}},
  };
  const Answer& answer = asking.answer;
  const Setting& setting = asking.setting();
  if (std::optional<Choice> special = special_choice(asking)) return *special;
  if (is_about_a_card(answer)) return card_button(asking);
  if (kFixed.contains(answer.verb)) return kFixed.at(answer.verb);
  switch (answer.verb) {
    case Verb::Roll: {
      const std::string count = fmt::to_string(int{answer.tally[asking.depth]});
      return {.label = count, .key = count, .number = true};
    }
    case Verb::Fight:
      return roll_choice(asking);
    case Verb::Hold:
      return {.label = fmt::format("We hold {}", objective_name(setting, answer.value))};
    case Verb::Vacate: {
      const auto* form = asking.now.state.find<ObjectivesFrame>();
      const auto objective =
          form == nullptr ? asking.now.piece(answer.piece).objective
                          : std::ranges::find(form->holders, answer.piece, &ObjectivesFrame::Holder::unit)->objective;
      return {.label = fmt::format("{} have left {}", asking.name(answer.piece), objective_name(setting, objective))};
    }
    case Verb::Section:
      return {.label = capitalised(section_phrase(answer.value)), .key = fmt::to_string(answer.value + 1)};
    case Verb::Move:
      return move_choice(asking);
    case Verb::Change:
      return change_choice(asking);
    case Verb::Reload:
      return reload_choice(asking);
    case Verb::Rein:
      return {.label = "Try to hold them",
              .detail = fmt::format("On {}; with a leader, {} too",
                                    asking.faces(asking.now.type(asking.frame<AdvanceFrame>().unit).arm, Symbol::Flag),
                                    asking.faces(Symbol::Sabres)),
              .key = "h"};
    case Verb::LeaveSquare:
      if (asking.on_map())
        return {
            .label = capitalised(asking.setting().word("leave_square")), .detail = "Its card comes back", .key = "y"};
      return {.label = fmt::format("{} {}", asking.name(answer.piece), asking.setting().word("leave_square")),
              .detail = "Takes an order; not next to enemy " + arms_that(setting.rules, Trait::Mounted)};
    case Verb::JoinGuns:
      return {.label = "Add guns",
              .detail = asking.now.is(asking.question.subject, Trait::Guns) ? "Grand battery" : "Combined arms"};
    case Verb::Stand:
      return primary_choice(setting.word("stand"));
    case Verb::Retire:
      return {
          .label = "Retire and reform",
          .detail = format_either(asking.on_map(), "Fall back {}; only {} faces hit",
                                  "Needs room for {}; only {} faces hit", hexes_phrase(setting.rules.switches.retire),
                                  asking.faces(asking.now.type(asking.question.subject).arm)),
          .key = "r"};
    case Verb::FormSquare:
      if (asking.now.type(asking.question.subject).mass)
        return {.label = "Form a mass",
                .detail = fmt::format("{} each, yours first; no card is tied up",
                                      dice_phrase(setting.rules.switches.square_dice)),
                .key = "s"};
      return {.label = capitalised(asking.setting().word("form_square")),
              .detail = format_either(asking.frame<CombatFrame>().caracole == CombatFrame::Caracole::None,
                                      "{} each, yours first; ties up a card",
                                      "{} each in a melee, yours first; ties up a card",
                                      dice_phrase(setting.rules.switches.square_dice)),
              .key = "s"};
    case Verb::IgnoreFlags:
      return flags_choice(asking);
    case Verb::LeaveField:
      return {.label = "He leaves the field",
              .detail = joined({"By his own baseline; no banner", gauntlet_detail(asking)}, ". ")};
    default:
      return done_choice(asking);
  }
}

}  // namespace adjutant::command_hex
