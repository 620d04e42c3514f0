#include "server/commands/command_line.hpp"

#include <fmt/format.h>

#include <charconv>
#include <iomanip>
#include <map>

#include "server/commands/command_list.hpp"
#include "shared/system/program.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

// How long the word's "NAME=" is, if that is one of the command's options, and otherwise 0.
std::size_t length_of_option_mark(const std::string& command, const std::string& word) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) return 0;
    const auto is_named = [name = lowered(word.substr(0, equals))](const Parameter& parameter) {
        return parameter.kind == Parameter::Kind::option && parameter.name == name;
    };
    return std::ranges::any_of(command_named(lowered(command)).parameters_for(false), is_named) ? equals + 1
                                                                                                : 0;
}

}  // namespace

std::string CommandLine::join(const std::vector<std::string>& words) {
    std::ostringstream line;
    for (const std::string& word : words) {
        if (&word == &words.front()) {
            line << word;
        } else if (word.empty() || word.find_first_of(" \"") != std::string::npos) {
            const std::size_t mark = length_of_option_mark(CommandLine(words.front()).word(), word);
            line << ' ' << word.substr(0, mark) << std::quoted(word.substr(mark));
        } else {
            line << ' ' << word;
        }
    }
    return line.str();
}

std::string CommandLine::word() {
    std::string text;
    stream_ >> std::quoted(text);
    return text;
}

std::pair<std::string, std::string> CommandLine::option() {
    std::string name;
    std::getline(stream_ >> std::ws, name, '=');
    if (stream_.eof() || name.find(' ') != std::string::npos)
        throw UsageError(fmt::format("'{}' is not NAME=VALUE; put a value that has spaces in double quotes",
                                     trimmed(name)));
    return {name, stream_.peek() == ' ' ? "" : word()};
}

bool CommandLine::is_at_a_digit() {
    return std::isdigit((stream_ >> std::ws).peek()) != 0;
}

bool CommandLine::is_at_end() {
    return (stream_ >> std::ws).peek() == std::istream::traits_type::eof();
}

std::chrono::seconds parse_duration(const std::string& text) {
    static const std::map<std::string, std::chrono::seconds> units{{"s", std::chrono::seconds(1)},
                                                                   {"m", std::chrono::minutes(1)},
                                                                   {"h", std::chrono::hours(1)},
                                                                   {"d", std::chrono::days(1)}};
    int count = 0;
    const auto unit = units.find(std::from_chars(text.data(), text.data() + text.size(), count).ptr);
    if (unit == units.end() || count < 1 || count * unit->second > std::chrono::days(3650))
        throw UsageError(fmt::format("'{}' is not a time from 1s to 3650d, such as 30m, 12h or 7d", text));
    return count * unit->second;
}

std::string CommandLine::rest(int max_characters) {
    std::string text;
    text.assign(std::istreambuf_iterator<char>(stream_ >> std::ws), {});
    text.erase(text.find_last_not_of(" \t\r\n") + 1);
    CommandLine words(text);
    if (std::string first = words.word(); text.ends_with('"') && words.word().empty())
        text = std::move(first);
    if (!is_plain_text(text, max_characters))
        throw UsageError(
            fmt::format("the text must be one plain line of at most {} characters", max_characters));
    return text;
}

}  // namespace kickabout
