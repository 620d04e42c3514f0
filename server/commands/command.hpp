#pragma once

#include <chrono>
#include <map>

#include "server/commands/command_list.hpp"
#include "shared/protocol/public_key.hpp"

namespace kickabout {

struct Issuer {
    std::string name;  // a player's, or the way that an admin's command came
    Rank rank = Rank::admin;
    PersonId person = 0;  // 0 outside the game
    std::optional<PublicKey> key;

    bool is_in_game() const { return person != 0; }
};

// A command with its arguments, however it came.
class Command {
public:
    using Arguments = std::map<std::string, std::string>;

    // Both throw a UsageError. An empty argument counts as left out.
    Command(const CommandSpec& spec, Arguments arguments, Issuer issuer);
    static Command parse(const std::string& line, Issuer issuer);

    const CommandSpec& spec() const { return *spec_; }
    const std::string& name() const { return spec_->name; }
    const Issuer& issuer() const { return issuer_; }

    // The one check of rights. Throws a std::runtime_error.
    void check_right(bool runs_the_room = false) const;

    // Whether it would show others something that the issuer wrote.
    bool has_speech() const;
    bool has(const std::string& parameter) const { return arguments_.contains(parameter); }
    void replace(const std::string& parameter, const std::string& text) { arguments_.at(parameter) = text; }
    // Empty if it was left out.
    std::string text(const std::string& parameter) const;
    // These throw a UsageError that says what is allowed. `choice` gives an index.
    int number(const std::string& parameter, int min, int max, int if_absent = 0) const;
    int choice(const std::string& parameter, const std::vector<std::string>& names) const;
    std::optional<std::chrono::seconds> duration(const std::string& parameter) const;

private:
    const CommandSpec* spec_;
    Arguments arguments_;
    Issuer issuer_;
};

}  // namespace kickabout
