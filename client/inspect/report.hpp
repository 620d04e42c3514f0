#pragma once

#include <string>
#include <variant>
#include <vector>

namespace kickabout {

struct Fact {
    std::string name;
    std::variant<std::string, bool, int, std::size_t, double> value;
};

struct FactGroup {
    std::string name;
    std::vector<Fact> facts;
};

// What is known of one content file, in the order that it is shown.
struct Report {
    std::vector<Fact> facts;
    std::vector<FactGroup> groups;
    std::vector<std::string> warnings;

    // Ignores a repeat.
    void warn(const std::string& warning);
    void warn(const std::vector<std::string>& several);
};

std::string to_text(const Report& report);
// One object, on one line.
std::string to_json(const Report& report);

}  // namespace kickabout
