// A robot who carries out the computer's orders at a table, to the letter, on a map that the computer cannot see.
#pragma once

#include "core/games/simulate.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test {

struct TableRecord {
  int games = 0;
  int won = 0;
  int orders = 0;
  int refused = 0;
  int most_asked = 0;  ///< In one turn.
};

/// The computer has each side in turn. Game n has the seed `seed` + n / 2.
TableRecord hex_table_record(const std::string& scenario, Player rival, int games, std::uint32_t seed);
TableRecord rulebook_table_record(const std::string& scenario, Player rival, int games, std::uint32_t seed);

/// `Hands` is what differs between games:
///   is_put_to_computer(question), is_ready(question) for attacks, is_heard(event), cell(state, unit),
///   by_hand(setting, question, notes), and move(battle, orders), which makes the orders' moves and gives the place of
///   one that cannot be obeyed, or kNone.
template <Game G, class Hands>
class TableRobot {
 public:
  using Order = TableNotes::Order;

  /// The true battle.
  struct Battle {
    const G::Setting* setting = nullptr;
    G::State state;
    G::Question question;
    std::vector<typename G::Event> events;

    bool give(const G::Answer& answer) {
      const bool allowed = question.allows(answer);
      if (allowed) G::apply(*setting, state, question, typename G::Answer(answer), &events);
      return allowed;
    }
  };

  static TableRecord record(const std::string& scenario, Player rival, int games, std::uint32_t seed) {
    const auto setting = setting_of<G>(built_in_scenario(scenario), {.mode = Mode::Map, .secret_hands = true});
    const std::optional<SceneMap> map = G::describe(*setting).map;
    TableRecord record;
    for (; record.games < games; ++record.games)
      TableRobot(*setting, *map, record, record.games % 2, seed + record.games / 2).play(rival);
    return record;
  }

 private:
  TableRobot(const G::Setting& setting, const SceneMap& map, TableRecord& record, int side, std::uint32_t seed)
      : battle_{&setting, G::initial_state(setting)}, map_(map), record_(record), side_(side), seed_(seed) {
    G::resume(setting, battle_.state, battle_.question, nullptr);
  }

  void play(Player rival) {
    constexpr int kMostTurns = 300;
    const std::vector players(kSides, rival);
    Contestants<G> rivals(*battle_.setting, players, 1, seed_);
    while (!battle_.state.over() && battle_.state.turn < kMostTurns) {
      const auto& question = battle_.question;
      if (question.by_chance()) {
        battle_.give(chance_answer<G>(question, seed_));
      } else if (battle_.setting->seat_sides[question.seat] != side_) {
        battle_.give(rivals.answer(battle_.state, question));
      } else if (!Hands::is_put_to_computer(question) || !obey()) {
        battle_.give(Hands::by_hand(*battle_.setting, question, notes_));
      }
    }
    record_.won += static_cast<int>(battle_.state.winner == side_);
  }

  /// It is shown the battle as a table would have it, with no places in it.
  Counsel consult(G::Question& asked) {
    const auto& setting = *battle_.setting;
    const int seat = battle_.question.seat;
    auto table = battle_.state;
    asked = battle_.question;
    auto events = battle_.events;
    correct<G>(setting, table, asked, {.fact = "step-down"}, &events);
    if (asked.seat != seat || asked.by_chance() || table.turn != battle_.state.turn) return {};
    Consultation<typename G::Event> consultation{
        {.generator = mind_generator(seed_, table.turn, seat, 0), .map = &map_, .notes = notes_ ? &*notes_ : nullptr}};
    for (const auto& event : events) {
      if (Hands::is_heard(event)) consultation.events.push_back(G::view(setting, event, seat));
    }
    return G::counsel(setting, G::view(setting, table, seat), asked, consultation);
  }

  void keep(TableNotes notes) {
    notes_ = std::move(notes);
    battle_.events.clear();
    record_.most_asked = std::max(record_.most_asked, notes_->asked);
  }

  void take_orders(const Counsel& counsel) {
    std::optional<Dispatch> dispatch;
    while (!dispatch) dispatch = counsel.drafting();
    if constexpr (requires { Hands::advance(battle_, *notes_, *notes_); }) {
      if (notes_ && Hands::advance(battle_, *notes_, dispatch->notes)) return keep(std::move(dispatch->notes));
    }
    // New orders for the same go follow those that were given, one of which they replace.
    const bool same_go = std::ranges::contains(dispatch->notes.orders, Order::Status::Replaced, &Order::status);
    if (!same_go) moved_ = 0;
    record_.orders += static_cast<int>(dispatch->notes.orders.size() - (same_go ? notes_->orders.size() : 0));
    keep(std::move(dispatch->notes));
  }

  void refuse(const Enquiry& enquiry, int order) {
    for (const Enquiry::Reply& reply : enquiry.replies) {
      if (reply.further) refuse(*reply.further, order);
      if (reply.refuses != order) continue;
      ++record_.refused;
      keep(reply.noted().notes);
    }
  }

  void say_where(const Enquiry& enquiry) {
    const auto truth = std::ranges::find(enquiry.replies, Hands::cell(battle_.state, enquiry.sought),
                                         [](const Enquiry::Reply& reply) { return reply.choice.cell; });
    keep((truth == enquiry.replies.end() ? enquiry.replies.front() : *truth).noted().notes);
  }

  /// False if it leaves the question to a person.
  bool obey() {
    typename G::Question asked;
    const Counsel counsel = consult(asked);
    if (counsel.option) return battle_.give(asked.options[*counsel.option]);
    if (counsel.drafting) take_orders(counsel);
    if (!counsel.enquiry) return static_cast<bool>(counsel.drafting);
    const Enquiry& enquiry = *counsel.enquiry;
    if (enquiry.sought != kNone) {
      say_where(enquiry);
    } else if (moved_ < std::ssize(notes_->orders) || (moved_ == 0 && !Hands::is_ready(battle_.question))) {
      make_moves(enquiry);
    } else if (!battle_.give(asked.options[enquiry.replies[0].option.value()])) {
      if (enquiry.replies[1].refuses == kNone) return false;
      refuse(enquiry, enquiry.replies[1].refuses);
    }
    return true;
  }

  /// As a player does, it measures everything before it touches a figure.
  void make_moves(const Enquiry& enquiry) {
    std::vector<Order> orders = notes_->orders;
    for (int place = 0; place < moved_; ++place) orders[place].status = Order::Status::Done;
    Battle tried = battle_;
    if (const int refused = Hands::move(tried, orders); refused != kNone) return refuse(enquiry, refused);
    battle_ = tried;
    moved_ = static_cast<int>(orders.size());
  }

  Battle battle_;
  const SceneMap& map_;
  TableRecord& record_;
  int side_;
  std::uint32_t seed_;
  std::optional<TableNotes> notes_;
  int moved_ = 0;  ///< Of the orders, those whose moves have been made.
};

/// Of the question's moves for a unit, the one to that cell, or else to one beside it. Null if there is none.
template <class Answer>
const Answer* move_near(const std::vector<Answer>& options, int unit, auto distance_from_order) {
  const Answer* best = nullptr;
  for (const Answer& option : options) {
    if (option.verb != decltype(option.verb)::Move || option.piece != unit || distance_from_order(option) > 1) continue;
    if (best == nullptr || distance_from_order(option) < distance_from_order(*best)) best = &option;
  }
  return best;
}

}  // namespace adjutant::test
