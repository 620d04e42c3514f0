#pragma once

#include <string>

namespace kickabout {

// The document is made from the list of commands, so that no route can be left out.
std::string openapi_document();

}  // namespace kickabout
