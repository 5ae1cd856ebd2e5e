#include "core/features/campaign/store.hpp"

#include "core/features/campaign/words.hpp"
#include "core/files/json_archive.hpp"
#include "core/saves/envelope.hpp"

namespace adjutant::campaign {
namespace {

const std::string kCampaignKeys = "campaign/";
const std::string kPlanKeys = "campaign-plan/";

StoredCampaign stored_in(const std::string& id, const std::string& text) {
  try {
    const NamedCampaign named = campaign_in(unseal(text)).named;
    const bool waits = named.campaign.state().phase == Phase::Battle;
    return {id, named.name, standing_of(named.campaign), named.campaign,
            waits ? std::optional(key_of(named.campaign.now())) : std::nullopt};
  } catch (const InputError& error) {
    return {id, "A damaged campaign", error.what()};
  }
}

}  // namespace

std::string text_to_store(const NamedCampaign& named) {
  const std::string text = seal(campaign_json(named));
  try {
    read_json(unseal(text), read_named_campaign);
  } catch (const InputError& error) {
    throw InputError(fmt::format("The campaign stays as it was, because that could not be saved. {}", error.what()));
  }
  return text;
}

std::string standing_of(const Campaign& campaign) {
  const Setting& setting = campaign.setting();
  const State& state = campaign.state();
  if (campaign.over()) return question_for(setting, View(setting, state, kEveryone)).text;
  return joined({day_in_words(setting, state),
                 state.phase == Phase::Battle ? "A battle at " + setting.town_name(state.meeting) : ""},
                " · ");
}

const std::vector<StoredCampaign>& Store::campaigns() {
  if (campaigns_) return *campaigns_;
  campaigns_.emplace();
  for (const std::string& key : storage_.keys()) {
    if (key.starts_with(kCampaignKeys))
      campaigns_->push_back(stored_in(key.substr(kCampaignKeys.size()), storage_.read(key).value_or("")));
  }
  std::ranges::sort(*campaigns_, {}, [](const StoredCampaign& each) {
    return std::tuple(!each.campaign || each.campaign->over(), each.name, each.id);
  });
  return *campaigns_;
}

const StoredCampaign* Store::find(const std::string& id) {
  const int found = index_of(campaigns(), id);
  return found == kNone ? nullptr : &campaigns()[found];
}

const StoredCampaign* Store::awaiting(const BattleKey& key) {
  const int found = index_where(campaigns(), [&](const StoredCampaign& each) { return each.awaited == key; });
  return found == kNone ? nullptr : &campaigns()[found];
}

Likeness Store::likeness_of(const Campaign& arriving) {
  Likeness nearest;
  for (const StoredCampaign& here : campaigns()) {
    if (!here.campaign || here.campaign->setting().seed != arriving.setting().seed) continue;
    const Likeness::Kind other =
        arriving.continues(*here.campaign) ? Likeness::Kind::Continues : Likeness::Kind::Conflicts;
    const Likeness::Kind kind = here.campaign->continues(arriving) ? Likeness::Kind::Known : other;
    if (kind > nearest.kind) nearest = {kind, here.id, here.name};
  }
  return nearest;
}

std::string Store::unused_name(const std::string& name) {
  constexpr std::size_t kRoomForNumber = 8;
  std::string unused = name;
  for (int next = 2; std::ranges::contains(campaigns(), unused, &StoredCampaign::name); ++next)
    unused = fmt::format("{} ({})", tidy_line(name, Archive::kMaxName - kRoomForNumber), next);
  return unused;
}

std::string Store::new_id(std::uint32_t random) const {
  while (storage_.read(kCampaignKeys + fmt::to_string(random)) || storage_.read(kPlanKeys + fmt::to_string(random)))
    ++random;
  return fmt::to_string(random);
}

std::string Store::stored_text(const std::string& id) const { return storage_.read(kCampaignKeys + id).value_or(""); }

bool Store::save(const std::string& id, const std::string& text) {
  campaigns_.reset();
  return storage_.write(kCampaignKeys + id, text);
}

void Store::erase(const std::string& id) {
  campaigns_.reset();
  storage_.erase(kCampaignKeys + id);
}

const std::vector<StoredPlan>& Store::plans() {
  if (plans_) return *plans_;
  plans_.emplace();
  for (const std::string& key : storage_.keys()) {
    try {
      if (key.starts_with(kPlanKeys))
        plans_->push_back({key.substr(kPlanKeys.size()), Plan::read(unseal(storage_.read(key).value_or("")))});
    } catch (const InputError&) {
      continue;  // It stays in storage, and so in backups.
    }
  }
  std::ranges::sort(*plans_, {}, [](const StoredPlan& each) { return std::pair(each.plan.title, each.id); });
  return *plans_;
}

bool Store::save_plan(const std::string& id, const Plan& plan) {
  plans_.reset();
  return storage_.write(kPlanKeys + id, seal(plan.toml()));
}

void Store::erase_plan(const std::string& id) {
  plans_.reset();
  storage_.erase(kPlanKeys + id);
}

void Store::forget() {
  campaigns_.reset();
  plans_.reset();
}

std::vector<std::string> Store::continued_in(Store& backup) {
  std::vector<std::string> names;
  for (const StoredCampaign& arriving : backup.campaigns()) {
    const Likeness likeness = arriving.campaign ? likeness_of(*arriving.campaign) : Likeness{};
    if (likeness.kind == Likeness::Kind::Continues) names.push_back(likeness.name);
  }
  return names;
}

void Store::restore_from(Store& backup, std::uint32_t random, bool carry_on, Restored& restored) {
  forget();
  for (const StoredCampaign& arriving : backup.campaigns()) {
    const Likeness likeness = arriving.campaign ? likeness_of(*arriving.campaign) : Likeness{};
    if (!arriving.campaign) {
      ++restored.unreadable;
    } else if (likeness.kind == Likeness::Kind::Known) {
      ++restored.already_here;
    } else if (carry_on && likeness.kind == Likeness::Kind::Continues) {
      ++(save(likeness.id, text_to_store({likeness.name, *arriving.campaign})) ? restored.carried_on
                                                                               : restored.no_room);
    } else {
      ++(save(new_id(random), text_to_store({unused_name(arriving.name), *arriving.campaign})) ? restored.added
                                                                                               : restored.no_room);
    }
  }
  const auto stored =
      std::ranges::count_if(backup.storage_.keys(), [](const std::string& key) { return key.starts_with(kPlanKeys); });
  restored.unreadable += static_cast<int>(stored - std::ssize(backup.plans()));
  for (const StoredPlan& arriving : backup.plans()) {
    if (std::ranges::contains(plans(), arriving.plan.toml(), [](const StoredPlan& each) { return each.plan.toml(); })) {
      ++restored.already_here;
    } else {
      ++(save_plan(new_id(random), arriving.plan) ? restored.added : restored.no_room);
    }
  }
}

}  // namespace adjutant::campaign
