// The menus of corrections. Whether each can be made is for corrections/ to say.

#include "core/napoleonic/corrections/corrections.hpp"
#include "core/napoleonic/game.hpp"
#include "core/napoleonic/words/phrases.hpp"
#include "core/napoleonic/words/sentences.hpp"

namespace adjutant::napoleonic {
namespace {

class Menus {
 public:
  Menus(const Situation& now, const Question& question, CorrectionMenu& menu)
      : now_(now), setting_(now.setting), question_(question), menu_(menu) {}

  void first() {
    if (question_.source == Source::Dice) offer_dice_thrown();
    menu_.offer_die_more_or_less(may({.value = 1, .kind = Correction::Kind::Dice}),
                                 may({.value = -1, .kind = Correction::Kind::Dice}));
    for (int side = 0; side < kSides; ++side) {
      menu_.open({.label = fmt::format("Score: {}", setting_.scenario.sides[side].name),
                  .detail = counted(now_.score(side), "banner")},
                 {.kind = Correction::Kind::Score, .seat = setting_.first_seat_of(side)});
    }
    for (int seat = 0; seat < setting_.seats(); ++seat)
      menu_.open({.label = fmt::format("Cards: {}", seat_name(setting_, seat))},
                 {.kind = Correction::Kind::Card, .seat = seat});
    for (const int play : now_.state.play_ids()) {
      if (const auto subject = played_card_subject(now_, play))
        menu_.open({.label = "Wrong card played", .detail = card_name(setting_, now_.state.plays[play].played)},
                   *subject);
    }
    if (may({.kind = Correction::Kind::Skip}))
      menu_.offer_skip(std::string(skipped_phrase(now_.state.frames.back().index())));
    if (may({.value = 1, .kind = Correction::Kind::CatchUp})) menu_.open_catch_up();
    if (may({.kind = Correction::Kind::StepDown})) menu_.offer_step_down();
    setting_.rules.background.offer_weathers(setting_.rules.switches.background, now_.state.weather, menu_);
  }

  void piece(PieceId id) {
    const int blocks = now_.piece(id).blocks;
    const bool leader = setting_.is_leader(id);
    if (blocks > 0) menu_.offer_loss(id, leader ? "He falls" : capitalised(loss_phrase(setting_, id, 1)));
    if (blocks > 1)
      menu_.offer({.label = "Lose them all", .detail = "With no combat"}, {id, blocks, Correction::Kind::Loss});
    for (std::size_t trait = 1; trait < kTraitNames.size(); ++trait) offer_trait(id, static_cast<Trait>(trait));
    if (!now_.state.on_map || blocks == 0) return;
    menu_.prompt.help = "For a wrong position, tap the right hex.";
    for (const Hex hex : ids<Hex>(setting_.board.size())) {
      offer_if_possible({.kind = Choice::Kind::Cell, .label = capitalised(place_name(setting_, hex)), .cell = hex},
                        {id, hex, Correction::Kind::Position});
    }
  }

  void score(int seat) {
    const int side = setting_.seat_sides[seat];
    const Scenario::Side& army = setting_.scenario.sides[side];
    menu_.prompt.question = fmt::format("How many banners do {} have?", army.name);
    menu_.prompt.help = "If a unit was lost, correct that instead, and the score will follow.";
    menu_.offer_numbers("Banners", 0, std::max(army.banners, now_.score(side)), now_.score(side),
                        {.kind = Correction::Kind::Score, .seat = seat});
  }

  void hand(int seat) {
    menu_.prompt.question = fmt::format("What cards do {} hold?", seat_name(setting_, seat));
    if (!setting_.options.real_cards) {
      menu_.prompt.help = std::string(setting_.options.secret_hands
                                          ? "A higher number draws from the deck. To change or drop a card, pick it "
                                            "while its owner holds the device."
                                          : "A higher number draws from the deck. To change or drop a card, pick it.");
    }
    for (const Deck deck : {Deck::Command, Deck::Tactician}) {
      const Pile& held = now_.state.cards(deck).hands[seat];
      const auto [fewest, most] = hand_limits(now_, seat, deck);
      if (setting_.rules.deck_size(deck) == 0) continue;
      menu_.offer_numbers(
          deck == Deck::Command ? "Command cards" : "Tactician cards", fewest, most, held.size(),
          {.kind = Correction::Kind::State, .seat = seat, .name = std::string(kDeckNames[static_cast<int>(deck)])});
      for (const CardId card : ids<CardId>(setting_.rules.cards.size())) {
        if (held[card] == 0) continue;
        menu_.open(choice_of(setting_.card(card)),
                   {.kind = Correction::Kind::Card, .seat = seat, .name = setting_.card(card).id});
      }
    }
  }

  void card(Correction correction) {
    const auto wrong = static_cast<CardId>(index_of(setting_.rules.cards, correction.name));
    menu_.prompt.question = fmt::format("Which card should it be, in place of {}?", card_name(setting_, wrong));
    if (correction.value != 0) menu_.prompt.help = "Moves and attacks already made will stand.";
    correction.other.clear();
    offer_if_possible({.label = "None: drop it", .detail = "It goes back in its deck"}, correction);
    for (const Card& right : setting_.rules.cards) {
      correction.other = right.id;
      offer_if_possible(choice_of(right), correction);
    }
  }

  void catch_up() {
    std::vector<std::string> turns;
    for (int ended = 1; may({.value = ended, .kind = Correction::Kind::CatchUp}); ++ended) {
      turns.push_back(fmt::format("Turn {}: {}", now_.state.turn + ended,
                                  seat_name(setting_, (now_.state.seat + ended) % setting_.seats())));
    }
    menu_.offer_catch_up(turns);
  }

 private:
  static Choice choice_of(const Card& card) {
    return {.kind = Choice::Kind::Card, .label = card.name, .card = scene_card(card)};
  }

  [[nodiscard]] bool may(const Correction& correction) const { return may_correct(now_, question_, correction); }

  void offer_if_possible(Choice choice, const Correction& correction) {
    if (may(correction)) menu_.offer(std::move(choice), correction);
  }

  int add_row(std::string label) {
    menu_.prompt.rows.push_back({.label = std::move(label)});
    return static_cast<int>(menu_.prompt.rows.size()) - 1;
  }

  /// Real dice that are already on the table, however many.
  void offer_dice_thrown() {
    constexpr int kMostOut = 4;
    const int row = add_row("Dice thrown");
    for (int more = -kMostOut; more <= kMostOut; ++more) {
      const Correction correction{.value = more, .kind = Correction::Kind::Dice};
      if (more != 0 && !may(correction)) continue;
      menu_.offer({.label = dice_phrase(question_.dice.dice + more), .row = row, .current = more == 0}, correction);
    }
  }

  void offer_trait(PieceId id, Trait trait) {
    static constexpr std::array kLabels{"",          "Formation", "Muskets", "Horses",
                                        "This turn", "Objective", "Leader",  "Fate"};
    static_assert(kLabels.size() == kTraitNames.size());
    const Battlefield::Values values = trait_values(now_, id, trait);
    if (values.size() < 2) return;
    const int row = add_row(kLabels[static_cast<int>(trait)]);
    for (const int value : values) {
      menu_.offer({.label = capitalised(trait_phrase(setting_, trait, value)),
                   .row = row,
                   .current = value == trait_value(now_, id, trait)},
                  {.piece = id,
                   .value = value,
                   .kind = Correction::Kind::State,
                   .name = std::string(kTraitNames[static_cast<int>(trait)])});
    }
  }

  Situation now_;
  const Setting& setting_;
  const Question& question_;
  CorrectionMenu& menu_;
};

}  // namespace

void Napoleonic::corrections(const Setting& setting, const View& view, const Question& question,
                             const Correction* subject, CorrectionMenu& menu) {
  Menus menus({setting, view.known}, question, menu);
  if (subject == nullptr) return menus.first();
  if (subject->kind == Correction::Kind::CatchUp) return menus.catch_up();
  if (subject->kind == Correction::Kind::Strength && subject->piece >= 0 && subject->piece < view.known.pieces.size())
    return menus.piece(static_cast<PieceId>(subject->piece));
  if (subject->seat >= 0 && subject->seat < setting.seats()) {
    if (subject->kind == Correction::Kind::Score) return menus.score(subject->seat);
    if (subject->kind == Correction::Kind::Card)
      return subject->name.empty() ? menus.hand(subject->seat) : menus.card(*subject);
  }
  throw InputError("That is nothing that can be corrected.");
}

}  // namespace adjutant::napoleonic
