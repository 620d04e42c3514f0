#include <gtest/gtest.h>

#include <bit>

#include "shared/net/enet_transport.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

// The soak covers every other counter. These are ENet's own, so they take a real socket.
TEST(Wrap, MessagesOutlastEnetsSixteenBitSequenceNumbers) {
    constexpr std::uint32_t messages = 70'000, batch = 200;
    const auto server = EnetTransport::listen(Address::loopback(), 1, max_server_message_bytes);
    const auto client = EnetTransport::connect(server->local_address(), max_server_message_bytes);
    bool connected = false;
    std::uint32_t in_order = 0;
    const auto exchange = [&] {
        client->receive({}, [&](const TransportEvent& event) {
            connected = event.kind == TransportEvent::Kind::connected;
        });
        server->receive({}, [&](const TransportEvent& event) {
            std::uint32_t number = 0;
            if (event.bytes.size() != sizeof number) return;
            std::memcpy(&number, event.bytes.data(), sizeof number);
            in_order += number == in_order;
        });
    };
    while (!connected) exchange();
    for (std::uint32_t sent = 0; sent < messages && connected; ++sent) {
        client->send(0, Channel::control, std::bit_cast<std::array<std::uint8_t, sizeof sent>>(sent));
        while ((sent + 1) % batch == 0 && client->backlog(0) > 0) exchange();
    }
    EXPECT_EQ(in_order, messages);
}

}  // namespace kickabout
