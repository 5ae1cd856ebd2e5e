#pragma once

#include <span>
#include <string>

namespace adjutant::cli {

// Each takes the arguments after its name, and throws InputError for bad input.
void play(std::span<const std::string> words);
void simulate(std::span<const std::string> words);
void experiment(std::span<const std::string> words);
void check(std::span<const std::string> words);
void odds(std::span<const std::string> words);
void time_odds(std::span<const std::string> words);
void assess(std::span<const std::string> words);
void report(std::span<const std::string> words);
void roster(std::span<const std::string> words);
void print_sheet(std::span<const std::string> words);

}  // namespace adjutant::cli
