#include "core/opponent/mind.hpp"

#include "core/base/percent.hpp"
#include "core/base/text.hpp"
#include "core/games/sebastopol/opponent/instinct.hpp"
#include "core/games/sebastopol/opponent/tree_search.hpp"

namespace adjutant::sebastopol {
namespace {

constexpr int kDealsAtFullEffort = 20'000;
constexpr int kDealsAtOnce = 50;

class DominoMind final : public Mind<Sebastopol> {
 public:
  DominoMind(const Setting& setting, Player rank, int effort)
      : setting_(setting), rank_(rank), deals_(kDealsAtFullEffort / kFullEffort * effort), search_(setting) {}

  void consider(const View& view, const Question& question, Generator generator) override {
    view_ = &view;
    question_ = &question;
    generator_ = generator;
    dealt_ = 0;
  }

  std::optional<int> think() override {
    if (question_->options.size() == 1) return 0;
    if (rank_ == Player::Greedy) return heaviest(*question_);
    if (rank_ == Player::Colonel) return by_instinct(setting_, view_->known, *question_);
    if (dealt_ == 0) search_.begin();
    for (int deal = 0; deal < kDealsAtOnce; ++deal) search_.explore(*view_, generator_);
    dealt_ += kDealsAtOnce;
    return dealt_ < deals_ ? std::nullopt : std::optional(search_.favourite(*question_));
  }

  std::string reason(int option) override {
    const Answer& answer = question_->options[option];
    const std::string why = reason_for(setting_, view_->known, answer);
    if (dealt_ == 0) return why;
    return fmt::format("{} With the unseen tiles dealt at random, it won {} of the time.", why,
                       percent(search_.record(answer)));
  }

 private:
  const Setting& setting_;
  Player rank_;
  int deals_;
  TreeSearch search_;
  const View* view_ = nullptr;
  const Question* question_ = nullptr;
  Generator generator_{0};
  int dealt_ = 0;
};

}  // namespace

std::unique_ptr<Mind<Sebastopol>> Sebastopol::mind(const Setting& setting, Player player, int effort) {
  return std::make_unique<DominoMind>(setting, player, effort);
}

}  // namespace adjutant::sebastopol
