#include "imgui_ui/state/campaigns.hpp"

namespace adjutant::ui {
namespace {

std::optional<campaign::BattleKey> key_awaited(const campaign::Campaign& played) {
  return played.state().phase == campaign::Phase::Battle ? std::optional(campaign::key_of(played.now())) : std::nullopt;
}

int results_in(const campaign::Campaign& played) {
  int results = 0;
  for (const campaign::Chapter& chapter : played.chapters()) {
    for (const campaign::Entry& entry : chapter.entries) {
      results += entry.answer.verb == campaign::Verb::Settle && entry.outcome.fought <= campaign::Fought::OnMap ? 1 : 0;
    }
  }
  return results;
}

}  // namespace

void Campaigns::add(campaign::CampaignFile file, const std::string& id) {
  require(!current_ || current_->saved, "The campaign on screen is not saved. Export it first.");
  const campaign::StoredCampaign* replaced = store_.find(id);
  file.named.name = replaced == nullptr ? store_.unused_name(file.named.name) : replaced->name;
  const std::string text = campaign::text_to_store(file.named);
  if (file.battle.battle) {
    const Kin kin = library_.kin_of(*file.battle.battle);
    if (kin.relation.kinship == Kinship::Continues) {
      library_.carry_on(kin.id, file.battle);
    } else if (kin.relation.kinship < Kinship::Continues) {
      library_.add(std::move(file.battle));
    }
  }
  library_.close();
  show(id.empty() ? store_.new_id(host_.random()) : id, std::move(file.named));
  save(text);
}

void Campaigns::open(const std::string& id) {
  if (current_ && current_->id == id && !current_->saved) {
    return;
  }
  store_.forget();
  const campaign::StoredCampaign* stored = store_.find(id);
  require(stored != nullptr, "That campaign has been deleted in another tab.");
  if (!stored->campaign) {
    throw InputError(stored->standing);
  }
  show(id, {stored->name, *stored->campaign});
}

void Campaigns::resume() {
  if (const campaign::StoredCampaign* stored = store_.find(settings_.campaign_on_screen()); stored != nullptr) {
    open(std::string(stored->id));
  }
}

void Campaigns::show(std::string id, campaign::NamedCampaign named) {
  current_ = std::make_unique<OpenCampaign>(id, std::move(named), store_.stored_text(id));
  settings_.set_campaign_on_screen(id);
  ++openings_;
  refresh();
}

void Campaigns::close() {
  current_.reset();
  settings_.set_campaign_on_screen("");
  ++openings_;
}

void Campaigns::refresh() {
  OpenCampaign& open = *current_;
  open.holder = open.holder == open.campaign().now().side_asked() ? open.holder : kNone;
  open.viewer = open.holder == kNone ? campaign::standing_viewer(open.campaign()) : open.holder;
  const campaign::View view(open.setting(), open.campaign().state(), open.viewer);
  open.known = view.known;
  open.picture = campaign::picture_of(open.setting(), view);
  open.question = campaign::question_for(open.setting(), view);
  open.undo = open.campaign().plan_undo();
  ++open.revision;
}

void Campaigns::save(const std::string& text) {
  current_->saved = store_.save(current_->id, text);
  current_->stored = store_.stored_text(current_->id);
  campaign::enter_in_records(current_->named, library_.collection());
}

void Campaigns::change(const std::function<void(campaign::NamedCampaign&)>& edit) {
  if (store_.stored_text(current_->id) != current_->stored) {
    storage_changed();
    throw InputError("Another tab has changed this campaign. This is how it stands now.");
  }
  campaign::NamedCampaign next = current_->named;
  edit(next);
  const std::string text = campaign::text_to_store(next);
  const std::optional<campaign::BattleKey> awaited = key_awaited(current_->campaign());
  const bool given_up =
      awaited != key_awaited(next.campaign) && results_in(next.campaign) <= results_in(current_->campaign());
  if (const std::string battle = given_up ? battle_with(awaited) : ""; !battle.empty()) {
    library_.discard(battle);
  }
  current_->named = std::move(next);
  refresh();
  save(text);
}

void Campaigns::take_device() {
  current_->holder = current_->campaign().now().side_asked();
  refresh();
}

void Campaigns::storage_changed() {
  store_.forget();
  if (!current_ || store_.stored_text(current_->id) == current_->stored) {
    return;
  }
  if (!current_->saved) {
    // What could not be saved is in this tab alone, so it goes on as a campaign of its own.
    current_->id = store_.new_id(host_.random());
    current_->named.name = store_.unused_name(current_->named.name);
    return save(campaign::text_to_store(current_->named));
  }
  const std::string id = current_->id;
  close();
  if (store_.find(id) != nullptr) {
    open(id);
  }
}

std::string Campaigns::battle_with(const std::optional<campaign::BattleKey>& key) {
  const std::vector<ShelfEntry>& entries = library_.entries();
  const auto found = std::ranges::find(
      entries, key, [](const ShelfEntry& entry) { return campaign::BattleKey{entry.title, entry.meeting}; });
  return found == entries.end() ? "" : found->id;
}

std::string Campaigns::begun_battle() { return battle_with(key_awaited(current_->campaign())); }

std::string Campaigns::waiting_for_open_battle() {
  if (library_.current() == nullptr) {
    return "";
  }
  const BattleInfo& info = library_.current()->info();
  const campaign::BattleKey key{info.title, info.meeting};
  if (current_ && key_awaited(current_->campaign()) == key) {
    return current_->id;
  }
  const campaign::StoredCampaign* stored = store_.awaiting(key);
  return stored == nullptr ? "" : stored->id;
}

void Campaigns::begin_battle(const Options& options) {
  if (const std::string begun = begun_battle(); !begun.empty()) {
    return library_.open(begun);
  }
  library_.start(campaign::scenario_for(current_->campaign().now()), options);
}

void Campaigns::leave_battle(bool with_result) {
  const std::string id = waiting_for_open_battle();
  require(!id.empty(), "No campaign is waiting for this battle now.");
  OpenBattle& battle = *library_.current();
  if (battle.save_result() == SaveResult::Refused) {
    battle.save();
  }
  require(with_result || battle.save_result() == SaveResult::Saved, "This battle is not saved. Export it first.");
  open(id);
  if (with_result) {
    change([&](campaign::NamedCampaign& named) {
      named.campaign.settle(campaign::outcome_of(named.campaign.now(), battle.battle(), battle.notebook()));
    });
  }
  library_.close();
}

ExportedFile Campaigns::export_file() {
  const std::string begun = begun_battle();
  const NamedBattle battle = begun.empty() ? NamedBattle{} : library_.peek(begun);
  // One that is played apart goes by its own letters, which hide the hands.
  const bool travels = battle.battle && battle.battle->apart() == nullptr;
  return {file_stem(current_->named.name) + ".campaign.txt",
          campaign::write_campaign_file(current_->named, travels ? &battle : nullptr)};
}

void Campaigns::discard(const std::string& id) {
  if (const campaign::StoredCampaign* stored = store_.find(id); stored != nullptr) {
    deleted_.push_back({id, stored->name, store_.stored_text(id), battle_with(stored->awaited)});
    if (!deleted_.back().battle.empty()) {
      library_.discard(deleted_.back().battle);
    }
    store_.erase(id);
  }
  if (current_ && current_->id == id) {
    close();
  }
}

void Campaigns::restore(const std::string& id) {
  const Deleted gone = deleted_.at(static_cast<std::size_t>(index_of(deleted_, id)));
  require(store_.save(id, gone.text), "It could not be put back, because this browser's storage is full or blocked.");
  std::erase_if(deleted_, [&](const Deleted& each) { return each.id == gone.id; });
  if (std::ranges::contains(library_.discarded(), gone.battle, &ShelfEntry::id)) {
    library_.restore(gone.battle);
  }
}

}  // namespace adjutant::ui
