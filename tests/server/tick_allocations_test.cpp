#include <gtest/gtest.h>

#include "client/session/dialler.hpp"
#include "shared/net/enet_transport.hpp"
#include "shared/system/log.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

// Over ENet, whose reliable packets come from malloc and are not counted.
TEST(ServerTick, AllocatesNothingOnceItsBuffersHaveGrown) {
    log_only_warnings();
    const auto socket = EnetTransport::listen(Address::loopback(), 4, max_client_message_bytes);
    Lobby lobby({}, ServerContent(shipped()), KeyPair::random(), *socket);
    Dialler dialler(socket->local_address(), {});
    Autopilot pilot(1);
    Time now = Clock::now();
    Session session(player("Ann", {.mode = Mode::football, .team_size = 4}), std::ref(dialler), pilot, now);
    std::int64_t allocations = 0;
    for (int tick = 0; tick < 1200; ++tick, now += tick_length) {
        const std::int64_t before = allocations_so_far();
        lobby.tick(now);
        if (tick >= 120) allocations += allocations_so_far() - before;
        session.update(now);
    }
    EXPECT_GT(session.stats().snapshots_received, 1000);
    EXPECT_EQ(allocations, 0);
}

}  // namespace kickabout
