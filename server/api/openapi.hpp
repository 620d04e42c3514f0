#pragma once

#include <string>

namespace kickabout {

// Made from the list of commands, so that no route can be left out.
std::string openapi_document();

}  // namespace kickabout
