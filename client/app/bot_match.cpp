#include "client/app/bot_match.hpp"

#include <random>

#include "shared/sim/step.hpp"

namespace kickabout {
namespace {

const StageChoice pairs_in_the_stadium{.mode = Mode::football, .team_size = 2};

}  // namespace

BotMatch::BotMatch(const Catalogue& catalogue)
    : map_(catalogue.map_for(pairs_in_the_stadium)), stage_(catalogue.stage_for(pairs_in_the_stadium)) {
    std::mt19937 random(std::random_device{}());
    std::vector<std::string> characters = catalogue.character_ids(Football::info.character_kind);
    std::ranges::shuffle(characters, random);
    characters.resize(2);
    world_ = new_world(stage_, 0, random());
    for (int seat = 0; seat < stage_.seats; ++seat) {
        add_player(world_, stage_, seat);
        bots_.push_back(make_bot(stage_, seat, Skill::hard, random()));
        roster_.seats.push_back({{"", characters[seat % 2]}, true});
    }
    while (world_.phase != Phase::play) tick();
}

Frame BotMatch::advance(double seconds) {
    events_.clear();
    for (fraction_ += seconds * ticks_per_second; fraction_ >= 1; --fraction_) tick();
    positions_.show(previous_, world_, fraction_, from_ms(1000 * seconds));
    return {stage_, world_, positions_, roster_, {}, events_, fraction_, seconds};
}

void BotMatch::tick() {
    Inputs inputs{};
    for (int seat = 0; seat < stage_.seats; ++seat) inputs[seat] = bots_[seat]->think(world_);
    previous_ = world_;
    for (const Event& event : step(world_, inputs, stage_)) events_.push_back(event);
}

}  // namespace kickabout
