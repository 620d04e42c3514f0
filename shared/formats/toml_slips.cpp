#include "shared/formats/toml_slips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/formats/spelling.hpp"

namespace kickabout {
namespace {

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r")));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

std::string_view nth_line(std::string_view text, int line) {
    for (; line > 1; --line) text.remove_prefix(std::min(text.size(), text.find('\n') + 1));
    return text.substr(0, text.find('\n'));
}

// Columns count characters, not bytes.
std::string_view up_to_column(std::string_view line, int column) {
    const auto end = std::ranges::find_if(line, [&](char c) { return (c & 0xC0) != 0x80 && column-- == 0; });
    return {line.begin(), end};
}

std::string_view fault_of(std::string_view value) {
    if (value.empty()) return "has no value";
    if (value.starts_with("“") || value.starts_with("‘") || value.starts_with("„"))
        return "has curly quotes; use straight ones, \"like these\"";
    const std::string word = folded_name(value);
    if (word == "true" || word == "false") return "must have its true or false in lower case";
    const bool is_fraction = value.find_first_not_of("-0123456789.,") == std::string_view::npos &&
                             (value.starts_with('.') || std::ranges::count(value, ',') == 1);
    if (is_fraction) return "must have its number written as in 0.5 or 1000, with no comma";
    if (value.find_first_of("0123456789") == 0) return "must be a number alone, or text in quotes";
    return "needs quotes around its text, \"like this\"";
}

}  // namespace

std::optional<std::string> explain_toml_slip(std::string_view text, int line, int column,
                                             bool (*is_value)(std::string_view)) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return "is UTF-16; save it as UTF-8";
    const std::string_view whole = nth_line(text, line), read = up_to_column(whole, column);
    if (read.ends_with("\xC2\xA0"))
        return "has a no-break space, as copied from a web page; type a plain one";
    if (whole.starts_with("```")) return "has a Markdown fence (```); remove the line";

    // Only within braces can a line hold a second key.
    const bool in_braces = without_blanks(whole.substr(whole.find('=') + 1)).starts_with('{');
    const std::size_t equals = in_braces ? read.rfind('=') : read.find('=');
    if (equals == std::string_view::npos) return std::nullopt;
    const std::string_view before = read.substr(0, equals), after = whole.substr(equals + 1);
    const std::string_view key = without_blanks(before.substr(before.find_last_of("{,") + 1));
    const std::string_view value =
        without_blanks(after.substr(0, after.find_first_of(in_braces ? ",}" : "#")));
    const bool is_enclosed = value.find_first_of("\"'[{") == 0;
    if (key.empty() || key.find_first_of("#\"' ") != std::string_view::npos || is_enclosed || is_value(value))
        return std::nullopt;
    return fmt::format("'{}' {}", key, fault_of(value));
}

}  // namespace kickabout
