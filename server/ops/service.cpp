#include "server/ops/service.hpp"

#include <fmt/format.h>

#include "server/ops/admin/admin_socket.hpp"
#include "server/ops/admin/console.hpp"
#include "server/ops/agones.hpp"
#include "server/ops/config/data_dir.hpp"
#include "server/ops/config/setting.hpp"
#include "server/ops/config/web_config.hpp"
#include "server/ops/how_to_join.hpp"
#include "server/ops/http/http_api.hpp"
#include "server/ops/league_feed.hpp"
#include "server/ops/pages/league_pages.hpp"
#include "server/ops/server_controls.hpp"
#include "server/ops/webhook/webhook.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"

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

void reload_for_signal(Commands& commands) {
    const CommandReply reply = commands.run("reload", "SIGHUP");
    if (reply.outcome != CommandReply::Outcome::done) log_warning(reply.text);
}

std::jthread keep_trying_for_bans(Moderation& moderation) {
    return std::jthread([&moderation](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            try {
                moderation.enforce_bans();
                return log_info("the bans are in force");
            } catch (const std::runtime_error&) {
                std::this_thread::sleep_for(std::chrono::milliseconds(250));
            }
        }
    });
}

// A slow HTTP client, or a log that nobody reads, must not keep the process alive.
void exit_anyway_after(Duration wait) {
    std::thread([wait] {
        std::this_thread::sleep_for(wait);
        std::_Exit(EXIT_SUCCESS);
    }).detach();
}

// The answer goes back as a line of chat.
void take_players_commands(Lobby& lobby, Worker& worker, Commands& commands, Controls& controls) {
    lobby.pass_commands_to([&](const Command& command) {
        return worker.try_add([&commands, &controls, command] {
            controls.tell(command.issuer().person, commands.run([&] { return command; }).text);
        });
    });
}

struct Running {
    const ServerSetup& setup;
    const PublicKey& key;
    int sidecar_port;
    ServiceSignals& signals;
    Server& server;
    ServerControls& controls;
    Commands& commands;
    Metrics& metrics;
    Store& store;
    Links& links;
    EventFeed& events;
    LeagueFeed& league;
};

// Opens the ways in for admins, and ticks until it is time to stop.
void serve(const Running& running) {
    const Config& config = running.setup.config;
    ServerControls& controls = running.controls;
    Commands& commands = running.commands;
    const std::filesystem::path data_dir = data_dir_of(config);
    std::optional<WebSettings> web = web_settings_of(config);
    const auto desk = std::make_shared<PageDesk>();
    if (web) web->pages = desk;
    const Address web_address = web ? running.server.open_web_port(*web) : Address{};
    if (web) running.links.site = link_to_share(web_address, web->public_url);
    LeaguePages pages(controls, running.store, running.links,
                      "kickabout-" + key_to_text(running.key).substr(0, 8));
    const std::shared_ptr<void> open_desk =
        web ? desk->open(std::bind_front(&LeaguePages::reply_to, &pages)) : nullptr;

    std::optional<HttpApi> http;
    if (!config.http.empty()) {
        std::string token;
        try_or_warn("/admin is closed", [&] { token = admin_token_of(config); });
        http.emplace(resolve(parse_http_address(config.http)), token, controls, commands, running.metrics,
                     running.events, running.links);
    }
    std::optional<AdminSocket> admin_socket;
    try_or_warn("'kickabout-server admin' can't reach this server", [&] {
        admin_socket.emplace(data_dir, nominal_address(config, running.server.address()), commands);
    });

    std::ranges::for_each(running.setup.problems(), log_warning);
    std::ranges::for_each(running.setup.warnings, log_warning);
    log_info(fmt::format("data is in {}", data_dir.string()));
    log_info(who_can_join(config));
    if (http) log_info(fmt::format("serving http://{}", http->address().to_string()));
    if (web) log_links(web_address, web->public_url);
    log_how_to_join(config, running.server.address());
    log_info(fmt::format("server key {}", key_to_text(running.key)));

    std::optional<PortForwarding> forwarding;
    if (config.open_port)
        forwarding.emplace(running.server.address().host, running.server.ports(), log_reachability);
    Worker reloads(2);  // a signal during a reload still counts
    Worker players_commands(32);
    take_players_commands(running.server.lobby(), players_commands, commands, controls);
    const std::jthread console = start_console(commands);
    const std::jthread agones =
        config.agones ? start_agones_reports(running.sidecar_port, controls) : std::jthread();
    const std::jthread bans =
        controls.lacks_bans() ? keep_trying_for_bans(commands.moderation()) : std::jthread();
    running.server.run([&](Duration work) {
        const Time now = Clock::now();
        running.metrics.record_tick(work, now);
        running.league.deliver(running.server.lobby());
        if (running.signals.hang_up.exchange(false))
            reloads.try_add([&commands] { reload_for_signal(commands); });
        if (running.signals.terminate) controls.begin_drain();
        return !running.signals.interrupt && !controls.has_drained(now);
    });
    controls.close();
    log_info("stopped");
    exit_anyway_after(time_to_wind_up);
}

}  // namespace

void run_service(const ConfigSource& source) {
    prepare_to_run_unattended();
    log_in_background();
    ServiceSignals& signals = watch_for_service_signals();

    ServerSetup setup = ServerSetup::load(source);
    Config& config = setup.config;
    const int sidecar_port = config.agones ? agones_sidecar_port() : 0;
    const std::filesystem::path data_dir = make_data_dir(config);
    config.lobby.recording.folder = data_dir / "replays";
    const KeyPair keys = KeyPair::load_or_create(data_dir / "server.key");

    Store store(data_dir / "kickabout.db");
    Links links{.replay_folder = config.lobby.recording.folder};
    EventFeed events(links);
    std::optional<Webhook> webhook;  // it ends after the writer, so that a slow receiver can cost no result
    LeagueFeed league(store, setup.content.catalogue);
    StoreWriter writer(store);
    Metrics metrics(writer);
    const auto read_table = [&] { writer.add([&league] { league.read_table(); }); };
    std::vector<EventQueue::Consumer> consumers{std::bind_front(&StoreWriter::consume, &writer),
                                                std::bind_front(&Metrics::consume, &metrics),
                                                [&](const ServerEvent& event) {
                                                    if (std::holds_alternative<MatchResult>(event))
                                                        read_table();
                                                }};
    if (!config.webhook.empty())
        webhook.emplace(WebhookUrl::parse(config.webhook),
                        config.webhook_format == "discord" ? Webhook::Format::discord : Webhook::Format::json,
                        links);
    if (!config.http.empty() || webhook)
        consumers.emplace_back([&](const ServerEvent& event) {
            const std::string json = events.consume(event);
            if (webhook) webhook->consume(event, json);
        });
    {
        Server server(game_address(config), keys, config.lobby, setup.content, Server::Listing::listed,
                      consumers);
        ServerControls controls(server, source, setup, writer);
        try_or_warn("bans are not in force until they can be read",
                    [&] { controls.put_in_force(bans_for_lobby(store)); });
        if (controls.lacks_bans() || !league.try_read_all()) writer.add([&league] { league.read_all(); });
        league.deliver(server.lobby());
        writer.add([&store, catalogue = setup.content.catalogue] {
            store.best_times.adopt_unversioned(*catalogue);
        });
        read_table();
        links.page_keys =
            std::make_shared<PageKeys>(keys.secret_key, store, [&] { return controls.privacy(); });
        Commands commands(controls, store, links);
        commands.on_league_changed = [&] {
            league.use(controls.catalogue());
            read_table();
        };
        serve({setup, keys.public_key, sidecar_port, signals, server, controls, commands, metrics, store,
               links, events, league});
    }
    writer.finish();
    if (writer.lost() > 0) log_warning(fmt::format("results that could never be stored: {}", writer.lost()));
}

std::string check_config_and_content(const ConfigSource& source) {
    const ServerSetup setup = ServerSetup::load(source);
    game_address(setup.config);
    web_settings_of(setup.config);
    if (!setup.config.http.empty()) resolve(parse_http_address(setup.config.http));
    std::ranges::for_each(setup.warnings, log_warning);
    const std::vector<std::string>& problems = setup.problems();
    for (std::size_t i = 0; i + 1 < problems.size(); ++i) log_warning(problems[i]);
    if (!problems.empty()) throw std::runtime_error(problems.back());
    return fmt::format("{}\n{}",
                       setup.warnings.empty() ? "the config and the content are fine"
                                              : "the config and the content load, with warnings",
                       who_can_join(setup.config));
}

}  // namespace kickabout
