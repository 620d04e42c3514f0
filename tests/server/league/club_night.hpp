#pragma once

#include <gmock/gmock.h>

#include "tests/support/test_network.hpp"

namespace kickabout {

// A server whose visitors stand still, and have keys that the test knows.
class ClubNight : public testing::Test {
protected:
    explicit ClubNight(const LobbySettings& settings = {}) : net(settings) {
        net.on_result = [this](const MatchResult& result) { results.push_back(result); };
        net.on_event = [this](const ServerEvent& event) { events.push_back(event); };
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
    // Gives the reply, or throws it if the command fails.
    std::string admin(const std::string& line, double seconds = 0.3) {
        Reply reply;
        net.lobby.run({parse_command(line, false), {"test"}}, [&](const Reply& given) { reply = given; });
        if (!reply.is_done()) throw Refused(reply.notice);
        net.run(seconds);
        return in_english(reply.notice);
    }

    // Stands for the league, and only notes what is passed on to it.
    void note_league_commands_in(std::vector<Request>& passed) {
        net.lobby.use_league(
            [&passed](const Request& request, const OnReply&) { return passed.push_back(request), true; });
    }

    static const World& world_of(const TestClient& client) { return client.replica().confirmed(); }
    static const RoomState& state_of(const TestClient& client) { return client.replica().roster().state; }
    static std::string room_of(const TestClient& client) { return client.replica().room().room; }
    static std::optional<Team> side_of(const TestClient& client) {
        return client.seats().empty() ? std::nullopt : std::optional(team_of(client.seats().front()));
    }
    static PersonId id_of(const TestClient& client) {
        return client.session.welcome().value_or(Welcome{}).you;
    }
    static RoomRequest den(int size = 1, bool ready_check = false) {
        return {.mode = Mode::football,
                .team_size = size,
                .room = "Den",
                .bots = std::nullopt,
                .ready_check = ready_check};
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

    // The server stands still for that long, while the games go on.
    void stall(double seconds) {
        for (int ticks = 0; ticks < seconds * ticks_per_second; ++ticks) {
            net.now += tick_length;
            for (TestClient& client : net.clients) {
                if (!client.frozen) client.session.update(net.now);
            }
        }
    }

    template <class Event>
    std::vector<Event> events_of() const {
        std::vector<Event> found;
        for (const ServerEvent& event : events) {
            if (const auto* one = std::get_if<Event>(&event)) found.push_back(*one);
        }
        return found;
    }

    TestNetwork net;
    std::vector<MatchResult> results;
    std::vector<ServerEvent> events;
};

}  // namespace kickabout
