#pragma once

#include <atomic>

#include "client/bots/link_report.hpp"
#include "client/session/client_flags.hpp"

namespace kickabout {

// Plays `count` real clients, each on its own socket, until their time is up or `stop` is set.
LinkReport run_swarm(const ClientFlags& flags, int count, bool light, const std::atomic<bool>& stop);

}  // namespace kickabout
