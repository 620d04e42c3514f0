#pragma once

#include "server/lobby/capacity.hpp"
#include "server/lobby/matchmaker.hpp"
#include "server/lobby/sessions.hpp"

namespace kickabout {

// Turns what a welcomed session asks for into commands to its room, or into a move to another.
class Requests {
public:
    struct Context {
        const ServerContent& content;
        Sessions& sessions;
        RoomTable& rooms;
        const Matchmaker& matchmaker;
        Admission& admission;
        Capacity& capacity;
        Uploads& uploads;
        Counters& counters;
        const Publish& publish;
    };

    Requests(const Context& context, std::uint32_t seed) : context_(context), random_{seed} {}

    void serve(PlayerSession& session, const ClientMessage& message, Time now);
    // With no room to stay in, or after too many, the session ends with it.
    void refuse(PlayerSession& session, const Refused& why, Time now);

private:
    // These throw to refuse.
    void handle(PlayerSession& session, const Login& login);
    void handle(PlayerSession& session, const Leave& leave);
    void handle(PlayerSession& session, const Fetch& fetch);
    void handle(PlayerSession& session, const Join& join);
    void handle(PlayerSession& session, const ChooseSeat& choice);
    void handle(PlayerSession& session, const ChangePlayers& change);
    void handle(PlayerSession& session, const Say& say);
    void handle(PlayerSession& session, const VoteKick& vote);
    void handle(PlayerSession& session, const ListRooms& list);
    void handle(PlayerSession& session, const Loading& state);

    bool resume_seat(PlayerSession& session, const Join& join);
    RoomId find_or_open(const Join& join, const PlayerSession& session);
    void claim_places(const PlayerSession& session, const std::vector<Profile>& players);
    std::vector<Profile> with_unique_names(std::vector<Profile> players, const PlayerSession& session);
    void tell_room(const PlayerSession& session, const RoomCommand& command);

    Context context_;
    Random random_;
    Time now_;
};

}  // namespace kickabout
