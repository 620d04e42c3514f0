#pragma once

#include <algorithm>
#include <unordered_map>

#include "shared/system/clock.hpp"

namespace kickabout {

struct Rate {
    int burst = 1;
    Duration interval;  // It takes this long to earn one more.
};

// A token bucket, kept as the time at which it will be full again.
class RateLimit {
public:
    bool allows(const Rate& rate, Time now) const {
        return full_at_ - now <= rate.interval * (rate.burst - 1);
    }
    bool take(const Rate& rate, Time now) {
        if (!allows(rate, now)) return false;
        full_at_ = std::max(full_at_, now) + rate.interval;
        return true;
    }
    bool full(Time now) const { return full_at_ <= now; }

private:
    Time full_at_;
};

// One bucket for each host.
template <class Host>
class HostLimits {
public:
    static constexpr std::size_t max_hosts = 65536;

    bool allows(const Host& from, const Rate& rate, Time now) const {
        const auto found = buckets_.find(from);
        return found == buckets_.end() || found->second.allows(rate, now);
    }

    bool take(const Host& from, const Rate& rate, Time now) {
        if (now - last_swept_ > std::chrono::seconds(10)) {
            std::erase_if(buckets_, [&](const auto& entry) { return entry.second.full(now); });
            last_swept_ = now;
        }
        // Forgetting one host is better than locking every new one out.
        if (buckets_.size() >= max_hosts && !buckets_.contains(from)) buckets_.erase(buckets_.begin());
        return buckets_[from].take(rate, now);
    }

private:
    std::unordered_map<Host, RateLimit> buckets_;
    Time last_swept_;
};

}  // namespace kickabout
