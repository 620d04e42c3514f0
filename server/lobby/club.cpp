#include "server/lobby/club.hpp"

#include "shared/league/rating.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {

void Club::set_roll(const Roll& roll) {
    members_.clear();
    mutes_.clear();
    for (const Roll::Member& member : roll.members)
        members_[member.key] = {NameKey(member.name), member.moderator};
    for (const Roll::Mute& mute : roll.mutes) mutes_[mute.key] = mute;
}

void Club::update(const LeagueUpdate& update) {
    if (update.has_all_skills || update.boards.season != boards_.season) skills_.clear();
    boards_ = update.boards;
    for (const auto& [key, skill] : update.skills) skills_[key] = skill;
}

Rank Club::rank_of(const PublicKey& key) const {
    if (key == settings_.host_key) return Rank::admin;
    return members_.contains(key) && members_.at(key).moderator ? Rank::moderator : Rank::player;
}

double Club::skill_of(const PublicKey& key) const {
    return skills_.contains(key) ? skills_.at(key) : Rating{}.mean;
}

bool Club::reserves(const NameKey& name, const PublicKey& except) const {
    const auto is_it = [&](const Entry& member) {
        return !member.name.is_blank() && member.name.looks_like(name);
    };
    if (members_.contains(except) && is_it(members_.at(except))) return false;
    return std::ranges::any_of(members_, [&](const auto& member) { return is_it(member.second); });
}

void Club::check_may_enter(const PublicKey& key) const {
    if (!lets_in(key))
        throw Refused("this server is for its members; ask the host to allow your key, " + key_to_text(key));
}

const Roll::Mute* Club::mute_of(const PublicKey& key) const {
    const auto found = mutes_.find(key);
    const bool is_muted =
        found != mutes_.end() && (!found->second.until || *found->second.until > settings_.wall_clock());
    return is_muted ? &found->second : nullptr;
}

void Club::check_may_speak(const PublicKey& key) const {
    if (const Roll::Mute* mute = mute_of(key))
        throw Refused(sentence_for("you are muted", mute->until, mute->reason, settings_.wall_clock()));
}

}  // namespace kickabout
