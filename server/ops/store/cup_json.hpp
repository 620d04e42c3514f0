#pragma once

#include <nlohmann/json.hpp>

#include "server/events/cup.hpp"

namespace kickabout {

using Json = nlohmann::json;

// The form in which a cup is both stored and given to scripts. For source files only.
Json json_of(const Cup& cup);
// Throws if it is not a cup that could have been played.
Cup cup_from(const Json& json);

}  // namespace kickabout
