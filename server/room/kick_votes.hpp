#pragma once

#include <map>

#include "shared/protocol/messages.hpp"
#include "shared/protocol/public_key.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// One room's votes to remove people, and those whom it has voted out.
class KickVotes {
public:
    static constexpr Duration vote_lasts = std::chrono::minutes(1), bar_lasts = std::chrono::minutes(10);

    // Most of the others, and never one person alone.
    static int needed(int people) { return std::max(2, (people - 1) / 2 + 1); }

    // Returns how many now stand against the target.
    int cast(PersonId voter, const PublicKey& target, Time now) {
        std::erase_if(votes_, [&](const auto& vote) { return now - vote.second > vote_lasts; });
        votes_[{voter, target}] = now;
        return static_cast<int>(
            std::ranges::count(votes_, target, [](const auto& vote) { return vote.first.second; }));
    }

    // Votes against someone stand, so that stepping out and in again gains nothing.
    void withdraw(PersonId id) {
        std::erase_if(votes_, [&](const auto& vote) { return vote.first.first == id; });
    }

    void bar(const PublicKey& key, Time now) {
        std::erase_if(barred_until_, [&](const auto& entry) { return entry.second <= now; });
        barred_until_[key] = now + bar_lasts;
    }

    const std::map<PublicKey, Time>& barred_until() const { return barred_until_; }

private:
    std::map<std::pair<PersonId, PublicKey>, Time> votes_;  // by voter and target
    std::map<PublicKey, Time> barred_until_;
};

}  // namespace kickabout
