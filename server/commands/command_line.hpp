#pragma once

#include <chrono>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace kickabout {

// A command, read from left to right. Double quotes hold a name with spaces together.
class CommandLine {
public:
    explicit CommandLine(const std::string& line) : stream_(line) {}
    // The line that reads back as these words.
    static std::string join(const std::vector<std::string>& words);

    std::string word();  // empty at the end
    // NAME=VALUE. Throws a UsageError if the next word is not like that.
    std::pair<std::string, std::string> option();
    bool is_at_a_digit();
    bool is_at_end();
    // All that is left, as it was typed. Throws a UsageError unless it is plain text.
    std::string rest(int max_characters);

private:
    std::istringstream stream_;
};

// Throws a UsageError unless it is like "30m".
std::chrono::seconds parse_duration(const std::string& text);

}  // namespace kickabout
