#include "server/ops/store/result_writer.hpp"

#include <fmt/core.h>

#include "shared/system/log.hpp"

namespace kickabout {

void ResultWriter::add(const MatchResult& result) {
    const bool queued = worker_.try_add([this, result, ended = wall_time_now()] {
        try {
            store_.add_result(result, ended);
            ++stored_;
        } catch (const std::exception& error) {
            lose(error.what());
        }
    });
    if (!queued) lose("the disk is not keeping up");
}

void ResultWriter::lose(std::string_view cause) {
    ++lost_;
    if (Clock::now() < next_warning_.load()) return;
    next_warning_ = Clock::now() + std::chrono::minutes(10);
    log_warning(fmt::format("play goes on, but results are not being stored ({} so far): {}", lost(), cause));
}

}  // namespace kickabout
