// What the host can see and do.

#include "server/lobby/lobby.hpp"

#include <utility>

namespace kickabout {

LobbyStatus Lobby::status() const {
    LobbyStatus status{settings_.name,  players(), settings_.max_players, draining_, {},
                       rooms_.status(), counters_};
    for (const auto& [id, person] : people_) {
        status.people.push_back({static_cast<int>(id), person.names(),
                                 person.room ? person.room->settings().name : "", person.guest.key,
                                 person.address, person.link.has_value()});
    }
    status.counters.bytes_in = transport_.traffic().bytes_in;
    status.counters.bytes_out = transport_.traffic().bytes_out;
    status.counters.rejected_messages = transport_.rejected();
    return status;
}

bool Lobby::kick(int person_id, const std::string& reason) {
    Person* person = people_.find(person_id);
    if (person)
        dismiss(*person, Refused(reason.empty() ? "you were kicked by the host"
                                                : "you were kicked by the host: " + reason));
    return person != nullptr;
}

void Lobby::set_bans(std::vector<Ban> bans) {
    admission_.set_bans(std::move(bans));
    for (auto next = people_.begin(); next != people_.end();) {
        Person& person = next++->second;
        try {
            admission_.check_bans(person.guest.key, person.address, now_);
        } catch (const Refused& why) {
            dismiss(person, why);
        }
    }
}

void Lobby::say(const std::string& text) {
    const ChatLine line{.text = to_plain_text(text, max_chat_characters)};
    for (const auto& entry : people_) send(entry.second, line);
}

void Lobby::configure(const LobbySettings& settings) {
    settings_ = settings;
}

void Lobby::reload(ServerContent content) {
    const bool art_changed = content.art.manifest_blob() != content_.art.manifest_blob();
    content_ = std::move(content);
    for (const auto& entry : people_) {
        if (art_changed) welcome(entry.second);
    }
    rooms_.refresh();
}

void Lobby::set_paused(bool paused) {
    paused_ = paused;
    for (const auto& [id, person] : people_) {
        if (!paused && person.room) person.room->welcome_back(id);
    }
}

void Lobby::drain() {
    if (!std::exchange(draining_, true))
        say("The server will shut down once the matches under way have ended.");
}

void Lobby::close() {
    draining_ = true;
    while (!people_.empty()) dismiss(people_.begin()->second, Refused("the server is shutting down"));
}

}  // namespace kickabout
