// Checking and compiling the steps of a procedure.

#include "core/games/rulebook/language/linker.hpp"

namespace adjutant::rulebook {

namespace {

/// The procedure's terms are those from `first` on.
std::vector<int> only_tests_of(const Rules& rules, const Step& step, int place, int first) {
  constexpr std::size_t kMostTests = 32;
  if (step.die == kNone || step.callee != kNone) return {};
  const Op tested = step.counts ? Op::Detail : Op::Result;
  const auto is_use = [&](const Term& term) {
    return (term.op == Op::Detail || term.op == tested) && term.index == place;
  };
  std::vector<int> tests;
  std::size_t uses = 0;
  for (int at = first; at < std::ssize(rules.program.terms); ++at) {
    const Term& term = rules.term(at);
    uses += static_cast<std::size_t>(is_use(term));
    if (term.op < Op::Equal || term.op > Op::AtLeast) continue;
    const Term& left = rules.term(term.operands[0]);
    if (left.op == tested && left.index == place && rules.term(term.operands[1]).op == Op::Constant)
      tests.push_back(at);
  }
  return tests.size() == uses && uses <= kMostTests ? tests : std::vector<int>{};
}

}  // namespace

void Linker::link_steps(Procedure& procedure, Context context, bool inline_step) {
  const auto first_term = static_cast<int>(rules_.program.terms.size());
  procedure.order = in_order(procedure.steps, "steps");
  procedure.reads = {};
  procedure.rolls = procedure.moves_units = false;
  context.procedure = &procedure;
  for (std::size_t at_step = 0; at_step < procedure.order.size(); ++at_step) {
    const int place = procedure.order[at_step];
    Step& step = procedure.steps[place];
    step.next = at_step + 1 < procedure.order.size() ? procedure.order[at_step + 1] : kNone;
    at(inline_step ? NodePath{} : NodePath{"steps", step.id}, [&] { link_step(step, place, context); });
    if (step.has_own_value() || !step.run.empty()) context.steps |= bit<std::uint64_t>(place);
    procedure.reads |= step.reads;
    procedure.moves_units = procedure.moves_units || (step.move && step.way == Step::Way::Chosen);
    procedure.rolls = procedure.rolls || !step.roll.empty() || !step.draw.empty();
  }
  const Reads at_end = formula("gives", procedure.gives, context);
  procedure.reads |= at_end;
  Reads later = at_end;
  for (const int place : procedure.order | std::views::reverse) {
    Step& step = procedure.steps[place];
    step.only_tests = only_tests_of(rules_, step, place, first_term);
    const Reads whole = step.needed_after;
    // One that is for each of several begins again.
    if (step.each != Step::Each::None) later |= whole;
    step.needed |= step.needed_after = later;
    later |= whole;
  }
}

void Linker::link_step(Step& step, int place, Context context) {
  using Each = Step::Each;
  if (step.each != Each::None) context.each = step.each == Each::Commands ? Sort::Command : Sort::Unit;
  at({"each"}, [&] { require(step.each != Each::Command || context.command, "There is no command here."); });
  Reads opening = formula("when", step.when, context);
  Reads reads = formula("by", step.by, context, &Compiler::holder);
  opening |= formula("dice", step.dice, context);
  opening |= formula("need", step.need, context);
  opening |= formula("value", step.value, context);
  at({"roll"}, [&] { link_roll(step); });
  Context of_face = context;
  of_face.face = step.die != kNone;
  of_face.die = of_face.face ? &rules_.all_dice[step.die] : nullptr;
  for (const auto& [key, written] :
       {std::pair("scores", &step.scores), {"counts", &step.counts}, {"reroll", &step.reroll}, {"worth", &step.worth}})
    reads |= formula(key, *written, of_face);
  at({"draw"}, [&] { step.deck = step.draw.empty() ? kNone : required_place(rules_.decks, step.draw, "decks"); });
  for (Step::Option& option : step.choices) option.word = compiler_.add_word(option.id, uncapitalised(option.label));
  Context of_question = context;
  if (step.picks()) of_question.each.reset();
  Reads worded = sentence("ask", step.ask, of_question);
  reads |= map_formula("on_map", step.on_map, context);
  at({"on_map"}, [&] {
    require(!step.on_map || step.is_yes_or_no() || step.picks(),
            "A step's `on_map` answers its `ask`, which must be yes or no.");
  });
  worded |= link_factors(step, context);
  for (const Factor& factor : step.factors) {
    for (const Formula* part :
         {&factor.when, &factor.add, &factor.multiply, &factor.divide, &factor.at_least, &factor.at_most})
      reads |= rules_.reads(*part);
  }

  if (step.has_own_value()) context.steps |= bit<std::uint64_t>(place);
  reads |= link_effects(step, context);
  reads |= map_formula("move", step.move, context);
  at({"way"}, [&] { require(!step.move.text.empty() || step.way == Step::Way::Chosen, "`way` goes with `move`."); });
  worded |= sentence("say", step.say, context);
  // link_steps adds what the later steps need.
  step.needed = reads;
  step.needed_after = reads |= opening;
  step.reads = reads |= worded;

  const int sources = static_cast<int>(!step.roll.empty()) + static_cast<int>(!step.draw.empty()) +
                      static_cast<int>(step.chooses()) + static_cast<int>(!step.value.text.empty());
  require(sources <= 1, "The step `{}` may have only one of `roll`, `draw`, `ask` and `value`. Make two steps of it.",
          step.id);
  require(step.choices.size() != 1, "The step `{}` needs two choices or more.", step.id);
  require(step.among == Step::Among::None || (!step.ask.text.empty() && step.choices.empty()),
          "`among` goes with `ask`, in place of `choices`.");
  require(!step.chooses() || step.factors.empty(), "A choice cannot have factors.");
  require(!step.wait || !step.say.text.empty(), "The step `{}` waits, but has nothing to `say`.", step.id);
  require(!step.has_own_value() || !is_among(" unit target each command army enemy ", step.id),
          "`{}` is a word of the language. Give the step another name.", step.id);
}

void Linker::link_roll(Step& step) {
  constexpr int kMostWritten = 30;
  step.die = kNone;
  if (step.roll.empty()) {
    require(!step.dice && !step.is_pool() && step.counts.text.empty() && step.reroll.text.empty() &&
                step.worth.text.empty(),
            R"(The step `{}` needs a `roll`, such as "d6".)", step.id);
    return;
  }
  const std::string written = lower_case(tidy_line(step.roll, Archive::kMaxName));
  const std::size_t digits = std::min(written.find_first_not_of("0123456789"), written.size());
  const long long count = digits == 0 ? 1 : parse_integer(written.substr(0, digits)).value_or(0);
  const std::string name = tidy_line(written.substr(digits), written.size());
  require(name.find_first_of("+*") == std::string::npos &&
              (!name.starts_with('d') || !name.contains('-') || place_named(rules_.dice, name) != kNone),
          "`{}` is more than dice. Put what is added or taken away in a factor.", written);
  require(count >= 1 && count <= kMostWritten, "A roll may name from 1 to {} dice. For more, give the step `dice`.",
          kMostWritten);
  require(digits == 0 || step.dice.text.empty(),
          "The step `{}` gives its number of dice twice, in `roll` and in `dice`.", step.id);
  step.usual_dice = static_cast<int>(count);
  step.die = place_named(rules_.all_dice, name);
  if (step.die == kNone) {
    const long long sides = name.starts_with('d') ? parse_integer(name.substr(1)).value_or(0) : 0;
    const bool average = is_among(" average dav ", name);
    require(average || (sides >= 2 && sides <= kMaxFaces),
            "`{}` is not dice. Write d6, 2d6, any from d2 to d100, average, or one of the rulebook's [dice].", written);
    step.die = static_cast<int>(rules_.all_dice.size());
    rules_.all_dice.push_back({{name, average ? "average die" : name},
                               {},
                               average
                                   ? std::vector{2, 3, 3, 4, 4, 5}
                                   : std::views::iota(1, static_cast<int>(sides) + 1) | std::ranges::to<std::vector>(),
                               !average});
  }
  require(step.need.text.empty() || step.scores.text.empty(),
          "The step `{}` may have `need` or `scores`, but not both.", step.id);
  require(step.is_pool() || step.counts.text.empty(), "`counts` goes with `need` or `scores`.");
  require(!step.is_pool() || step.keep == Step::Keep::All, "`keep` does not go with `need` or `scores`.");
  require(!step.is_pool() || step.worth.text.empty(), "`worth` does not go with `need` or `scores`.");
  const bool of_words = step.worth.text.empty() && std::ranges::any_of(rules_.all_dice[step.die].values, is_word);
  require(!of_words || !step.scores.text.empty() || (count == 1 && !step.dice && !step.need && step.factors.empty()),
          "The die `{}` has words on it, so say which faces count with `scores` or `worth`.", name);
}

Reads Linker::link_factors(Step& step, const Context& context) {
  Reads worded;
  for (Factor& factor : step.factors) {
    at({"factors", factor.id}, [&] {
      bool changes = factor.halve != Factor::Halve::No;
      formula("when", factor.when, context);
      for (const auto& [key, written] : {std::pair("add", &factor.add),
                                         {"multiply", &factor.multiply},
                                         {"divide", &factor.divide},
                                         {"at_least", &factor.at_least},
                                         {"at_most", &factor.at_most}}) {
        formula(key, *written, context);
        changes = changes || !written->text.empty();
      }
      worded |= sentence("says", factor.says, context);
      require(changes,
              "The factor `{}` changes nothing. Give it `add`, `multiply`, `divide`, `halve`, `at_least` or `at_most`.",
              factor.id);
      require(factor.to != Factor::To::Need || !step.need.text.empty(),
              "The factor `{}` is to the need, but its step has no `need`.", factor.id);
      require(factor.to != Factor::To::Dice || !step.roll.empty(),
              "The factor `{}` is to the dice, but its step has no `roll`.", factor.id);
    });
  }
  at({"factors"}, [&] { step.factor_order = in_order(step.factors, "factors"); });
  return worded;
}

int Linker::subject(const std::string& written, const Context& context, bool state_only) {
  const int term = compiler_.anything(written, context);
  const Op op = rules_.term(term).op;
  require(op != Op::Derived, "`{}` is worked out, so it cannot be changed.", written);
  require(op != Op::Stat,
          "`{}` is a stat, which never changes. Make it a track, with a `start` in place of any `usual`.", written);
  require(op == Op::State || (op == Op::Track && !state_only), "`{}` is not {} of somebody.", written,
          state_only ? "a state" : "a track or a state");
  return term;
}

Reads Linker::link_effects(Step& step, const Context& context) {
  Reads reads;
  for (const auto& [key, changes] : {std::pair("add", &step.add), {"take", &step.take}, {"set", &step.set}}) {
    at({key}, [&] {
      if (observer_) observer_(path_, context, compiler_);
      for (Change& change : *changes) {
        reads |= formula(change.id, change.by, context);
        at({change.id}, [&] {
          change.subject = subject(change.id, context, false);
          reads |= rules_.term(change.subject).reads;
          require(!change.by.text.empty(), "Say by how much `{}` changes.", change.id);
          require(changes == &step.set || rules_.term(change.subject).op == Op::Track,
                  "`{}` is a state. Use `mark` or `clear`.", change.id);
        });
      }
    });
  }
  for (const auto& [key, written, terms] :
       {std::tuple("mark", &step.mark, &step.marked), {"clear", &step.clear, &step.cleared}}) {
    terms->clear();
    at({key}, [&] {
      if (observer_) observer_(path_, context, compiler_);
      for (const std::string& state : *written)
        reads |= rules_.term(terms->emplace_back(subject(state, context, true))).reads;
    });
  }
  for (const auto& [key, written] : {std::pair("remove", &step.remove),
                                     {"capture", &step.capture},
                                     {"as_unit", &step.as_unit},
                                     {"as_target", &step.as_target}}) {
    reads |= formula(key, *written, context, &Compiler::holder);
    at({key}, [&] {
      require(!*written || rules_.term(written->root).sort == Sort::Unit,
              "`{}` needs one unit. For several, give the step `each`.", key);
    });
  }
  reads |= formula("goes_first", step.goes_first, context, &Compiler::holder);
  reads |= formula("wins", step.wins, context, &Compiler::holder);
  reads |= formula("in_turns", step.in_turns, context);
  at({"do"}, [&] {
    step.callee = step.run.empty() ? kNone : required_place(rules_.procedures, step.run, "procedures");
    require(step.callee != kNone || (!step.in_turns && !step.as_unit && !step.as_target),
            "`in_turns`, `as_unit` and `as_target` go with `do`.");
  });
  return reads;
}

// NOLINTNEXTLINE(misc-no-recursion): no procedure is open twice
int Linker::depth_of(Procedure& procedure, const NodePath& place, std::vector<const Procedure*>& open) {
  if (depths_.contains(&procedure)) return depths_[&procedure];
  open.push_back(&procedure);
  int depth = 1;
  for (const Step& step : procedure.steps) {
    // One that is put off to a later turn may be any, even this one.
    if (step.callee == kNone || step.in_turns) continue;
    Procedure& callee = rules_.procedures[step.callee];
    NodePath call = place;
    call.append_range(std::array<std::string, 3>{"steps", step.id, "do"});
    if (std::ranges::contains(open, &callee))
      throw InputError(fmt::format("The procedure `{}` would run itself, and never end.", callee.id), {call});
    depth = std::max(depth, 1 + depth_of(callee, {"procedures", callee.id}, open));
    if (depth > kMaxDepth)
      throw InputError(fmt::format("Procedures may run one another {} deep at most.", kMaxDepth - 1), {call});
    procedure.reads |= callee.reads;
    procedure.moves_units = procedure.moves_units || callee.moves_units;
    procedure.rolls = procedure.rolls || callee.rolls;
  }
  open.pop_back();
  return depths_[&procedure] = depth;
}

void Linker::link_calls() {
  std::vector<const Procedure*> open;
  const auto link_all = [&](auto& list, List which) {
    for (Procedure& procedure : list)
      depth_of(procedure, {std::string(kListNames[static_cast<int>(which)]), procedure.id}, open);
  };
  link_all(rules_.procedures, List::Procedures);
  link_all(rules_.actions, List::Actions);
  link_all(rules_.phases, List::Phases);
  link_all(rules_.triggers, List::Triggers);
}

}  // namespace adjutant::rulebook
