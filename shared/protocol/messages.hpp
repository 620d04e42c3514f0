#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/league/bracket.hpp"
#include "shared/protocol/league_messages.hpp"
#include "shared/protocol/unconnected.hpp"
#include "shared/sim/skill.hpp"
#include "shared/sim/stage.hpp"
#include "shared/system/text.hpp"

namespace kickabout {

using Bytes = std::vector<std::uint8_t>;

// Raise it with any change to a message, to a world's fields or to what `step` computes.
constexpr std::uint16_t protocol_version = 5;

constexpr int max_seats_per_connection = 4;
constexpr int max_room_people = 64;
constexpr int max_name_characters = 24, max_password_characters = 64;
constexpr int max_chat_characters = 160, max_reason_characters = 255, max_invite_characters = 24;

// One connection's players. It outlasts a dropped link. 0 is the server itself.
using PersonId = std::uint32_t;

// Steps on with any change of room, map or rules. Inputs and snapshots of another epoch are ignored.
using Epoch = std::uint8_t;

// Where the one-byte counts start: just below their wrap, so that a fault there can't hide.
constexpr std::uint8_t first_count = 254;

// ---- The opening exchange. Its bytes never change, so that any client can say why it can't join.

struct Hello {
    std::uint16_t protocol = protocol_version;

    bool operator==(const Hello&) const = default;
};

// The answer to a hello of another version.
struct Goodbye {
    std::uint16_t protocol = protocol_version;
    std::string reason;

    bool operator==(const Goodbye&) const = default;
};

// One of the three messages of the Noise handshake.
struct HandshakeStep {
    static constexpr std::size_t max_bytes = 255;

    Bytes bytes;

    bool operator==(const HandshakeStep&) const = default;
};

// A message's tag is its place in its list.
using Opening = std::variant<Hello, Goodbye, HandshakeStep>;

// ---- Reliable and encrypted.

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
        int width = 0, height = 0;  // of a picture, so that it need not be fetched until it is shown

        bool is_picture() const { return width > 0; }
        bool operator==(const File&) const = default;
    };
    struct Map {
        std::string name;
        Mode mode = Mode::football;
        std::vector<int> files;  // that describe it, and so are of no use in another room
        std::string title;

        bool operator==(const Map&) const = default;
    };
    std::vector<File> files;
    std::vector<Map> maps;

    std::uint64_t total_bytes() const {
        std::uint64_t total = 0;
        for (const File& file : files) total += file.blob.size;
        return total;
    }

    bool operator==(const Manifest&) const = default;
};

using ResumeToken = std::array<std::uint8_t, 16>;

struct Login {
    std::string name, password;
    std::optional<ResumeToken> token;  // from the last welcome, after a dropped link

    bool operator==(const Login&) const = default;
};

// Where browsers join a server.
struct WebAddress {
    static constexpr int max_url_characters = 200;
    std::string public_url;  // if the host has given one
    std::uint16_t port = 0;  // or else on the server's own address; 0 if they can't
    bool operator==(const WebAddress&) const = default;
};

// The answer to a login, and sent again whenever the server's content changes.
struct Welcome {
    std::string server_name;
    PersonId you = 0;
    ResumeToken token{};
    Blob manifest;
    WebAddress web;
    std::string invite;  // for links, in place of the server's password; empty if it has none
    bool members_only = false;

    bool operator==(const Welcome&) const = default;
};

// Gives up the seat. A mere disconnect keeps it, since anyone on the path can forge one.
struct Leave {
    bool operator==(const Leave&) const = default;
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

struct Refusal {
    std::string reason;
    bool wants_password = false;
    bool final = false;             // the connection ends with it
    bool wants_consent = false;     // to giving up a seat in a match; see Join::asks_first
    bool wants_membership = false;  // which the moderators have been asked for

    bool operator==(const Refusal&) const = default;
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
    std::string password;
    MatchLimits limits;  // for a room that it opens, as is the next
    bool ready_check = false;
    std::string invite;         // from a link, in place of the room's password
    bool must_be_open = false;  // so a room that has closed is not opened again

    // Which means the clubhouse.
    bool is_vague() const {
        return !mode && team_size == 0 && room.empty() && map.empty() && rules.empty() &&
               limits == MatchLimits{};
    }

    bool operator==(const RoomRequest&) const = default;
};

// What someone wants to do in a room. Whoever wants a seat that is not there waits for one.
enum class SeatChoice : std::uint8_t { play, left_team, right_team, watch, last = watch };

// Enters a room, from another or from none.
struct Join {
    std::vector<Profile> players{1};  // at least one
    RoomRequest request;
    SeatChoice seat_choice = SeatChoice::play;
    std::optional<Team> last_side;  // which they would like again, if it has room
    bool asks_first = false;        // so it is refused if it would give up a seat in a match

    bool operator==(const Join&) const = default;
};

struct ChooseSeat {
    SeatChoice seat_choice = SeatChoice::play;

    bool operator==(const ChooseSeat&) const = default;
};

struct ChangePlayers {
    std::vector<Profile> players{1};  // at least one

    bool operator==(const ChangePlayers&) const = default;
};

struct Say {
    std::string text;
    std::uint32_t number = 0;  // rises with each, so that one sent again on a new link is said once; or 0

    bool operator==(const Say&) const = default;
};

struct ChatLine {
    PersonId from = 0;
    std::string name, text;

    bool operator==(const ChatLine&) const = default;
};

struct VoteKick {
    PersonId target = 0;

    bool operator==(const VoteKick&) const = default;
};

struct ListRooms {
    bool operator==(const ListRooms&) const = default;
};

// Whether the client is waiting for the room's art. A countdown waits with it.
struct Loading {
    bool loading = false;
    bool operator==(const Loading&) const = default;
};

// Whether the room's owner is showing its link to others. The kick-off waits meanwhile.
struct Inviting {
    bool inviting = false;

    bool operator==(const Inviting&) const = default;
};

struct RoomListing {
    static constexpr std::size_t max_entries = 255, max_names = 8;

    struct Room {
        std::string name;
        Mode mode = Mode::football;
        std::string map, rules;
        int seats = 0, players = 0, watching = 0;
        bool locked = false;
        std::vector<std::string> names;           // of the first few who are in it
        std::optional<std::array<int, 2>> score;  // of a match under way

        bool operator==(const Room&) const = default;
    };
    struct RulesName {
        Mode mode = Mode::football;
        std::string name, title;

        bool operator==(const RulesName&) const = default;
    };

    std::vector<Room> rooms;
    std::vector<RulesName> rules;  // that a new room may use

    bool operator==(const RoomListing&) const = default;
};

struct EnterRoom {
    Epoch epoch = 0;
    Tick tick = 0;
    std::string room, map;
    Stage stage;
    std::vector<int> seats;  // in the order of Join::players; none for a spectator
    RoomRequest reopen;      // asks for this room, or opens one like it. It never holds the password
    bool paused = false;     // so the world stands still until the next epoch
    std::string invite;      // for links, in place of the room's password; empty if it has none

    bool operator==(const EnterRoom&) const = default;
};

struct RosterEntry {
    Profile profile;
    bool bot = false;

    bool operator==(const RosterEntry&) const = default;
};

struct RosterPerson {
    PersonId id = 0;
    std::string name;
    SeatChoice seat_choice = SeatChoice::play;
    bool seated = false, away = false;

    bool operator==(const RosterPerson&) const = default;
};

// Something that would call off a rated match, and so waits for its players to agree.
struct Proposal {
    std::string text;
    std::vector<PersonId> awaited;

    bool operator==(const Proposal&) const = default;
};

// How a room is being run.
struct RoomState {
    static constexpr int resume_seconds = 3, pause_seconds = 60;

    PersonId owner = 0;
    bool is_tie = false;  // of a cup
    bool locked = false;  // nobody chooses their own seat
    bool ready_check = false;
    bool holding = false;  // the kick-off, for that
    bool paused = false;
    int resumes_in = 0;                     // seconds, once the end of a pause has been called
    std::array<std::string, 2> team_names;  // empty for the usual one
    std::vector<PersonId> ready;
    int pause_left = 0;   // seconds, after which any player may end the pause
    bool outage = false;  // the match is paused until the players whom the server lost are back
    std::optional<Proposal> proposal;
    bool rated = false;     // a rated match is under way
    bool inviting = false;  // the kick-off is held for that
    bool closing = false;   // the server shuts down after this match

    std::string name_of(Team team) const {
        const std::string& given = team_names[static_cast<std::size_t>(team)];
        return given.empty() ? title_of(team) : given;
    }
    bool is_ready(PersonId id) const { return std::ranges::count(ready, id) > 0; }

    bool operator==(const RoomState&) const = default;
};

struct Roster {
    std::vector<RosterEntry> seats;
    std::vector<RosterPerson> people;  // those who wait are in the order of the queue
    RoomState state;

    bool operator==(const Roster&) const = default;
};

// As typed in the chat, less its slash. The menus send the same.
struct CommandText {
    static constexpr int max_characters = 400;

    std::string line;

    bool operator==(const CommandText&) const = default;
};

// Each may do all that those before it may. A room's owner is an organiser in that room, and
// whoever hosts from the menu is the admin.
enum class Rank : std::uint8_t { player, organiser, moderator, admin, last = admin };

// Only so that the menus offer the right things: the server checks every command.
struct RankNotice {
    Rank rank = Rank::player;

    bool operator==(const RankNotice&) const = default;
};

// A client's own measure, sent when it has changed much. It is only ever shown.
struct PingReport {
    static constexpr int max_ms = 4095;

    int ms = 0;

    bool operator==(const PingReport&) const = default;
};

struct ListPings {
    bool operator==(const ListPings&) const = default;
};

struct PingListing {
    std::vector<std::pair<PersonId, int>> people;  // of this room

    bool operator==(const PingListing&) const = default;
};

using ClientMessage =
    std::variant<Login, Leave, Fetch, Join, ChooseSeat, ChangePlayers, Say, VoteKick, ListRooms, Loading,
                 CommandText, PingReport, ListPings, ListLeague, Inviting, ListModeration>;
using ServerMessage = std::variant<Welcome, Refusal, Chunk, EnterRoom, Roster, ChatLine, RoomListing,
                                   RankNotice, PingListing, LeagueListing, ModerationListing>;

constexpr std::size_t max_client_message_bytes = 4 << 10;
constexpr std::size_t max_server_message_bytes = 2 << 20;

}  // namespace kickabout
