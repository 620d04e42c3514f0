#include "shared/system/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace kickabout {
namespace {

spdlog::logger& logger() {
    static const auto instance = [] {
        auto made = spdlog::stderr_color_mt("kickabout");
        made->set_pattern("%Y-%m-%d %T %^%l%$ %v");
        return made;
    }();
    return *instance;
}

}  // namespace

void log_info(std::string_view line) {
    logger().log(spdlog::level::info, line);
}

void log_warning(std::string_view line) {
    logger().log(spdlog::level::warn, line);
}

void log_only_warnings() {
    logger().set_level(spdlog::level::warn);
}

}  // namespace kickabout
