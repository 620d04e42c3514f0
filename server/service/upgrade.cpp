#include "server/service/upgrade.hpp"

#include <fmt/format.h>

#include "server/config/data_dir.hpp"
#include "server/config/setting.hpp"
#include "server/config/web_config.hpp"
#include "server/http/http_server.hpp"
#include "shared/net/udp_socket.hpp"
#include "shared/system/process.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

constexpr const char* unposted_variable = "KICKABOUT_FIRST_UNPOSTED_EVENT";
constexpr Duration time_to_check = std::chrono::seconds(60);

std::vector<std::string> command_for(const std::string& program, const ConfigSource& source) {
    std::vector<std::string> command{program};
    if (!source.file.empty()) command.insert(command.end(), {"--config", source.file});
    Config any;
    for (const Setting& setting : settings_of(any)) {
        if (!source.flags.contains(setting.key)) continue;
        command.push_back("--" + setting.key);
        if (!setting.placeholder.empty()) command.push_back(source.flags.at(setting.key));
    }
    return command;
}

std::string last_line_of(const std::string& output) {
    const std::string text(trimmed(output));
    return text.empty() ? "it gave no reason" : text.substr(text.rfind('\n') + 1);
}

// A newer release may have settings that this one can't read. It alone can then judge the config.
std::optional<Config> config_if_readable(const ConfigSource& source) try {
    return load_config(source);
} catch (const UsageError&) {
    return std::nullopt;
}

std::optional<Address> http_address_of(const Config& config) {
    return config.http.empty() ? std::nullopt : std::optional(resolve(parse_http_address(config.http)));
}

std::optional<Address> web_address_of(const Config& config) {
    const std::optional<WebSettings> web = web_settings_of(config);
    return web ? std::optional(web->address) : std::nullopt;
}

}  // namespace

// The players must find the new program where the old one was, even on a port that was chosen by chance.
ConfigSource Upgrade::next_source(const LobbyStatus& status) const {
    ConfigSource source = present_.source;
    const Config wanted = config_if_readable(source).value_or(present_.config);
    const Address game = game_address(wanted);
    const std::optional<Address> web = web_address_of(wanted), http = http_address_of(wanted);
    const auto moves = [](const std::optional<Address>& to, const std::optional<Address>& from) {
        return to && (!from || (to->port != 0 && to->port != from->port));
    };
    const bool keeps_its_data = data_dir_of(wanted) == data_dir_of(present_.config);
    if (!status.people.empty() && (!keeps_its_data || moves(game, present_.game)))
        throw std::runtime_error(
            "the players could not follow it to another port or data-dir; use drain instead");

    // Once this server has gone, it is too late to find that a new port is taken.
    const auto is_ours = [&](const Address& address) {
        return (present_.web && present_.web->port == address.port) ||
               (present_.http && present_.http->port == address.port);
    };
    if (moves(game, present_.game)) UdpSocket{game};
    if (moves(web, present_.web) && !is_ours(*web)) HttpServer{*web};
    if (moves(http, present_.http) && !is_ours(*http)) HttpServer{*http};

    const auto pin = [&](const char* key, const std::optional<Address>& to,
                         const std::optional<Address>& from) {
        if (to && from && to->port == 0) source.flags[key] = Address{to->host, from->port}.to_string();
    };
    pin("web", web, present_.web);
    pin("http", http, present_.http);
    if (game.port == 0) {
        source.flags["port"] = std::to_string(present_.game.port);
        source.flags["data-dir"] = (keeps_its_data ? present_.data_dir : data_dir_of(wanted)).string();
    }
    return source;
}

std::string Upgrade::prepare(const LobbyStatus& status, const std::string& trouble_with_saves) try {
    if (status.draining) throw std::runtime_error("the server is draining");
    if (!trouble_with_saves.empty()) throw std::runtime_error(trouble_with_saves);
    const std::vector<std::string> command = command_for(present_.program, next_source(status));
    std::vector<std::string> check = command;
    check.emplace_back("--check");
    const ProgramOutcome checked = run_program(check, time_to_check);
    if (!checked.succeeded || checked.output.find(start_of_a_passed_check) == std::string::npos)
        throw std::runtime_error(
            fmt::format("{} failed its check: {}", present_.program, last_line_of(checked.output)));
    std::string version = last_line_of(run_program({present_.program, "--version"}, time_to_check).output);
    const std::lock_guard lock(mutex_);
    command_ = command;
    return version;
} catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("not upgraded, so play goes on as it was: {}", error.what()));
}

bool Upgrade::is_due(bool commands_are_busy, Time now) {
    const std::lock_guard lock(mutex_);
    if (!due_at_ && !command_.empty() && !commands_are_busy) due_at_ = now + std::chrono::milliseconds(100);
    return due_at_ && now >= *due_at_;
}

void Upgrade::carry_out(std::optional<std::int64_t> first_unposted) {
    const std::lock_guard lock(mutex_);
    become_program(command_, fmt::format("{}={}", unposted_variable, first_unposted.value_or(0)));
}

std::optional<std::int64_t> Upgrade::first_unposted_event() {
    const char* text = std::getenv(unposted_variable);
    const std::int64_t id = text ? std::strtoll(text, nullptr, 10) : 0;
    return id > 0 ? std::optional(id) : std::nullopt;
}

}  // namespace kickabout
