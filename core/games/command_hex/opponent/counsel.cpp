// The computer at a table: it picks the cards and meets attacks, and tells a person what to do with the figures.

#include "core/opponent/counsel.hpp"

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/opponent/staff.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

// The replies to each enquiry, in the order offered. The first enquiry's are the sections.
enum class Gap : std::uint8_t { Contact, Shot, Far };
enum class Balance : std::uint8_t { Stronger, Even, Weaker };

std::string flank(int section) {
  return section == Centre ? "in the centre" : fmt::format("on its {}", kSectionNames[section]);
}

class Adviser {
 public:
  Adviser(const Situation& now, const Question& question, const Consultation& consultation)
      : now_(now), setting_(now.setting), question_(question), consultation_(consultation) {}

  [[nodiscard]] Counsel counsel() const {
    static const Wording<Topic> kAdvice{
        {Topic::Advance, "Stay on an objective, unless the advance takes another."},
        {Topic::BonusAttack, "Attack again if a unit next to it has no more blocks than it has, and is not in cover."},
        {Topic::Flight, "Take him to the strongest friend within reach, past no enemy if he can."},
        {Topic::Withdraw, "Stay, unless the unit is down to its last block."},
    };
    if (question_.source != Source::Choice) return for_person("");
    switch (question_.topic) {
      case Topic::PlayCard:
        if (std::optional<Enquiry> enquiry = next_enquiry()) return {.enquiry = std::move(enquiry)};
        [[fallthrough]];
      case Topic::SecondCard:
      case Topic::Copy:
      case Topic::KeepCard:
        return choose_card();
      case Topic::React:
        return react();
      case Topic::Attacks:
        return for_person(plan());
      case Topic::Declare:
        return declare();
      case Topic::BattleBack:
      case Topic::BreakSquare:
        if (setting_.options.real_cards) return {};
        return best_by("It adds to the roll.",
                       [](const Answer& answer) { return answer.verb == Verb::Tactic ? 1 : 0; });
      case Topic::IgnoreFlags:
        return {.option = 0, .intention = "Holding the ground keeps the right to battle back."};
      case Topic::Rally:
        return best_by("The weakest unit is the nearest to giving up a banner.",
                       [&](const Answer& answer) { return -now_.piece(answer.piece).blocks; });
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
  [[nodiscard]] int reply(std::size_t enquiry, int usual) const {
    constexpr int kLastReply = 2;
    return enquiry < consultation_.replies.size() ? std::clamp(consultation_.replies[enquiry], 0, kLastReply) : usual;
  }
  [[nodiscard]] int section() const { return reply(0, Centre); }
  [[nodiscard]] Gap gap() const { return static_cast<Gap>(reply(1, static_cast<int>(Gap::Shot))); }
  [[nodiscard]] Balance balance() const { return static_cast<Balance>(reply(2, static_cast<int>(Balance::Even))); }

  [[nodiscard]] std::optional<Enquiry> next_enquiry() const {
    if (!consultation_.may_ask) return std::nullopt;
    const std::size_t asked = consultation_.replies.size();
    if (asked == 0) {
      return Enquiry{"where is its army nearest to the enemy?",
                     "The computer cannot see the table. Left and right are its own.",
                     {"On its left", "In the centre", "On its right"}};
    }
    if (asked == 1)
      return Enquiry{
          fmt::format("how near are they, {}?", flank(section())), "", {"Touching", "2 or 3 hexes apart", "Further"}};
    if (gap() == Gap::Far || consultation_.player == Player::Greedy) return std::nullopt;
    return Enquiry{"who has more blocks in that fight?", "", {"The computer", "About even", "Its enemy"}};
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

  [[nodiscard]] int count_troops(const Card& card) const {
    return now_.count_pieces([&](PieceId piece) {
      return setting_.seat(piece) == question_.seat && now_.piece(piece).in_play() &&
             card.troops.has(now_.type_id(piece));
    });
  }

  /// Roughly the orders that it gives where they matter.
  [[nodiscard]] double card_worth(const Card& card) const {
    constexpr double kElsewhere = 0.35;
    const int command = now_.state.command.hands[question_.seat].size();
    const auto in_section = [&](int index) {
      const int orders = card.sections[index] == Card::kCommand ? command : card.sections[index];
      return orders * (index == section() || consultation_.replies.empty() ? 1 : kElsewhere);
    };
    switch (card.effect) {
      case Effect::Sections:
        return in_section(Left) + in_section(Centre) + in_section(Right);
      case Effect::SharedSections:
      case Effect::TakeCommand:
        return card.sections[section()] != 0 ? 3 : 1;
      case Effect::Troops: {
        const bool suits = card.contact == Contact::Touching || card.combat == Combat::Melee ? gap() != Gap::Far
                           : card.combat == Combat::Fire                                     ? gap() == Gap::Shot
                           : card.combat == Combat::None                                     ? gap() == Gap::Far
                                                                                             : true;
        return std::min(count_troops(card), 3) * (suits ? 1 : kElsewhere);
      }
      case Effect::Rally:
        return now_.any_piece([&](PieceId unit) { return now_.is_active(unit) && now_.blocks_lost(unit) >= 2; }) ? 2.5
                                                                                                                 : 0.1;
      default:
        return card.is_reaction() ? 0.05 : 1.5;
    }
  }

  [[nodiscard]] double copy_worth() const {
    double best = 0;
    for (const CardId card : cards_to_copy(now_)) best = std::max(best, card_worth(setting_.card(card)));
    return best;
  }

  [[nodiscard]] Counsel choose_card() const {
    if (setting_.options.real_cards) return {};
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

  [[nodiscard]] Counsel declare() const {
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

  [[nodiscard]] std::string plan() const {
    const std::string weakest = spent_units(enemy_of(now_.active_side()));
    const std::string targets = weakest.empty() ? "the weakest enemy in reach."
                                                : fmt::format("{} if in reach, or else the weakest enemy.", weakest);
    if (is_hint()) return fmt::format("Fire before you melee, and send several units at {}", targets);
    if (now_.has_effect(now_.state.plays[0], Effect::Relocate) && now_.state.plays.size() == 1)
      return "Send back the enemy unit that is furthest forward.";
    const std::string orders =
        fmt::format("Order the units nearest to the enemy, {} if the card allows. ", flank(section()));
    if (consultation_.player == Player::Greedy)
      return fmt::format("{}Each goes for the nearest enemy, and attacks if it can.", orders);
    const auto goal = std::ranges::find(setting_.objectives, now_.active_side(), &Objective::side);
    const std::string objective =
        goal == setting_.objectives.end() ? "" : fmt::format(" Take {} if a unit can reach it.", goal->name);
    const std::string spent = spent_units(now_.active_side());
    const std::string care = spent.empty() ? "" : fmt::format(" Keep {} out of it.", spent);
    if (gap() == Gap::Far)
      return fmt::format("{}Advance side by side, into cover where there is some. Guns fire if they can.{}", orders,
                         objective);
    const std::array<fmt::format_string<const std::string&>, 3> kTactics{
        "Close in. Fire first, then melee {}", "Fire, and melee only with more blocks. Aim at {}",
        "Hold any cover, and fall back from the open. Fire at {}"};
    return orders + fmt::format(kTactics[static_cast<int>(balance())], targets) + objective + care;
  }

  Situation now_;
  const Setting& setting_;
  const Question& question_;
  const Consultation& consultation_;
};

}  // namespace

Counsel CommandHex::counsel(const Setting& setting, const View& view, const Question& question,
                            const Consultation& consultation) {
  return Adviser({setting, view.known}, question, consultation).counsel();
}

}  // namespace adjutant::command_hex
