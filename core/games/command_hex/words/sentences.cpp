#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

std::string harm_sentence(const Setting& setting, const Event& event) {
  static const Wording<Purpose> kCauses{
      {Purpose::BattleBack, "the battle back"},
      {Purpose::FirstStrike, "the first strike"},
      {Purpose::Countercharge, "the countercharge"},
      {Purpose::SquareFirst, "{square}"},
      {Purpose::Caracole, "the pistols"},
      {Purpose::CaracoleReply, "the reply"},
      {Purpose::Blast, "the blast"},
      {Purpose::Splinters, "the blast"},
  };
  const int flags = event.kind == Happening::Struck ? event.total : 0;
  const std::string name = piece_name(setting, event.piece);
  const std::string cause = fill(kCauses, event.purpose, "square"_a = setting.word("square_first"));
  if (event.amount == 0 && flags == 0)
    return format_either(cause.empty(), "{} are unharmed.", "{} are unharmed by {}.", name, cause);
  std::vector<std::string> harm;
  if (event.amount > 0) harm.push_back(loss_phrase(setting, event.piece, event.amount));
  if (flags > 0)
    harm.push_back(
        format_either(event.amount > 0 && harm[0].starts_with("take"), "{}", "take {}", counted(flags, "flag")));
  return format_either(cause.empty(), "{} {}.", "{} {} from {}.", name, listed(harm), cause);
}

std::string men(int blocks) {
  constexpr std::array kLosses{"nobody", "a few men", "many men"};
  return blocks >= 0 && blocks < std::ssize(kLosses) ? kLosses[blocks] : "a great many men";
}

std::string story_harm(const Setting& setting, const Event& event) {
  const std::string name = piece_name(setting, event.piece);
  const bool shaken = event.total > 0;
  return event.amount > 0 ? format_either(shaken, "{} lose {}, and are shaken.", "{} lose {}.", name, men(event.amount))
                          : format_either(shaken, "{} are not hurt, but they are shaken.", "{} are not hurt.", name);
}

/// A line that takes the usual one's place, if its condition is the first to hold.
struct Variant {
  Happening kind;
  bool holds;
  std::string_view line;
};

std::optional<std::string_view> variant_for(const Event& event, std::initializer_list<Variant> variants) {
  const auto* found =
      std::ranges::find_if(variants, [&](const Variant& each) { return each.kind == event.kind && each.holds; });
  return found == variants.end() ? std::nullopt : std::optional(found->line);
}

bool evades(const Setting& setting, const Event& event) {
  return event.card != kNone && event.card != kUnknownCard && setting.card(event.card).effect == Effect::Evade;
}

/// For the events whose other lines count blocks, flags or dice.
std::optional<std::string_view> story_line(const Setting& setting, const Event& event) {
  using enum Happening;
  const Purpose purpose = event.purpose;
  const std::initializer_list<Variant> variants{
      {TacticPlayed, evades(setting, event), "{seat} play {card} for {name}, who slip away unhurt."},
      {OrdersRolled, event.tally == Tally{}, "The card orders nobody."},
      {OrdersRolled, true, "The card orders {arms}."},
      {RallyRolled, event.tally == Tally{}, "Nobody comes back."},
      {RallyRolled, true, "The call goes out for lost men."},
      {Rallied, true, "{name} get a few men back."},
      {Reformed, true, "{name} get {men} back."},
      {Declared, purpose == Purpose::Caracole, "{name} fire their pistols at {other}!"},
      {Declared, event.amount == 1, "{name} charge at {other}!"},
      {Declared, true, "{name} fire at {other}!"},
      {SquareFormed, event.card == kNone, "{name} {form_square}."},
      {SquareFormed, true, "{name} {form_square}. One card is put aside."},
      {NoDice, true, "{name} cannot hurt {other}."},
      {Clashed, true, ""},
      {Struck, purpose == Purpose::FirstStrike || purpose == Purpose::SquareFirst, "{other} strike first! {harm}"},
      {Struck, purpose == Purpose::Attack || purpose == Purpose::Caracole, "{harm}"},
      {Struck, true, "{other} fight back! {harm}"},
      {Blasted, event.amount == 0, "{name} are not hurt by the blast."},
      {Blasted, true, "{name} lose {men} in the blast."},
      {Destroyed, event.piece != kNone && setting.roster[event.piece].no_banner,
       "{name} are beaten, and out of the battle."},
      {RaisingRolled, true, "Help comes for {seat} before the battle."},
      {FirstMoveRolled, true, ""},
      {Strengthened, true, "{name} get more men."},
      {IronWillSpent, true, "{name} will not give way."},
      {Backfired, true, "A rocket turns back on {name}, who lose {men}."},
      {Destroyed, true, "{name} are beaten, and out of the battle. {side} win a banner!"},
      {FlagsIgnored, true, "{name} take heart."},
      {Bounced, true, "{name} cannot break in, and turn away."},
      {Blocked, true, "{name} have nowhere to run, and lose {men}."},
      {SquareHeld, true, "{name} hold their ground, but lose {men}."},
  };
  return variant_for(event, variants);
}

std::string_view line_for(const Setting& setting, const Event& event) {
  if (const auto line = setting.options.story ? story_line(setting, event) : std::nullopt) return *line;
  using enum Happening;
  const bool real = setting.options.real_cards;
  const bool one = event.amount == 1;
  const bool pistols = event.purpose == Purpose::Caracole;
  const bool leader = event.piece != kNone && setting.is_leader(event.piece);
  const std::initializer_list<Variant> variants{
      {DrawAndKeepOne, one, "{seat}: draw {card}."},
      {Reshuffled, real, "Shuffle the {discards} into their deck."},
      {CardRecovered, real, "{seat}: take {card} from the Tactician discards."},
      {TacticPlayed, evades(setting, event), "{seat} play {card} for {name}, so no dice are rolled."},
      {TacticPlayed, event.piece == kNone, "{seat} play {card}."},
      {OrdersRolled, event.tally == Tally{}, "The dice order nobody."},
      {RallyRolled, event.tally == Tally{}, "The dice rally nobody."},
      {Rallied, event.piece != kNone && setting.takes_markers(event.piece),
       "{name} rally, and shed a casualty marker."},
      {Relocated, event.to == kNone, "{name} are sent back to their baseline, in the same section."},
      {Moved, leader, "{name} rides{to}."},
      {Placed, leader, "{name} rides{to}."},
      {Changed, one, "{name} mount."},
      {Declared, pistols, "{name} caracole against {other}."},
      {Declared, one, "{name} attack {other}."},
      {Reformed, event.amount == 0, "{name} fail to reform."},
      {SquareFormed, event.card == kNone, "{name} {form_square}. No card is tied to it."},
      {SquareFormed, real, "{name} {form_square}. Take a card at random from that hand, and lay it face down by them."},
      {Struck, pistols && event.total > 0, "{harm} It cannot be ignored, but waits for the melee that follows."},
      {Struck, pistols && event.amount > 0, "{harm} The horse charge home."},
      {Struck, pistols, "{harm} The caracole has failed."},
      {Blasted, event.total == 0, "{harm}"},
      {Blasted, event.purpose == Purpose::Blast, "{harm} It reaches every unit next to them that is not in cover."},
      {NoDice, pistols, "{name} have no dice against {other}. The caracole has failed."},
      {LeaderSurvived, event.other == kNone, "{name} is unhurt."},
      {Destroyed, event.piece != kNone && setting.roster[event.piece].no_banner,
       "{name} are destroyed. That gives no banner."},
      {CardForfeited, real, "{seat}: discard a card at random, and hold one fewer from now on."},
      {Stationed, event.total == 0, "{name} have left {award}."},
      {Raised, event.to == kNone, "{name} join the army. Put them on an empty hex beside one of its units."},
      {MayAdvance, event.total > 0 && one,
       "{name} are impetuous: into the empty hex, and one further towards the enemy's baseline, if they can."},
      {MayAdvance, event.total > 0, "{name} are impetuous, and must enter the empty hex."},
      {MayAdvance, one, "{name} may break through: into the empty hex, and one further if the ground allows."},
      {Reined, one, "{name} are held, and may do as you choose."},
      {CardCorrected, event.card == kNone, "Correction: {seat} put {former} back in its deck."},
      {CardCorrected, event.card == kUnknownCard, "Correction: {seat} change one card for another."},
  };
  return variant_for(event, variants).value_or(wording_of(setting, "log", happening_id(event.kind)));
}

}  // namespace

std::string sentence(const Setting& setting, const Event& event) {
  const bool tactician = event.deck == Deck::Tactician;
  const bool unseen = event.card == kUnknownCard || event.card == kNone;
  const std::string text = fmt::format(
      fmt::runtime(line_for(setting, event)), "seat"_a = seat_name(setting, event.seat),
      "taker"_a = seat_name(setting, event.taker),
      "side"_a = event.seat < 0 ? "Somebody" : setting.side_name(setting.seat_sides[event.seat]),
      "name"_a = piece_name(setting, event.piece), "other"_a = piece_name(setting, event.other),
      "card"_a = unseen && tactician ? "a Tactician card" : card_name(setting, event.card),
      "former"_a = card_name(setting, event.former), "discards"_a = tactician ? "Tactician discards" : "discards",
      "to"_a = event.to == kNone ? "" : " to " + place_name(setting, event.to),
      "arms"_a = arms_phrase(setting.rules, event.tally), "amount"_a = event.amount,
      "blocks"_a = counted(event.amount, "block"), "hits"_a = counted(event.amount, "hit"),
      "ignored"_a = counted(event.amount, "flag"), "hexes"_a = hexes_phrase(event.amount),
      "strength"_a = counted(event.total, "block"), "flags"_a = counted(event.total, "flag"),
      "lose"_a = loss_phrase(setting, event.piece, event.amount), "objective"_a = objective_name(setting, event.amount),
      "shift"_a = hexes_phrase(setting.rules.switches.leader_shift), "square"_a = setting.word("square"),
      "leave_square"_a = setting.word("leave_square"), "form_square"_a = setting.word("form_square"),
      "award"_a = award_name(setting, event.amount), "raising"_a = raising_phrase(setting, event.tally),
      "orders"_a = counted(event.amount, "order"), "sabres"_a = faces_phrase(setting, Symbol::Sabres),
      "tied"_a = capitalised(card_name(setting, event.card)), "men"_a = men(event.amount),
      "harm"_a = setting.options.story ? story_harm(setting, event) : harm_sentence(setting, event));
  // A card's name may end the sentence by itself, as Push! does.
  return event.card == kNone && event.former == kNone ? text : replaced(text, "!.", "!");
}

}  // namespace adjutant::command_hex
