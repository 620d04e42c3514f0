#include "shared/system/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "shared/system/clock.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

// Each level has its own limit, so that chatter can't crowd out the warnings.
constexpr int max_lines_per_minute = 2000;
constexpr std::size_t max_queued_lines = 2048;

struct LineBudget {
    Time renewal;
    std::int64_t lines = 0;
};

struct Log {
    Log() { logger->set_pattern("%Y-%m-%d %T %^%l%$ %v"); }

    void write(spdlog::level::level_enum level, std::string_view line) {
        if (background && !admit(level)) return;
        logger->log(level, to_plain_text(line, max_line_characters));
    }

    bool admit(spdlog::level::level_enum level) {
        const std::lock_guard lock(mutex);
        LineBudget& budget = budgets[level];
        if (const Time now = Clock::now(); now >= budget.renewal) {
            if (budget.lines > max_lines_per_minute)
                logger->warn("{} lines were left out of the log", budget.lines - max_lines_per_minute);
            budget = {now + std::chrono::minutes(1)};
        }
        if (budget.lines == max_lines_per_minute) logger->warn("too much to log; pausing for up to a minute");
        return ++budget.lines <= max_lines_per_minute;
    }

    std::shared_ptr<spdlog::logger> logger = spdlog::stderr_color_mt("kickabout");
    std::shared_ptr<spdlog::details::thread_pool> background;  // It writes out what is queued when it ends.
    std::mutex mutex;
    std::array<LineBudget, spdlog::level::n_levels> budgets;
};

Log& the_log() {
    static Log instance;
    return instance;
}

}  // namespace

void log_info(std::string_view line) {
    the_log().write(spdlog::level::info, line);
}

void log_warning(std::string_view line) {
    the_log().write(spdlog::level::warn, line);
}

void log_only_warnings() {
    the_log().logger->set_level(spdlog::level::warn);
}

void log_in_background() {
    Log& log = the_log();
    log.background = std::make_shared<spdlog::details::thread_pool>(max_queued_lines, 1);
    log.logger =
        std::make_shared<spdlog::async_logger>("background", log.logger->sinks().front(), log.background,
                                               spdlog::async_overflow_policy::overrun_oldest);
}

}  // namespace kickabout
