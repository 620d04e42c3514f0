#pragma once

#include "shared/protocol/basics.hpp"
#include "shared/sim/world.hpp"

// What is sent every tick, unreliably.
namespace kickabout {

struct InputPacket {
    static constexpr int max_ticks = 16;

    Epoch epoch = 0;
    std::optional<ShortTick> newest_snapshot;
    ShortTick newest_tick = 0;
    int tick_count = 1;
    int seat_count = 0;
    // Each seat has a row, with its oldest input first.
    std::array<std::array<Input, max_ticks>, max_seats_per_connection> inputs{};
    bool wants_whole_worlds = false;

    bool operator==(const InputPacket&) const = default;
};

// How a client's inputs are arriving.
struct InputReport {
    static constexpr int max_margin = 127, max_overtaken = 7, max_waited_ms = 31;

    int margin = 0;  // This is the newest input's tick, less the snapshot's.
    // These let the client work out its ping from the packet that came last. They say how many ticks older
    // than the newest that packet was, and how long before this snapshot it came.
    int overtaken_by = 0, waited_ms = 0;

    bool operator==(const InputReport&) const = default;
};

// An input that differs from what the seat would have by holding its last one.
struct InputChange {
    static constexpr int max_ticks_ahead = 8;
    static constexpr std::size_t max_bytes = 8;

    int seat = 0;
    // This counts from the snapshot's tick. A change that is ahead still waits at the server, and only makes
    // predictions better.
    int ticks_ahead = 0;
    Input input;

    bool operator==(const InputChange&) const = default;
};

// Gives the inputs for the tick after the world's. Each seat holds its last input, unless the snapshot of
// `tick` has a change for it.
inline Inputs inputs_after(const World& world, std::span<const InputChange> changes, Tick tick) {
    Inputs inputs{};
    for (int seat = 0; seat < world.seat_count; ++seat) inputs[seat] = world.players()[seat].input.held();
    for (const InputChange& change : changes) {
        if (tick + change.ticks_ahead == world.tick + 1) inputs[change.seat] = change.input;
    }
    return inputs;
}

// The server's world at one tick. It comes whole, or as the inputs that lead to it from any of the `steps`
// worlds before it, since `step` gives every machine the same result.
struct Snapshot {
    static constexpr int max_steps = 63;
    static constexpr std::size_t max_upcoming = 16;

    Epoch epoch = 0;
    ShortTick tick = 0;
    std::optional<InputReport> report;
    std::uint8_t late_inputs = 0;  // This is a running count that wraps.

    int steps = 0;
    bool holds_kick_off = false;  // The kick-off was held in each of the steps.
    std::uint8_t check = 0;       // These are the low bits of the hash of the world that the steps lead to.
    std::vector<InputChange> changes;  // They are sorted by seat, then by tick.
    Bytes world;                       // It is sent only if there are no steps; see WorldCodec.

    bool operator==(const Snapshot&) const = default;
};

// This is an MTU of 1,200, less room for the transport's header and for encryption.
constexpr std::size_t max_datagram_message_bytes = 1200 - 28 - 20;
constexpr std::size_t max_snapshot_header_bytes = 7;
constexpr std::size_t max_world_bytes = max_datagram_message_bytes - max_snapshot_header_bytes;

// Large snapshots go out less often, so that none costs much over 20 kB/s. The client knows the rule, so that
// it does not take the gaps for loss.
constexpr int ticks_until_next_snapshot(std::size_t bytes) {
    constexpr std::size_t bytes_a_tick = 340;
    return 1 + static_cast<int>(bytes / bytes_a_tick);
}

}  // namespace kickabout
