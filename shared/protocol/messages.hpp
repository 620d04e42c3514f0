#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/bot/skill.hpp"
#include "shared/sim/stage.hpp"
#include "shared/system/text.hpp"

namespace kickabout {

using Bytes = std::vector<std::uint8_t>;

// Raise it with any change to a message, to a world's fields or to what `step` computes.
constexpr std::uint16_t protocol_version = 1;

constexpr int max_seats_per_connection = 4;
constexpr int max_name_characters = 24;

constexpr int max_reason_characters = 255;

// Steps on with any change of room, map or rules. Inputs and snapshots of another epoch are ignored.
using Epoch = std::uint8_t;

// ---- The opening exchange. Its bytes never change, so that any client can say why it can't join.

struct Hello {
    std::uint16_t protocol = protocol_version;

    bool operator==(const Hello&) const = default;
};

// The server's last word, on a refusal or later.
struct Goodbye {
    std::uint16_t protocol = protocol_version;
    std::string reason;

    bool operator==(const Goodbye&) const = default;
};

// ---- Reliable messages.

using Digest = std::array<std::uint8_t, 32>;  // BLAKE2b

// A file's contents, named by their digest.
struct Blob {
    static constexpr std::uint32_t max_size = 64 << 20;

    Digest digest{};
    std::uint32_t size = 0;

    bool operator==(const Blob&) const = default;
};

// The files that a server's maps and characters are drawn from.
struct Manifest {
    static constexpr std::size_t max_files = 8191;
    static constexpr std::uint64_t max_total_bytes = 256 << 20;
    static constexpr int max_path_characters = 255;

    struct File {
        std::string path;
        Blob blob;

        bool operator==(const File&) const = default;
    };
    std::vector<File> files;

    std::uint64_t total_bytes() const {
        std::uint64_t total = 0;
        for (const File& file : files) total += file.blob.size;
        return total;
    }

    bool operator==(const Manifest&) const = default;
};

// The answer to a hello, and sent again whenever the server's content changes.
struct Welcome {
    Blob manifest;

    bool operator==(const Welcome&) const = default;
};

// Answered in order, each by chunks up to a last one.
struct Fetch {
    static constexpr std::size_t max_outstanding = 32;

    Digest digest{};

    bool operator==(const Fetch&) const = default;
};

struct Chunk {
    static constexpr std::size_t max_bytes = 1023;

    bool last = false;
    Bytes bytes;

    bool operator==(const Chunk&) const = default;
};

// A request was refused, and the connection carries on.
struct Notice {
    std::string text;

    bool operator==(const Notice&) const = default;
};

struct Profile {
    std::string name;
    std::string character;  // empty leaves it to the server

    bool operator==(const Profile&) const = default;
};

// What is left empty, or zero, may be anything.
struct RoomRequest {
    std::optional<Mode> mode;
    int team_size = 0;
    std::string room, map, rules;
    std::optional<Skill> bots = Skill::normal;

    bool operator==(const RoomRequest&) const = default;
};

struct Join {
    std::vector<Profile> players;  // none for a spectator
    RoomRequest request;

    bool operator==(const Join&) const = default;
};

struct ChangeRoom {
    RoomRequest request;

    bool operator==(const ChangeRoom&) const = default;
};

struct EnterRoom {
    Epoch epoch = 0;
    Tick tick = 0;
    std::string room, map;
    Stage stage;
    std::vector<int> seats;  // in the order of Join::players

    bool operator==(const EnterRoom&) const = default;
};

struct RosterEntry {
    Profile profile;
    bool bot = false;

    bool operator==(const RosterEntry&) const = default;
};

struct Roster {
    std::vector<RosterEntry> seats;

    bool operator==(const Roster&) const = default;
};

// A message's tag is its place in its list, so the frozen ones stay first.
using ClientMessage = std::variant<Hello, Join, ChangeRoom, Fetch>;
using ServerMessage = std::variant<Goodbye, Welcome, Chunk, Notice, EnterRoom, Roster>;

// ---- Sent every tick, unreliably.

struct InputPacket {
    static constexpr int max_ticks = 16;

    Epoch epoch = 0;
    std::optional<ShortTick> newest_snapshot;
    ShortTick newest_tick = 0;
    int tick_count = 1;
    int seat_count = 0;
    std::array<std::array<Input, max_ticks>, max_seats_per_connection> inputs{};  // by seat, oldest first

    bool operator==(const InputPacket&) const = default;
};

// How a client's inputs are arriving.
struct InputReport {
    static constexpr int max_margin = 127, max_overtaken = 7, max_waited_ms = 31;

    int margin = 0;  // the newest input's tick, less the snapshot's
    // For the ping, of the packet that came last: how many ticks older than the newest it was, and how long
    // before this snapshot it came.
    int overtaken_by = 0, waited_ms = 0;

    bool operator==(const InputReport&) const = default;
};

struct Snapshot {
    static constexpr int max_baseline_age = 31;

    Epoch epoch = 0;
    ShortTick tick = 0;
    int baseline_age = 0;  // in ticks; 0 when `world` is whole
    std::optional<InputReport> report;
    std::uint8_t late_inputs = 0;  // a running count that wraps
    Bytes world;                   // see WorldCodec

    bool operator==(const Snapshot&) const = default;
};

// An MTU of 1,200, less the most that ENet adds and room for encryption.
constexpr std::size_t max_datagram_message_bytes = 1200 - 28 - 20;
constexpr std::size_t max_snapshot_header_bytes = 7;
constexpr std::size_t max_world_bytes = max_datagram_message_bytes - max_snapshot_header_bytes;

constexpr std::size_t max_client_message_bytes = 4 << 10;
constexpr std::size_t max_server_message_bytes = 2 << 20;

}  // namespace kickabout
