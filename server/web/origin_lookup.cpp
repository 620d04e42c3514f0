#include "server/web/origin_lookup.hpp"

#include "server/web/endpoint.hpp"

namespace kickabout {
namespace {

// A visitor chooses the name, so none may queue up work without end.
constexpr int max_waiting_lookups = 16, max_origin_addresses = 4;
constexpr std::size_t max_host_name_bytes = 253;

// "https://example.org:8443" gives "example.org". Nothing unless the host is a name.
std::optional<std::string> host_name_in(const std::string& origin) {
    const std::size_t scheme_end = origin.find("://");
    if (scheme_end == std::string::npos) return std::nullopt;
    const std::string host_and_port = origin.substr(scheme_end + 3);
    const std::string host = host_and_port.substr(0, host_and_port.find(':'));
    const bool is_name =
        !host.empty() && host.size() <= max_host_name_bytes && !IpAddress::parse(host) &&
        host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
    return is_name ? std::optional(host) : std::nullopt;
}

}  // namespace

void OriginLookup::start(const std::string& origin, OnFound on_found) {
    const std::optional<std::string> name = host_name_in(origin);
    if (!name || waiting_ >= max_waiting_lookups) return;
    ++waiting_;
    resolver_.async_resolve(
        *name, "", [this, on_found = std::move(on_found)](boost::system::error_code, const auto& results) {
            --waiting_;
            int left = max_origin_addresses;
            for (const auto& result : results) {
                if (left-- > 0) on_found(from_asio(result.endpoint()).host);
            }
        });
}

}  // namespace kickabout
