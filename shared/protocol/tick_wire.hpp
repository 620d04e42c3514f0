#pragma once

#include "shared/protocol/tick_messages.hpp"
#include "shared/protocol/wire_types.hpp"

namespace kickabout {

template <class Archive>
void serialize(Archive& archive, Input& input) {
    archive(ranged(input.move_x, -1, 1), ranged(input.move_y, -1, 1));
    for_each_held_flag(input, [&](bool& down) { archive(any_value(down)); });
    archive(choice(input.action), any_value(input.pointer.shown));
    if (!input.pointer.shown) return;
    archive(any_value(input.pointer.down), ranged(input.pointer.x, 0, Pointer::max_coordinate),
            ranged(input.pointer.y, 0, Pointer::max_coordinate));
}

// A moving pointer makes every input differ, but by little.
template <class Archive>
void transfer_after(Archive& archive, Input& input, const Input& before) {
    constexpr int max_step = 63;
    int across = input.pointer.x - before.pointer.x, down = input.pointer.y - before.pointer.y;
    const auto stepped = [&] {
        Input moved = before;
        moved.pointer = Pointer::at(before.pointer.x + across, before.pointer.y + down, before.pointer.down);
        return moved;
    };
    bool is_step =
        before.pointer.shown && std::max(std::abs(across), std::abs(down)) <= max_step && stepped() == input;
    if (before.pointer.shown) archive(any_value(is_step));
    if (!is_step) return void(archive(input));
    archive(ranged(across, -max_step, max_step), ranged(down, -max_step, max_step));
    if constexpr (is_reader<Archive>) input = stepped();
}

template <class Archive>
void transfer_runs(Archive& archive, std::span<Input> inputs) {
    for (Input before; !inputs.empty();) {
        const auto differs = [&](const Input& input) { return input != inputs.front(); };
        std::ptrdiff_t run = std::ranges::find_if(inputs, differs) - inputs.begin();
        transfer_after(archive, inputs.front(), before);
        before = inputs.front();
        bool repeats = run > 1 || !before.pointer.shown;
        if (before.pointer.shown) archive(any_value(repeats));
        if (!repeats) run = 1;
        if (repeats) archive(ranged(run, 1, std::ssize(inputs)));
        if constexpr (is_reader<Archive>) std::fill_n(inputs.begin() + 1, run - 1, inputs.front());
        inputs = inputs.subspan(run);
    }
}

template <class Archive>
void serialize(Archive& archive, InputPacket& packet) {
    if constexpr (is_reader<Archive>) packet = {};
    archive(any_value(packet.epoch), any_value(packet.newest_tick),
            ranged(packet.tick_count, 1, InputPacket::max_ticks),
            ranged(packet.seat_count, 0, max_seats_per_connection), any_value(packet.wants_whole_worlds));
    transfer_optional(archive, packet.newest_snapshot, [&](ShortTick& tick) { archive(any_value(tick)); });
    for (int seat = 0; seat < packet.seat_count; ++seat) {
        transfer_runs(archive, std::span(packet.inputs[seat]).first(packet.tick_count));
    }
}

// Each change has its place in a table with a row for each seat, and only the way to the next place is sent.
template <class Archive>
void transfer_changes(Archive& archive, std::vector<InputChange>& changes, int steps) {
    const int columns = steps + InputChange::max_ticks_ahead, places = max_room_seats * columns;
    int count_and_one = static_cast<int>(changes.size()) + 1, place = -1;
    transfer_small(archive, count_and_one, places + 1);
    if constexpr (is_reader<Archive>) changes.clear();
    InputChange before;
    for (int index = 0; index + 1 < count_and_one; ++index) {
        if constexpr (is_reader<Archive>) changes.emplace_back();
        InputChange& change = changes[index];
        int way = change.seat * columns + change.ticks_ahead + steps - 1 - place;
        transfer_small(archive, way, places - 1 - place);
        place += way;
        if constexpr (is_reader<Archive>) change = {place / columns, place % columns + 1 - steps};
        transfer_after(archive, change.input, change.seat == before.seat ? before.input : Input{});
        before = change;
    }
}

template <class Archive>
void serialize(Archive& archive, Snapshot& snapshot) {
    archive(any_value(snapshot.epoch), any_value(snapshot.tick), any_value(snapshot.late_inputs),
            ranged(snapshot.steps, 0, Snapshot::max_steps));
    transfer_optional(archive, snapshot.report, [&](InputReport& report) {
        archive(ranged(report.margin, -InputReport::max_margin, InputReport::max_margin),
                ranged(report.overtaken_by, 0, InputReport::max_overtaken),
                ranged(report.waited_ms, 0, InputReport::max_waited_ms));
    });
    transfer_changes(archive, snapshot.changes, snapshot.steps);
    // The world runs to the end of the message, which saves sending its length.
    if constexpr (is_reader<Archive>)
        snapshot.world.resize(snapshot.steps > 0 ? 0 : std::min(archive.bits_left() / 8, max_world_bytes));
    for (std::uint8_t& byte : snapshot.world) archive(any_value(byte));
    if (snapshot.steps > 0) archive(any_value(snapshot.holds_kick_off), any_value(snapshot.check));
}

}  // namespace kickabout
