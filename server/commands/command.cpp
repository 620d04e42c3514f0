#include "server/commands/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "server/commands/command_line.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

UsageError misuse_of(const CommandSpec& spec, const Issuer& issuer) {
    return UsageError("usage: " + spec.usage(issuer.is_in_game()));
}

// Where the first option starts, outside any quotes.
std::size_t start_of_options(const std::string& line, const std::vector<Parameter>& parameters) {
    const std::string lower = lowered(line);
    bool quoted = false;
    for (std::size_t place = 0; place < line.size(); ++place) {
        const auto starts_here = [&](const Parameter& parameter) {
            const std::string mark = " " + parameter.name + "=";
            return parameter.kind == Parameter::Kind::option && lower.compare(place, mark.size(), mark) == 0;
        };
        if (!quoted && std::ranges::any_of(parameters, starts_here)) return place;
        quoted ^= line[place] == '"';
        place += quoted && line[place] == '\\';
    }
    return line.size();
}

}  // namespace

Command::Command(const CommandSpec& spec, Arguments arguments, Issuer issuer)
    : spec_(&spec), arguments_(std::move(arguments)), issuer_(std::move(issuer)) {
    if (spec.is_only_in_game() && !issuer_.is_in_game())
        throw UsageError(fmt::format("'{}' is for a player, in the game", spec.name));
    std::erase_if(arguments_, [](const auto& argument) { return argument.second.empty(); });
    const std::vector<Parameter> parameters = spec.parameters_for(issuer_.is_in_game());
    for (const auto& argument : arguments_) {
        const auto parameter = std::ranges::find(parameters, argument.first, &Parameter::name);
        if (parameter == parameters.end())
            throw UsageError(fmt::format("{} takes no '{}'", spec.name, argument.first));
        if (!is_plain_text(argument.second, parameter->max_characters))
            throw UsageError(fmt::format("the {} must be one plain line of at most {} characters",
                                         parameter->name, parameter->max_characters));
    }
    for (const Parameter& parameter : parameters) {
        if (parameter.required && !has(parameter.name)) throw misuse_of(spec, issuer_);
    }
}

Command Command::parse(const std::string& line, Issuer issuer) {
    const CommandSpec& spec = command_named(lowered(CommandLine(line).word()));
    const std::vector<Parameter> parameters = spec.parameters_for(issuer.is_in_game());
    Arguments arguments;
    const std::size_t split = start_of_options(line, parameters);
    CommandLine words(line.substr(0, split)), options(line.substr(split));
    words.word();
    for (const Parameter& parameter : parameters) {
        using enum Parameter::Kind;
        if (parameter.kind == rest) arguments[parameter.name] = words.rest(max_line_characters);
        if (parameter.kind == word || (parameter.kind == duration && words.is_at_a_digit()))
            arguments[parameter.name] = words.word();
    }
    if (!words.is_at_end()) throw misuse_of(spec, issuer);
    while (!options.is_at_end()) {
        const auto [name, value] = options.option();
        if (!arguments.emplace(lowered(name), value).second) throw misuse_of(spec, issuer);
    }
    return {spec, std::move(arguments), std::move(issuer)};
}

void Command::check_right(bool runs_the_room) const {
    const bool of_a_room = spec_->scope == CommandSpec::Scope::room;
    if (spec_->allows(issuer_.rank, runs_the_room)) return;
    const char* who = spec_->rank == Rank::admin       ? "the server's admin"
                      : spec_->rank == Rank::moderator ? "a moderator"
                      : of_a_room                      ? "whoever runs this room"
                                                       : "the host or a moderator";
    throw std::runtime_error(fmt::format("only {} can use '{}'", who, name()));
}

bool Command::has_speech() const {
    return std::ranges::any_of(spec_->parameters, [this](const Parameter& parameter) {
        return parameter.is_speech && has(parameter.name);
    });
}

std::string Command::text(const std::string& parameter) const {
    return has(parameter) ? arguments_.at(parameter) : "";
}

int Command::number(const std::string& parameter, int min, int max, int if_absent) const try {
    return has(parameter) ? parse_whole_number(text(parameter), min, max) : if_absent;
} catch (const UsageError& error) {
    throw UsageError(fmt::format("{}: {}", parameter, error.what()));
}

int Command::choice(const std::string& parameter, const std::vector<std::string>& names) const {
    const auto found = std::ranges::find(names, lowered(text(parameter)));
    if (found == names.end())
        throw UsageError(fmt::format("'{}' is not one of: {}", text(parameter), fmt::join(names, ", ")));
    return static_cast<int>(found - names.begin());
}

std::optional<std::chrono::seconds> Command::duration(const std::string& parameter) const {
    return has(parameter) ? std::optional(parse_duration(text(parameter))) : std::nullopt;
}

}  // namespace kickabout
