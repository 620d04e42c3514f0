#include "client/inspect/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/system/text.hpp"

namespace kickabout {
namespace {

using Json = nlohmann::ordered_json;

Json object_of(const std::vector<Fact>& facts) {
    Json object = Json::object();
    for (const Fact& fact : facts)
        object[fact.name] = std::visit([](const auto& value) { return Json(value); }, fact.value);
    return object;
}

// Names come from the file, and must not steer the terminal.
std::string line(const std::string& text) {
    return to_plain_text(text, max_line_characters) + '\n';
}

std::string lines_of(const std::vector<Fact>& facts, std::string_view indent) {
    std::size_t longest = 0;
    for (const Fact& fact : facts) longest = std::max(longest, fact.name.size());
    std::string text;
    for (const Fact& fact : facts) {
        const std::string shown =
            std::visit([](const auto& value) { return fmt::format("{}", value); }, fact.value);
        text += line(fmt::format("{}{:{}}  {}", indent, to_plain_text(fact.name, max_id_characters),
                                 std::min<std::size_t>(longest, max_id_characters), shown));
    }
    return text;
}

}  // namespace

void Report::warn(const std::string& warning) {
    if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
}

void Report::warn(const std::vector<std::string>& several) {
    for (const std::string& warning : several) warn(warning);
}

std::string to_text(const Report& report) {
    std::string text = lines_of(report.facts, "");
    for (const FactGroup& group : report.groups) {
        if (!group.facts.empty()) text += line(group.name) + lines_of(group.facts, "  ");
    }
    for (const std::string& warning : report.warnings) text += line("warning: " + warning);
    return text;
}

std::string to_json(const Report& report) {
    Json object = object_of(report.facts);
    for (const FactGroup& group : report.groups) object[group.name] = object_of(group.facts);
    object["warnings"] = report.warnings;
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace kickabout
