// The computer at a table: it picks the cards and meets attacks, and tells a person what to do with the figures.

#include "core/opponent/counsel.hpp"

#include "core/games/command_hex/field/battlefield.hpp"
#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/opponent/staff.hpp"
#include "core/games/command_hex/opponent/table.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

class Adviser {
 public:
  Adviser(const Situation& now, const Question& question, const Consultation<Event>& consultation)
      : now_(now), setting_(now.setting), question_(question), consultation_(consultation) {}

  [[nodiscard]] Counsel counsel() const {
    static const Wording<Topic> kAdvice{
        {Topic::Advance, "Advance only on to an objective, and never off one."},
        {Topic::BonusAttack, "Attack again if a unit next to it has no more blocks than it has, and is not in cover."},
        {Topic::Flight, "Take him to the strongest friend within reach, past no enemy if he can."},
        {Topic::Withdraw, "Stay, unless the unit is down to its last block."},
    };
    if (question_.source != Source::Choice) return for_person(way_back());
    const bool follows_melee =
        std::ranges::contains(std::array{Topic::Advance, Topic::BonusAttack, Topic::Attacks}, question_.topic);
    if (follows_melee && !is_hint()) {
      if (std::optional<Counsel> order = follow_melee(setting_, now_.state, question_, consultation_)) {
        order->withheld = for_person("").withheld;
        return *order;
      }
    }
    switch (question_.topic) {
      case Topic::PlayCard:
        if (std::optional<Counsel> enquiry = is_hint() ? std::nullopt : command().enquire()) return *enquiry;
        [[fallthrough]];
      case Topic::SecondCard:
      case Topic::Copy:
      case Topic::KeepCard:
      case Topic::Pledge:
        return choose_card();
      case Topic::React:
        return react();
      case Topic::Attacks:
        return is_hint() ? for_person(advice()) : give_orders();
      case Topic::Declare:
        return declare();
      case Topic::BattleBack:
      case Topic::BreakSquare:
        if (setting_.options.real_cards) return {};
        return best_by("It adds to the roll.",
                       [](const Answer& answer) { return answer.verb == Verb::Tactic ? 1 : 0; });
      case Topic::IgnoreFlags:
        if (const int firm =
                option_of(question_, Answer{.verb = Verb::IronWill, .value = now_.state.find<StrikeFrame>()->flags});
            firm != kNone)
          return {.option = firm, .intention = "Iron Will keeps the ground, and the right to battle back."};
        return {.option = 0, .intention = "Holding the ground keeps the right to battle back."};
      case Topic::Rally:
        return best_by("The weakest unit is the nearest to giving up a banner.",
                       [&](const Answer& answer) { return -now_.piece(answer.piece).blocks; });
      case Topic::Raising:
      case Topic::Scout:
      case Topic::Guerrillas:
        return best_by("It should gain the most.", [&](const Answer& answer) { return special_worth(now_, answer); });
      case Topic::Conference:
      case Topic::Swap:
      case Topic::CardUse:
        return {.option = 0};
      default:
        return for_person(fill(kAdvice, question_.topic));
    }
  }

 private:
  [[nodiscard]] bool is_hint() const { return consultation_.player == Player::Person; }
  [[nodiscard]] TableCommand command() const {
    return table_command(setting_, now_.state, question_.seat, consultation_);
  }

  template <class Worth>
  [[nodiscard]] Counsel best_by(std::string reason, Worth worth) const {
    const auto best = std::ranges::max_element(question_.options, {}, worth);
    return {.option = static_cast<int>(best - question_.options.begin()),
            .intention = is_hint() ? std::move(reason) : ""};
  }

  /// The person must not see its Tactician cards, but for one that it means to play.
  [[nodiscard]] Counsel for_person(std::string intention, int shown = kNone) const {
    Counsel counsel{.intention = std::move(intention)};
    for (int option = 0; option < std::ssize(question_.options); ++option) {
      const Verb verb = question_.options[option].verb;
      if (option != shown && (verb == Verb::Tactic || verb == Verb::ShiftLeader)) counsel.withheld.push_back(option);
    }
    return counsel;
  }

  /// For a unit of its own that must fall back; otherwise empty.
  [[nodiscard]] std::string way_back() const {
    const Fact& fact = question_.options.front().fact;
    if (is_hint() || question_.topic != Topic::Fact || fact.kind != Fact::Kind::RetreatRoom) return "";
    Picture picture = command().picture;
    if (picture.survey.map == nullptr) return "";
    picture.fell_back(fact.piece, fact.hexes);
    return fmt::format("Fall back to {}, or as near to it as the way allows.",
                       place_name(setting_, Hex(picture.cell(fact.piece))));
  }

  [[nodiscard]] int count_troops(const Card& card) const {
    return now_.count_pieces([&](PieceId piece) {
      return setting_.seat(piece) == question_.seat && now_.piece(piece).in_play() &&
             card.troops.has(now_.type_id(piece));
    });
  }

  /// Roughly the orders that it gives, with no idea of where anybody is.
  [[nodiscard]] double card_worth(const Card& card) const {
    const int command = now_.state.command.hands[question_.seat].size();
    const auto in_section = [&](int index) {
      return card.sections[index] == Card::kCommand ? command : card.sections[index];
    };
    switch (card.effect) {
      case Effect::Sections:
        return in_section(Left) + in_section(Centre) + in_section(Right);
      case Effect::SharedSections:
      case Effect::TakeCommand:
        return 2;
      case Effect::Troops:
        return std::min(count_troops(card), 3);
      case Effect::Rally:
        return now_.any_piece([&](PieceId unit) { return now_.is_active(unit) && now_.blocks_lost(unit) >= 2; }) ? 2.5
                                                                                                                 : 0.1;
      default:
        return card.is_reaction() ? 0.05 : 1.5;
    }
  }

  /// The one that the colonel would play if the field were as it is pictured.
  [[nodiscard]] std::optional<int> card_by_picture() const {
    if (is_hint() || question_.topic == Topic::Pledge) return std::nullopt;
    const TableCommand table = command();
    if (table.picture.survey.map == nullptr) return std::nullopt;
    State pictured = as_pictured(setting_, now_.state, table.picture);
    Question asked;
    CommandHex::resume(setting_, pictured, asked, nullptr);
    std::erase_if(asked.options,
                  [&](const Answer& option) { return option.verb == Verb::Tactic || !question_.allows(option); });
    asked.for_people = 0;
    if (asked.topic != question_.topic || asked.options.empty()) return std::nullopt;
    Staff staff(setting_);
    Generator generator = consultation_.generator;
    return option_of(question_, asked.options[option_as(consultation_.player, staff, pictured, asked, generator)]);
  }

  [[nodiscard]] double copy_worth() const {
    double best = 0;
    for (const CardId card : cards_to_copy(now_)) best = std::max(best, card_worth(setting_.card(card)));
    return best;
  }

  [[nodiscard]] Counsel choose_card() const {
    if (setting_.options.real_cards) return {};
    if (const std::optional<int> option = card_by_picture()) return {.option = option};
    return best_by(
        "It gives the most orders. Only you can see whether they are where you need them.", [&](const Answer& answer) {
          if (answer.verb == Verb::Card) {
            const Card& card = setting_.card(answer.card);
            return card.effect == Effect::Copy ? copy_worth() : card_worth(card);
          }
          const bool reforms = answer.verb == Verb::Tactic && setting_.card(answer.card).effect == Effect::Reform;
          // Whether a leader is near enough is more than it knows.
          return reforms && setting_.card(answer.card).leader == Leading::Any ? 100.0
                                                                              : (answer.verb == Verb::Done ? 0 : -1);
        });
  }

  [[nodiscard]] Counsel react() const {
    if (consultation_.player == Player::Greedy) return {.option = 0};
    const bool weak = now_.piece(question_.subject).blocks < now_.piece(question_.object).blocks;
    Counsel counsel = best_by("That should blunt the attack most.", [&](const Answer& answer) {
      if (answer.verb != Verb::Tactic)
        return answer.verb == Verb::FormSquare ? 2 : (answer.verb == Verb::Stand ? 0 : -1);
      const Card& card = setting_.card(answer.card);
      if (setting_.options.real_cards || card.leader != Leading::Any) return -1;
      return card.effect == Effect::HastySquare ? 3 : (card.effect == Effect::Evade && !weak ? -1 : 1);
    });
    if (counsel.option != 0) return counsel;
    if (weak && question_.allows({.verb = Verb::Retire}))
      return for_person("Retire if there is room, and otherwise stand.");
    return {.option = 0, .intention = is_hint() ? "Standing keeps the ground, and the battle back." : ""};
  }

  /// The next row of the form that its picture can fill in.
  [[nodiscard]] std::optional<int> fact_by_picture() const {
    if (is_hint()) return std::nullopt;
    const TableCommand table = command();
    const auto is_ordered = [&](const TableNotes::Order& order) {
      return order.unit == question_.subject && order.target == question_.object;
    };
    if (table.picture.survey.map == nullptr || std::ranges::none_of(table.picture.notes.orders, is_ordered))
      return std::nullopt;
    State pictured = as_pictured(setting_, now_.state, table.picture);
    pictured.pieces[question_.subject].turn.moved = table.picture.notes.guesses[question_.subject].moved > 0 ? 1 : 0;
    for (int place = 0; const Answer& option : question_.options) {
      if (option.verb == Verb::Tell && option.fact.kind <= Fact::Kind::Moved &&
          !now_.state.facts.value_of(option.fact) && option.value == measure({setting_, pictured}, option.fact) &&
          !CommandHex::choice(setting_, {now_.state}, question_, option, 0).current)
        return place;
      ++place;
    }
    return std::nullopt;
  }

  [[nodiscard]] Counsel declare() const {
    if (const std::optional<int> fact = fact_by_picture()) return {.option = fact};
    const auto card = std::ranges::find(question_.options, Verb::Tactic, &Answer::verb);
    if (card == question_.options.end() || setting_.options.real_cards || consultation_.player == Player::Greedy)
      return for_person("");
    const bool needs_leader = setting_.card(card->card).leader != Leading::Any;
    return for_person(format_either(needs_leader, "Play {}, if it has the leader for it.", "Play {}.",
                                    card_name(setting_, card->card)),
                      static_cast<int>(card - question_.options.begin()));
  }

  /// "24e Ligne and 5e Chasseurs"; empty if the side has none down to its last block.
  [[nodiscard]] std::string spent_units(int side) const {
    constexpr std::size_t kMostNamed = 3;
    std::vector<std::string> names;
    for (const PieceId unit : now_.state.piece_ids()) {
      const bool ours = side == now_.active_side();
      if (setting_.side(unit) != side || (ours && !now_.is_active(unit)) || setting_.roster[unit].strength == 1)
        continue;
      if (now_.piece(unit).blocks == 1 && names.size() < kMostNamed) names.push_back(piece_name(setting_, unit));
    }
    return listed(names, side == now_.active_side() ? "and" : "or");
  }

  [[nodiscard]] std::string advice() const {
    const std::string weakest = spent_units(enemy_of(now_.active_side()));
    return format_either(
        weakest.empty(), "Fire before you melee, and send several units at the weakest enemy in reach.",
        "Fire before you melee, and send several units at {} if in reach, or else the weakest enemy.", weakest);
  }

  [[nodiscard]] Counsel give_orders() const {
    const TableCommand table = command();
    if (now_.state.plays.size() == 1 && now_.has_effect(now_.state.plays[0], Effect::Relocate))
      return for_person(fmt::format("Send back {}.", foremost_enemy(table.picture)));
    Drill drill = drill_for(setting_, now_.state, question_, consultation_);
    drill.deed = [picture = table.picture, &awards = setting_.awards](const TableNotes::Order& order) -> std::string {
      if (order.action >= kExitAction)
        return fmt::format("leave the field by {}", awards[order.action - kExitAction].name);
      if (order.target == kNone)
        return order.action == static_cast<int>(Verb::Change) ? "mount or dismount" : "come out of square";
      const bool far =
          picture.survey.map != nullptr && picture.survey.apart(order.to == kNone ? picture.cell(order.unit) : order.to,
                                                                picture.cell(order.target)) > 1.1;
      return format_either(far, "fire on {}", "attack {}", picture.survey.units[order.target].name);
    };
    Counsel counsel = table.lead(drill);
    counsel.withheld = for_person("").withheld;
    return counsel;
  }

  static std::string foremost_enemy(const Picture& picture) {
    const Survey& survey = picture.survey;
    const int own = index_where(survey.units, [](const Survey::Unit& unit) { return unit.own; });
    const int foe = survey.map == nullptr ? kNone : picture.nearest_foe(survey.side, survey.units[own].start);
    return foe == kNone ? "the enemy unit that is furthest forward" : survey.units[foe].name;
  }

  Situation now_;
  const Setting& setting_;
  const Question& question_;
  const Consultation<Event>& consultation_;
};

}  // namespace

Counsel CommandHex::counsel(const Setting& setting, const View& view, const Question& question,
                            const Consultation<Event>& consultation) {
  return Adviser({setting, view.known}, question, consultation).counsel();
}

}  // namespace adjutant::command_hex
