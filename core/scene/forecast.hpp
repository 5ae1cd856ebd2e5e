#pragma once

#include <array>
#include <string>
#include <vector>

namespace adjutant {

/// The chances of a whole combat, from 0 to 1: exact, unless an assumption says otherwise. `G::forecast` works them out
/// from a view, with a tap's work shared among so many `shares`.
struct Forecast {
  struct Party {
    std::string name;
    int side = 0;
    std::vector<double> losses;  ///< Of losing exactly so many.
    double retreat = 0;
    double destroyed = 0;
    int spread = 1;  ///< With more, each of `losses` after the first stands for so many amounts.
    std::vector<std::pair<std::string, double>> states;  ///< Whatever else may befall it: "Disordered".

    /// "2", or "11–20"
    [[nodiscard]] std::string losses_at(int place) const;

    [[nodiscard]] double average_loss() const;

    bool operator==(const Party&) const = default;
  };

  std::array<Party, 2> parties;  ///< The attacker, then its target.
  bool melee = true;
  std::string circumstances;  ///< What tells it from other forecasts for the same two: "from cover". May be empty.
  std::string way;            ///< For a choice in mid-combat: the label of the answer that it is for.
  // What the game calls each figure. One that cannot come about has no words.
  std::string losses;  ///< "Blocks lost"
  std::string retreat;
  std::string destroyed;
  std::vector<std::string> assumptions;  ///< Sentences.

  bool operator==(const Forecast&) const = default;
};

/// "45th Foot against 9e Léger, from cover"
std::string forecast_title(const Forecast& forecast);
/// "Form square: 29th Foot 0.3, 5e Chasseurs 0.4 (destroyed 2%)", of the average losses.
std::string way_in_words(const Forecast& forecast);
/// "9e Léger. Blocks lost: 0, 30%; 1, 44%; 2, 26%. Fall back: 12%. Destroyed: 0%."
std::string chances_in_words(const Forecast& forecast, const Forecast::Party& party);

}  // namespace adjutant
