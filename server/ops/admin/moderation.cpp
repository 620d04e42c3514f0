#include "server/ops/admin/moderation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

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

std::vector<Ban> bans_for_lobby(const std::vector<StoredBan>& stored) {
    std::vector<Ban> bans;
    for (const StoredBan& ban : stored) {
        bans.push_back(
            {.key = key_from_text(ban.key), .host = HostId::parse(ban.address), .reason = ban.reason});
        if (ban.until) bans.back().until = Clock::now() + (*ban.until - wall_time_now());
    }
    return bans;
}

std::vector<StoredBan> Moderation::enforce_bans() {
    const std::lock_guard lock(mutex_);
    std::vector<StoredBan> bans = store_.bans.in_force(wall_time_now());
    controls_.set_bans(bans_for_lobby(bans));
    return bans;
}

void Moderation::change_bans(const std::function<void()>& change) {
    const std::lock_guard lock(mutex_);
    std::vector<StoredBan> bans;
    try {
        store_.database.transact([&](SQLite::Database&) {
            change();
            bans = store_.bans.in_force(wall_time_now());
        });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            fmt::format("nothing has changed, because it could not be stored: {}", error.what()));
    }
    controls_.set_bans(bans_for_lobby(bans));
}

std::optional<PersonStatus> Moderation::find_present(const std::string& id_or_name) {
    const std::vector<PersonStatus> people = controls_.status().people;
    // IDs come first, or a player could shield someone by taking their ID as a name.
    for (const PersonStatus& person : people) {
        if (std::to_string(person.id) == id_or_name) return person;
    }
    const std::vector<PersonStatus> found = called(id_or_name, people, [](PersonStatus person) {
        person.names.push_back(person.name);
        return person.names;
    });
    if (found.size() > 1)
        throw std::runtime_error(
            fmt::format("several people are called '{}'; take an ID from the players command", id_or_name));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string Moderation::kick(CommandLine& line) {
    const std::string who = line.word(), reason = line.rest(max_chat_characters);
    const std::optional<PersonStatus> person = find_present(who);
    if (!person)
        throw std::runtime_error(
            fmt::format("nobody here is called '{}'; take an ID from the players command", who));
    if (!controls_.kick(person->id, reason)) throw std::runtime_error(person->name + " has already left");
    return fmt::format("kicked {} ({})", person->name, person->address.host.text());
}

StoredBan Moderation::ban_for(const std::string& who) {
    if (const auto key = key_from_text(who)) return {.key = key_to_text(*key)};
    if (const auto host = HostId::parse(who)) return {.address = host->text()};
    if (const auto person = find_present(who))
        return {
            .name = person->name, .key = key_to_text(person->key), .address = person->address.host.text()};

    const std::vector<StoredVisitor> found =
        called(who, store_.visitors.recent(wall_time_now()),
               [](const StoredVisitor& visitor) { return std::vector{visitor.name}; });
    if (found.empty())
        throw std::runtime_error(fmt::format("nobody here is called '{}', nor was anyone in the last {} days",
                                             who, Visitors::kept_for.count()));
    const StoredVisitor& last = found.front();
    if (std::ranges::count(found, last.key, &StoredVisitor::key) == std::ssize(found))
        return {.name = last.name, .key = last.key, .address = last.address};
    constexpr std::size_t most_listed = 5;
    std::vector<std::string> choices;
    for (const StoredVisitor& visitor : std::span(found).first(std::min(found.size(), most_listed)))
        choices.push_back(
            fmt::format("{} (from {} at {})", visitor.key, visitor.address, utc_text(visitor.seen)));
    throw std::runtime_error(
        fmt::format("several people have been called '{}'; ban one by key or address: {}", who,
                    fmt::join(choices, ", ")));
}

std::string Moderation::ban(CommandLine& line) {
    const std::string who = line.word();
    const auto length = line.duration();
    const std::string reason = line.rest(max_chat_characters);
    StoredBan entry = ban_for(who);
    entry.reason = reason;
    if (length) entry.until = wall_time_now() + *length;
    change_bans([&] { entry.number = store_.bans.add(entry, wall_time_now()); });
    return fmt::format("banned {}{}, as ban {}", subject_of(entry),
                       entry.until ? " until " + utc_text(*entry.until) : "", entry.number);
}

std::string Moderation::unban(CommandLine& line) {
    const std::string who = line.rest(max_chat_characters);
    const std::vector<StoredBan> bans = store_.bans.in_force(wall_time_now());
    std::vector<StoredBan> found;
    std::ranges::copy_if(bans, std::back_inserter(found),
                         [&](const StoredBan& ban) { return std::to_string(ban.number) == who; });
    if (found.empty()) {
        const NameKey name(who);
        std::ranges::copy_if(bans, std::back_inserter(found), [&](const StoredBan& ban) {
            return ban.key == lowered(who) || ban.address == who ||
                   (!ban.name.empty() && name.looks_like(NameKey(ban.name)));
        });
    }
    if (found.empty())
        throw std::runtime_error(fmt::format("no ban matches '{}'; see the bans command", who));
    change_bans([&] {
        for (const StoredBan& ban : found) store_.bans.remove(ban.number);
    });
    std::vector<std::string> subjects(found.size());
    std::ranges::transform(found, subjects.begin(), subject_of);
    return fmt::format("unbanned {}", fmt::join(subjects, ", "));
}

}  // namespace kickabout
