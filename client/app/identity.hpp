#pragma once

#include <filesystem>
#include <string>

#include "shared/net/keys.hpp"

// The key by which servers know this player.
namespace kickabout {

struct Identity {
    KeyPair keys;
    std::string warning;  // if they could not be saved, and so last only for this run
};

// Makes one if there is none. Throws a std::runtime_error if its file is damaged.
Identity own_identity();

// Why its file can't be read. Empty if it can, or if there is none yet.
std::string identity_problem();
// Sets its file aside, so that the next game makes a new one. Returns its new name, or throws a
// std::runtime_error.
std::filesystem::path reset_identity();

}  // namespace kickabout
