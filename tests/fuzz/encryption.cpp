// The opening exchange and the sealed messages, with someone on the path who changes, repeats and adds to
// them.
#include <list>
#include <utility>

#include "shared/net/memory_network.hpp"
#include "shared/net/secure_transport.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/support/random_messages.hpp"
#include "tests/support/tapped_transport.hpp"

namespace kickabout::fuzz {
namespace {

enum class PathOp : std::uint8_t { wait, send, forge, repeat, garble, lose, close, last = close };

class SecureEnd {
public:
    SecureEnd(std::unique_ptr<Transport> link, SecureTransport::End end, const KeyPair& identity,
              std::vector<Bytes>& overheard)
        : overheard_(overheard),
          link_(std::move(link), outgoing_, incoming_, no_offset_),
          secure_(link_, end, identity) {}

    void act(PathOp op, Line& line) {
        const auto channel = line.choice<Channel>();
        if (op == PathOp::send && open_) {
            // Each is of a new size, so that no two are alike.
            secure_.send(0, channel, unheard(channel).emplace_back(++sent_, line.byte()));
        }
        if (op == PathOp::forge) link_.send(0, channel, line.rest());
        if (op == PathOp::repeat && !overheard_.empty())
            link_.send(0, channel, overheard_[line.byte() % overheard_.size()]);
        if (op == PathOp::garble) garble_ = line.rest();
        if (op == PathOp::lose) loses_next_ = true;
        if (op == PathOp::close) secure_.close(0);
    }

    void listen_to(SecureEnd& other, Time now) {
        secure_.receive(now, [&](const TransportEvent& event) {
            if (event.kind != TransportEvent::Kind::message)
                return void(open_ = event.kind == TransportEvent::Kind::connected);
            std::list<Bytes>& expected = other.unheard(event.channel);
            const auto found = std::ranges::find(expected, Bytes(event.bytes.begin(), event.bytes.end()));
            require(open_ && found != expected.end(), "only what was sent is heard, and only once");
            require(event.channel == Channel::state || found == expected.begin(),
                    "control messages keep their order");
            expected.erase(found);
            heard = true;
        });
        secure_.flush();
    }

    bool heard = false;

private:
    std::list<Bytes>& unheard(Channel channel) { return unheard_[static_cast<std::size_t>(channel)]; }

    std::vector<Bytes> meddle(Bytes bytes) {
        overheard_.push_back(bytes);
        for (std::size_t at = 0; at < std::min(bytes.size(), garble_.size()); ++at) bytes[at] ^= garble_[at];
        garble_ = {};
        if (std::exchange(loses_next_, false)) return {};
        return {bytes};
    }

    std::vector<Bytes>& overheard_;
    const Tap outgoing_ = [this](Channel, Bytes bytes) { return meddle(std::move(bytes)); }, incoming_;
    const Duration no_offset_{};
    TappedTransport link_;
    SecureTransport secure_;
    std::array<std::list<Bytes>, 2> unheard_;  // by channel
    std::size_t sent_ = 0;
    View garble_;
    bool open_ = false, loses_next_ = false;
};

bool run_encryption(View input) {
    static const KeyPair server_key = KeyPair::random(), client_key = KeyPair::random();
    Time now;
    MemoryNetwork network;
    std::vector<Bytes> overheard;
    SecureEnd server(network.listen(), SecureTransport::End::server, server_key, overheard);
    SecureEnd client(network.connect({}, now), SecureTransport::End::client, client_key, overheard);
    for (Line line : lines_of(input, 128)) {
        const auto op = line.choice<PathOp>();
        (line.flag() ? server : client).act(op, line);
        checked_decode<Opening>(line.rest());
        if (op != PathOp::wait) continue;
        now += tick_length * (1 + 4 * line.byte());
        client.listen_to(server, now);
        server.listen_to(client, now);
    }
    return client.heard || server.heard;
}

std::vector<Bytes> seed_encryption() {
    Script honest;
    for (int round = 0; round < 4; ++round) honest.add(PathOp::wait);
    for (const Channel channel : {Channel::control, Channel::state})
        honest.add(PathOp::send, 0, channel).add(PathOp::send, 1, channel).add(PathOp::wait);
    std::vector<Bytes> seeds{
        Script(honest).add(PathOp::repeat, 0, Channel::state, 8).add(PathOp::wait).bytes};
    for (const Opening& message : RandomMessages(1).one_of_each_opening())
        seeds.push_back(
            Script(honest).add(PathOp::forge, 0, Channel::control, encoded(message)).add(PathOp::wait).bytes);
    return seeds;
}

}  // namespace

const Target encryption{"encryption", run_encryption, seed_encryption};

}  // namespace kickabout::fuzz
