#pragma once

#include "shared/protocol/download_messages.hpp"

namespace kickabout {

// The browser edition starts with a placeholder for each shipped picture: its PNG header, a mark, and its
// size and digest. client/web/bundle.py writes them. This gives the picture's own blob, or nothing for a real
// file.
std::optional<Blob> blob_behind_placeholder(std::span<const std::uint8_t> file);

}  // namespace kickabout
