#include "server/ops/admin/membership.hpp"

#include "server/ops/admin/listings.hpp"
#include "server/ops/admin/people.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/name_key.hpp"

namespace kickabout {
namespace {

template <class Record>
std::string label_of(const Record& record) {
    return record.name.empty() ? record.key : record.name;
}

template <class Record>
bool answers_to(const Record& record, const std::string& name_or_key) {
    return record.key == lowered(name_or_key) ||
           (!record.name.empty() && NameKey(name_or_key).looks_like(NameKey(record.name)));
}

}  // namespace

Roll roll_in(Store& store) {
    Roll roll;
    for (const StoredMember& member : store.members.all()) {
        if (const auto key = key_from_text(member.key))
            roll.members.push_back({*key, member.name, member.moderator});
    }
    // The lobby tells for itself which have ended, so that they hold again if the clock is put back.
    for (const StoredMute& mute : store.mutes.all()) {
        if (const auto key = key_from_text(mute.key))
            roll.mutes.push_back({*key, mute.reason, mute.until, mute.name});
    }
    return roll;
}

void check_may_punish(const Issuer& issuer, const std::string& key, Controls& controls, Store& store) {
    if (!issuer.is_in_game()) return;
    const auto is_the_host = [&](const PersonStatus& person) {
        return person.rank == Rank::admin && key_to_text(person.key) == key;
    };
    if (std::ranges::any_of(controls.status().people, is_the_host))
        throw std::runtime_error("nobody can do that to the host");
    const auto is_them = [&](const StoredMember& member) { return member.moderator && member.key == key; };
    if (issuer.rank < Rank::admin && std::ranges::any_of(store.members.all(), is_them))
        throw std::runtime_error("only the server's admin can do that to a moderator");
}

void Membership::change_roll(const std::function<void()>& change) {
    const std::lock_guard lock(mutex_);
    Roll roll;
    store_or_say_why(store_, [&] {
        change();
        roll = roll_in(store_);
    });
    controls_.set_roll(roll);
}

std::optional<StoredMember> Membership::find_member(const std::string& name_or_key) {
    for (const StoredMember& member : store_.members.all()) {
        if (answers_to(member, name_or_key)) return member;
    }
    return std::nullopt;
}

StoredMember Membership::member_named_in(const Command& command) {
    const std::string who = command.text("player");
    std::optional<StoredMember> member = find_member(who);
    if (const auto person = member ? std::nullopt : find_present(who, controls_))
        member = find_member(key_to_text(person->key));
    if (!member) throw std::runtime_error(fmt::format("'{}' is not a member; see the members command", who));
    return *member;
}

StoredMember Membership::candidate(const Command& command) {
    const std::string who = command.text("player");
    const std::optional<PersonStatus> present = find_present(who, controls_);
    if (const auto member = find_member(present ? key_to_text(present->key) : who)) return *member;
    if (present)
        return {key_to_text(present->key), present->names.empty() ? present->name : present->names.front()};
    const StoredVisitor person = person_known(who, command.issuer(), controls_, store_);
    if (const auto member = find_member(person.key)) return *member;
    // For a bare key, it is the name that they last came under.
    const std::vector<StoredVisitor> visitors = store_.visitors.recent(wall_time_now());
    const auto visit = std::ranges::find(visitors, person.key, &StoredVisitor::key);
    return {person.key, !person.name.empty() || visit == visitors.end() ? person.name : visit->name};
}

void Membership::enrol(const StoredMember& member) {
    const std::optional<StoredMember> namesake =
        member.name.empty() ? std::nullopt : find_member(member.name);
    if (namesake && namesake->key != member.key)
        throw std::runtime_error(fmt::format(
            "the name '{}' is another member's; give this one its own: allow KEY NAME", member.name));
    change_roll([&] { store_.members.put(member); });
    moderation_.enforce_bans();  // which spare a member at a banned player's address
}

std::string Membership::allow(const Command& command) {
    StoredMember member = candidate(command);
    if (command.has("name")) member.name = trimmed_name(command.text("name"));
    enrol(member);
    return fmt::format("made {} a member", label_of(member));
}

std::string Membership::let_in(const Command& command) {
    const std::string who = command.text("player");
    std::vector<StoredMember> found;
    for (const Applicant& applicant : controls_.status().applicants) {
        const StoredMember member{key_to_text(applicant.key), applicant.name};
        if (answers_to(member, who)) found.push_back(member);
    }
    if (found.empty()) throw std::runtime_error(fmt::format("'{}' is not asking to join now", who));
    if (found.size() > 1)
        throw std::runtime_error(fmt::format("several called '{}' are asking; give the key", who));
    StoredMember& member = found.front();
    const std::string name = member.name;
    if (find_member(name)) member.name.clear();
    enrol(member);
    return fmt::format("let {} in, as a member", name);
}

std::string Membership::disallow(const Command& command) {
    const StoredMember member = member_named_in(command);
    change_roll([&] { store_.members.remove(member.key); });
    return fmt::format("ended the membership of {}", label_of(member));
}

std::string Membership::grant(const Command& command) {
    StoredMember member = candidate(command);
    member.moderator = true;
    enrol(member);
    return fmt::format("made {} a moderator, by the key {}", member.name.empty() ? "someone" : member.name,
                       member.key);
}

std::string Membership::revoke(const Command& command) {
    StoredMember member = member_named_in(command);
    if (!std::exchange(member.moderator, false))
        throw std::runtime_error(label_of(member) + " is not a moderator");
    enrol(member);
    return fmt::format("made {} a plain member", label_of(member));
}

std::string Membership::mute(const Command& command) {
    const auto length = command.duration("time");
    const StoredVisitor person = person_known(command.text("player"), command.issuer(), controls_, store_);
    check_may_punish(command.issuer(), person.key, controls_, store_);
    const StoredMute mute{person.key, person.name, command.text("reason"),
                          length ? std::optional(wall_time_now() + *length) : std::nullopt};
    change_roll([&] { store_.mutes.put(mute, wall_time_now()); });
    return fmt::format("muted {}{}", label_of(mute), mute.until ? " until " + utc_text(*mute.until) : "");
}

std::string Membership::unmute(const Command& command) {
    const std::string who = command.text("player");
    const std::optional<PersonStatus> present = find_present(who, controls_);
    for (const StoredMute& mute : store_.mutes.in_force(wall_time_now())) {
        if (!answers_to(mute, present ? key_to_text(present->key) : who)) continue;
        check_may_punish(command.issuer(), mute.key, controls_, store_);
        change_roll([&] { store_.mutes.remove(mute.key); });
        return "unmuted " + label_of(mute);
    }
    throw std::runtime_error(fmt::format("'{}' is not muted", who));
}

}  // namespace kickabout
