#include "server/lobby/requests.hpp"

#include <fmt/format.h>

#include "server/room/profiles.hpp"

namespace kickabout {
namespace {

constexpr Rate request_rate{30, std::chrono::milliseconds(500)};
// Even refusing costs time, so there is a limit to that too.
constexpr Rate excess_request_rate{100, std::chrono::milliseconds(500)};
constexpr Rate chat_rate{6, std::chrono::seconds(2)};

}  // namespace

void Requests::serve(PlayerSession& session, const ClientMessage& message, Time now) {
    now_ = session.last_request = now;
    try {
        const bool is_free = std::holds_alternative<Fetch>(message) || std::holds_alternative<Leave>(message);
        if (!is_free && !session.requests.take(request_rate, now))
            throw Refused("that is too many requests; wait a moment");
        std::visit([&](const auto& request) { handle(session, request); }, message);
    } catch (const Refused& why) {
        refuse(session, why, now);
    }
}

void Requests::refuse(PlayerSession& session, const Refused& why, Time now) {
    ++context_.counters.refusals;
    if (session.room == 0 || !session.excess_requests.take(excess_request_rate, now))
        return context_.sessions.end(session, why, now);
    context_.sessions.send(session,
                           Refusal{to_plain_text(why.what(), max_reason_characters), why.wants_password});
    // They came back asking for a room that they can't have, and still have the old one.
    if (session.state == SessionState::resuming) context_.sessions.resume(session, now);
}

void Requests::handle(PlayerSession&, const Login&) {
    throw Refused("you are already logged in");
}

void Requests::handle(PlayerSession& session, const Leave&) {
    context_.sessions.end(session, std::nullopt, now_);
}

void Requests::handle(PlayerSession& session, const Fetch& fetch) {
    if (session.link && !context_.uploads.request(*session.link, fetch.digest))
        context_.sessions.end(session, Refused("your game asked for too many files at once"), now_);
}

void Requests::handle(PlayerSession& session, const Join& join) {
    if (resume_seat(session, join)) return;
    const bool lost_a_seat = session.state == SessionState::downloading && session.login.token;
    const RoomId room = find_or_open(
        lost_a_seat ? context_.matchmaker.after_losing_a_seat(join, session.key) : join, session);
    claim_places(session, join.players);
    session.players = join.players;
    session.bots = join.request.bots;
    context_.sessions.enter(session, room, with_unique_names(join.players, session), join.seat_choice, now_);
}

void Requests::handle(PlayerSession& session, const ChooseSeat& choice) {
    tell_room(session, command::ChooseSeat{session.id, choice.seat_choice});
}

void Requests::handle(PlayerSession& session, const ChangePlayers& change) {
    claim_places(session, change.players);
    tell_room(session, command::ChangePlayers{session.id, with_unique_names(change.players, session)});
}

void Requests::handle(PlayerSession& session, const Say& say) {
    if (!session.chat.take(chat_rate, now_)) throw Refused("you are writing too quickly; wait a moment");
    tell_room(session, command::Say{session.id, say.text});
}

void Requests::handle(PlayerSession& session, const VoteKick& vote) {
    if (!session.chat.take(chat_rate, now_)) throw Refused("you are voting too quickly; wait a moment");
    tell_room(session, command::VoteKick{session.id, vote.target});
}

void Requests::handle(PlayerSession& session, const ListRooms&) {
    context_.sessions.send(session, context_.matchmaker.listing());
}

void Requests::handle(PlayerSession& session, const Loading& state) {
    tell_room(session, command::SetLoading{session.id, state.loading});
}

// A game that was restarted, and so has no token, gets its seats back too unless it now asks for something
// else.
bool Requests::resume_seat(PlayerSession& session, const Join& join) {
    const RoomSummary* room = context_.rooms.find(session.room);
    if (session.state != SessionState::resuming || !room) return false;
    const bool restarted = session.login.token != session.token;
    const bool wants_the_same = join.players.size() <= session.players.size() &&
                                join.seat_choice != SeatChoice::watch &&
                                (join.request.is_vague() || context_.matchmaker.suits(*room, join.request));
    if (restarted && !wants_the_same) return false;

    ++context_.counters.resumes;
    context_.publish(PlayerJoined{session.identity(), room->settings.name, true});
    context_.sessions.resume(session, now_);
    if (restarted && join.players.size() == session.players.size() &&
        join.players.front().name != session.players.front().name)
        handle(session, ChangePlayers{join.players});
    return true;
}

RoomId Requests::find_or_open(const Join& join, const PlayerSession& session) {
    const RoomRequest& request = join.request;
    const auto check_password = [&](const RoomSettings& room) {
        context_.admission.check_password(request.password, room.password,
                                          fmt::format("the room '{}'", request.room), session.address, now_);
    };
    const RoomSummary* room = context_.matchmaker.find(join, session, now_);
    if (room && room->settings.id != session.room) check_password(room->settings);
    if (!room) {
        RoomSettings settings = context_.matchmaker.plan(request, static_cast<int>(join.players.size()));
        check_password(settings);
        context_.admission.check_may_open_room(context_.rooms.summaries().size(), session.address, now_);
        settings.seed = random_.next();
        try {
            room = &context_.rooms.open(std::move(settings), context_.content.catalogue);
        } catch (const std::exception& error) {
            throw Refused(error.what());
        }
    }
    Matchmaker::check_entry(*room, join, session, now_);
    return room->settings.id;
}

void Requests::claim_places(const PlayerSession& session, const std::vector<Profile>& players) {
    context_.capacity.claim(static_cast<int>(std::ssize(players) - std::ssize(session.players)), session,
                            now_);
}

std::vector<Profile> Requests::with_unique_names(std::vector<Profile> players, const PlayerSession& session) {
    std::vector<NameKey> own;
    const auto is_taken = [&](const NameKey& name) {
        return context_.sessions.table().is_name_taken(name, session) ||
               std::ranges::any_of(own, [&](const NameKey& other) { return other.looks_like(name); });
    };
    for (Profile& player : players) {
        player.name = unique_name(player.name, is_taken, random_);
        own.emplace_back(player.name);
    }
    return players;
}

void Requests::tell_room(const PlayerSession& session, const RoomCommand& command) {
    if (session.room == 0) throw Refused("join a room first");
    context_.rooms.apply(session.room, command, now_);
}

}  // namespace kickabout
