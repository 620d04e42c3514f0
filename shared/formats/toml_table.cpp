#include "shared/formats/toml_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>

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
    if (word == "on" || word == "off" || word == "yes" || word == "no")
        return "must be true or false, or text in quotes";
    const bool is_fraction = value.find_first_not_of("-0123456789.,") == std::string_view::npos &&
                             (value.starts_with('.') || std::ranges::count(value, ',') == 1);
    if (is_fraction) return "must have its number written as in 0.5 or 1000, with no comma";
    if (value.find_first_of("0123456789") == 0) return "must be a number alone, or text in quotes";
    return "needs quotes around its text, \"like this\"";
}

// A parser says what it expected next. For the common slips, this says what to change instead. Lines and
// columns count from 1. It never quotes a value, which may be a password.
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

// toml++ limits the nesting of values but not of dotted keys, and walks its tables recursively.
constexpr std::ptrdiff_t max_dots = 4096;

struct TomlDocument {
    std::filesystem::path file;
    toml::table root;
    std::map<const toml::table*, std::vector<std::string>> asked_keys;
};

int line_of(const toml::source_region& region) {
    return std::max(1, static_cast<int>(region.begin.line));
}

void check_nesting(const std::filesystem::path& file, const toml::node& node, int depth) {
    if (depth > max_content_nesting && !node.is_value()) {
        throw ContentError(file, line_of(node.source()),
                           fmt::format("is nested more than {} deep", max_content_nesting));
    }
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, value] : *table) check_nesting(file, value, depth + 1);
    } else if (const toml::array* array = node.as_array()) {
        for (const toml::node& value : *array) check_nesting(file, value, depth + 1);
    }
}

// Parses `text` as if it stood after a key, and returns it as the only entry of a table.
toml::table parse_value(std::string_view text) {
    try {
        return toml::parse(fmt::format("value = {}", text));
    } catch (const toml::parse_error&) {
        return {};
    }
}

bool is_value(std::string_view text) {
    return !parse_value(text).empty();
}

// Says what is wrong with a value that `accepts` refused, where naming the right ones would not show it.
template <class Accepts>
std::string_view hint_for(const toml::node& node, Accepts accepts) {
    constexpr std::size_t longest_number = 32;
    if (const auto* text = node.as_string(); text != nullptr && text->get().size() <= longest_number) {
        const toml::table unquoted = parse_value(text->get());
        const toml::node* value = unquoted.get("value");
        if (value != nullptr && accepts(*value)) return ", not text: remove the quotes";
    }
    if (node.is_string()) return ", not text";
    const std::optional<std::int64_t> whole = node.value<std::int64_t>();
    if (whole && node.is_floating_point() && accepts(toml::value<std::int64_t>(*whole)))
        return ", with no decimal point";
    return "";
}

// The functions below turn a node into a value, or into nothing if it is not acceptable.

std::optional<int> as_integer(const toml::node& node, int min, int max) {
    const std::optional<std::int64_t> value = node.value_exact<std::int64_t>();
    if (!value || *value < min || *value > max) return std::nullopt;
    return static_cast<int>(*value);
}

std::optional<std::string> as_string(const toml::node& node) {
    return node.value_exact<std::string>();
}

template <class Item, class Convert>
std::optional<std::vector<Item>> as_list(const toml::node& node, Convert convert) {
    if (!node.is_array()) return std::nullopt;
    std::vector<Item> items;
    for (const toml::node& element : *node.as_array()) {
        const std::optional<Item> item = convert(element);
        if (!item) return std::nullopt;
        items.push_back(*item);
    }
    return items;
}

template <class Value>
Value required(const TomlTable& table, std::string_view key, std::optional<Value> value) {
    if (!value) table.fail(key, "is missing");
    return std::move(*value);
}

}  // namespace

struct TomlTable::View {
    std::shared_ptr<TomlDocument> document;
    const toml::table* table = nullptr;
    std::string prefix;  // This has the form "outer.inner.".

    [[noreturn]] void fail(std::string_view key, std::string_view cause) const {
        const auto entry = table->find(key);
        const int line = line_of(entry == table->end() ? table->source() : entry->first.source());
        throw ContentError(document->file, line, fmt::format("'{}{}' {}", prefix, key, cause));
    }

    template <class Convert>
    auto get(std::string_view key, std::string_view expected, Convert convert) const {
        std::vector<std::string>& asked = document->asked_keys[table];
        if (std::ranges::find(asked, key) == asked.end()) asked.emplace_back(key);

        const toml::node* node = table->get(key);
        auto value = node != nullptr ? convert(*node) : std::nullopt;
        if (node != nullptr && !value)
            fail(key, fmt::format("must be {}{}", expected, hint_for(*node, convert)));
        return value;
    }

    TomlTable inner(std::string_view key, const toml::table& inner_table) const {
        return TomlTable(
            std::make_shared<View>(View{document, &inner_table, fmt::format("{}{}.", prefix, key)}));
    }
};

TomlTable::TomlTable(std::shared_ptr<const View> view) : view_(std::move(view)) {}

TomlTable TomlTable::load(const std::filesystem::path& file, ContentFiles& files) {
    return parse(files.read(file, max_toml_bytes), file);
}

TomlTable TomlTable::parse(std::string_view text, const std::filesystem::path& name_in_errors) {
    if (std::ranges::count(text, '.') > max_dots) {
        throw ContentError(name_in_errors, fmt::format("has more than the limit of {} dots", max_dots));
    }
    const auto document = std::make_shared<TomlDocument>();
    document->file = name_in_errors;
    try {
        document->root = toml::parse(text);
    } catch (const toml::parse_error& error) {
        const int line = line_of(error.source()), column = static_cast<int>(error.source().begin.column);
        throw ContentError(
            name_in_errors, line,
            explain_toml_slip(text, line, column, is_value).value_or(std::string(error.description())));
    }
    check_nesting(name_in_errors, document->root, 0);
    return TomlTable(std::make_shared<View>(View{document, &document->root}));
}

std::optional<int> TomlTable::integer(std::string_view key, int min, int max) const {
    return view_->get(key, fmt::format("a whole number from {} to {}", min, max),
                      [&](const toml::node& node) { return as_integer(node, min, max); });
}

std::optional<double> TomlTable::number(std::string_view key, double min, double max) const {
    return view_->get(key, fmt::format("a number from {} to {}", min, max), [&](const toml::node& node) {
        const std::optional<double> value = node.value<double>();
        return value && *value >= min && *value <= max ? value : std::nullopt;
    });
}

std::optional<bool> TomlTable::boolean(std::string_view key) const {
    return view_->get(key, "true or false", [](const toml::node& node) { return node.value_exact<bool>(); });
}

std::optional<std::string> TomlTable::string(std::string_view key) const {
    return view_->get(key, "text in quotes", as_string);
}

std::optional<std::string> TomlTable::choice(std::string_view key, const Choices& choices) const {
    const std::string expected = fmt::format("one of \"{}\"", fmt::join(choices, "\", \""));
    const std::optional<std::string> text = view_->get(key, expected, as_string);
    if (!text) return std::nullopt;
    const std::optional<std::string_view> chosen = name_spelt(*text, choices);
    if (!chosen) fail(key, fmt::format("must be {}, not \"{}\"", expected, *text));
    return std::string(*chosen);
}

std::optional<std::vector<int>> TomlTable::integers(std::string_view key, int min, int max) const {
    const auto as_item = [&](const toml::node& node) { return as_integer(node, min, max); };
    return view_->get(key, fmt::format("a list of whole numbers from {} to {}", min, max),
                      [&](const toml::node& node) { return as_list<int>(node, as_item); });
}

std::optional<std::vector<std::string>> TomlTable::strings(std::string_view key) const {
    return view_->get(key, "a list of texts in quotes",
                      [](const toml::node& node) { return as_list<std::string>(node, as_string); });
}

std::optional<TomlTable> TomlTable::table(std::string_view key) const {
    return view_->get(key, "a table", [&](const toml::node& node) -> std::optional<TomlTable> {
        if (!node.is_table()) return std::nullopt;
        return view_->inner(key, *node.as_table());
    });
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
    const auto as_item = [&](const toml::node& node) -> std::optional<TomlTable> {
        if (!node.is_table()) return std::nullopt;
        return view_->inner(key, *node.as_table());
    };
    const auto as_tables = [&](const toml::node& node) { return as_list<TomlTable>(node, as_item); };
    return view_->get(key, fmt::format("tables, each headed [[{}]]", key), as_tables)
        .value_or(std::vector<TomlTable>{});
}

int TomlTable::required_integer(std::string_view key, int min, int max) const {
    return required(*this, key, integer(key, min, max));
}

std::string TomlTable::required_string(std::string_view key) const {
    return required(*this, key, string(key));
}

TomlTable TomlTable::required_table(std::string_view key) const {
    return required(*this, key, table(key));
}

bool TomlTable::is_list(std::string_view key) const {
    return (*view_->table)[key].is_array();
}

std::vector<std::string> TomlTable::keys() const {
    std::map<toml::source_position, std::string_view> by_position;
    for (const auto& [key, value] : *view_->table) by_position.emplace(key.source().begin, key.str());
    std::vector<std::string> names;
    names.reserve(by_position.size());
    for (const auto& [position, name] : by_position) names.emplace_back(name);
    return names;
}

void TomlTable::reject_version_after(int known) const {
    if (integer("version", 1, std::numeric_limits<int>::max()) > known)
        fail("version", fmt::format("is from a newer release of Kickabout; this one reads up to {}", known));
}

void TomlTable::reject_unknown_keys() const {
    const std::vector<std::string>& asked = view_->document->asked_keys[view_->table];
    for (const std::string& key : keys()) {
        if (std::ranges::find(asked, key) == asked.end()) {
            fail(key, fmt::format("is not a known key; allowed here: {}", fmt::join(asked, ", ")));
        }
        if (const toml::table* inner = view_->table->get(key)->as_table()) {
            view_->inner(key, *inner).reject_unknown_keys();
        }
    }
}

void TomlTable::fail(std::string_view key, std::string_view cause) const {
    view_->fail(key, cause);
}

}  // namespace kickabout
