#include "core/features/campaign/campaign.hpp"

#include "core/features/campaign/battles.hpp"
#include "core/features/campaign/opponent.hpp"
#include "core/files/toml_archive.hpp"

namespace adjutant::campaign {
namespace {

constexpr std::size_t kMostEntries = 500;  ///< In a day.
constexpr std::size_t kMostLines = 5000;

void chapter_fields(Archive& archive, const Setting& setting, Chapter& chapter) {
  if (!archive.reading() || archive.next_key() == "start") chapter.start.record(archive, "start", setting);
  archive.records("journal", chapter.entries, kMostEntries, [&](Entry& entry) {
    entry.answer.fields(archive, setting);
    archive.flag("by_person", entry.by_person);
    if (entry.answer.verb == Verb::Settle) archive.record("outcome", [&] { entry.outcome.fields(archive, setting); });
  });
  archive.records("gazette", chapter.lines, kMostLines, [&](Line& line) {
    archive.number("side", line.side, 0, kSides - 1, kEveryone);
    archive.text("text", line.text, Archive::kMaxProse);
    archive.flag("grave", line.grave);
  });
}

void players_field(Archive& archive, std::array<Player, kSides>& players) {
  archive.one_of("first", players[0], kPlayerIds);
  archive.one_of("second", players[1], kPlayerIds);
}

bool is_same(const Entry& one, const Entry& other) {
  return one.answer == other.answer && one.outcome.winner == other.outcome.winner &&
         one.outcome.commanders_lost == other.outcome.commanders_lost &&
         std::ranges::equal(one.outcome.parts, other.outcome.parts, {}, &Outcome::Part::lost, &Outcome::Part::lost);
}

}  // namespace

Campaign::Campaign(Setting setting) : chapters_(1) {
  // So that it does not change with a later version's scenario.
  setting.plan.battles_toml = setting.plan.model_toml();
  setting_ = std::make_shared<const Setting>(std::move(setting));
  chapters_[0].start = state_ = opening_state(*setting_, chapters_[0].lines);
  let_computer_play();
}

Campaign Campaign::read(Archive& archive) {
  std::string plan;
  if (!archive.text("campaign", plan, kMaxFileBytes)) archive.fail("plan", "is missing");
  auto setting = std::make_shared<Setting>(Plan::read(plan));
  archive.number("seed", setting->seed, 0, std::numeric_limits<std::uint32_t>::max());
  players_field(archive, setting->players);
  Campaign campaign;
  campaign.setting_ = setting;
  archive.records("chapters", campaign.chapters_, kMaxDays,
                  [&](Chapter& chapter) { chapter_fields(archive, *setting, chapter); });
  campaign.state_.record(archive, "present", *setting);
  require(std::ssize(campaign.chapters_) == campaign.state_.day, "Its history does not lead to its present day.");
  for (int day = 0; const Chapter& chapter : campaign.chapters_) {
    check(*setting, chapter.start);
    require(chapter.start.day == ++day && chapter.start.phase == Phase::Marches, "Its days are out of order.");
  }
  const int asked = campaign.now().side_asked();
  require(asked == kNone || !setting->by_computer(asked), "It waits for the computer, which never keeps it waiting.");
  return campaign;
}

void Campaign::write(Archive& archive) const {
  std::string plan = setting_->plan.toml(true);
  archive.text("campaign", plan);
  std::uint32_t seed = setting_->seed;
  archive.number("seed", seed, 0, std::numeric_limits<std::uint32_t>::max());
  std::array players = setting_->players;
  players_field(archive, players);
  std::vector<Chapter> chapters = chapters_;
  archive.records("chapters", chapters, kMaxDays,
                  [&](Chapter& chapter) { chapter_fields(archive, *setting_, chapter); });
  State(state_).record(archive, "present", *setting_);
}

int Campaign::answers() const {
  std::ptrdiff_t count = 0;
  for (const Chapter& chapter : chapters_) count += std::ranges::count(chapter.entries, true, &Entry::by_person);
  return static_cast<int>(count);
}

void Campaign::record(Entry entry) {
  constexpr std::size_t kRoomToFinishTheDay = 100;
  const bool ends_nothing = entry.answer.corrects() || entry.answer.verb == Verb::LeaveGarrison;
  require(!entry.by_person || !ends_nothing || chapters_.back().entries.size() + kRoomToFinishTheDay < kMostEntries,
          "This day has as many changes as it can hold. Give the marches.");
  State next = state_;
  std::vector<Line> lines;
  apply({*setting_, next, lines}, entry.answer, entry.outcome);
  check(*setting_, next);
  chapters_.back().entries.push_back(std::move(entry));
  chapters_.back().lines.append_range(lines);
  if (next.day != state_.day) chapters_.push_back({next});
  state_ = std::move(next);
}

void Campaign::let_computer_play() {
  for (int side = now().side_asked(); side != kNone; side = now().side_asked()) {
    const View view(*setting_, state_, side);
    const std::vector<Answer> options = options_for(*setting_, view);
    // Nobody is asked for a stance if there is only one.
    const bool forced = state_.phase == Phase::Stance && options.size() == 1;
    if (!forced && !setting_->by_computer(side)) return;
    record({forced ? options.front() : computers_answer(*setting_, view)});
  }
}

void Campaign::answer(const Answer& answer) {
  require(answer.verb != Verb::Settle && answer.verb != Verb::TakenBack, "That is not one of the answers on offer.");
  record({answer, true});
  let_computer_play();
}

void Campaign::settle(const Outcome& outcome) {
  require(state_.phase == Phase::Battle && outcome.seed == key_of(now()).seed, "That result is of another battle.");
  record({{.verb = Verb::Settle}, true, outcome});
  let_computer_play();
}

bool Campaign::rewind(Undo& undo) {
  const std::size_t lines_before = chapters_.back().lines.size();
  const int day_before = state_.day;
  bool noted = false;
  const auto has_person = [](const Chapter& chapter) {
    return std::ranges::contains(chapter.entries, true, &Entry::by_person);
  };
  if (std::ranges::none_of(chapters_, has_person)) return false;
  for (; !has_person(chapters_.back()); chapters_.pop_back()) {
    noted = noted || std::ranges::contains(chapters_.back().entries, Verb::TakenBack,
                                           [](const Entry& entry) { return entry.answer.verb; });
  }
  std::vector<Entry> entries = std::exchange(chapters_.back().entries, {});
  for (; !entries.back().by_person; entries.pop_back()) noted = noted || entries.back().answer.verb == Verb::TakenBack;
  undo.answer = entries.back().answer;
  entries.pop_back();
  chapters_.back().lines.clear();
  const Phase phase_before = std::exchange(state_, chapters_.back().start).phase;
  try {
    for (Entry& entry : entries) record(std::move(entry));
  } catch (const InputError&) {
    // The rules have been mended since, so the day begins again.
    chapters_.back() = {state_ = chapters_.back().start};
  }
  undo.asked = state_.asked;
  const bool moved_on = state_.day != day_before || state_.phase != phase_before ||
                        (state_.phase == Phase::Stance && chapters_.back().lines.size() != lines_before);
  undo.revealed = moved_on;
  const bool has_note = std::ranges::contains(chapters_.back().entries, Verb::TakenBack,
                                              [](const Entry& entry) { return entry.answer.verb; });
  if ((noted || moved_on) && !has_note) record({{.verb = Verb::TakenBack}});
  return true;
}

std::optional<Campaign::Undo> Campaign::plan_undo() const {
  Undo undo;
  return Campaign(*this).rewind(undo) ? std::optional(undo) : std::nullopt;
}

void Campaign::undo() {
  Undo undo;
  require(rewind(undo), "There is nothing to undo.");
  let_computer_play();
}

bool Campaign::continues(const Campaign& earlier) const {
  if (setting_->seed != earlier.setting_->seed || chapters_.size() < earlier.chapters_.size() ||
      setting_->plan.toml(true) != earlier.setting_->plan.toml(true))
    return false;
  return std::ranges::all_of(std::views::zip(earlier.chapters_, chapters_), [](const auto& pair) {
    const auto& [before, after] = pair;
    return std::ranges::mismatch(before.entries, after.entries, is_same).in1 == before.entries.end();
  });
}

SimulatedCampaigns simulate(const Plan& plan, int games, std::uint32_t seed) {
  Setting setting(plan);
  check_battles(setting);
  setting.players = {Player::Colonel, Player::Colonel};
  SimulatedCampaigns result;
  for (int game = 0; game < games; ++game) {
    setting.seed = seed + static_cast<std::uint32_t>(game);
    Campaign& campaign = result.last.emplace(setting);
    for (; !campaign.over(); ++result.battles) campaign.settle(settled_by_computers(campaign.now()));
    ++result.finished;
    result.days += campaign.state().day;
    if (campaign.state().winner != kNone) ++result.wins[campaign.state().winner];
  }
  return result;
}

}  // namespace adjutant::campaign
