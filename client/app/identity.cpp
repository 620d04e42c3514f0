#include "client/app/identity.hpp"

#include "client/settings/saved_file.hpp"
#include "shared/system/folders.hpp"

namespace kickabout {
namespace {

std::filesystem::path identity_file() {
    return user_folder(UserFolder::data) / "identity";
}

bool has_identity_file() {
    refresh_file(identity_file());
    std::error_code ignored;
    return exists(identity_file(), ignored);
}

}  // namespace

// A home that can't be written to should not stop anyone from playing.
Identity own_identity() try {
    refresh_file(identity_file());
    return {KeyPair::load_or_create(identity_file())};
} catch (const std::runtime_error& error) {
    if (has_identity_file()) throw std::runtime_error(std::string(error.what()) + " (Settings can reset it)");
    static const KeyPair for_this_run = KeyPair::random();
    return {for_this_run, std::string(error.what()) + "; playing with a key for this run only"};
}

std::string identity_problem() try {
    if (has_identity_file()) KeyPair::load_or_create(identity_file());
    return {};
} catch (const std::runtime_error& error) {
    return error.what();
}

std::filesystem::path reset_identity() {
    return set_aside(identity_file());
}

}  // namespace kickabout
