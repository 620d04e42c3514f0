#include "shared/net/url.hpp"

#include <fmt/format.h>

namespace kickabout {

Url Url::of_target(std::string_view target) {
    return parse(target.starts_with('/') ? fmt::format("http://localhost{}", target) : std::string(target))
        .value_or(Url{.path = "*"});
}

std::string Url::authority() const {
    return (host.find(':') == std::string::npos ? host : "[" + host + "]") + (port.empty() ? "" : ":" + port);
}

}  // namespace kickabout
