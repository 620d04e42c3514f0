#include "server/lobby/people.hpp"

namespace kickabout {

std::string Person::names() const {
    std::string names;
    for (const Profile& player : room ? room->seating().party(guest.id).players : players)
        names += (names.empty() ? "" : ", ") + player.name;
    return names;
}

Person* People::find(PersonId id) {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : &found->second;
}

Person* People::on_link(PeerId peer) {
    return peer < by_link_.size() ? by_link_[peer] : nullptr;
}

int People::places(std::optional<std::uint32_t> host) const {
    int places = 0;
    for (const auto& [id, person] : by_id_) {
        if (!host || person.address.host == host) places += static_cast<int>(person.players.size());
    }
    return places;
}

int People::connected() const {
    int players = 0;
    for (const auto& [id, person] : by_id_)
        players += person.link ? static_cast<int>(person.players.size()) : 0;
    return players;
}

Person& People::add(const PublicKey& key) {
    do {
        last_id_ = last_id_ % max_id + 1;
    } while (by_id_.contains(last_id_));
    return by_id_[last_id_] = {.guest = {last_id_, key}};
}

void People::attach(Person& person, PeerId peer) {
    detach(person);
    if (peer >= by_link_.size()) by_link_.resize(peer + 1);
    by_link_[peer] = &person;
    person.link = peer;
}

void People::detach(Person& person) {
    if (person.link) by_link_[*person.link] = nullptr;
    person.link = person.guest.peer = std::nullopt;
}

void People::remove(Person& person) {
    detach(person);
    const PersonId id = person.guest.id;  // must outlive the person
    by_id_.erase(id);
}

}  // namespace kickabout
