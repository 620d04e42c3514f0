// How people come in, drop out, come back and go.

#include "server/lobby/lobby.hpp"
#include "shared/protocol/codec.hpp"

namespace kickabout {
namespace {

// A game that has died may still have packets on the way.
constexpr Duration stragglers_allowed = std::chrono::milliseconds(300);

}  // namespace

void Lobby::admit_newcomers() {
    for (auto next = newcomers_.begin(); next != newcomers_.end();) {
        const auto entry = next++;
        try {
            if (admit(entry->first, entry->second)) newcomers_.erase(entry);
        } catch (const Refused& why) {
            ++counters_.refusals;
            turn_away(entry->first, why);
        }
    }
}

bool Lobby::admit(PeerId peer, const Newcomer& newcomer) {
    const Login& login = newcomer.login;
    const PublicKey& key = transport_.key_of(peer);
    const Address from = transport_.address_of(peer);
    admission_.check_bans(key, from, now_);

    // Others with this key are either a second copy of the game, or what is left of one that died.
    Person* departed = nullptr;
    bool in_doubt = false;
    for (auto& [id, other] : people_) {
        if (other.guest.key != key) continue;
        if (other.token == login.token) {
            attach(other, peer);
            other.returning = Person::Return::by_token;
            return true;
        }
        if (other.silent(now_) && (!departed || other.players.front().name == login.name)) departed = &other;
        in_doubt |= !other.silent(now_) && other.last_heard < newcomer.since + stragglers_allowed;
    }
    admission_.check_password(login.password, settings_.password, "this server", from, now_);
    if (in_doubt) return false;
    if (!departed && draining_) throw Refused("the server is shutting down");
    if (!departed) admission_.check_space(people_, 1, from);

    Person& person = departed ? *departed : people_.add(key);
    if (!departed) person.players = {{login.name}};
    counters_.joins += !departed;
    fill_unguessably(person.token);
    attach(person, peer);
    person.returning = Person::Return::by_key;
    if (!departed && !settings_.greeting.empty())
        send(person, ChatLine{.text = to_plain_text(settings_.greeting, max_chat_characters)});
    return true;
}

// The old link is dropped without a word: if a game is still behind it, that dials again and gets a new seat.
void Lobby::attach(Person& person, PeerId peer) {
    if (person.link) {
        uploads_.forget(*person.link);
        transport_.drop(*person.link);
    }
    people_.attach(person, peer);
    transport_.settle(peer);
    person.address = transport_.address_of(peer);
    person.last_heard = now_;
    welcome(person);
}

void Lobby::welcome(const Person& person) {
    send(person, Welcome{to_plain_text(settings_.name, max_server_name_characters), person.guest.id,
                         person.token, content_.art.manifest_blob()});
}

void Lobby::watch_people() {
    for (auto next = people_.begin(); next != people_.end();) {
        Person& person = next++->second;
        if (person.link) person.last_heard = std::max(person.last_heard, transport_.last_heard(*person.link));
        if (draining_ && !(person.room && person.room->mid_match())) {
            dismiss(person, Refused("the server is shutting down"));
        } else if (!person.link && (!person.room || now_ - person.last_heard > seat_held_for)) {
            remove(person);
        } else if (person.away_since && person.link && now_ - *person.away_since > seat_held_for) {
            leave_room(person);  // back on the server, but never in the room
        } else if (const bool away = person.silent(now_) || !person.guest.peer;
                   person.room && away != person.away_since.has_value()) {
            person.away_since = away ? std::optional(now_) : std::nullopt;
            person.room->set_away(person.guest.id, away);
        }
    }
}

void Lobby::turn_away(PeerId peer, const Refused& why) {
    transport_.send(
        peer, Channel::control,
        encoded(Refusal{to_plain_text(why.what(), max_reason_characters), why.wants_password, true}));
    transport_.close(peer);
    newcomers_.erase(peer);
}

void Lobby::dismiss(Person& person, const Refused& why) {
    if (person.link) turn_away(*person.link, why);
    remove(person);
}

void Lobby::remove(Person& person) {
    leave_room(person);
    if (person.link) uploads_.forget(*person.link);
    people_.remove(person);
}

}  // namespace kickabout
