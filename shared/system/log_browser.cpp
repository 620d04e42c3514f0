#include <emscripten/console.h>

#include "shared/system/log.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

bool only_warnings = false;

}  // namespace

void log_info(std::string_view line) {
    if (!only_warnings) emscripten_console_log(to_plain_text(line, max_line_characters).c_str());
}

void log_warning(std::string_view line) {
    emscripten_console_warn(to_plain_text(line, max_line_characters).c_str());
}

void log_only_warnings() {
    only_warnings = true;
}

}  // namespace kickabout
