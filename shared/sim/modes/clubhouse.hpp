#pragma once

#include "shared/sim/input.hpp"
#include "shared/sim/modes/mode_base.hpp"

namespace kickabout {

// The clubhouse is seen from above. Players pass through each other, so that nobody can block a door.
struct Clubhouse : ModeBase {
    static constexpr ModeInfo info{.name = "clubhouse",
                                   .title = "Clubhouse",
                                   .default_map = "clubhouse",
                                   .character_kind = "walker",
                                   .max_seats = max_room_seats,
                                   .has_exits = true};
    static constexpr BallCount balls{0, 0};

    struct OwnRules {
        bool operator==(const OwnRules&) const = default;
    };

    static std::string prepare(Stage& stage);
    void start(World& world, const Stage& stage);
    void seat(World& world, const Stage& stage, int seat);
    void advance(World& world, const Stage& stage, Events& events);
    std::optional<int> exit_of(const World& world, const Stage& stage, int seat) const;
    std::string replay_title(const World&, const TitleWords&) const { return {}; }

    template <class Rules, class Visitor>
    static void describe_rules(Rules& rules, Visitor& visit) {
        rules.player.describe_walking(visit);
    }

    template <class Self, class Fields>
    static void list_fields(Self&, int /*seats*/, Fields&) {}

    template <class Self, class AnyWorld, class Columns>
    static void list_columns(Self&, AnyWorld&, Columns&) {}

    template <class Rules, class Columns>
    static void list_rule_columns(Rules&, Columns&) {}

    bool operator==(const Clubhouse&) const = default;
};

}  // namespace kickabout
