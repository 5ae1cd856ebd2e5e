// A new battle in all but the balance of its armies.
#pragma once

#include "core/features/generator/field.hpp"
#include "core/features/generator/muster.hpp"

namespace adjutant::generator {

class Outline {
 public:
  /// Throws InputError.
  explicit Outline(const Request& request);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  /// As a file. `handicap` is as in Balance.
  [[nodiscard]] Node scenario(int handicap) const;

  [[nodiscard]] const Muster& muster(int side) const { return musters_[side]; }
  [[nodiscard]] const std::string& side_name(int side) const {
    return meeting_ ? meeting_->armies[side].name : model_side(side)["name"].text;
  }
  /// The handicap that the situation is likely to need.
  [[nodiscard]] int guess() const;
  /// Microseconds, roughly.
  [[nodiscard]] std::int64_t answer_cost() const;

 private:
  [[nodiscard]] const Node& setting(std::string_view key) const { return model_.schema().words["generator"][key]; }
  [[nodiscard]] const std::string& side_id(int side) const { return model_side(side).key; }
  [[nodiscard]] const Node& model_side(int side) const {
    return model_.root()["sides"].children[meeting_ ? meeting_->armies[side].model_side : side];
  }
  [[nodiscard]] Node names_of(const std::vector<int>& cells) const;
  [[nodiscard]] workshop::BoardSize size_for(int units) const;
  void begin_file();
  void write_field(Generator& chance);
  void write_aims();
  void write_meeting();
  [[nodiscard]] int middle_of(const std::string& edge) const;
  void write_story(const Request& request);
  Node& add_objective(const std::string& name, const std::vector<int>& cells, const std::string& needs, int points);
  void write_army(Node& file, int side, int steps) const;
  void add_arrival(Node& file, int side, const std::string& name, const Node& turn) const;

  workshop::Draft model_;
  std::vector<Muster> musters_;
  bool own_armies_;
  std::optional<Meeting> meeting_;
  Situation situation_ = Situation::Encounter;
  int defender_ = 0;
  Node file_;  ///< With no units.
  Node rules_;
  workshop::Board board_;
  Field field_;
  std::vector<std::string> names_;  ///< By village.
};

}  // namespace adjutant::generator
