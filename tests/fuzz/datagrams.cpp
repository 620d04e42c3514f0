// Raw UDP on loopback: the screen, the connect gate and ENet at both ends, and the search for servers.
#include "shared/net/discovery.hpp"
#include "shared/net/enet_transport.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/support/random_messages.hpp"

namespace kickabout::fuzz {
namespace {

enum class WireOp : std::uint8_t {
    pump,
    send,
    hang_up,
    forge,
    garble,
    knock,
    knock_with_cookie,
    answer_search,
    last = answer_search
};

// A client that reaches its server through someone on the path, and a stranger.
class Wire {
public:
    Wire() {
        client_->flush();
        path_.wait(silence_limit);
    }

    void act(Line line) {
        const auto op = line.choice<WireOp>();
        const bool by_server = line.flag();
        EnetTransport& sender = by_server ? *server_ : *client_;
        if (op == WireOp::send) sender.send(0, line.choice<Channel>(), Bytes(1 + 20 * line.byte()));
        if (op == WireOp::hang_up) line.flag() ? sender.close(0) : sender.drop(0);
        if (op == WireOp::forge) path_.send((by_server ? client_ : server_)->local_address(), line.rest());
        if (op == WireOp::garble) garble_ = line.rest();
        if (op == WireOp::knock) stranger_.send(server_->local_address(), line.rest());
        if (op == WireOp::knock_with_cookie) knock_with_cookie(line.rest());
        if (op == WireOp::answer_search) answer_search(line.rest());
        checked_decode<Unconnected>(line.rest());
        pump(*client_, max_server_message_bytes);
        pump(*server_, max_client_message_bytes);
    }

    bool heard = false;                           // a message or a server
    std::vector<std::pair<bool, Bytes>> carried;  // and whether it was the server's

private:
    void pump(EnetTransport& end, std::size_t max_bytes) {
        end.receive({}, [&](const TransportEvent& event) {
            require(event.peer < slots && event.channel <= Channel::last && event.bytes.size() <= max_bytes,
                    "an arrival is within the limits");
            heard |= event.kind == TransportEvent::Kind::message;
        });
        end.flush();
        while (const auto datagram = path_.receive(buffer_)) {
            const bool by_server = datagram->remote == server_->local_address();
            Bytes& bytes =
                carried.emplace_back(by_server, Bytes(datagram->bytes.begin(), datagram->bytes.end())).second;
            for (std::size_t at = 0; at < std::min(bytes.size(), garble_.size()); ++at)
                bytes[at] ^= garble_[at];
            garble_ = {};
            path_.send((by_server ? client_ : server_)->local_address(), bytes);
        }
    }

    // A connect ends with its cookie.
    void knock_with_cookie(View start) {
        const std::uint32_t cookie = server_->gate().cookie_for(stranger_.address(), Clock::now());
        Bytes bytes(start.begin(), start.end());
        for (const int shift : {24, 16, 8, 0}) bytes.push_back(cookie >> shift);
        stranger_.send(server_->local_address(), bytes);
    }

    // An answer begins as its query does, but for the tag.
    void answer_search(View answer) {
        constexpr std::size_t number_at = sizeof unconnected_mark + 1, number_end = number_at + 4;
        if (!search_) search_.emplace(std::vector{beacon_.address()}).update(Clock::now());
        if (const auto query = beacon_.receive(buffer_)) {
            searcher_ = query->remote;
            query_.assign(query->bytes.begin(), query->bytes.end());
        }
        if (query_.size() < number_end) return;
        Bytes bytes(answer.begin(), answer.end());
        for (std::size_t at = number_at; at < std::min(number_end, bytes.size()); ++at)
            bytes[at] = query_[at];
        beacon_.send(searcher_, bytes);
        search_->update(Clock::now());
        for (const FoundServer& found : search_->servers()) {
            require(is_plain_text(found.info.name, max_server_name_characters),
                    "a server's name can be shown");
            heard = true;
        }
    }

    static constexpr int slots = 2;

    UdpSocket path_{Address::loopback()}, stranger_{Address::loopback()}, beacon_{Address::loopback()};
    std::unique_ptr<EnetTransport> server_ = EnetTransport::listen(Address::loopback(), slots,
                                                                   max_client_message_bytes),
                                   client_ =
                                       EnetTransport::connect(path_.address(), max_server_message_bytes);
    std::optional<ServerSearch> search_;
    Address searcher_;
    Bytes query_, buffer_ = Bytes(4096);
    View garble_;
};

bool run_datagrams(View input) {
    Wire wire;
    for (const Line& line : lines_of(input, 32)) wire.act(line);
    return wire.heard;
}

std::vector<Bytes> seed_datagrams() {
    Script connecting;
    for (int round = 0; round < 5; ++round) connecting.add(WireOp::pump);
    connecting.add(WireOp::send, 0, Channel::state);
    const auto then_talking = [](Script script) {
        for (const bool by_server : {false, true}) {
            script.add(WireOp::send, by_server, Channel::control, 1)
                .add(WireOp::send, by_server, Channel::state, 1);
            script.add(WireOp::send, by_server, Channel::control, 65);
        }
        return script.add(WireOp::pump).add(WireOp::hang_up, 0, 1).add(WireOp::pump).add(WireOp::pump).bytes;
    };
    const Bytes honest = then_talking(connecting);
    Wire wire;
    for (const Line& line : lines_of(honest, 32)) wire.act(line);

    std::vector<Bytes> seeds{honest};
    for (const auto& [by_server, datagram] : wire.carried)
        seeds.push_back(then_talking(Script(connecting).add(WireOp::forge, by_server, datagram)));
    const View connect = wire.carried.at(0).second;
    Script crowd = Script(connecting).add(WireOp::knock, 0, connect);
    for (int knock = 0; knock < 2; ++knock)
        crowd.add(WireOp::knock_with_cookie, 0, connect.first(connect.size() - 4));
    seeds.push_back(then_talking(crowd));
    for (const Unconnected& message : RandomMessages(1).one_of_each_unconnected()) {
        Script script = Script(connecting).add(WireOp::answer_search, 0, encoded(message));
        seeds.push_back(then_talking(script.add(WireOp::knock, 0, encoded(message))));
    }
    return seeds;
}

}  // namespace

const Target datagrams{"datagrams", run_datagrams, seed_datagrams};

}  // namespace kickabout::fuzz
