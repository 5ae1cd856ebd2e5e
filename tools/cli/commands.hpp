#pragma once

#include "tools/cli/arguments.hpp"

namespace adjutant::cli {

void list_games();
void list_scenarios();
void list_campaigns();

// Each throws InputError for bad input.
void play(const Arguments& arguments);
void simulate(const Arguments& arguments);
void experiment(const Arguments& arguments);
void check(const Arguments& arguments);
void odds(const Arguments& arguments);
void time_odds(const Arguments& arguments);
void assess(const Arguments& arguments);
void report(const Arguments& arguments);
void roster(const Arguments& arguments);
void generate(const Arguments& arguments);
void print_sheet(const Arguments& arguments);
void simulate_campaigns(const Arguments& arguments);
void write_gazette(const Arguments& arguments);

}  // namespace adjutant::cli
