#include "client/session/session.hpp"

#include <fmt/core.h>

#include "shared/protocol/codec.hpp"

namespace kickabout {

Session::Session(SessionSettings settings, Transport& transport, Driver& driver, Time now)
    : settings_(std::move(settings)), transport_(transport), driver_(driver), last_heard_(now) {}

void Session::update(Time now) {
    if (ended()) return;
    transport_.receive(now, [this, now](const Arrival& arrival) { handle(arrival, now); });
    check_deadlines(now);
    if (state_ == State::in_room) visit_->update(now);
    transport_.flush();
}

void Session::change_room(const RoomRequest& request) {
    transport_.send(0, Channel::control, encoded(ChangeRoom{request}));
}

void Session::leave() {
    if (ended()) return;
    state_ = state_ == State::connecting ? State::left : State::leaving;
    transport_.close(0);
}

void Session::handle(const Arrival& arrival, Time now) {
    if (state_ == State::leaving && arrival.kind == Arrival::Kind::disconnected) state_ = State::left;
    if (state_ == State::leaving || ended()) return;
    last_heard_ = now;
    stats_.bytes_down += std::ssize(arrival.bytes);

    if (arrival.kind == Arrival::Kind::connected) {
        transport_.send(0, Channel::control, encoded(Hello{}));
        state_ = State::greeting;
    } else if (arrival.kind == Arrival::Kind::disconnected) {
        fail(fmt::format("lost the connection to {}; check the network and join again",
                         settings_.server_name));
    } else if (arrival.channel == Channel::state) {
        if (visit_ && decode(arrival.bytes, snapshot_)) visit_->receive(snapshot_, arrival.at);
    } else if (ServerMessage message; decode(arrival.bytes, message)) {
        try {
            std::visit([&](auto& content) { handle(content, now); }, message);
        } catch (const std::runtime_error& error) {
            fail(error.what());
        }
    } else {
        fail(fmt::format("could not understand {}; update both to the same version", settings_.server_name));
    }
}

void Session::handle(const Goodbye& goodbye, Time) {
    fail(fmt::format("{}: {}", settings_.server_name, goodbye.reason));
}

void Session::handle(const Welcome& welcome, Time now) {
    if (state_ == State::greeting) state_ = State::downloading;
    if (settings_.downloader) settings_.downloader->begin(welcome.manifest, transport_);
    join_when_ready(now);
}

void Session::handle(const Chunk& chunk, Time now) {
    if (settings_.downloader) settings_.downloader->receive(chunk, transport_);
    join_when_ready(now);
}

void Session::handle(const Notice& notice, Time) {
    notice_ = notice.text;
}

// Taking a seat only once the art is here keeps the others from waiting on a player who can't see.
void Session::join_when_ready(Time now) {
    if (state_ != State::downloading || (settings_.downloader && settings_.downloader->busy())) return;
    transport_.send(0, Channel::control, encoded(settings_.join));
    join_sent_ = now;
    state_ = State::joining;
}

void Session::handle(EnterRoom& room, Time now) {
    if (room.seats.size() != settings_.join.players.size())
        return fail("the server gave the wrong number of seats");
    const Duration round_trip = stats_.pings > 0 ? from_ms(stats_.recent_ping_ms) : now - join_sent_;
    visit_ =
        std::make_unique<Visit>(std::move(room), VisitContext{transport_, driver_, stats_, settings_.predict},
                                std::min<Duration>(round_trip, std::chrono::milliseconds(500)));
    state_ = State::in_room;
    driver_.entered(*visit_);
}

void Session::handle(Roster& roster, Time) {
    if (visit_) visit_->receive(std::move(roster));
}

void Session::check_deadlines(Time now) {
    if (state_ == State::connecting && now - last_heard_ > connect_limit) {
        fail(
            fmt::format("no answer from {}; check the address, that the server is running, and that its "
                        "firewall lets that UDP port through",
                        settings_.server_name));
    } else if (!ended() && now - last_heard_ > silence_limit) {
        fail(fmt::format("{} stopped answering; check the network and join again", settings_.server_name));
    }
}

void Session::fail(std::string reason) {
    state_ = State::failed;
    failure_ = std::move(reason);
    transport_.close(0);
}

}  // namespace kickabout
