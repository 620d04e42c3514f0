#include "shared/system/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "shared/system/text.hpp"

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
    logger().log(spdlog::level::info, to_plain_text(line, max_line_characters));
}

void log_warning(std::string_view line) {
    logger().log(spdlog::level::warn, to_plain_text(line, max_line_characters));
}

void log_only_warnings() {
    logger().set_level(spdlog::level::warn);
}

}  // namespace kickabout
