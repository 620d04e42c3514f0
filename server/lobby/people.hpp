#pragma once

#include "server/room/room.hpp"
#include "shared/net/rate_limit.hpp"

namespace kickabout {

// After this long without a word a bot takes the seat, and its owner may claim it over a new link.
constexpr Duration away_after = std::chrono::milliseconds(1500);
constexpr Duration seat_held_for = std::chrono::seconds(60);

// Everyone at one keyboard, from their login until they leave or their seat lapses.
struct Person {
    // How they came back, until their next join says whether they want the old seat.
    enum class Return { none, by_key, by_token };

    Guest guest;
    std::optional<PeerId> link;
    Address address;
    ResumeToken token{};
    Time last_heard;
    std::optional<Time> away_since;
    Return returning = Return::none;

    std::vector<Profile> players;
    std::optional<Skill> bots;  // for the rooms that they open by walking through a door
    Room* room = nullptr;
    RateLimit inputs, requests, excess_requests, chat;

    std::string names() const;
    bool silent(Time now) const { return !link || now - last_heard >= away_after; }
};

// The people on a server, by id and by link.
class People {
public:
    static constexpr PersonId max_id = std::numeric_limits<int>::max();

    explicit People(PersonId first_id) : last_id_(first_id - 1) {}

    auto begin() { return by_id_.begin(); }
    auto end() { return by_id_.end(); }
    auto begin() const { return by_id_.begin(); }
    auto end() const { return by_id_.end(); }
    bool empty() const { return by_id_.empty(); }

    Person* find(PersonId id);
    Person* on_link(PeerId peer);
    // Players, counting those whose seats are held.
    int places(std::optional<std::uint32_t> host = std::nullopt) const;
    int connected() const;

    Person& add(const PublicKey& key);
    void attach(Person& person, PeerId peer);
    void detach(Person& person);
    void remove(Person& person);

private:
    std::map<PersonId, Person> by_id_;
    std::vector<Person*> by_link_;
    PersonId last_id_;
};

}  // namespace kickabout
