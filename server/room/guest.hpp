#pragma once

#include "shared/net/keys.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

// One person as a room sees them. The lobby owns it, and keeps it through a dropped link.
struct Guest {
    PersonId id = 0;
    PublicKey key{};
    std::optional<PeerId> peer;  // nothing while the room can't reach them
    Epoch epoch = first_count;   // raised whenever they must forget what they knew
};

}  // namespace kickabout
