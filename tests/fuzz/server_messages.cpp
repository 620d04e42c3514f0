// A real session, and a server that completes the handshake and then says anything.
#include "client/session/session.hpp"
#include "shared/content/published_art.hpp"
#include "shared/net/memory_network.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/files.hpp"
#include "tests/support/random_messages.hpp"

namespace kickabout::fuzz {
namespace {

enum class HostOp : std::uint8_t { wait, control, state, file, welcome_with_manifest, drop, last = drop };

class LyingHost final : Driver {
public:
    LyingHost() {
        for (int round = 0; round < 3; ++round) tick();
    }
    ~LyingHost() override { std::filesystem::remove_all(cache_); }

    void act(Line line) {
        const auto op = line.choice<HostOp>();
        if (op == HostOp::wait) now_ += line.byte() * tick_length;
        if (op == HostOp::control) {
            checked_decode<ServerMessage>(line.rest());
            secure_.send(peer_, Channel::control, line.rest());
        }
        if (op == HostOp::state) {
            checked_decode<Snapshot>(line.rest());
            secure_.send(peer_, Channel::state, line.rest());
        }
        if (op == HostOp::file) offer(line.rest());
        if (op == HostOp::welcome_with_manifest) {
            checked_decode<Manifest>(line.rest());
            secure_.send(peer_, Channel::control, encoded(Welcome{.manifest = offer(line.rest())}));
        }
        if (op == HostOp::drop) secure_.drop(peer_);
        tick();
    }

    bool played = false;

private:
    Input input_for(const Replica&, int) override {
        return {.move_x = 1, .jump = true, .action = Action::kick, .pointer = Pointer::at(200, 200, true)};
    }
    void confirmed(const Replica& replica, const World& world) override {
        require_in_range(world, replica.stage());
        played = true;
    }

    Blob offer(View contents) {
        const Bytes bytes(contents.begin(), contents.end());
        const Blob blob{digest_of(bytes), static_cast<std::uint32_t>(bytes.size())};
        files_[blob.digest] = bytes;
        return blob;
    }

    void upload(View rest) {
        do {
            const View part = rest.first(std::min(rest.size(), Chunk::max_bytes));
            rest = rest.subspan(part.size());
            secure_.send(peer_, Channel::control, encoded(Chunk{rest.empty(), {part.begin(), part.end()}}));
        } while (!rest.empty());
    }

    void hear(const TransportEvent& event) {
        peer_ = event.peer;
        if (event.kind == TransportEvent::Kind::connected) secure_.settle(peer_);
        if (event.kind != TransportEvent::Kind::message || event.channel == Channel::state) return;
        ClientMessage message;
        require(decode(event.bytes, message), "no server can spoil a message");
        if (const auto* fetch = std::get_if<Fetch>(&message)) upload(files_[fetch->digest]);
    }

    void tick() {
        now_ += tick_length;
        session_.update(now_);
        if (Replica* replica = session_.replica()) replica->take_events();
        secure_.receive(now_, [&](const TransportEvent& event) { hear(event); });
        secure_.flush();
    }

    static const KeyPair& key() {
        static const KeyPair pair = KeyPair::random();
        return pair;
    }

    Time now_{std::chrono::hours(1)};
    MemoryNetwork network_;
    std::unique_ptr<Transport> socket_ = network_.listen();
    SecureTransport secure_{*socket_, SecureTransport::End::server, key()};
    PeerId peer_ = 0;
    std::map<Digest, Bytes> files_;
    const std::filesystem::path cache_ = scratch_folder() / "cache";
    Downloader downloader_{std::make_shared<const Catalogue>(Catalogue::mirroring({})), ArtCache(cache_)};
    Session session_{{.server_name = "the fuzzer", .identity = key(), .downloader = &downloader_},
                     [this](Time at) { return network_.connect({}, at); },
                     *this,
                     now_};
};

bool run_server_messages(View input) {
    LyingHost host;
    for (const Line& line : lines_of(input, 24)) host.act(line);
    return host.played;
}

void add_play(Script& script, Mode mode) {
    Stage stage = small_catalogue().stage_for({.mode = mode});
    stage.seats = 2;
    stage.rules.ball_pit.balls = 3;
    World world = world_in_play(stage);
    script.add(HostOp::control, encoded(EnterRoom{.tick = world.tick, .stage = stage, .seats = {0}}));
    WorldCodec codec(stage);
    for (const int steps : {0, 2, 2}) {
        constexpr Input running{.move_x = 1, .jump = true};
        play(world, stage, 2, {running});
        Snapshot snapshot{.tick = shorten(world.tick),
                          .report = InputReport{2},
                          .steps = steps,
                          .check = static_cast<std::uint8_t>(hash(world, stage)),
                          .changes = {{1, 2, {.move_x = -1}}}};
        if (steps == 0) codec.encode(world, snapshot.world);
        script.add(HostOp::state, encoded(snapshot));
    }
}

std::vector<Bytes> seed_server_messages() {
    const Script welcomed = Script().add(HostOp::welcome_with_manifest, encoded(Manifest{}));
    std::vector<Bytes> seeds;
    for (const Mode mode : {Mode::football, Mode::clubhouse, Mode::castle, Mode::ball_pit}) {
        Script script = welcomed;
        add_play(script, mode);
        seeds.push_back(script.add(HostOp::wait, 5).bytes);
    }
    Script playing = welcomed;
    add_play(playing, Mode::clubhouse);
    for (const ServerMessage& message : RandomMessages(1).one_of_each_server_message()) {
        if (!std::holds_alternative<EnterRoom>(message))
            seeds.push_back(Script(playing).add(HostOp::control, encoded(message)).bytes);
    }
    Manifest manifest;
    const Catalogue& catalogue = small_catalogue();
    for (const auto& [name, real] : catalogue.art_of(*catalogue.find_character("walker", "my-walker"))) {
        const std::optional<Blob> blob = blob_of(real);
        if (!blob) throw std::runtime_error("cannot read " + real.string());
        manifest.files.push_back({name, *blob});
        playing.add(HostOp::file, ContentFiles::unrestricted().read(real));
    }
    playing.add(HostOp::welcome_with_manifest, encoded(manifest));
    seeds.push_back(
        playing.add(HostOp::wait).add(HostOp::wait).add(HostOp::drop).add(HostOp::wait, 40).bytes);
    return seeds;
}

}  // namespace

const Target server_messages{"server_messages", run_server_messages, seed_server_messages};

}  // namespace kickabout::fuzz
