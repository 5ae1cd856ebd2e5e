// The computer at a table follows up a won melee as it would on its picture.

#include "core/games/command_hex/opponent/staff.hpp"
#include "core/games/command_hex/opponent/table.hpp"
#include "core/games/command_hex/play/step.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

class FollowUp {
 public:
  FollowUp(const Setting& setting, const State& view, const Question& question, const Consultation<Event>& consultation)
      : setting_(setting),
        view_(view),
        question_(question),
        consultation_(consultation),
        picture_(table_command(setting, view, question.seat, consultation).picture) {}

  [[nodiscard]] const Picture& picture() const { return picture_; }

  /// Where the unit ends: its own hex, if it stays.
  [[nodiscard]] Hex advance(AdvanceFrame frame) const {
    const Hex own(picture_.cell(frame.unit));
    frame.into = emptied();
    if (frame.into == kNone || setting_.board.distance(own, frame.into) != 1) return own;
    frame.ground = setting_.tiles[frame.into].ground;
    const Answer answer = on_picture(frame, Topic::Advance);
    return answer.verb == Verb::Move ? answer.hex : own;
  }

  [[nodiscard]] Counsel order_advance(PieceId unit, Hex to) const {
    Picture moved = picture_;
    moved.put(unit, to);
    const std::string name = capitalised(moved.survey.units[unit].name);
    const std::string words = to == picture_.cell(unit)
                                  ? fmt::format("{}, stay where you are.", name)
                                  : format_either(to == emptied(), "{}, take the ground.", "{}, break through to {}.",
                                                  name, place_name(setting_, to));
    const Dispatch dispatch{moved.notes, fmt::format("{}: orders. {}", moved.survey.side_name, words)};
    return {.drafting = [dispatch] { return dispatch; }};
  }

  [[nodiscard]] Counsel order_attack(const AdvanceFrame& frame) const {
    const Answer answer = on_picture(frame, Topic::BonusAttack);
    const int attack = option_of(question_, answer);
    const int done = option_of(question_, Answer{});
    if (answer.verb != Verb::Attack || attack == kNone) return {.option = done};
    const auto& units = picture_.survey.units;
    return {.enquiry =
                Enquiry{.question = fmt::format("{}, attack {}.", units[frame.unit].name, units[answer.target].name),
                        .help = "Only if they are now next to them.",
                        .replies = {{{.label = "Carry it out", .key = "Enter", .primary = true}, attack},
                                    {{.label = "It can't"}, done},
                                    {{.label = "Something else", .detail = "Enter it yourself", .aside = true}}},
                        .subject = frame.unit,
                        .object = answer.target}};
  }

 private:
  /// Where the last target stood as it was attacked.
  [[nodiscard]] Hex emptied() const {
    Consultation<Event> then = consultation_;
    while (!then.events.empty() && then.events.back().kind != Happening::Declared) then.events.pop_back();
    if (then.events.empty()) return kNone;
    State before = view_;
    Piece& target = before.pieces[then.events.back().other];
    target = {.blocks = std::max<std::int8_t>(target.blocks, 1)};
    return Hex(table_command(setting_, before, question_.seat, then).picture.cell(then.events.back().other));
  }

  [[nodiscard]] Answer on_picture(const AdvanceFrame& frame, Topic topic) const {
    State state = as_pictured(setting_, view_, picture_);
    if (state.find<AdvanceFrame>() != nullptr) state.frames.pop_back();
    state.frames.push_back(frame);
    Question asked;
    run(Step{setting_, state, asked, nullptr}, std::get<AdvanceFrame>(state.frames.back()));
    std::erase_if(asked.options,
                  [](const Answer& each) { return each.verb == Verb::Tactic || each.verb == Verb::Rein; });
    if (asked.topic != topic || asked.options.empty()) return {};
    Staff staff(setting_);
    Generator generator = consultation_.generator;
    return asked.options[option_as(consultation_.player, staff, state, asked, generator)];
  }

  const Setting& setting_;
  const State& view_;
  const Question& question_;
  const Consultation<Event>& consultation_;
  Picture picture_;
};

}  // namespace

std::optional<Counsel> follow_melee(const Setting& setting, const State& view, const Question& question,
                                    const Consultation<Event>& consultation) {
  const auto* frame = view.find<AdvanceFrame>();
  const auto latest = consultation.events | std::views::reverse;
  const auto chance = std::ranges::find_if(latest, [](const Event& event) {
    return event.kind == Happening::MayAdvance || event.kind == Happening::Declared ||
           event.kind == Happening::TurnBegan;
  });
  const bool may_advance =
      chance != latest.end() && chance->kind == Happening::MayAdvance && view.pieces[chance->piece].in_play();
  if (frame == nullptr && !may_advance) return std::nullopt;
  const FollowUp follow_up(setting, view, question, consultation);
  const Picture& picture = follow_up.picture();
  // Only the table can see what rash horse must do.
  if (picture.survey.map == nullptr || (frame != nullptr && frame->compelled)) return std::nullopt;
  if (question.topic == Topic::Advance) {
    const bool stays = follow_up.advance(*frame) == picture.cell(frame->unit);
    return Counsel{.option = option_of(question, stays ? Answer{} : Answer{.verb = Verb::Move, .piece = frame->unit})};
  }
  if (!may_advance) return follow_up.order_attack(*frame);
  const Hex to = follow_up.advance({.unit = chance->piece, .breakthrough = chance->amount == 1});
  if (frame != nullptr && to == picture.cell(chance->piece)) return Counsel{.option = option_of(question, Answer{})};
  return follow_up.order_advance(chance->piece, to);
}

}  // namespace adjutant::command_hex
