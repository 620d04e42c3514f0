#include "server/lobby/room_table.hpp"

#include "server/room/quick_match.hpp"

namespace kickabout {

std::unique_ptr<MatchFlow> make_quick_match(const RoomSettings&) {
    return std::make_unique<QuickMatch>();
}

const RoomSummary& RoomTable::open(RoomSettings settings, std::shared_ptr<const Catalogue> catalogue) {
    settings.id = ++last_id_;
    const auto room = rooms_.emplace(rooms_.end(), settings, std::move(catalogue), make_flow_(settings));
    by_id_[settings.id] = room;
    return *summaries_.emplace_back(&room->summary());
}

template <class Work>
void RoomTable::guarded(RoomId id, Work work) {
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) return;
    Room& room = *found->second;
    try {
        work(room);
    } catch (const std::exception& error) {
        output_.events.emplace_back(RoomFailed{id, room.summary().settings.name, error.what()});
        erase(id);
    }
    for (const Packet& packet : output_.outbox.packets()) deliver_(packet);
    output_.outbox.clear();
}

void RoomTable::apply(RoomId id, const RoomCommand& command, Time now) {
    guarded(id, [&](Room& room) { room.apply(command, now, output_); });
}

void RoomTable::receive(RoomId id, PersonId from, const InputPacket& packet, Time arrived) {
    guarded(id, [&](Room& room) { room.receive(from, packet, arrived); });
}

void RoomTable::tick(Time now) {
    for (auto next = rooms_.begin(); next != rooms_.end();) {
        const RoomSummary& summary = next++->summary();
        const RoomId id = summary.settings.id;
        if (summary.seating.members().empty()) {
            apply(id, command::Close{}, now);
            erase(id);
        } else {
            guarded(id, [&](Room& room) { room.tick(now, output_); });
        }
    }
}

void RoomTable::take_events(RoomEvents& events) {
    events.clear();
    std::ranges::move(output_.events, std::back_inserter(events));
    output_.events.clear();
}

const RoomSummary* RoomTable::find(RoomId id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : &found->second->summary();
}

std::vector<RoomId> RoomTable::ids() const {
    std::vector<RoomId> ids(summaries_.size());
    std::ranges::transform(summaries_, ids.begin(),
                           [](const RoomSummary* room) { return room->settings.id; });
    return ids;
}

void RoomTable::erase(RoomId id) {
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) return;
    std::erase(summaries_, &found->second->summary());
    rooms_.erase(found->second);
    by_id_.erase(found);
}

}  // namespace kickabout
