// For the workshop: what a formula says, and what it could name.

#include "core/files/toml_archive.hpp"
#include "core/games/rulebook/data/setting.hpp"
#include "core/games/rulebook/language/english.hpp"
#include "core/games/rulebook/language/linker.hpp"
#include "core/games/rulebook/module.hpp"

namespace adjutant::rulebook {
namespace {

FormulaHelp::Name::Kind kind_of(Sort sort) {
  return is_holder(sort) ? FormulaHelp::Name::Kind::Somebody : static_cast<FormulaHelp::Name::Kind>(sort);
}

std::string read_back(const Rules& rules, Compiler& compiler, const Context& context, const NodePath& path,
                      const std::string& text) {
  const std::string& key = path.back();
  const bool of_effect = path.size() > 1 && is_among(" add take set numbers ", path[path.size() - 2]);
  if (!of_effect && is_among(" say says ask cue ", key)) {
    Sentence sentence{text};
    compiler.sentence(sentence, context);
    return in_english(rules, sentence);
  }
  const int term = compiler.anything(text, context);
  const bool is_condition =
      !of_effect && !is_holder(rules.term(term).sort) &&
      (is_among(" when by against needs scores counts reroll loses allows facing may_contact may_leave passes_friends ",
                key) ||
       (key == "on_map" && path.front() != "facts")) &&
      path != NodePath{"victory", "needs"};
  return is_condition ? condition_in_english(rules, term) : in_english(rules, term);
}

}  // namespace

FormulaHelp formula_help(const Manifest& own, const Node& written, const NodePath& path, bool with_names) {
  FormulaHelp help;
  Rules rules = rule_layers<Rules>(own).layered({}, {}).rules;
  const Node& field = written.at(path);
  const std::string text = field.kind == Node::Kind::Number
                               ? fmt::to_string(field.number)
                               : (field.kind == Node::Kind::Flag ? (field.number != 0 ? "yes" : "no") : field.text);
  const auto observe = [&](const NodePath& place, const Context& context, Compiler& compiler) {
    if (place != path) return;
    for (const auto& [name, term] : with_names ? compiler.known_names(context) : std::vector<KnownName>{}) {
      const Op op = rules.term(term).op;
      help.names.push_back(
          {name, in_english(rules, term), kind_of(rules.term(term).sort), op == Op::Track || op == Op::State});
    }
    try {
      if (!text.empty()) help.english = read_back(rules, compiler, context, path, text);
    } catch (const InputError& error) {
      help.problem = error.what();
    }
  };
  try {
    read_toml(write_toml(written), [&](Archive& archive) { rules.fields(archive); });
    Linker(rules, observe).link();
  } catch (const InputError& error) {
    help.problem = error.what();
  }
  return help;
}

}  // namespace adjutant::rulebook
