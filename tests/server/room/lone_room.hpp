#pragma once

#include <gmock/gmock.h>

#include "server/room/match_flow.hpp"
#include "server/room/room.hpp"
#include "shared/protocol/codec.hpp"

namespace kickabout {

// A room with nothing around it: no lobby, no transport and no clock.
class LoneRoom {
public:
    static std::shared_ptr<const Catalogue> shipped() {
        static const auto catalogue = std::make_shared<const Catalogue>(Catalogue::shipped_and({}));
        return catalogue;
    }

    explicit LoneRoom(const StageChoice& stage = {}, std::optional<Skill> bots = std::nullopt)
        : room({.name = "den", .stage = stage, .bots = bots}, shipped(), std::make_unique<QuickMatch>()) {}

    void apply(const RoomOrder& command) { room.apply(command, now, out); }
    void enter(std::uint8_t id, const std::string& name) { apply(order::Enter{id, {id}, {{name}}}); }
    void run(int ticks) {
        for (; ticks > 0; --ticks) room.tick(now += tick_length, out);
    }
    void run_to(Phase phase) {
        for (int ticks = 0; world().phase != phase; ++ticks) {
            if (ticks > 3600 * ticks_per_second)
                throw std::runtime_error(std::string("never came to ") + name_of(phase));
            out.outbox.clear();
            run(1);
        }
    }
    // For arranging what would take long to play.
    World& world() { return const_cast<World&>(room.game().world()); }

    template <class Event>
    std::vector<Event> events() const {
        std::vector<Event> found;
        for (const RoomEvent& event : out.events) {
            if (const auto* one = std::get_if<Event>(&event)) found.push_back(*one);
        }
        return found;
    }

    template <class Message>
    std::vector<Message> sent_to(PersonId id) const {
        std::vector<Message> found;
        for (const Packet& packet : out.outbox.packets()) {
            ServerMessage message;
            if (packet.to != id || packet.channel != Channel::control || !decode(packet.bytes, message))
                continue;
            if (const auto* one = std::get_if<Message>(&message)) found.push_back(*one);
        }
        return found;
    }

    Room room;
    RoomOutput out;
    Time now;
};

}  // namespace kickabout
