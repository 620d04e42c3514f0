#include "server/lobby/player_directory.hpp"

#include "shared/league/rating.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {

void PlayerDirectory::set_access_list(const AccessList& access) {
    members_.clear();
    mutes_.clear();
    for (const AccessList::Member& member : access.members)
        members_[member.key] = {NameKey(member.name), member.moderator};
    for (const AccessList::Mute& mute : access.mutes) mutes_[mute.key] = mute;
}

void PlayerDirectory::update(const LeagueUpdate& update) {
    if (update.has_all_skills || update.boards.season != boards_.season) skills_.clear();
    boards_ = update.boards;
    for (const auto& [key, skill] : update.skills) skills_[key] = skill;
}

Rank PlayerDirectory::rank_of(const PublicKey& key) const {
    if (key == settings_.host_key) return Rank::admin;
    return members_.contains(key) && members_.at(key).moderator ? Rank::moderator : Rank::player;
}

double PlayerDirectory::skill_of(const PublicKey& key) const {
    return skills_.contains(key) ? skills_.at(key) : Rating{}.mean;
}

bool PlayerDirectory::reserves(const NameKey& name, const PublicKey& except) const {
    const auto is_it = [&](const Entry& member) {
        return !member.name.is_blank() && member.name.looks_like(name);
    };
    if (members_.contains(except) && is_it(members_.at(except))) return false;
    return std::ranges::any_of(members_, [&](const auto& member) { return is_it(member.second); });
}

void PlayerDirectory::check_may_enter(const PublicKey& key) const {
    if (!lets_in(key)) throw Refused(notices::members_only, key_to_text(key));
}

const AccessList::Mute* PlayerDirectory::mute_of(const PublicKey& key) const {
    const auto found = mutes_.find(key);
    const bool is_muted =
        found != mutes_.end() && (!found->second.until || *found->second.until > settings_.wall_clock());
    return is_muted ? &found->second : nullptr;
}

void PlayerDirectory::check_may_speak(const PublicKey& key) const {
    if (const AccessList::Mute* mute = mute_of(key))
        throw Refused(with_term({notices::muted}, mute->until, mute->reason, settings_.wall_clock()));
}

}  // namespace kickabout
