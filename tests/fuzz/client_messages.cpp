// A real lobby, and clients that complete the handshake and then say anything.
#include "server/lobby/lobby.hpp"
#include "shared/net/memory_network.hpp"
#include "shared/system/log.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/files.hpp"
#include "tests/support/random_messages.hpp"

namespace kickabout::fuzz {
namespace {

enum class GuestOp : std::uint8_t { wait, control, state, inputs_for_now, vanish, resume, last = resume };

class Venue {
public:
    void act(Line line) {
        const auto op = line.choice<GuestOp>();
        if (op == GuestOp::wait) {
            for (int ticks = line.below(8); ticks >= 0; --ticks) tick();
            now_ += line.below(32) * std::chrono::milliseconds(100);
            return;
        }
        const int index = line.below(std::ssize(callers_));
        Caller& caller = callers_[index];
        if (op == GuestOp::vanish || op == GuestOp::resume) hang_up(caller);
        if (op == GuestOp::vanish) return;
        if (!caller.secure) dial(index);
        if (op == GuestOp::resume)
            caller.secure->send(0, Channel::control, encoded(Login{"Ann", "", caller.token}));
        if (op == GuestOp::control) {
            checked_decode<ClientMessage>(line.rest());
            caller.secure->send(0, Channel::control, line.rest());
        }
        if (op == GuestOp::state) caller.secure->send(0, Channel::state, line.rest());
        if (auto packet = checked_decode<InputPacket>(line.rest()); packet && op == GuestOp::inputs_for_now) {
            packet->epoch = caller.snapshot.epoch;
            packet->newest_tick += caller.snapshot.tick;
            if (packet->newest_snapshot) *packet->newest_snapshot += caller.snapshot.tick;
            caller.secure->send(0, Channel::state, encoded(*packet));
        }
        tick();
    }

    bool played = false;

private:
    struct Caller {
        std::unique_ptr<Transport> link;
        std::unique_ptr<SecureTransport> secure;
        ResumeToken token{};
        Snapshot snapshot;
    };

    static ServerContent content() {
        static const ServerContent loaded(small_catalogue());
        return loaded;
    }

    static void hang_up(Caller& caller) {
        if (caller.secure) caller.secure->drop(0);
        caller.secure.reset();
    }

    void dial(int index) {
        Caller& caller = callers_[index];
        caller.link = network_.connect({}, now_,
                                       IpAddress::from_bytes(std::array<std::uint8_t, 4>{
                                           10, 0, 0, static_cast<std::uint8_t>(index / 2)}));
        caller.secure = std::make_unique<SecureTransport>(*caller.link, SecureTransport::End::client,
                                                          keys()[index % keys().size()]);
        for (int round = 0; round < 3; ++round) tick();
        caller.secure->settle(0);
    }

    // The last caller shares the first one's.
    static const std::array<KeyPair, 3>& keys() {
        static const std::array pairs{KeyPair::random(), KeyPair::random(), KeyPair::random()};
        return pairs;
    }

    void tick() {
        now_ += tick_length;
        lobby_.tick(now_);
        for (Caller& caller : callers_) {
            if (!caller.secure) continue;
            caller.secure->receive(now_, [&](const TransportEvent& event) { hear(caller, event); });
            caller.secure->flush();
        }
    }

    void hear(Caller& caller, const TransportEvent& event) {
        if (event.kind != TransportEvent::Kind::message) return;
        if (event.channel == Channel::state) {
            require(decode(event.bytes, caller.snapshot), "no client can spoil a snapshot");
            played = true;
            return;
        }
        ServerMessage message;
        require(decode(event.bytes, message), "no client can spoil a message");
        if (const auto* welcome = std::get_if<Welcome>(&message)) caller.token = welcome->token;
    }

    Time now_{std::chrono::hours(1)};
    MemoryNetwork network_;
    std::unique_ptr<Transport> socket_ = network_.listen();
    Lobby lobby_{{.max_players = 10, .max_per_address = 6, .max_rooms = 3, .idle_seconds = 5},
                 content(),
                 keys()[0],
                 *socket_};
    std::array<Caller, 4> callers_;
};

bool run_client_messages(View input) {
    log_only_warnings();
    Venue venue;
    for (const Line& line : lines_of(input, 32)) venue.act(line);
    return venue.played;
}

std::vector<Bytes> seed_client_messages() {
    const auto in_a_room = [](const RoomRequest& request, int callers) {
        Script script;
        for (int caller = 0; caller < callers; ++caller) {
            script.add(GuestOp::control, caller, encoded(Login{"Ann"}));
            script.add(GuestOp::control, caller, encoded(Join{{{"Ann"}}, request}));
        }
        return script.add(GuestOp::wait, 3);
    };
    const RoomRequest match{.mode = Mode::football, .team_size = 1};
    RandomMessages random(1);
    std::vector<Bytes> seeds;
    for (const Mode mode : {Mode::football, Mode::clubhouse, Mode::castle, Mode::ball_pit}) {
        const InputPacket keys{.newest_snapshot = 0, .newest_tick = 4, .tick_count = 4, .seat_count = 1};
        Script script = in_a_room({.mode = mode, .room = "den", .password = "x"}, 1);
        script.add(GuestOp::inputs_for_now, 0, encoded(keys))
            .add(GuestOp::state, 0, encoded(random.input_packet()));
        seeds.push_back(script.add(GuestOp::resume, 0).add(GuestOp::control, 0, encoded(Join{})).bytes);
    }
    for (const ClientMessage& message : random.one_of_each_client_message())
        seeds.push_back(in_a_room(match, 1).add(GuestOp::control, 0, encoded(message)).bytes);
    Script vote = in_a_room({.mode = Mode::football, .room = "den"}, 3);
    for (const int caller : {0, 2}) vote.add(GuestOp::control, caller, encoded(VoteKick{2}));
    seeds.push_back(vote.bytes);
    const Digest manifest = PublishedArt(small_catalogue()).manifest_blob().digest;
    seeds.push_back(in_a_room(match, 1).add(GuestOp::control, 0, encoded(Fetch{manifest})).bytes);
    return seeds;
}

}  // namespace

const Target client_messages{"client_messages", run_client_messages, seed_client_messages};

}  // namespace kickabout::fuzz
