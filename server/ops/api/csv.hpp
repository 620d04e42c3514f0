#pragma once

#include "server/ops/links.hpp"
#include "server/ops/store/results.hpp"

namespace kickabout {

// One row for each match, as RFC 4180 has it. No cell can be taken for a formula.
std::string results_as_csv(const std::vector<StoredMatch>& matches, const Links& links);

}  // namespace kickabout
