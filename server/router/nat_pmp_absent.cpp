// This file replaces nat_pmp.cpp in a build that has no libnatpmp.
#include "server/router/router.hpp"

namespace kickabout {

bool speaks_nat_pmp() {
    return false;
}

std::unique_ptr<Router> find_nat_pmp_router() {
    return nullptr;
}

}  // namespace kickabout
