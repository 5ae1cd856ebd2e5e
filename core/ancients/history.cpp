// What a battle leaves for the assessor. A stand's place in the muster is its id.

#include "core/ancients/game.hpp"
#include "core/ancients/words/phrases.hpp"
#include "core/ancients/words/telling.hpp"

namespace adjutant::ancients {
namespace {

/// Reads a battle's events in order.
class Annalist {
 public:
  explicit Annalist(const Setting& setting) : setting_(setting) { beaten_by_.fill(kNone); }

  std::vector<Deed> deeds;

  void read(const Event& event) {
    turn_ = event.turn;
    const std::string army = fmt::format("The {}", setting_.side_name(event.side));
    switch (event.kind) {
      case Happening::Fought:
        return fight(event);
      case Happening::Rallied:
        barred_[event.side] = false;
        return add(Deed::Kind::Rallied, event.stand);
      case Happening::Returned:
        beaten_by_[event.stand] = kNone;
        return;
      case Happening::Arrived:
        return add(Deed::Kind::Arrived, event.stand);
      case Happening::CampEntered:
        holders_[event.side] = event.stand;
        return camp(Deed::Kind::Gained, event.stand);
      case Happening::CampLeft:
        holders_[event.side] = event.stand;
        return leave_camp(event.stand);
      case Happening::NoRallyForCamp:
      case Happening::NoRallyForGeneral:
        // Told once, however many bounds it lasts.
        if (std::exchange(barred_[event.side], true)) return;
        return occur(event.side, format_either(event.kind == Happening::NoRallyForCamp,
                                               "{} could not rally, with the enemy in their camp.",
                                               "{} could not rally, with their general off the field.", army));
      case Happening::Challenged:
        return occur(event.side,
                     fmt::format("{} pressed home a challenge, staking {}.", army, counted(event.count, "marker")));
      case Happening::TryFailed:
        return occur(event.side, fmt::format("{} stood firm.", capitalised(owned_by(setting_, enemy_of(event.side),
                                                                                    type_name(setting_, event.type)))));
      case Happening::Destroyed:
        return destroy(event, beaten_by_[event.stand]);
      case Happening::LostOutright:
        return destroy(event, kNone);
      case Happening::PlaceSet:
        return replace(event);
      case Happening::WeatherChanged:
      case Happening::WeatherSet:
        return occur(kNone, setting_.rules.weather(event.weather).story);
      default:
        return;
    }
  }

 private:
  void add(Deed::Kind kind, StandId stand, int other = kNone, int cell = kNone) {
    deeds.push_back({kind, turn_, setting_.side(stand), stand, other, kind == Deed::Kind::Lost ? 1 : 0, cell});
  }

  void occur(int side, std::string text) {
    if (!text.empty()) deeds.push_back({.turn = turn_, .side = side, .text = std::move(text)});
  }

  void camp(Deed::Kind kind, StandId stand) {
    add(kind, stand);
    deeds.back().text = owned_by(setting_, enemy_of(setting_.side(stand)), "camp");
  }

  void leave_camp(StandId stand) {
    StandId& holder = holders_[setting_.side(stand)];
    if (holder != stand) return;
    holder = kNone;
    camp(Deed::Kind::GaveUp, stand);
  }

  /// Casualties are markers and not strength, so a combat loses nobody.
  void fight(const Event& event) {
    const auto& parties = event.combat.parties;
    const bool won = victor(setting_, event.combat) == Combat::kAttacker;
    const StandId loser = parties[won ? Combat::kDefender : Combat::kAttacker].stand;
    beaten_by_[loser] = parties[won ? Combat::kAttacker : Combat::kDefender].stand;
    add(Deed::Kind::Charged, parties[Combat::kAttacker].stand, parties[Combat::kDefender].stand, event.to);
    add(Deed::Kind::FellBack, loser, beaten_by_[loser], won ? event.to : event.from);
    leave_camp(loser);
  }

  void destroy(const Event& event, StandId by) {
    add(Deed::Kind::Lost, event.stand, by, event.from);
    add(Deed::Kind::Destroyed, event.stand, by, event.from);
    leave_camp(event.stand);
  }

  /// A stand that the players bring back was never lost.
  void replace(const Event& event) {
    if (event.status == Status::OnField) beaten_by_[event.stand] = kNone;
    std::erase_if(deeds, [&](const Deed& deed) {
      return deed.unit == event.stand && (deed.kind == Deed::Kind::Lost || deed.kind == Deed::Kind::Destroyed);
    });
  }

  const Setting& setting_;
  int turn_ = 0;
  /// Who drove each off the field, and so has the credit if it is destroyed before it returns.
  std::array<StandId, kMaxStands> beaten_by_{};
  std::array<StandId, kSides> holders_{kNone, kNone};  ///< Each side's stand in the enemy's camp.
  std::array<bool, kSides> barred_{};                  ///< From rallying.
};

}  // namespace

Measures Ancients::measures(const Setting& setting) {
  const Noun stand{"stand", "stands"};
  return {.strength = stand,
          .points = {stand, stand},
          .turn = {fmt::to_string(bound_word(setting)), fmt::format("{}s", bound_word(setting))},
          .stragglers = setting.rules.background.stragglers,
          .stragglers_if_beaten = setting.rules.background.stragglers_if_beaten};
}

std::vector<Muster> Ancients::muster(const Setting& setting, const State& state) {
  std::vector<Muster> roll;
  for (int id = 0; const Member& member : setting.members) {
    roll.push_back({.name = member.name,
                    .type = setting.type(id).name,
                    .seat = member.side,
                    .side = member.side,
                    .leader = setting.type(id).general,
                    .late = member.arrives > 0,
                    .started = 1,
                    .left = state.stands[id].status == Status::Destroyed ? 0 : 1});
    ++id;
  }
  return roll;
}

Standing Ancients::standing(const Setting& setting, const State& state) { return standing_of(setting, state); }

std::vector<Deed> Ancients::deeds(const Setting& setting, std::span<const Event> events) {
  Annalist annalist(setting);
  for (const Event& event : events) annalist.read(event);
  return std::move(annalist.deeds);
}

Worth Ancients::worth(const Question& question, const Answer& answer) {
  switch (question.topic) {
    case Stage::Pips:
      return {"pips", answer.value};
    case Stage::Casualties:
      return {"casualties inflicted", answer.value};
    case Stage::Clash:
      return {"points on the d10s", answer.value};
    case Stage::Rally:
      return {"rallies", answer.value};
    case Stage::Tries:
      return {"successful tries", answer.value};
    default:
      return {};
  }
}

}  // namespace adjutant::ancients
