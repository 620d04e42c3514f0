#include "shared/protocol/codec.hpp"

#include "shared/protocol/stage_wire.hpp"

namespace kickabout {

template <class Archive>
void serialize(Archive& archive, Hello& hello) {
    archive(any_value(hello.protocol));
}

template <class Archive>
void serialize(Archive& archive, Goodbye& goodbye) {
    archive(any_value(goodbye.protocol));
    transfer_text(archive, goodbye.reason, max_reason_characters);
}

template <class Archive>
void serialize(Archive& archive, Blob& blob) {
    for (std::uint8_t& byte : blob.digest) archive(any_value(byte));
    archive(ranged(blob.size, 0, Blob::max_size));
}

template <class Archive>
void serialize(Archive& archive, Manifest& manifest) {
    transfer_list(archive, manifest.files, Manifest::max_files, [&](Manifest::File& file) {
        transfer_text(archive, file.path, Manifest::max_path_characters);
        archive(file.blob);
    });
}

template <class Archive>
void serialize(Archive& archive, Welcome& welcome) {
    archive(welcome.manifest);
}

template <class Archive>
void serialize(Archive& archive, Fetch& fetch) {
    for (std::uint8_t& byte : fetch.digest) archive(any_value(byte));
}

template <class Archive>
void serialize(Archive& archive, Chunk& chunk) {
    archive(any_value(chunk.last));
    transfer_bytes(archive, chunk.bytes, Chunk::max_bytes);
}

template <class Archive>
void serialize(Archive& archive, Notice& notice) {
    transfer_text(archive, notice.text, max_reason_characters);
}

template <class Archive>
void serialize(Archive& archive, Profile& profile) {
    transfer_text(archive, profile.name, max_name_characters);
    transfer_text(archive, profile.character, max_id_characters);
}

template <class Archive>
void serialize(Archive& archive, RoomRequest& request) {
    transfer_optional(archive, request.mode, [&](Mode& mode) { archive(choice(mode)); });
    archive(ranged(request.team_size, 0, Football::info.max_seats / 2));
    for (std::string* id : {&request.room, &request.map, &request.rules}) {
        transfer_text(archive, *id, max_id_characters);
    }
    transfer_optional(archive, request.bots, [&](Skill& skill) { archive(choice(skill)); });
}

template <class Archive>
void serialize(Archive& archive, Join& join) {
    transfer_list(archive, join.players, max_seats_per_connection);
    archive(join.request);
}

template <class Archive>
void serialize(Archive& archive, ChangeRoom& change) {
    archive(change.request);
}

template <class Archive>
void serialize(Archive& archive, EnterRoom& enter) {
    archive(any_value(enter.epoch), any_value(enter.tick), enter.stage);
    transfer_text(archive, enter.room, max_id_characters);
    transfer_text(archive, enter.map, max_id_characters);
    transfer_list(archive, enter.seats, max_seats_per_connection,
                  [&](int& seat) { archive(ranged(seat, 0, enter.stage.seats - 1)); });
}

template <class Archive>
void serialize(Archive& archive, Roster& roster) {
    transfer_list(archive, roster.seats, max_room_seats,
                  [&](RosterEntry& entry) { archive(entry.profile, any_value(entry.bot)); });
}

template <class Archive>
void serialize(Archive& archive, Input& input) {
    archive(ranged(input.move_x, -1, 1), ranged(input.move_y, -1, 1), any_value(input.jump),
            choice(input.action), any_value(input.pointer.shown));
    if (!input.pointer.shown) return;
    archive(any_value(input.pointer.down), ranged(input.pointer.x, 0, Pointer::max_coordinate),
            ranged(input.pointer.y, 0, Pointer::max_coordinate));
}

template <class Archive>
void transfer_runs(Archive& archive, std::span<Input> inputs) {
    while (!inputs.empty()) {
        const auto differs = [&](const Input& input) { return input != inputs.front(); };
        std::ptrdiff_t run = std::ranges::find_if(inputs, differs) - inputs.begin();
        archive(inputs.front(), ranged(run, 1, std::ssize(inputs)));
        if constexpr (is_reader<Archive>) std::fill_n(inputs.begin() + 1, run - 1, inputs.front());
        inputs = inputs.subspan(run);
    }
}

template <class Archive>
void serialize(Archive& archive, InputPacket& packet) {
    if constexpr (is_reader<Archive>) packet = {};
    archive(any_value(packet.epoch), any_value(packet.newest_tick),
            ranged(packet.tick_count, 1, InputPacket::max_ticks),
            ranged(packet.seat_count, 0, max_seats_per_connection));
    transfer_optional(archive, packet.newest_snapshot, [&](ShortTick& tick) { archive(any_value(tick)); });
    for (int seat = 0; seat < packet.seat_count; ++seat) {
        transfer_runs(archive, std::span(packet.inputs[seat]).first(packet.tick_count));
    }
}

template <class Archive>
void serialize(Archive& archive, Snapshot& snapshot) {
    archive(any_value(snapshot.epoch), any_value(snapshot.tick),
            ranged(snapshot.baseline_age, 0, Snapshot::max_baseline_age), any_value(snapshot.late_inputs));
    transfer_optional(archive, snapshot.report, [&](InputReport& report) {
        archive(ranged(report.margin, -InputReport::max_margin, InputReport::max_margin),
                ranged(report.overtaken_by, 0, InputReport::max_overtaken),
                ranged(report.waited_ms, 0, InputReport::max_waited_ms));
    });
    // The world runs to the end of the message, which saves sending its length.
    if constexpr (is_reader<Archive>)
        snapshot.world.resize(std::min(archive.bits_left() / 8, max_world_bytes));
    for (std::uint8_t& byte : snapshot.world) archive(any_value(byte));
}

namespace {

// A whole byte, however few the messages, so that the frozen ones never move.
template <class Archive, class... Messages>
void transfer_message(Archive& archive, std::variant<Messages...>& message) {
    auto tag = static_cast<std::uint8_t>(message.index());
    archive(any_value(tag));
    if constexpr (is_reader<Archive>) {
        int index = 0;
        const bool known = ((index++ == tag && (message.template emplace<Messages>(), true)) || ...);
        if (!known) throw cereal::Exception("unknown message");
    }
    std::visit(archive, message);
}

template <class Archive, class Message>
void transfer_message(Archive& archive, Message& message) {
    archive(message);
}

}  // namespace

template <class Message>
void encode(const Message& message, Bytes& bytes) {
    BitWriter writer(bytes);
    // Writing shares its code with reading, but changes nothing.
    transfer_message(writer, const_cast<Message&>(message));
}

template <class Message>
bool decode(std::span<const std::uint8_t> bytes, Message& message) {
    return read_all(bytes, [&](BitReader& reader) { transfer_message(reader, message); });
}

template void encode(const ClientMessage&, Bytes&);
template bool decode(std::span<const std::uint8_t>, ClientMessage&);
template void encode(const ServerMessage&, Bytes&);
template bool decode(std::span<const std::uint8_t>, ServerMessage&);
template void encode(const InputPacket&, Bytes&);
template bool decode(std::span<const std::uint8_t>, InputPacket&);
template void encode(const Snapshot&, Bytes&);
template bool decode(std::span<const std::uint8_t>, Snapshot&);
template void encode(const Manifest&, Bytes&);
template bool decode(std::span<const std::uint8_t>, Manifest&);

}  // namespace kickabout
