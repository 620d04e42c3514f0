#pragma once

#include "server/ops/controls.hpp"
#include "server/ops/store/store.hpp"

namespace kickabout {

// Finding whom a command means. These throw a std::runtime_error if it could be several.

// By ID or by name.
std::optional<PersonStatus> find_present(const std::string& who, Controls& controls);
// The same, but it must be someone.
PersonStatus person_present(const std::string& who, Controls& controls);
// By key too, or else the name of someone who has been here lately. Only the key is sure to be filled in.
StoredVisitor person_known(const std::string& who, const Issuer& issuer, Controls& controls, Store& store);

// Runs a change to the database, or says that nothing has changed.
void store_or_say_why(Store& store, const std::function<void()>& change);

}  // namespace kickabout
