#pragma once

#include <memory>
#include <vector>

#include "client/session/replica.hpp"
#include "shared/bot/bot.hpp"

namespace kickabout {

// Plays a session's seats with bots.
class Autopilot : public Driver {
public:
    explicit Autopilot(std::uint32_t seed, Skill skill = Skill::normal) : random_{seed}, skill_(skill) {}

    void entered(const Replica& replica) override {
        bots_.clear();
        for (const int seat : replica.room().seats)
            bots_.push_back(make_bot(replica.stage(), seat, skill_, random_.next()));
    }

    Input input_for(const Replica& replica, int local_player) override {
        if (!replica.predicts()) return bots_[local_player]->think(replica.world());
        // It allows for the input delay, as a practised player does.
        thread_local World ahead;
        replica.look_ahead(ahead);
        return bots_[local_player]->think(ahead);
    }

private:
    Random random_;
    Skill skill_;
    std::vector<std::unique_ptr<Bot>> bots_;
};

}  // namespace kickabout
