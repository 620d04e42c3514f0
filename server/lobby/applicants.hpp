#pragma once

#include <vector>

#include "server/lobby/status.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// The strangers who are asking to be let into a private server. Their games ask again every few seconds.
class Applicants {
public:
    static constexpr std::size_t most = 32;
    static constexpr int most_from_one_address = 4;
    static constexpr Duration remembered_for = std::chrono::minutes(2);

    // Returns whether they have just been added.
    bool note(const Applicant& who, const HostId& from, Time now) {
        std::erase_if(entries_, [&](const Entry& entry) { return entry.until <= now; });
        const auto known =
            std::ranges::find(entries_, who.key, [](const Entry& entry) { return entry.who.key; });
        if (known != entries_.end()) known->until = now + remembered_for;
        if (known != entries_.end() || entries_.size() == most ||
            std::ranges::count(entries_, from, &Entry::from) == most_from_one_address)
            return false;
        entries_.push_back({who, from, now + remembered_for});
        return true;
    }

    std::vector<Applicant> newest_first(Time now) const {
        std::vector<Applicant> all;
        for (const Entry& entry : entries_) {
            if (now < entry.until) all.insert(all.begin(), entry.who);
        }
        return all;
    }

private:
    struct Entry {
        Applicant who;
        HostId from;
        Time until;
    };

    std::vector<Entry> entries_;
};

}  // namespace kickabout
