#pragma once

#include <gmock/gmock.h>

#include "tests/support/test_network.hpp"

namespace kickabout {

// A server whose visitors stand still, and have keys that the test knows.
class ClubNight : public testing::Test {
protected:
    explicit ClubNight(const LobbySettings& settings = {}) : net(settings) {
        net.on_result = [this](const MatchResult& result) { results.push_back(result); };
    }

    static KeyPair keys_of(const std::string& name) {
        SecretKey secret{};
        std::ranges::copy(name, secret.begin() + 1);
        return KeyPair::of(secret);
    }
    static PublicKey key_of(const std::string& name) { return keys_of(name).public_key; }

    TestClient& arrive(const std::string& name, const RoomRequest& request = {}) {
        SessionSettings settings = player(name, request);
        settings.identity = keys_of(name);
        TestClient& client = net.join_with(settings);
        client.keys = Input{};
        net.run(0.4);
        return client;
    }
    void type(TestClient& client, const std::string& text) {
        client.type(text);
        net.run(0.6);
    }
    std::string admin(const std::string& line) {
        std::string reply = net.lobby.carry_out(Command::parse(line, {"test"}));
        net.run(0.3);
        return reply;
    }

    static const World& world_of(const TestClient& client) { return client.replica().confirmed(); }
    static const RoomState& state_of(const TestClient& client) { return client.replica().roster().state; }
    static std::string room_of(const TestClient& client) { return client.replica().room().room; }
    static std::optional<Team> side_of(const TestClient& client) {
        return client.seats().empty() ? std::nullopt : std::optional(team_of(client.seats().front()));
    }
    bool reaches(Phase phase, const TestClient& client, double seconds = 20) {
        return net.run_until([&] { return world_of(client).phase == phase; }, seconds);
    }

    // Puts the ball in the other side's goal, once that is open.
    void score_for(const TestClient& client) {
        ASSERT_TRUE(reaches(Phase::play, client));
        net.run(3.2);
        for (const Room& room : net.lobby.rooms()) {
            if (room.summary().settings.name != room_of(client)) continue;
            const Level& level = room.game().stage().level;
            const_cast<World&>(room.game().world()).balls()[0].position = {
                side_of(client) == Team::left ? level.size().x - 40 : Fixed(40), level.floor() - 60};
        }
        ASSERT_TRUE(reaches(Phase::goal, client, 1));
    }

    TestNetwork net;
    std::vector<MatchResult> results;
};

}  // namespace kickabout
