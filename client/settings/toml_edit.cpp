#include "client/settings/toml_edit.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>
#include <utf8.h>

namespace kickabout {
namespace {

// toml++ counts from 1, in characters, and skips a byte order mark.
std::size_t offset_of(const toml::source_position& position, const std::string& text) {
    std::size_t line_start = utf8::starts_with_bom(text) ? 3 : 0;
    for (toml::source_index line = 1; line < position.line; ++line)
        line_start = text.find('\n', line_start) + 1;
    auto place = text.begin() + static_cast<std::ptrdiff_t>(line_start);
    for (toml::source_index column = 1; column < position.column && place != text.end(); ++column)
        utf8::next(place, text.end());
    return place - text.begin();
}

}  // namespace

std::string with_toml_value(std::string text, const std::string& table, const std::string& key,
                            const std::string& value) {
    const std::string newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!text.empty() && !text.ends_with('\n')) text += newline;
    const toml::table root = toml::parse(text);
    const toml::table* section = root[table].as_table();
    const std::string line = fmt::format("{} = {}", key, value);
    if (!section) return text + fmt::format("{0}[{1}]{0}{2}{0}", newline, table, line);

    if (const toml::node* old = section->get(key)) {
        const std::size_t begin = offset_of(old->source().begin, text);
        return text.replace(begin, offset_of(old->source().end, text) - begin, value);
    }
    const std::size_t start = offset_of(section->source().begin, text);
    if (section->is_inline()) return text.insert(start + 1, " " + line + (section->empty() ? " " : ","));
    if (text[start] == '[') return text.insert(text.find('\n', start) + 1, line + newline);
    // It is made of dotted keys.
    return text.insert(offset_of({section->source().begin.line, 1}, text), table + "." + line + newline);
}

}  // namespace kickabout
