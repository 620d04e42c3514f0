#include "server/ops/service.hpp"

#include <fmt/core.h>

#include "server/ops/admin/admin_socket.hpp"
#include "server/ops/admin/console.hpp"
#include "server/ops/agones.hpp"
#include "server/ops/config/data_dir.hpp"
#include "server/ops/config/room_tables.hpp"
#include "server/ops/config/setting.hpp"
#include "server/ops/http/http_api.hpp"
#include "server/ops/server_controls.hpp"
#include "shared/net/discovery.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

constexpr Duration time_to_wind_up = std::chrono::seconds(4);

std::filesystem::path make_data_dir(const Config& config) {
    std::filesystem::path folder = data_dir_of(config);
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error) return folder;
    throw std::runtime_error(fmt::format("cannot make {}: {}; choose another folder with --data-dir",
                                         folder.string(), error.message()));
}

// For what needs the disk, but that a game can do without.
void try_or_warn(std::string_view consequence, const std::function<void()>& step) {
    try {
        step();
    } catch (const std::runtime_error& error) {
        log_warning(fmt::format("{}: {}", consequence, error.what()));
    }
}

void log_how_to_join(Address bound) {
    log_info(fmt::format("listening on {}", bound.to_string()));
    const std::vector<Address> addresses = joinable_addresses(bound);
    for (const Address& address : addresses)
        log_info(fmt::format("others can join with: kickabout --connect {0}, or ./run --connect {0}",
                             address.to_string()));
    if (!addresses.empty()) return;
    const Address local = bound.host == 0 ? Address::loopback(bound.port) : bound;
    log_info(fmt::format("only this machine can join, with: kickabout --connect {0}, or ./run --connect {0}",
                         local.to_string()));
}

void reload_for_signal(Commands& commands) {
    const CommandReply reply = commands.run("reload", "SIGHUP");
    if (reply.outcome != CommandReply::Outcome::done) log_warning(reply.text);
}

// A slow HTTP client, or a log that nobody reads, must not keep the process alive.
void exit_anyway_after(Duration wait) {
    std::thread([wait] {
        std::this_thread::sleep_for(wait);
        std::_Exit(EXIT_SUCCESS);
    }).detach();
}

}  // namespace

void run_service(const ConfigSource& source) {
    prepare_to_run_unattended();
    log_in_background();
    ServiceSignals& signals = watch_for_service_signals();

    Config config = load_config(source);
    const int sidecar_port = config.agones ? agones_sidecar_port() : 0;
    Catalogue catalogue = Catalogue::shipped_and(config.content);
    check_rooms(config, catalogue);
    const std::vector<std::string> problems = catalogue.problems();

    const std::filesystem::path data_dir = make_data_dir(config);
    config.lobby.recording.folder = data_dir / "replays";
    const KeyPair keys = KeyPair::load_or_create(data_dir / "server.key");
    Store store(data_dir / "kickabout.db");
    StoreWriter results(store);
    Metrics metrics(results);
    Server server(
        resolve({config.bind, static_cast<std::uint16_t>(config.port)}), keys, config.lobby,
        ServerContent(std::move(catalogue)), Server::Listing::listed,
        {std::bind_front(&StoreWriter::consume, &results), std::bind_front(&Metrics::consume, &metrics)});
    try_or_warn("bans are not in force", [&] { server.lobby().set_bans(bans_in_force(store)); });

    ServerControls controls(server, source, config, problems);
    Commands commands(controls, store);
    std::optional<HttpApi> http;
    if (!config.http.empty()) {
        std::string token;
        try_or_warn("/admin is closed", [&] { token = admin_token_of(config); });
        http.emplace(resolve(parse_http_address(config.http)), token, controls, commands, metrics);
    }
    std::optional<AdminSocket> admin_socket;
    try_or_warn("'kickabout-server admin' can't reach this server",
                [&] { admin_socket.emplace(data_dir, server.address(), commands); });

    for (const std::string& problem : problems) log_warning(problem);
    log_info(fmt::format("data is in {}", data_dir.string()));
    if (http) log_info(fmt::format("serving http://{}", http->address().to_string()));
    log_how_to_join(server.address());
    log_info(fmt::format("server key {}", key_to_text(keys.public_key)));

    Worker reloads(2);  // a signal during a reload still counts
    const std::jthread console = start_console(commands);
    const std::jthread agones = config.agones ? start_agones_reports(sidecar_port, controls) : std::jthread();
    server.run([&](Duration work) {
        const Time now = Clock::now();
        metrics.record_tick(work, now);
        if (signals.hang_up.exchange(false)) reloads.try_add([&commands] { reload_for_signal(commands); });
        if (signals.terminate) controls.begin_drain();
        return !signals.interrupt && !controls.has_drained(now);
    });
    controls.close();
    log_info("stopped");
    exit_anyway_after(time_to_wind_up);
}

void check_config_and_content(const ConfigSource& source) {
    const Config config = load_config(source);
    const Catalogue catalogue = Catalogue::shipped_and(config.content);
    const std::vector<std::string>& problems = catalogue.problems();
    if (problems.empty()) return check_rooms(config, catalogue);
    for (std::size_t i = 0; i + 1 < problems.size(); ++i) log_warning(problems[i]);
    throw std::runtime_error(problems.back());
}

}  // namespace kickabout
