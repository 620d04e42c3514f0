#pragma once

#include <map>

#include "shared/net/address.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {

// The key that each server had when it was first trusted, in a text file of "HOST:PORT KEY" lines.
class KnownServers {
public:
    explicit KnownServers(std::filesystem::path file) : file_(std::move(file)) {}
    static KnownServers of_user();

    // If the file is damaged, these two leave it as it is and throw a std::runtime_error that names the line.
    std::optional<PublicKey> key_of(const HostAndPort& server) const;
    void trust(const HostAndPort& server, const PublicKey& key) const;

private:
    std::map<std::string, PublicKey> read() const;

    std::filesystem::path file_;
};

}  // namespace kickabout
