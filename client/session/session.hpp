#pragma once

#include <memory>
#include <string>

#include "client/session/downloader.hpp"
#include "client/session/visit.hpp"

namespace kickabout {

struct SessionSettings {
    std::string server_name;  // for messages
    Join join;
    bool predict = true;
    Downloader* downloader = nullptr;  // none for a client that draws nothing
};

// One connection to a server, from the first hello to the reason it ended.
class Session {
public:
    static constexpr Duration connect_limit = std::chrono::milliseconds(4500);

    enum class State { connecting, greeting, downloading, joining, in_room, leaving, left, failed };

    Session(SessionSettings settings, Transport& transport, Driver& driver, Time now);

    // Call every frame, or at least every tick.
    void update(Time now);
    void change_room(const RoomRequest& request);
    // Keep updating until `ended` for the server to hear of it at once.
    void leave();

    State state() const { return state_; }
    bool ended() const { return state_ == State::left || state_ == State::failed; }
    // One line that says what went wrong and what to do.
    const std::string& failure() const { return failure_; }
    // Null until there is a world to show.
    Visit* visit() const { return visit_ && visit_->started() ? visit_.get() : nullptr; }
    // The server's last refusal of a request, once.
    std::string take_notice() { return std::exchange(notice_, {}); }
    const LinkStats& stats() const { return stats_; }

private:
    void handle(const Arrival& arrival, Time now);
    void handle(const Goodbye& goodbye, Time now);
    void handle(const Welcome& welcome, Time now);
    void handle(const Chunk& chunk, Time now);
    void handle(const Notice& notice, Time now);
    void handle(EnterRoom& room, Time now);
    void handle(Roster& roster, Time now);
    void join_when_ready(Time now);
    void check_deadlines(Time now);
    void fail(std::string reason);

    SessionSettings settings_;
    Transport& transport_;
    Driver& driver_;
    State state_ = State::connecting;
    std::string failure_, notice_;
    Time last_heard_, join_sent_;
    LinkStats stats_;
    std::unique_ptr<Visit> visit_;
    Snapshot snapshot_;  // kept for its memory
};

}  // namespace kickabout
