#pragma once

#include "shared/net/address.hpp"

namespace kickabout {

// Where friends on the internet can join a server behind a router or, if they can't, why.
struct Reachability {
    std::optional<Address> game, page, data_channels;
    std::string trouble;

    bool operator==(const Reachability&) const = default;
};

}  // namespace kickabout
