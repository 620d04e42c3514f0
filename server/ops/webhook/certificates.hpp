#pragma once

#include <optional>
#include <string>

namespace kickabout {

// The system's file of trusted certificates, or nothing if OpenSSL will find them by itself. A tarball brings
// Debian's OpenSSL, which looks in a folder that only Debian and its relatives have.
std::optional<std::string> certificate_bundle();

}  // namespace kickabout
