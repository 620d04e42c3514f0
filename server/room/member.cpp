#include "server/room/member.hpp"

namespace kickabout {

void Member::receive(const InputPacket& packet, Tick now, Time arrived) {
    if (packet.epoch != guest_->epoch || packet.seat_count != std::ssize(seats_)) return;
    const Tick newest = expand(packet.newest_tick, now);
    if (ticks_between(now, newest) > InputBuffer::max_ticks_early) return;

    if (last_packet_ != newest) last_packet_arrived_ = arrived;
    last_packet_ = newest;
    if (!newest_input_ || ticks_between(*newest_input_, newest) >= 0) {
        newest_input_ = newest;
        const auto snapshot =
            packet.newest_snapshot ? std::optional(expand(*packet.newest_snapshot, now)) : acknowledged_;
        if (snapshot != acknowledged_) pacer_.note_acknowledged(*snapshot, now);
        acknowledged_ = snapshot;
    }
    const Tick oldest = newest - (packet.tick_count - 1);
    for (int local = 0; local < packet.seat_count; ++local) {
        for (int index = 0; index < packet.tick_count; ++index)
            buffers_[local].receive(oldest + index, packet.inputs[local][index], now);
    }
}

std::optional<bool> Member::take_inputs(Tick tick, Inputs& inputs) {
    if (!newest_input_ || seats_.empty()) return std::nullopt;
    const bool in_time = buffers_.front().has(tick);
    late_inputs_ += !in_time;
    for (std::size_t local = 0; local < seats_.size(); ++local)
        inputs[seats_[local]] = buffers_[local].take(tick);
    return in_time;
}

void Member::list_upcoming(const World& world, std::size_t share,
                           std::vector<UpcomingInput>& upcoming) const {
    for (std::size_t local = 0; local < seats_.size(); ++local) {
        Input expected = world.players()[seats_[local]].input.held();
        const std::size_t full = std::min(upcoming.size() + share, Snapshot::max_upcoming);
        for (int ahead = 1; ahead <= UpcomingInput::max_ticks_ahead; ++ahead) {
            const Input* input = buffers_[local].find(world.tick + ahead);
            if (!input || upcoming.size() == full) break;
            if (*input != expected) upcoming.push_back({seats_[local], ahead, *input});
            expected = input->held();
        }
    }
}

void Member::describe(SnapshotSource& source, std::span<const UpcomingInput> upcoming, Tick tick, Time now,
                      Snapshot& snapshot) const {
    source.describe_newest(acknowledged_, snapshot);
    snapshot.upcoming.clear();
    const std::size_t room = (max_world_bytes - snapshot.world.size()) / UpcomingInput::max_bytes;
    for (const UpcomingInput& next : upcoming) {
        if (snapshot.upcoming.size() < room && std::ranges::count(seats_, next.seat) == 0)
            snapshot.upcoming.push_back(next);
    }
    snapshot.epoch = guest_->epoch;
    snapshot.late_inputs = late_inputs_;
    snapshot.report.reset();
    if (!newest_input_) return;
    const auto waited_ms = std::chrono::round<std::chrono::milliseconds>(now - last_packet_arrived_).count();
    snapshot.report = {
        std::clamp(ticks_between(tick, *newest_input_), -InputReport::max_margin, InputReport::max_margin),
        std::clamp(ticks_between(last_packet_, *newest_input_), 0, InputReport::max_overtaken),
        static_cast<int>(std::clamp<std::int64_t>(waited_ms, 0, InputReport::max_waited_ms))};
}

}  // namespace kickabout
