#pragma once

#include "client/session/session.hpp"

namespace kickabout {

// One of the things that the server tells only when asked. Looking at it keeps it fresh.
template <class Listing, class Request>
class Polled {
public:
    const Listing& get(Session& session, Time now) {
        if (now >= stale_at_) {
            session.ask(Request{});
            stale_at_ = now + std::chrono::seconds(2);
        }
        return listing_;
    }
    void set(const Listing& listing) { listing_ = listing; }
    void make_stale() { stale_at_ = {}; }

private:
    Listing listing_;
    Time stale_at_;
};

struct Listings {
    Polled<RoomListing, ListRooms> rooms;
    Polled<PingListing, ListPings> pings;
    Polled<LeagueListing, ListLeague> league;
    Polled<ModerationListing, ListModeration> moderation;
};

}  // namespace kickabout
