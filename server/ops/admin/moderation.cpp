#include "server/ops/admin/moderation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "server/ops/admin/listings.hpp"
#include "server/ops/admin/membership.hpp"
#include "server/ops/admin/people.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/name_key.hpp"

namespace kickabout {
namespace {

// Moderators are not shown addresses.
std::string subject_for(const StoredBan& ban, const Issuer& issuer) {
    if (!issuer.is_in_game()) return subject_of(ban);
    return !ban.name.empty() ? ban.name : !ban.key.empty() ? ban.key : "an address";
}

// Whoever is kicked or banned has left their match, which would hand it to the moderator.
void check_is_no_rival(const Issuer& issuer, const std::string& key, Controls& controls) {
    const std::optional<PublicKey> target = key_from_text(key);
    if (issuer.key && target && controls.status().are_in_a_match(*issuer.key, *target))
        throw std::runtime_error("you are both in a rated match; mute them, or wait until it is over");
}

}  // namespace

std::vector<Ban> bans_for_lobby(Store& store) {
    std::vector<Ban> bans;
    std::shared_ptr<const FirstVisits> known;
    for (const StoredBan& ban : store.bans.all()) {
        bans.push_back({.key = key_from_text(ban.key),
                        .host = HostId::parse(ban.address),
                        .reason = ban.reason,
                        .until = ban.until,
                        .number = ban.number,
                        .name = ban.name});
        if (ban.key.empty() || ban.address.empty()) continue;
        if (!known) known = std::make_shared<const FirstVisits>(store.visitors.first_visits());
        bans.back().spares = [known, number = ban.number](const PublicKey& key) {
            return known->contains(key) && known->at(key) < number;
        };
    }
    return bans;
}

std::vector<StoredBan> Moderation::enforce_bans() {
    const std::lock_guard lock(mutex_);
    controls_.set_bans(bans_for_lobby(store_));
    return store_.bans.in_force(wall_time_now());
}

void Moderation::change_bans(const std::function<void()>& change) {
    const std::lock_guard lock(mutex_);
    std::vector<Ban> bans;
    store_or_say_why(store_, [&] {
        change();
        bans = bans_for_lobby(store_);
    });
    controls_.set_bans(bans);
}

std::string Moderation::kick(const Command& command) {
    const PersonStatus person = person_present(command.text("player"), controls_);
    check_may_punish(command.issuer(), key_to_text(person.key), controls_, store_);
    check_is_no_rival(command.issuer(), key_to_text(person.key), controls_);
    if (!controls_.kick(person.id, command.text("reason")))
        throw std::runtime_error(person.name + " has already left");
    return "kicked " +
           subject_for({.name = person.name, .address = person.address.host.text()}, command.issuer());
}

StoredBan Moderation::ban_for(const std::string& who, const Issuer& issuer) {
    if (const auto host = HostId::parse(who); host && issuer.rank == Rank::admin) {
        for (const PersonStatus& person : controls_.status().people) {
            if (person.address.host == host) check_is_no_rival(issuer, key_to_text(person.key), controls_);
        }
        return {.address = host->text()};
    }
    const StoredVisitor person = person_known(who, issuer, controls_, store_);
    check_may_punish(issuer, person.key, controls_, store_);
    check_is_no_rival(issuer, person.key, controls_);
    return {.name = person.name, .key = person.key, .address = person.address};
}

std::string Moderation::ban(const Command& command) {
    const auto length = command.duration("time");
    StoredBan entry = ban_for(command.text("player"), command.issuer());
    entry.reason = command.text("reason");
    if (length) entry.until = wall_time_now() + *length;
    const std::vector<PersonStatus> present = controls_.status().people;
    change_bans([&] {
        // Their visits may still be waiting to be written.
        for (const PersonStatus& person : present) store_.visitors.note_key(person.key);
        entry.number = store_.bans.add(entry, wall_time_now());
    });
    return fmt::format("banned {}{}, as ban {}", subject_for(entry, command.issuer()),
                       entry.until ? " until " + utc_text(*entry.until) : "", entry.number);
}

std::string Moderation::unban(const Command& command) {
    const std::string who = command.text("ban");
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
    std::ranges::transform(found, subjects.begin(),
                           [&](const StoredBan& ban) { return subject_for(ban, command.issuer()); });
    return fmt::format("unbanned {}", fmt::join(subjects, ", "));
}

}  // namespace kickabout
