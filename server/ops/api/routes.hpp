#pragma once

#include "server/ops/admin/commands.hpp"
#include "server/ops/api/event_feed.hpp"

namespace kickabout {

class HttpListener;

// Each holds one of the listener's threads.
constexpr int max_event_listeners = 128;

// All that is under /api/v1. The token has been checked by then.
void route_api(HttpListener& listener, Commands& commands, const EventFeed& feed, const Links& links);

}  // namespace kickabout
