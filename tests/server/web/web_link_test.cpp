#include "shared/net/web_link.hpp"

#include <gmock/gmock.h>

namespace kickabout {

// Two ends, whose sockets can stall and whose channels can fail, a direction at a time.
class WebLinks : public testing::Test {
protected:
    using Frames = std::vector<std::vector<std::uint8_t>>;

    struct End : WebLink::Sockets {
        void write_to_socket(WebLink::Frame frame) override {
            on_socket.emplace_back(frame.begin(), frame.end());
        }
        void write_to_channel(WebLink::Frame frame) override {
            if (channel_works) on_channel.emplace_back(frame.begin(), frame.end());
        }

        WebLink link{*this};
        bool socket_stalls = false, channel_works = true;
        Frames on_socket, on_channel;
        std::vector<int> heard;
    };

    // Each end sends the tick's number.
    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            now += tick_length;
            ++tick;
            for (End* end : {&server, &page})
                end->link.send(Channel::state,
                               std::array<std::uint8_t, 2>{static_cast<std::uint8_t>(tick >> 8),
                                                           static_cast<std::uint8_t>(tick)},
                               now);
            carry(server, page);
            carry(page, server);
        }
    }

    void carry(End& from, End& to) const {
        const auto hear = [&](const std::optional<WebLink::Message>& message) {
            if (message) to.heard.push_back(message->bytes[0] << 8 | message->bytes[1]);
        };
        for (const auto& frame : from.socket_stalls ? Frames{} : std::exchange(from.on_socket, {}))
            hear(to.link.read_from_socket(frame, now));
        for (const auto& frame : std::exchange(from.on_channel, {}))
            hear(to.link.read_from_channel(frame, now));
    }

    void expect_whole_second_by(LinkKind kind) {
        server.heard = page.heard = {};
        run(60);
        for (const End* end : {&server, &page}) {
            EXPECT_EQ(end->link.kind(now), kind);
            EXPECT_EQ(end->heard.size(), 60U);
            EXPECT_EQ(end->heard.back(), tick);
        }
    }

    End server, page;
    Time now;
    int tick = 0;
};

TEST_F(WebLinks, MoveToTheChannelWhenItOpensAndLoseNothingOnTheWay) {
    server.channel_works = page.channel_works = false;
    run(300);
    expect_whole_second_by(LinkKind::websocket);
    server.channel_works = page.channel_works = true;
    expect_whole_second_by(LinkKind::webrtc);
    server.socket_stalls = page.socket_stalls = true;
    expect_whole_second_by(LinkKind::webrtc);
}

TEST_F(WebLinks, FallBackWithinASecondWhicheverDirectionFails) {
    for (End* failing : {&server, &page}) {
        run(60);
        expect_whole_second_by(LinkKind::webrtc);
        failing->channel_works = false;
        run(60);
        expect_whole_second_by(LinkKind::websocket);
        failing->channel_works = true;
    }
}

TEST_F(WebLinks, DropStateRatherThanQueueItBehindAStalledSocket) {
    server.channel_works = page.channel_works = false;
    for (const bool both_ways : {false, true}) {
        run(10);
        server.socket_stalls = true;
        page.socket_stalls = both_ways;
        page.heard = {};
        run(600);
        server.socket_stalls = page.socket_stalls = false;
        run(3);
        EXPECT_THAT(page.heard, testing::SizeIs(testing::Le(WebLink::max_unacknowledged_states + 3)));
        EXPECT_EQ(page.heard.back(), tick);
    }
}

TEST_F(WebLinks, NeverDropAControlMessage) {
    server.socket_stalls = true;
    server.channel_works = page.channel_works = false;
    run(100);
    server.link.send(Channel::control, std::array<std::uint8_t, 2>{0x7f, 0}, now);
    server.socket_stalls = false;
    run(1);
    EXPECT_THAT(page.heard, testing::Contains(0x7f00));
}

}  // namespace kickabout
