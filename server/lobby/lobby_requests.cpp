// What people ask for once they are in.

#include <fmt/core.h>

#include <utility>

#include "server/lobby/lobby.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

constexpr Rate request_rate{30, std::chrono::milliseconds(500)};
// Even refusing costs time, so there is a limit to that too.
constexpr Rate excess_request_rate{100, std::chrono::milliseconds(500)};
constexpr Rate chat_rate{6, std::chrono::seconds(2)};

Room& room_of(const Person& person) {
    if (!person.room) throw Refused("join a room first");
    return *person.room;
}

}  // namespace

void Lobby::serve(Person& person, const ClientMessage& message) {
    try {
        const bool is_free = std::holds_alternative<Fetch>(message) || std::holds_alternative<Leave>(message);
        if (!is_free && !person.requests.take(request_rate, now_))
            throw Refused("that is too many requests; wait a moment");
        std::visit([&](const auto& request) { handle(person, request); }, message);
    } catch (const std::runtime_error& error) {
        const auto* refused = dynamic_cast<const Refused*>(&error);
        const Refused why(to_plain_text(error.what(), max_reason_characters),
                          refused && refused->wants_password);
        ++counters_.refusals;
        if (!person.room || !person.excess_requests.take(excess_request_rate, now_))
            return dismiss(person, why);
        send(person, Refusal{why.what(), why.wants_password});
        // They came back asking for a room that they can't have, and still have the old one.
        if (!person.guest.peer) {
            person.guest.peer = person.link;
            person.room->welcome_back(person.guest.id);
        }
    }
}

void Lobby::handle(Person&, const Login&) {
    throw Refused("you are already logged in");
}

void Lobby::handle(Person& person, const Leave&) {
    transport_.close(*person.link);
    remove(person);
}

void Lobby::handle(Person& person, const Fetch& fetch) {
    if (!uploads_.request(*person.link, fetch.digest))
        dismiss(person, Refused("your game asked for too many files at once"));
}

void Lobby::handle(Person& person, const Join& join) {
    if (resume_seat(person, join)) return;
    admission_.check_space(people_, static_cast<int>(std::ssize(join.players) - std::ssize(person.players)),
                           person.address);
    Room& room = rooms_.find_or_open(join, person, now_);
    leave_room(person);
    person.players = join.players;
    person.bots = join.request.bots;
    person.guest.peer = person.link;
    person.room = &room;
    room.join(person.guest, join.players, join.seat_choice);
    // A player who left it to the server still stays the same person from door to door.
    for (std::size_t index = 0; index < person.players.size(); ++index) {
        std::string& character = person.players[index].character;
        if (character.empty()) character = room.seating().party(person.guest.id).players[index].character;
    }
    log_info(fmt::format("{} joined {} from {}", person.names(), room.settings().name,
                         person.address.to_string()));
}

// A game that was restarted gets its seats back too, unless it now asks for something else.
bool Lobby::resume_seat(Person& person, const Join& join) {
    const Person::Return returning = std::exchange(person.returning, Person::Return::none);
    if (returning == Person::Return::none || !person.room) return false;
    const bool wants_the_same = join.players.size() <= person.players.size() &&
                                join.seat_choice != SeatChoice::watch &&
                                (join.request.is_vague() || rooms_.suits(*person.room, join.request));
    if (returning == Person::Return::by_key && !wants_the_same) return false;
    if (returning == Person::Return::by_key && join.players.size() == person.players.size() &&
        join.players.front().name != person.players.front().name)
        handle(person, ChangePlayers{join.players});
    person.guest.peer = person.link;
    person.room->welcome_back(person.guest.id);
    ++counters_.resumes;
    log_info(fmt::format("{} is back in {} from {}", person.names(), person.room->settings().name,
                         person.address.to_string()));
    return true;
}

void Lobby::leave_room(Person& person) {
    if (!person.room) return;
    log_info(fmt::format("{} left {}", person.names(), person.room->settings().name));
    std::exchange(person.room, nullptr)->leave(person.guest.id);
    person.away_since.reset();
}

void Lobby::handle(Person& person, const ChooseSeat& change) {
    if (!room_of(person).choose_seat(person.guest.id, change.seat_choice)) throw Refused("that team is full");
}

void Lobby::handle(Person& person, const ChangePlayers& change) {
    admission_.check_space(people_, static_cast<int>(std::ssize(change.players) - std::ssize(person.players)),
                           person.address);
    if (!room_of(person).set_players(person.guest.id, change.players))
        throw Refused("this room has no seat for another player");
    person.players = change.players;
}

void Lobby::handle(Person& person, const Say& say) {
    Room& room = room_of(person);
    if (!person.chat.take(chat_rate, now_)) throw Refused("you are writing too quickly; wait a moment");
    room.broadcast(
        ChatLine{person.guest.id, room.seating().party(person.guest.id).players.front().name, say.text});
}

void Lobby::handle(Person& person, const VoteKick& vote) {
    Room& room = room_of(person);
    Person* target = people_.find(vote.target);
    if (!target || target == &person || target->room != &room)
        throw Refused("you can only vote to kick someone else in this room");
    if (target->guest.key == settings_.host_key) throw Refused("the host can't be voted out");
    if (!person.chat.take(chat_rate, now_)) throw Refused("you are voting too quickly; wait a moment");
    const int votes = room.votes().cast(person.guest.id, target->guest.key, now_);
    const int needed = KickVotes::needed(static_cast<int>(room.seating().parties().size()));
    room.broadcast(ChatLine{
        .text = to_plain_text(fmt::format("{} of {} votes to kick {}", votes, needed, target->names()),
                              max_chat_characters)});
    if (votes < needed) return;
    room.votes().bar(target->guest.key, now_);
    dismiss(*target, Refused(fmt::format("you were voted out of '{}'", room.settings().name)));
}

void Lobby::handle(Person& person, const ListRooms&) {
    send(person, rooms_.listing());
}

}  // namespace kickabout
