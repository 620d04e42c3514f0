#include "shared/net/faulty_relay.hpp"

#include <enet/enet.h>

#include <array>
#include <cmath>
#include <map>
#include <random>
#include <stdexcept>
#include <vector>

namespace kickabout {
namespace {

constexpr std::size_t max_datagrams_in_flight = 4096;
constexpr Duration longest_wait = std::chrono::milliseconds(20);

struct Delayed {
    ENetAddress to;
    std::vector<std::uint8_t> bytes;
};

}  // namespace

FaultyRelay::FaultyRelay(Address server, const LinkFaults& faults)
    : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    ENetAddress local{server.is_loopback() ? Address::loopback().host : ENET_HOST_ANY, 0};
    if (enet_socket_bind(socket_, &local) != 0 || enet_socket_get_address(socket_, &local) != 0) {
        enet_socket_destroy(socket_);
        throw std::runtime_error("cannot open a socket for the simulated link");
    }
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    address_ = Address::loopback(local.port);
    thread_ =
        std::jthread([this, server, faults](const std::stop_token& stop) { run(stop, server, faults); });
}

FaultyRelay::~FaultyRelay() {
    thread_ = {};
    enet_socket_destroy(socket_);
}

void FaultyRelay::run(const std::stop_token& stop, Address server, const LinkFaults& faults) const {
    Random random{std::random_device{}()};
    std::multimap<Time, Delayed> in_flight;
    std::optional<Address> client;
    std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> space{};
    while (!stop.stop_requested()) {
        const Duration until_due = in_flight.empty() ? longest_wait : in_flight.begin()->first - Clock::now();
        enet_uint32 conditions = ENET_SOCKET_WAIT_RECEIVE;
        enet_socket_wait(socket_, &conditions, std::ceil(to_ms(std::clamp(until_due, {}, longest_wait))));

        ENetAddress sender;
        ENetBuffer buffer{.data = space.data(), .dataLength = space.size()};
        if (const int size = enet_socket_receive(socket_, &sender, &buffer, 1); size > 0) {
            const Address from{sender.host, sender.port};
            if (!client && from != server && from.is_loopback()) client = from;
            const auto delay = faults.draw_delay(random);
            if (client && (from == server || from == client) && delay &&
                in_flight.size() < max_datagrams_in_flight) {
                const Address to = from == server ? *client : server;
                in_flight.emplace(Clock::now() + *delay,
                                  Delayed{{to.host, to.port}, {space.begin(), space.begin() + size}});
            }
        }
        while (!in_flight.empty() && in_flight.begin()->first <= Clock::now()) {
            Delayed& due = in_flight.begin()->second;
            buffer = {.data = due.bytes.data(), .dataLength = due.bytes.size()};
            enet_socket_send(socket_, &due.to, &buffer, 1);
            in_flight.erase(in_flight.begin());
        }
    }
}

}  // namespace kickabout
