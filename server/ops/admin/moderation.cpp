#include <fmt/format.h>

#include <algorithm>

#include "server/ops/admin/commands.hpp"
#include "server/ops/admin/listings.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/text.hpp"

namespace kickabout {

std::vector<Ban> bans_in_force(Store& store) {
    const WallTime now = wall_time_now();
    std::vector<Ban> bans;
    for (const StoredBan& stored : store.bans.in_force(now)) {
        bans.push_back({.key = key_from_text(stored.key),
                        .host = HostId::parse(stored.address),
                        .reason = stored.reason});
        if (stored.until) bans.back().until = Clock::now() + (*stored.until - now);
    }
    return bans;
}

PersonStatus Commands::find_person(const std::string& id_or_name) {
    std::vector<PersonStatus> people = controls_.status().people;
    // IDs come first, or a player could shield someone by taking their ID as a name.
    for (const PersonStatus& person : people) {
        if (std::to_string(person.id) == id_or_name) return person;
    }
    std::erase_if(people,
                  [&](const PersonStatus& person) { return lowered(person.name) != lowered(id_or_name); });
    if (people.size() == 1) return people.front();
    throw std::runtime_error(fmt::format("{} called '{}'; take an ID from the players command",
                                         people.empty() ? "nobody here is" : "several people are",
                                         id_or_name));
}

std::string Commands::kick(CommandLine& line) {
    const std::string who = line.word(), reason = line.rest(max_chat_characters);
    const PersonStatus person = find_person(who);
    if (!controls_.kick(person.id, reason)) throw std::runtime_error(person.name + " has already left");
    return fmt::format("kicked {} ({})", person.name, person.address.host.text());
}

std::string Commands::ban(CommandLine& line) {
    const std::string who = line.word();
    StoredBan entry;
    if (const auto length = line.duration()) entry.until = wall_time_now() + *length;
    entry.reason = line.rest(max_chat_characters);
    if (const auto key = key_from_text(who)) {
        entry.key = key_to_text(*key);
    } else if (const auto host = HostId::parse(who)) {
        entry.address = host->text();
    } else {
        const PersonStatus person = find_person(who);
        entry.name = person.name;
        entry.key = key_to_text(person.key);
        entry.address = person.address.host.text();
    }
    try {
        entry.number = store_.bans.add(entry, wall_time_now());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("not banned, because it could not be stored: {}", error.what()));
    }
    controls_.set_bans(bans_in_force(store_));
    return fmt::format("banned {}{}, as ban {}", subject_of(entry),
                       entry.until ? " until " + utc_text(*entry.until) : "", entry.number);
}

std::string Commands::unban(CommandLine& line) {
    const std::string who = line.rest(max_chat_characters);
    std::vector<StoredBan> found = store_.bans.in_force(wall_time_now());
    const auto has_number = [&](const StoredBan& entry) { return std::to_string(entry.number) == who; };
    const bool by_number = std::ranges::any_of(found, has_number);
    std::erase_if(found, [&, text = lowered(who)](const StoredBan& entry) {
        return by_number ? !has_number(entry)
                         : lowered(entry.name) != text && entry.key != text && entry.address != text;
    });
    if (found.empty())
        throw std::runtime_error(fmt::format("no ban matches '{}'; see the bans command", who));
    std::vector<std::string> subjects;
    for (const StoredBan& entry : found) {
        store_.bans.remove(entry.number);
        subjects.push_back(subject_of(entry));
    }
    controls_.set_bans(bans_in_force(store_));
    return fmt::format("unbanned {}", fmt::join(subjects, ", "));
}

}  // namespace kickabout
