#pragma once

#include <deque>
#include <queue>
#include <set>

#include "shared/bot/bot.hpp"

namespace kickabout {

// Finds its way by trying runs and jumps in the real physics, a few each tick, then follows the quickest.
class CastleBot final : public Bot {
public:
    CastleBot(const Stage& stage, int seat) : stage_(stage), seat_(seat) {}

    Input think(const World& world) override;

private:
    // A move starts and ends on the ground. It holds one direction for a while, then another.
    struct Move {
        bool jump = false, drop = false;
        std::int8_t first = 0, then = 0;
        int change_at = 0;

        Input input(int tick) const;
    };
    struct Step {
        int parent = -1;
        Move move;
        int ticks = 0;  // The move takes this long.
        Player player;  // This is the player after the move.
        Racer racer;
        bool finished = false;
    };

    static std::vector<Move> all_moves();
    void restart_search(const Player& player, const Racer& racer);
    void search_a_little();
    std::optional<Step> try_move(int from, const Move& move) const;

    const Stage& stage_;
    int seat_;
    std::vector<Move> moves_ = all_moves();

    std::vector<Step> steps_;
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
        open_;  // Each pair is a time and the index of a step.
    std::set<std::pair<int, int>> visited_;
    std::deque<int> route_;
    int tick_in_move_ = 0;
};

inline std::unique_ptr<Bot> make_bot_for(const Castle&, const Stage& stage, int seat, Skill, std::uint32_t) {
    return std::make_unique<CastleBot>(stage, seat);
}

}  // namespace kickabout
