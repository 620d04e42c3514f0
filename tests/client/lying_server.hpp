#pragma once

#include "tests/shared/formats/content_folder.hpp"
#include "tests/support/mock_peer.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

// A real client that has sent its login to a mock server. Its home is `root`.
class LyingServer : public ContentFolder {
protected:
    void SetUp() override {
        client.keys.emplace();
        run(0.2);
        ASSERT_TRUE(server.last<Login>());
    }

    void tick() {
        now += tick_length;
        server.update(now);
        client.session.update(now);
    }

    void run(
        double seconds, const std::function<void()>& each_tick = [] {}) {
        for (int ticks = 0; ticks < seconds * ticks_per_second && !client.session.ended(); ++ticks) {
            each_tick();
            tick();
        }
    }

    void welcome() {
        server.say(Welcome{.manifest = own_manifest});
        run(0.1);
    }

    void enter(const Stage& stage, std::vector<int> seats = {0}, const std::string& map = "stadium") {
        room = {.epoch = static_cast<Epoch>(room.epoch + 1),
                .room = map,
                .map = map,
                .stage = stage,
                .seats = std::move(seats)};
        server.say(room);
    }

    void show(const World& world, Snapshot snapshot = {}) {
        snapshot.epoch = room.epoch;
        snapshot.tick = shorten(world.tick);
        snapshot.steps = 0;
        std::erase_if(snapshot.changes, [](const InputChange& change) { return change.ticks_ahead <= 0; });
        WorldCodec(room.stage).encode(world, snapshot.world);
        server.say(snapshot);
    }

    const std::shared_ptr<const Catalogue> own{std::shared_ptr<void>(), &shipped()};
    const Blob own_manifest = PublishedArt(*own).manifest_blob();
    Downloader downloader{own, ArtCache(root / "cache")};
    Time now{std::chrono::hours(1)};
    MemoryNetwork network;
    MockServer server{network.listen(), SecureTransport::End::server, KeyPair::random()};
    TestClient client{network, {.server_name = "the liar", .downloader = &downloader}, {}, IpAddress(), now,
                      1};
    EnterRoom room;
};

}  // namespace kickabout
