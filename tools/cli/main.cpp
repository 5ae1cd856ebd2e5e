// The commands and their options. CLI11 reads them, and writes the help.

#include <CLI/CLI.hpp>
#include <iostream>
#include <limits>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/features/generator/request.hpp"
#include "core/features/lab/experiment.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/printing.hpp"

namespace adjutant::cli {
namespace {

constexpr int kBadInput = 2;

std::string odds_keys() {
  std::string text = "The games and their keys:\n";
  for (const auto& game : games()) {
    const Manifest& manifest = game->manifest();
    if (!manifest.odds.empty())
      text += fmt::format("  {}\n{}", manifest.id, flowed(split(manifest.odds, ' '), "    ", " "));
  }
  return text;
}

std::string built_in_ids() {
  std::vector<std::string> ids;
  for (const ScenarioInfo& scenario : built_in_scenarios()) ids.push_back(scenario.id);
  return fmt::format("SCENARIO is a file or a built-in id:\n{}", flowed(ids, "  ", " "));
}

CLI::Option* add_text(CLI::App& command, const std::string& name, std::string& value, const std::string& form,
                      const std::string& about) {
  // Or "--save --story" would write a file of that name.
  const auto is_value = [](const std::string& text) {
    return std::string(text.empty() || text.starts_with("--") ? "it needs a value" : "");
  };
  return command.add_option(name, value, about)->type_name(form)->check(is_value);
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, std::optional<Number>& value, long long low,
                        long long high, const std::string& about) {
  // CLI11's own numbers would read 010 as 8.
  const auto take = [&value, name, low, high](const std::string& text) {
    const long long number = parse_integer(text).value_or(low - 1);
    require(number >= low && number <= high, R"({} is "{}", but must be a whole number from {} to {}.)", name, text,
            low, high);
    value = static_cast<Number>(number);
  };
  return command.add_option_function<std::string>(name, take, about)->type_name("N");
}

void add_rule_changes(CLI::App& command, RuleArguments& rules, const std::string& prefix = "--") {
  add_text(command, prefix + "switches", rules.switches, "ID=VALUE,...", "Laid over the preset and any house rules");
  add_text(command, prefix + "rules", rules.file, "FILE", "House rules");
}

void add_rules(CLI::App& command, RuleArguments& rules, const std::string& prefix = "--") {
  add_text(command, prefix + "preset", rules.preset, "ID", "One that check lists");
  add_rule_changes(command, rules, prefix);
}

void add_set_up(CLI::App& command, Arguments& given) {
  add_rules(command, given.rules);
  add_number(command, "--seed", given.seed, 0, std::numeric_limits<std::uint32_t>::max(), "For the dice and cards");
  add_text(command, "--players", given.players, "A,B,...", "random, greedy, colonel or marshal; and for play, person");
}

void add_mode(CLI::App& command, Arguments& given) {
  command.add_option("--mode", given.mode, "map unless given")->check(CLI::IsMember({"map", "table"}));
}

void add_run(CLI::App& command, Arguments& given, int most_games, int most_turns, int most_effort) {
  add_set_up(command, given);
  add_number(command, "--games", given.games, 1, most_games, "How many to play");
  add_number(command, "--max-turns", given.max_turns, 1, most_turns, "Stops a game that lasts longer");
  add_number(command, "--effort", given.effort, 1, most_effort, "The marshal's, in hundredths of the page's");
}

void add_play_options(CLI::App& command, Arguments& given) {
  add_set_up(command, given);
  add_mode(command, given);
  add_text(command, "--real-dice", given.real_dice, "all|SEAT,...", "Who rolls real dice");
  add_text(command, "--handicap", given.handicap, "SIDE", "Who is given help");
  command.add_flag("--real-cards", given.real_cards, "The players hold a real deck");
  command.add_flag("--secret-hands", given.secret_hands, "Each player sees only his own cards");
  command.add_flag("--open-books", given.open_books, "A rulebook's secret numbers are shown from the start");
  command.add_flag("--story", given.story, "Tells the battle without the dice");
  for (CLI::Option* option : command.get_options({})) {
    if (option->nonpositional())
      option->each([&given, option](const std::string&) { given.set_up_option = option->get_name(); });
  }
  add_text(command, "--save", given.save, "FILE", "Saves after every answer");
}

void add_simulate_options(CLI::App& command, Arguments& given) {
  add_run(command, given, 100'000'000, 1'000'000, 100 * kFullEffort);
  add_mode(command, given);
  add_text(command, "--save", given.save, "FILE", "Saves the last battle");
  command.add_flag("--books", given.books, "Adds each game's losses, and all that its rulebook reckons up");
  command.add_flag("--apart", given.apart, "Plays by letter, with the usual standing orders, and counts the letters");
}

void add_lab_options(CLI::App& command, Arguments& given) {
  add_run(command, given, lab::kMostSeeds, lab::kMostTurns, lab::kMostEffort);
  add_rules(command, given.versus, "--versus-");
  add_text(command, "--sweep", given.sweep, "RULE=FROM..TO|A,B,...", "Tries one number of the rules at several values");
  CLI::Option* duels = command.add_flag("--duels", given.duels, "Sets each of a rulebook's types against each other");
  const auto for_playing = command.get_options([](CLI::Option* option) { return option->get_expected() > 0; });
  CLI::Option* merge = command.add_flag("--merge", given.merge, "Joins parts, named in place of the scenario");
  for (CLI::Option* option : for_playing) {
    if (option->nonpositional()) merge->excludes(option);
  }
  merge->excludes(duels);
  command.add_option("PART", given.words, "With --merge, the other parts")->needs(merge);
  add_text(command, "--part", given.part, "FILE", "Saves the run's records");
  add_text(command, "--save", given.save, "FILE", "Saves a typical battle");
  add_text(command, "--versus-save", given.versus_save, "FILE", "Saves one under the second set of rules");
}

void add_generate_options(CLI::App& command, Arguments& given) {
  const auto one_of = [](const auto& names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
  };
  add_text(command, "--out", given.out, "FILE", "The scenario to write")->required();
  add_number(command, "--seed", given.seed, 0, std::numeric_limits<std::uint32_t>::max(), "1 unless given");
  CLI::Option* size = command.add_option("--size", given.size, "medium unless given")->check(one_of(generator::kSizes));
  command.add_option("--situation", given.situation, "By the seed unless given")->check(one_of(generator::kSituations));
  add_text(command, "--armies", given.armies, "SCENARIO", "Takes its two armies as they are")->excludes(size);
}

void add_campaign_commands(CLI::App& campaigns, Arguments& given) {
  campaigns.require_subcommand(1);
  campaigns.add_subcommand("list", "Lists the built-in campaigns")->callback(list_campaigns);
  CLI::App& simulating = *campaigns.add_subcommand("simulate", "Has the computer play both sides");
  simulating.callback([&given] { simulate_campaigns(given); })->add_option("CAMPAIGN", given.source)->required();
  add_number(simulating, "--games", given.games, 1, 1'000'000, "How many to play");
  add_number(simulating, "--seed", given.seed, 0, std::numeric_limits<std::uint32_t>::max(), "1 unless given");
  add_text(simulating, "--save", given.save, "FILE", "Saves the last campaign");
  CLI::App& writing = *campaigns.add_subcommand("gazette", "Writes a saved campaign's gazette");
  writing.callback([&given] { write_gazette(given); })->add_option("SAVE", given.source)->required();
  add_text(writing, "--out", given.out, "FILE.html", "The page to write")->required();
}

void add_commands(CLI::App& program, Arguments& given) {
  const auto command = [&](const char* name, void (*run)(const Arguments&), const char* source,
                           const char* about) -> CLI::App& {
    CLI::App& added = *program.add_subcommand(name, about)->callback([run, &given] { run(given); });
    added.add_option(source, given.source)->required()->type_name("");
    return added;
  };
  add_play_options(command("play", play, "SCENARIO", "Plays a scenario, or a saved battle, on the terminal"), given);
  add_simulate_options(command("simulate", simulate, "SCENARIO", "Has the computer play many battles"), given);
  add_lab_options(command("lab", experiment, "SCENARIO", "Compares two sets of rules, or tests one"), given);
  program.add_subcommand("games", "Lists the games")->callback(list_games);
  program.add_subcommand("list", "Lists the built-in scenarios")->callback(list_scenarios);
  command("check", check, "FILE", "Reads a file, a scenario or a rulebook, and says what it holds");
  command("assess", assess, "SAVE", "Judges a saved battle");

  CLI::App& reporting = command("report", report, "SAVE", "Writes a saved battle's report");
  add_text(reporting, "--out", given.out, "FILE.html", "The page to write")->required();
  reporting.add_flag("--position", given.position, "The page for setting the figures out again");

  CLI::App& printing = command("print", print_sheet, "SCENARIO", "Writes a sheet for a scenario or a saved battle");
  add_text(printing, "--out", given.out, "FILE.html", "The page to write")->required();
  add_text(printing, "--sheet", given.sheet, "KIND", "reference, armies, map or cards");
  add_rules(printing, given.rules);

  CLI::App& listing = command("roster", roster, "FILE", "Reads an army list");
  add_text(listing, "--nation", given.nation, "NATION", "For units that name none");
  add_text(listing, "--game", given.game, "GAME", "The first that games lists, unless given");
  add_text(listing, "--rules", given.rules.file, "FILE", "House rules or a rulebook, for their types");

  add_generate_options(command("generate", generate, "GAME", "Makes a new battle. GAME may be a rulebook's file"),
                       given);
  CLI::App& fighting = command("odds", odds, "GAME", "Works out one fight. GAME may be a rulebook's file");
  fighting.footer(odds_keys)->add_option("KEY", given.words, "The fight")->type_name("=VALUE");
  add_rule_changes(fighting, given.rules);
  add_campaign_commands(*program.add_subcommand("campaign", "Lists, simulates and reports campaigns"), given);
  command("time-odds", time_odds, "SCENARIO", "Times the odds, for the benchmark");
}

int run(int count, char** words) {
  CLI::App program("Adjutant's rules on a terminal. Every command but play prints one JSON object.", "adjutant");
  program.require_subcommand(0, 1)->footer(built_in_ids)->get_formatter()->enable_footer_formatting(false);
  Arguments given;
  add_commands(program, given);
  try {
    program.parse(count, words);
  } catch (const CLI::Success& help) {
    return program.exit(help);
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}. See adjutant --help.", error.what()));
  }
  require(!program.get_subcommands().empty(), "Name a command. See adjutant --help.");
  return 0;
}

}  // namespace
}  // namespace adjutant::cli

int main(int count, char** words) {
  try {
    return adjutant::cli::run(count, words);
  } catch (const adjutant::InputError& error) {
    std::cerr << "adjutant: " << error.what() << '\n';
    return adjutant::cli::kBadInput;
  } catch (const std::exception& error) {
    std::cerr << "adjutant: internal error: " << error.what() << '\n';
    return 1;
  }
}
