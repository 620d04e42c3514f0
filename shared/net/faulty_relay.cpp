#include "shared/net/faulty_relay.hpp"

#include <array>
#include <random>

namespace kickabout {
namespace {

constexpr std::size_t max_datagrams_in_flight = 4096;
constexpr Duration longest_wait = std::chrono::milliseconds(20);

}  // namespace

FaultyRelay::FaultyRelay(Address server, const LinkFaults& faults)
    : socket_(server.own_end()),
      faults_(faults),
      thread_([this, server](const std::stop_token& stop) { run(stop, server); }) {}

Address FaultyRelay::address() const {
    const Address own = socket_.address();
    return {IpAddress::loopback(own.host.family()), own.port};
}

void FaultyRelay::set_faults(const LinkFaults& faults) {
    const std::lock_guard lock(mutex_);
    faults_ = faults;
}

void FaultyRelay::run(const std::stop_token& stop, Address server) {
    constexpr PeerId to_server = 0, to_client = 1;
    Random random{std::random_device{}()};
    FaultyPath path;
    DelayQueue in_flight;
    std::optional<Address> client;
    std::array<std::uint8_t, 4096> buffer{};
    while (!stop.stop_requested()) {
        socket_.wait(std::clamp(in_flight.next_due() - Clock::now(), {}, longest_wait));
        if (const auto datagram = socket_.receive(buffer)) {
            const Address from = datagram->remote;
            if (!client && from != server && from.is_loopback()) client = from;
            const std::lock_guard lock(mutex_);
            const std::optional<Time> due = path.arrival(faults_, random, Clock::now(), false);
            if (client && (from == server || from == client) && due &&
                in_flight.size() < max_datagrams_in_flight)
                in_flight.add(*due,
                              {.peer = from == server ? to_client : to_server, .bytes = datagram->bytes});
        }
        in_flight.deliver(Clock::now(), [&](const TransportEvent& event) {
            socket_.send(event.peer == to_server ? server : client.value_or(server), event.bytes);
        });
    }
}

}  // namespace kickabout
