#pragma once

#include <functional>
#include <list>
#include <unordered_map>

#include "server/room/room.hpp"

namespace kickabout {

using MakeFlow = std::function<std::unique_ptr<MatchFlow>(const RoomSettings&)>;
using RoomSummaries = std::vector<const RoomSummary*>;

std::unique_ptr<MatchFlow> make_quick_match(const RoomSettings& settings);

// The open rooms, and the only code that calls one. A room that throws is closed, with a RoomFailed event.
class RoomTable {
public:
    using Deliver = std::function<void(const Packet&)>;

    // `deliver` must not call back.
    RoomTable(Deliver deliver, MakeFlow make_flow)
        : deliver_(std::move(deliver)), make_flow_(std::move(make_flow)) {}

    // Gives it its id. Throws as a Room's constructor does.
    const RoomSummary& open(RoomSettings settings, std::shared_ptr<const Catalogue> catalogue);
    // These two do nothing if there is no such room. A summary may be gone after any of the three.
    void apply(RoomId id, const RoomCommand& command, Time now);
    void receive(RoomId id, PersonId from, const InputPacket& packet, Time arrived);
    // Also closes the rooms that are empty.
    void tick(Time now);

    // Replaces the contents of `events` with those since the last call.
    void take_events(RoomEvents& events);

    const RoomSummary* find(RoomId id) const;
    const RoomSummaries& summaries() const { return summaries_; }  // oldest first
    std::vector<RoomId> ids() const;
    const std::list<Room>& rooms() const { return rooms_; }

private:
    template <class Work>
    void guarded(RoomId id, Work work);
    void erase(RoomId id);

    Deliver deliver_;
    MakeFlow make_flow_;
    std::list<Room> rooms_;
    std::unordered_map<RoomId, std::list<Room>::iterator> by_id_;
    RoomSummaries summaries_;
    RoomId last_id_ = 0;
    RoomOutput output_;
};

}  // namespace kickabout
