#include "server/ops/admin/people.hpp"

#include <fmt/ranges.h>

#include "server/ops/admin/listings.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/name_key.hpp"

namespace kickabout {
namespace {

// Those who have that very name or, failing that, one that looks the same.
template <class Person, class NamesOf>
std::vector<Person> called(const std::string& name, const std::vector<Person>& people, NamesOf names_of) {
    const NameKey key(name);
    std::vector<Person> exact, alike;
    for (const Person& person : people) {
        const std::vector<std::string> names = names_of(person);
        if (std::ranges::count(names, name) > 0) exact.push_back(person);
        if (std::ranges::any_of(names,
                                [&](const std::string& other) { return key.looks_like(NameKey(other)); }))
            alike.push_back(person);
    }
    return exact.empty() ? alike : exact;
}

}  // namespace

std::optional<PersonStatus> find_present(const std::string& who, Controls& controls) {
    const std::vector<PersonStatus> people = controls.status().people;
    // IDs come first, or a player could shield someone by taking their ID as a name.
    for (const PersonStatus& person : people) {
        if (std::to_string(person.id) == who) return person;
    }
    const std::vector<PersonStatus> found = called(who, people, [](PersonStatus person) {
        person.names.push_back(person.name);
        return person.names;
    });
    if (found.size() > 1)
        throw std::runtime_error(
            fmt::format("several people are called '{}'; take an ID from the players command", who));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

PersonStatus person_present(const std::string& who, Controls& controls) {
    if (std::optional<PersonStatus> person = find_present(who, controls)) return *person;
    throw std::runtime_error(
        fmt::format("nobody here is called '{}'; take an ID from the players command", who));
}

StoredVisitor person_known(const std::string& who, const Issuer& issuer, Controls& controls, Store& store) {
    if (const auto key = key_from_text(who)) {
        // From the game it stands for someone who has just left. From outside, it means the key alone.
        for (const StoredVisitor& visitor :
             issuer.is_in_game() ? store.visitors.recent(wall_time_now()) : std::vector<StoredVisitor>{}) {
            if (visitor.key == key_to_text(*key)) return visitor;
        }
        return {.key = key_to_text(*key)};
    }
    if (const auto person = find_present(who, controls))
        return {.name = person->name,
                .key = key_to_text(person->key),
                .address = person->address.is_proxy ? "" : person->address.host.text()};
    const std::vector<StoredVisitor> found =
        called(who, store.visitors.recent(wall_time_now()),
               [](const StoredVisitor& visitor) { return std::vector{visitor.name}; });
    if (found.empty())
        throw std::runtime_error(fmt::format("nobody here is called '{}', nor was anyone in the last {} days",
                                             who, Visitors::kept_for.count()));
    if (std::ranges::count(found, found.front().key, &StoredVisitor::key) == std::ssize(found))
        return found.front();
    if (issuer.rank < Rank::admin)
        throw std::runtime_error(fmt::format("several people have been called '{}'; ask the admin", who));

    constexpr std::size_t most_listed = 5;
    std::vector<std::string> choices;
    for (const StoredVisitor& visitor : std::span(found).first(std::min(found.size(), most_listed)))
        choices.push_back(fmt::format("{} (from {} at {})", visitor.key,
                                      visitor.address.empty() ? "a proxy" : visitor.address,
                                      utc_text(visitor.seen)));
    throw std::runtime_error(fmt::format("several people have been called '{}'; name one by key: {}", who,
                                         fmt::join(choices, ", ")));
}

void store_or_say_why(Store& store, const std::function<void()>& change) try {
    store.database.transact([&](SQLite::Database&) { change(); });
} catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("nothing has changed, because it could not be stored: {}", error.what()));
}

}  // namespace kickabout
