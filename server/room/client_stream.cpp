#include "server/room/client_stream.hpp"

#include <tuple>
#include <utility>

#include "shared/protocol/codec.hpp"

namespace kickabout {

SnapshotSource::SnapshotSource(const Stage& stage) : stage_(stage), codec_(stage) {
    codec_.encode(new_world(stage), whole_);
    changes_.reserve(static_cast<std::size_t>(stage.seats) * (Snapshot::max_steps + 1));
}

void SnapshotSource::expect_step(const World& world, Role role) {
    next_follows_ = std::exchange(role_, role) == role && stored_ && hash(world, stage_) == hash_;
}

void SnapshotSource::store(const World& world) {
    steps_ = std::exchange(next_follows_, false) ? std::min(steps_ + 1, Snapshot::max_steps) : 0;
    for (int seat = 0; seat < world.seat_count && steps_ > 0; ++seat) {
        const Input& input = world.players()[seat].input;
        if (input != newest_.players()[seat].input.held()) changes_.push_back({world.tick, seat, input});
    }
    const auto is_needed = [&](const Change& change) {
        return ticks_between(change.tick, world.tick) < steps_;
    };
    changes_.erase(changes_.begin(), std::ranges::find_if(changes_, is_needed));
    newest_.copy_from(world);
    hash_ = hash(world, stage_);
    stored_ = true;
    packed_ = false;
}

bool SnapshotSource::describe_steps(Tick acknowledged, Snapshot& snapshot) const {
    const int steps = ticks_between(acknowledged, newest_.tick);
    if (steps < 1 || steps > steps_) return false;
    snapshot.tick = shorten(newest_.tick);
    snapshot.steps = steps;
    snapshot.holds_kick_off = role_ == Role::holding_kick_off;
    snapshot.check = static_cast<std::uint8_t>(hash_);
    snapshot.world.clear();
    snapshot.changes.clear();
    for (auto change = changes_.rbegin();
         change != changes_.rend() && ticks_between(acknowledged, change->tick) > 0; ++change)
        snapshot.changes.push_back({change->seat, ticks_between(newest_.tick, change->tick), change->input});
    return true;
}

void SnapshotSource::describe_whole(Snapshot& snapshot) {
    if (!std::exchange(packed_, true)) codec_.encode(newest_, whole_);
    snapshot.tick = shorten(newest_.tick);
    snapshot.steps = 0;
    snapshot.changes.clear();
    snapshot.world = whole_;
}

void ClientStream::receive(const InputPacket& packet, Tick now, Time arrived) {
    if (packet.epoch != epoch_ || packet.seat_count != std::ssize(seats_)) return;
    const Tick newest = expand(packet.newest_tick, now);
    if (ticks_between(now, newest) > InputBuffer::max_ticks_early) return;

    heard_since_last_tick_ = true;
    if (last_packet_ != newest) last_packet_arrived_ = arrived;
    last_packet_ = newest;
    if (!newest_input_ || ticks_between(*newest_input_, newest) >= 0) {
        newest_input_ = newest;
        wants_whole_worlds_ = packet.wants_whole_worlds;
        if (packet.newest_snapshot) {
            const Tick snapshot = expand(*packet.newest_snapshot, now);
            if (std::exchange(acknowledged_, snapshot) != snapshot) pacer_.note_acknowledged(snapshot, now);
        }
    }
    const Tick oldest = newest - (packet.tick_count - 1);
    for (int local = 0; local < packet.seat_count; ++local) {
        for (int index = 0; index < packet.tick_count; ++index)
            buffers_[local].receive(oldest + index, packet.inputs[local][index], now);
    }
}

void ClientStream::take_inputs(Tick tick, Inputs& inputs, InputsCounted& counts) {
    constexpr int longest_lateness = 3 * ticks_per_second / 2;
    if (!newest_input_ || seats_.empty()) return;
    const bool in_time = buffers_.front().has(tick);
    late_inputs_ += !in_time;
    counts.due += in_time;
    missed_uncounted_ = std::min(missed_uncounted_ + !in_time, longest_lateness);
    if (std::exchange(heard_since_last_tick_, false)) {
        const int missed = std::exchange(missed_uncounted_, 0);
        counts.due += missed < longest_lateness ? missed : 0;
        counts.late += missed < longest_lateness ? missed : 0;
    }
    for (std::size_t local = 0; local < seats_.size(); ++local)
        inputs[seats_[local]] = buffers_[local].take(tick);
}

void ClientStream::list_upcoming(const World& world, std::size_t share,
                                 std::vector<InputChange>& upcoming) const {
    for (std::size_t local = 0; local < seats_.size(); ++local) {
        Input expected = world.players()[seats_[local]].input.held();
        const std::size_t full = std::min(upcoming.size() + share, Snapshot::max_upcoming);
        for (int ahead = 1; ahead <= InputChange::max_ticks_ahead; ++ahead) {
            const Input* input = buffers_[local].find(world.tick + ahead);
            if (!input || upcoming.size() == full) break;
            if (*input != expected) upcoming.push_back({seats_[local], ahead, *input});
            expected = input->held();
        }
    }
}

void ClientStream::write_snapshot(SnapshotSource& source, std::span<const InputChange> upcoming, Time now,
                                  Snapshot& snapshot, Bytes& bytes) {
    const Tick tick = source.newest()->tick;
    snapshot.epoch = epoch_;
    snapshot.late_inputs = late_inputs_;
    snapshot.report = report_at(tick, now);
    const auto write = [&] {
        add_news_of_others(upcoming, snapshot);
        encode(snapshot, bytes);
    };
    const bool as_steps =
        acknowledged_ && !wants_whole_worlds_ && source.describe_steps(*acknowledged_, snapshot);
    if (as_steps) write();
    // Only a whole world is sure to fit.
    if (!as_steps || bytes.size() > source.whole_bytes() + max_snapshot_header_bytes) {
        source.describe_whole(snapshot);
        write();
    }
    pacer_.note_sent(tick, bytes.size(), snapshot.steps == 0);
}

void ClientStream::add_news_of_others(std::span<const InputChange> upcoming, Snapshot& snapshot) const {
    std::size_t room = (max_world_bytes - snapshot.world.size()) / InputChange::max_bytes;
    for (const InputChange& next : upcoming) {
        if (room == 0 || std::ranges::count(seats_, next.seat) > 0) continue;
        snapshot.changes.push_back(next);
        --room;
    }
    std::ranges::sort(snapshot.changes, {},
                      [](const InputChange& change) { return std::tuple(change.seat, change.ticks_ahead); });
}

std::optional<InputReport> ClientStream::report_at(Tick tick, Time now) const {
    if (!newest_input_) return std::nullopt;
    const auto waited_ms = std::chrono::round<std::chrono::milliseconds>(now - last_packet_arrived_).count();
    return InputReport{
        std::clamp(ticks_between(tick, *newest_input_), -InputReport::max_margin, InputReport::max_margin),
        std::clamp(ticks_between(last_packet_, *newest_input_), 0, InputReport::max_overtaken),
        static_cast<int>(std::clamp<std::int64_t>(waited_ms, 0, InputReport::max_waited_ms))};
}

}  // namespace kickabout
