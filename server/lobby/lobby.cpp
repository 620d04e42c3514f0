#include "server/lobby/lobby.hpp"

#include "shared/protocol/codec.hpp"

namespace kickabout {
namespace {

// Four times what a game sends, and enough at once for all that a stalled link held back.
constexpr Rate input_rate{1000, tick_length / 4};

}  // namespace

Lobby::Lobby(LobbySettings settings, ServerContent content, const KeyPair& identity, Transport& transport)
    : settings_(std::move(settings)),
      content_(std::move(content)),
      transport_(transport, SecureTransport::End::server, identity),
      admission_(settings_),
      uploads_(transport_),
      people_(settings_.first_person),
      rooms_(settings_, content_.catalogue, admission_, transport_) {}

void Lobby::tick(Time now) {
    now_ = now;
    transport_.receive(now, [this](const TransportEvent& event) { handle(event); });
    watch_people();
    admit_newcomers();
    RoomNews news;
    if (!paused_) rooms_.tick(now, news);
    recordings_.watch(rooms_.rooms(), settings_.recording);
    act_on(news);
    uploads_.tick(content_.art, settings_.download_bytes_per_second);
    transport_.flush();
}

void Lobby::handle(const TransportEvent& event) {
    Person* person = people_.on_link(event.peer);
    if (event.kind != TransportEvent::Kind::message) {
        if (person) people_.detach(*person);
        newcomers_.erase(event.peer);
        uploads_.forget(event.peer);
    } else if (event.channel == Channel::state) {
        InputPacket packet;
        if (person && person->room && person->inputs.take(input_rate, now_) && decode(event.bytes, packet))
            person->room->receive(person->guest.id, packet, event.at);
    } else if (ClientMessage message; !decode(event.bytes, message)) {
        const Refused why("the server could not understand your game; update both to the same version");
        person ? dismiss(*person, why) : turn_away(event.peer, why);
    } else if (person) {
        serve(*person, message);
    } else if (const auto* login = std::get_if<Login>(&message)) {
        newcomers_.try_emplace(event.peer, Newcomer{*login, now_});
    } else if (std::holds_alternative<Leave>(message)) {
        newcomers_.erase(event.peer);
        transport_.close(event.peer);
    }
}

void Lobby::act_on(const RoomNews& news) {
    counters_.input_ticks += news.input_ticks;
    counters_.late_inputs += news.late_inputs;
    for (const MatchResult& result : news.results) on_result(result);
    for (const auto& [id, to] : news.departures) {
        Person& person = *people_.find(id);
        if (!person.guest.peer) continue;
        serve(person, Join{person.players,
                           {.mode = to.mode,
                            .team_size = to.team_size,
                            .map = to.map,
                            .rules = to.rules,
                            .bots = person.bots}});
    }
}

void Lobby::send(const Person& person, const ServerMessage& message) {
    if (person.link) transport_.send(*person.link, Channel::control, encoded(message));
}

}  // namespace kickabout
