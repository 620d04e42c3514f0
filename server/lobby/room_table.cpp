#include "server/lobby/room_table.hpp"

#include "server/lobby/thread_team.hpp"
#include "server/room/quick_match.hpp"

namespace kickabout {
namespace {

// These two touch nothing but the room and its output, so any thread may call them.
template <class Work>
bool survives(Room& room, RoomOutput& output, Work work) try {
    work(room);
    return true;
} catch (const std::exception& error) {
    const RoomSettings& settings = room.summary().settings;
    output.events.emplace_back(RoomFailed{settings.id, settings.name, error.what()});
    return false;
}

bool plays_on(Room& room, Time now, RoomOutput& output) {
    const bool is_empty = room.summary().seating.members().empty();
    const auto take_turn = [&](Room&) {
        is_empty ? room.apply(command::Close{}, now, output) : room.tick(now, output);
    };
    return survives(room, output, take_turn) && !is_empty;
}

}  // namespace

RoomTable::RoomTable(Deliver deliver, MakeFlow make_flow, int threads)
    : deliver_(std::move(deliver)),
      make_flow_(std::move(make_flow)),
      team_(threads > 1 ? std::make_unique<ThreadTeam>(threads) : nullptr) {}

RoomTable::~RoomTable() = default;

std::unique_ptr<MatchFlow> make_quick_match(const RoomSettings&) {
    return std::make_unique<QuickMatch>();
}

const RoomSummary& RoomTable::open(RoomSettings settings, std::shared_ptr<const Catalogue> catalogue) {
    settings.id = ++last_id_;
    const auto room = rooms_.emplace(rooms_.end(), settings, std::move(catalogue), make_flow_(settings));
    const int slice = slice_for_new_room();
    ++rooms_in_slice_[slice];
    by_id_[settings.id] = {room, slice};
    return *summaries_.emplace_back(&room->summary());
}

// Up to a point they share the first, since each slice in use costs a wake-up.
int RoomTable::slice_for_new_room() const {
    constexpr int rooms_worth_a_slice = 32;
    if (rooms_in_slice_[0] < rooms_worth_a_slice) return 0;
    return static_cast<int>(std::ranges::min_element(rooms_in_slice_) - rooms_in_slice_.begin());
}

template <class Work>
void RoomTable::guarded(RoomId id, Work work) {
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) return;
    Room& room = *found->second.room;
    finish(room, output_, !survives(room, output_, work));
}

void RoomTable::finish(const Room& room, RoomOutput& output, bool ended) {
    if (ended) erase(room.summary().settings.id);
    for (const Packet& packet : output.outbox.packets()) deliver_(packet);
    output.outbox.clear();
    if (&output == &output_) return;
    std::ranges::move(output.events, std::back_inserter(output_.events));
    output.events.clear();
}

void RoomTable::apply(RoomId id, const RoomCommand& command, Time now) {
    guarded(id, [&](Room& room) { room.apply(command, now, output_); });
}

void RoomTable::receive(RoomId id, PersonId from, const InputPacket& packet, Time arrived) {
    guarded(id, [&](Room& room) { room.receive(from, packet, arrived); });
}

void RoomTable::tick(Time now, std::optional<int> only_slice) {
    std::size_t count = 0;
    for (auto next = rooms_.begin(); next != rooms_.end();) {
        Room& room = *next++;
        if (only_slice && by_id_.at(room.summary().settings.id).slice != *only_slice) continue;
        if (!team_) {
            finish(room, output_, !plays_on(room, now, output_));
            continue;
        }
        if (count == turns_.size()) turns_.emplace_back();
        turns_[count++].room = &room;
    }
    if (count == 0) return;
    team_->run(count, [this, now](std::size_t index) {
        Turn& turn = turns_[index];
        turn.ended = !plays_on(*turn.room, now, turn.output);
    });
    for (Turn& turn : std::span(turns_).first(count)) finish(*turn.room, turn.output, turn.ended);
}

void RoomTable::take_events(RoomEvents& events) {
    events.clear();
    std::ranges::move(output_.events, std::back_inserter(events));
    output_.events.clear();
}

const RoomSummary* RoomTable::find(RoomId id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : &found->second.room->summary();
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
    std::erase(summaries_, &found->second.room->summary());
    --rooms_in_slice_[found->second.slice];
    rooms_.erase(found->second.room);
    by_id_.erase(found);
}

}  // namespace kickabout
