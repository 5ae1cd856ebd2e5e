#include "core/games/rulebook/field/throws.hpp"

namespace adjutant::rulebook {
namespace {

using Chances = FixedVector<double, kMaxFaces>;

/// By face, once second throws are allowed for.
Chances face_chances(const Throw& thrown) {
  const double sides = thrown.faces.size();
  const double again = static_cast<double>(std::ranges::count(thrown.faces, true, &Throw::Face::again)) / sides;
  Chances chances;
  for (const Throw::Face& face : thrown.faces) chances.push_back(((face.again ? 0 : 1) + again) / sides);
  return chances;
}

/// The chance that a face passes the test, given that it is among some.
double share(const Throw& thrown, auto among, auto test) {
  const Chances chances = face_chances(thrown);
  std::array<double, 2> sums{};
  for (int face = 0; face < thrown.faces.size(); ++face) {
    if (among(thrown.faces[face])) sums[test(thrown.faces[face]) ? 1 : 0] += chances[face];
  }
  return sums[1] == 0 ? 0 : sums[1] / (sums[0] + sums[1]);
}

/// Gives the least that can succeed, and adds the chance of that and of each number above it.
int add_binomial(int dice, double chance, std::vector<double>& weights) {
  const std::size_t from = weights.size();
  if (chance <= 0 || chance >= 1) {
    weights.push_back(1);
    return chance <= 0 ? 0 : dice;
  }
  weights.resize(from + dice + 1);
  const std::span own = std::span(weights).subspan(from);
  // From the likeliest outwards, since with many dice the ends are too small for a double.
  const int likeliest = std::min(static_cast<int>((dice + 1) * chance), dice);
  const double odds = chance / (1 - chance);
  own[likeliest] = 1;
  for (int count = likeliest; count < dice; ++count) own[count + 1] = own[count] * odds * (dice - count) / (count + 1);
  for (int count = likeliest; count > 0; --count) own[count - 1] = own[count] / odds * count / (dice - count + 1);
  const double sum = std::accumulate(own.begin(), own.end(), 0.0);
  for (double& weight : own) weight /= sum;
  return 0;
}

/// The weights hold two lists, one after the other. They become the chances of the sum of the two.
void combine(std::vector<double>& weights, std::size_t first) {
  const std::size_t both = weights.size();
  weights.resize(2 * both - 1);
  for (std::size_t left = 0; left < first; ++left) {
    for (std::size_t right = 0; weights[left] > 0 && right < both - first; ++right)
      weights[both + left + right] += weights[left] * weights[first + right];
  }
  weights.erase(weights.begin(), weights.begin() + static_cast<std::ptrdiff_t>(both));
}

void list_pool(Question& question) {
  const Throw& thrown = question.thrown;
  const auto any = [](const Throw::Face&) { return true; };
  const auto scores = std::mem_fn(&Throw::Face::scores);
  const auto counted = std::mem_fn(&Throw::Face::counted);
  int least = 0;
  if (thrown.reading == Throw::Reading::Scores) {
    least = add_binomial(thrown.dice, share(thrown, any, scores), question.weights);
  } else {
    least = add_binomial(thrown.scored, share(thrown, scores, counted), question.weights);
    const std::size_t first = question.weights.size();
    least += add_binomial(thrown.dice - thrown.scored, share(thrown, std::not_fn(scores), counted), question.weights);
    combine(question.weights, first);
  }
  for (int place = 0; place < std::ssize(question.weights); ++place)
    question.options.push_back({.verb = Verb::Roll, .value = least + place});
}

/// One die, or the highest or lowest of several.
void list_faces(Question& question) {
  const Throw& thrown = question.thrown;
  for (const Throw::Face& face : thrown.faces) {
    if (!question.allows({.verb = Verb::Roll, .value = face.value}))
      question.options.push_back({.verb = Verb::Roll, .value = face.value});
  }
  if (!is_word(question.options.front().value)) std::ranges::sort(question.options, {}, &Answer::value);
  const int sign = thrown.reading == Throw::Reading::Lowest ? -1 : 1;
  for (const Answer& option : question.options) {
    const auto all_within = [&](int more) {
      const double one = share(
          thrown, [](const Throw::Face&) { return true; },
          [&](const Throw::Face& face) { return sign * face.value < sign * option.value + more; });
      double all = 1;
      for (int die = 0; die < thrown.dice; ++die) all *= one;
      return all;
    };
    question.weights.push_back(all_within(1) - all_within(0));
  }
}

void list_totals(Question& question) {
  const Throw& thrown = question.thrown;
  const Chances chances = face_chances(thrown);
  const auto [low, high] = std::ranges::minmax(thrown.faces | std::views::transform(&Throw::Face::value));
  std::vector<double>& weights = question.weights;
  weights.push_back(1);
  for (int die = 0; die < thrown.dice; ++die) {
    const std::size_t first = weights.size();
    weights.resize(first + high - low + 1);
    for (int face = 0; face < thrown.faces.size(); ++face)
      weights[first + thrown.faces[face].value - low] += chances[face];
    combine(weights, first);
  }
  for (int total = low * thrown.dice; const double weight : weights) {
    if (weight > 0) question.options.push_back({.verb = Verb::Roll, .value = total});
    ++total;
  }
  std::erase(weights, 0.0);
}

}  // namespace

void make_throw(Evaluator& evaluator, const Step& step, Scope scope, int dice, int need, Throw& thrown) {
  using enum Throw::Reading;
  const Die& die = evaluator.setting.rules.all_dice[step.die];
  thrown.reading = step.is_pool()
                       ? Scores
                       : (step.keep == Step::Keep::All ? Total : (step.keep == Step::Keep::Highest ? Highest : Lowest));
  // Words cannot be added up.
  thrown.dice = std::clamp(
      dice, 0, !step.is_pool() && !step.worth && std::ranges::any_of(die.values, is_word) ? 1 : most_dice(step));
  thrown.scored = 0;
  thrown.faces.clear();
  for (const int value : die.values) {
    scope.face = value;
    scope.scored = step.scores ? evaluator.holds(step.scores, scope) : step.need && value >= need;
    const int worth = step.worth ? std::clamp(evaluator.number(step.worth, scope), -kMostOnFace, kMostOnFace) : value;
    thrown.faces.push_back({value, worth, scope.scored, step.counts && evaluator.holds(step.counts, scope),
                            step.reroll && evaluator.holds(step.reroll, scope)});
  }
}

void list_results(Question& question) {
  using enum Throw::Reading;
  const Throw& thrown = question.thrown;
  if (thrown.dice == 0) {
    question.options.push_back({.verb = Verb::Roll});
    question.weights.push_back(1);
  } else if (thrown.reading == Scores || thrown.reading == Counted) {
    list_pool(question);
  } else if (thrown.reading == Total && thrown.dice > 1) {
    list_totals(question);
  } else {
    list_faces(question);
  }
}

int work_of_listing(const Question& question) {
  // So many products are summed in the time of one part.
  constexpr int kProducts = 16;
  const Throw& thrown = question.thrown;
  const auto results = static_cast<int>(question.options.size());
  if (thrown.reading == Throw::Reading::Scores) return 2 * (results + thrown.faces.size());
  if (thrown.reading == Throw::Reading::Counted || thrown.reading == Throw::Reading::Total) {
    const auto [low, high] = std::ranges::minmax(thrown.faces | std::views::transform(&Throw::Face::value));
    const int span =
        thrown.reading == Throw::Reading::Total && thrown.dice > 1 ? thrown.dice * (high - low + 1) : results;
    if (thrown.dice > 1) return span * span / kProducts + span + thrown.faces.size();
  }
  return results * (thrown.faces.size() + thrown.dice);
}

}  // namespace adjutant::rulebook
