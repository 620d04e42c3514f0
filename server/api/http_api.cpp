#include "server/api/http_api.hpp"

#include <fmt/format.h>

#include <charconv>

#include "server/api/openapi.hpp"
#include "server/data_folder/data_folder.hpp"
#include "server/store/json.hpp"
#include "server/web/limits.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

constexpr const char *json_type = "application/json",
                     *no_such_route = "there is no such route; see /api/v1/openapi.json";

HttpResponse json_with(int status, const char* key, const std::string& text) {
    return {status, text_of(Json{{key, text}}) + '\n', json_type};
}

HttpResponse failure(int status, const std::string& why) {
    return json_with(status, "error", why);
}

int status_of(const Reply& reply) {
    return std::array{200, 409, 400}[static_cast<std::size_t>(reply.outcome)];
}

HttpResponse as_json(const Reply& reply) {
    return json_with(status_of(reply), reply.is_done() ? "message" : "error", text_of(reply));
}

HttpSettings settings_for_admins(decltype(HttpSettings::handle) handle) {
    return {.handle = std::move(handle),
            .refusal = failure,
            .max_body_bytes = 4096,
            .max_connections = web_limits::share_descriptors().http};
}

void run_line(CommandRunner& commands, const std::string& origin, const HttpRequest& request,
              const Respond& respond) {
    const bool is_dry_run = request.url.path == "/admin/dry-run";
    if (request.method != "POST" || (request.url.path != "/admin" && !is_dry_run))
        return respond(failure(404, no_such_route));
    commands.submit(
        request.body, origin,
        [respond](const Reply& reply) {
            respond({status_of(reply), text_of(reply) + '\n'});
        },
        is_dry_run);
}

std::map<std::string, std::string> arguments_in(const HttpRequest& request) {
    if (request.only_reads()) return request.url.arguments();
    const Json body =
        trimmed(request.body).empty() ? Json::object() : Json::parse(request.body, nullptr, false);
    if (!body.is_object()) throw UsageError(R"(the body must be a JSON object, such as {"player": "Bob"})");
    std::map<std::string, std::string> arguments;
    for (const auto& [name, value] : body.items()) {
        if (!value.is_string() && !value.is_number_integer() && !value.is_null())
            throw UsageError(fmt::format("'{}' must be a string or a whole number", name));
        if (!value.is_null()) arguments[name] = value.is_string() ? value.get<std::string>() : value.dump();
    }
    return arguments;
}

// Only what no player has written is copied. Even a room's name may be its opener's, or those of a cup's tie.
LobbyStatus without_names(LobbyStatus status) {
    for (RoomStatus& room : status.rooms) {
        room = {.mode = room.mode,
                .map = room.map,
                .rules = room.rules,
                .phase = room.phase,
                .locked = room.locked,
                .seats = room.seats,
                .bots = room.bots,
                .score = room.score,
                .state = {
                    .locked = room.state.locked, .holding = room.state.holding, .paused = room.state.paused}};
    }
    return status;
}

}  // namespace

HttpApi::HttpApi(const Address& address, std::string token, Controls& controls, CommandRunner& commands,
                 const Metrics& metrics, EventFeed& feed, const Links& links) try
    : token_(std::move(token)),
      controls_(controls),
      commands_(commands),
      metrics_(metrics),
      feed_(feed),
      links_(links),
      server_(address) {
    feed_.on_event([this] { server_.wake_streams(); });
    server_.start(settings_for_admins(std::bind_front(&HttpApi::route, this)));
} catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("cannot serve HTTP on {}: {}; choose another with --http",
                                         address.to_string(), error.code().message()));
}

HttpApi::~HttpApi() {
    feed_.on_event(nullptr);
}

void HttpApi::route(const HttpRequest& request, const Respond& respond) {
    constexpr std::string_view api_prefix = "/api/v1/";
    const std::string path = percent_decoded(request.url.path);
    const bool has_token =
        !token_.empty() && secrets_match(request.header("authorization"), "Bearer " + token_);
    if (!has_token && (path.starts_with("/api/") || !request.only_reads())) {
        HttpResponse refusal = failure(401, "this needs the header 'Authorization: Bearer TOKEN'");
        refusal.headers["WWW-Authenticate"] = "Bearer";
        return respond(refusal);
    }
    if (path.starts_with(api_prefix)) return route_api(path.substr(api_prefix.size()), request, respond);
    if (path == "/healthz")
        return respond(metrics_.is_ticking(Clock::now()) ? HttpResponse{200, "ok\n"}
                                                         : HttpResponse{503, "the tick loop has stalled\n"});
    if (path == "/metrics")
        return respond({200, metrics_.text(*controls_.status(), controls_.store_trouble().empty()),
                        "text/plain; version=0.0.4; charset=utf-8"});
    if (path != "/status") return run_line(commands_, "HTTP", request, respond);
    const bool is_local = request.peer && request.peer->is_loopback() && !request.is_forwarded();
    const std::shared_ptr<const LobbyStatus> status = controls_.status();
    respond({200,
             json_text_of(has_token || is_local || !links_.is_private() ? *status : without_names(*status),
                          controls_.store_trouble()) +
                 '\n',
             json_type,
             {{"Cache-Control", "no-store"}}});
}

void HttpApi::route_api(const std::string& name, const HttpRequest& request, const Respond& respond) try {
    constexpr std::string_view replay_prefix = "replays/";
    const auto is_named = [&](const Command& each) {
        return about(each).name == name && !is_only_in_game(each);
    };
    const auto command = std::ranges::find_if(all_commands(), is_named);
    const bool is_command = command != all_commands().end(),
               reads = !is_command || std::holds_alternative<Query>(*command);
    if (reads ? !request.only_reads() : request.method != "POST") {
        HttpResponse refusal =
            failure(is_command ? 405 : 404,
                    is_command ? fmt::format("use {} for this", reads ? "GET" : "POST") : no_such_route);
        if (is_command) refusal.headers["Allow"] = reads ? "GET" : "POST";
        respond(refusal);
    } else if (!reads) {
        commands_.submit({read_command(*command, arguments_in(request), false), {"HTTP"}},
                         [respond](const Reply& reply) { respond(as_json(reply)); });
    } else if (is_command) {
        const Query query = std::get<Query>(read_command(*command, arguments_in(request), false).command);
        answer_later(respond, json_type,
                     [query](const Queries& queries) { return queries.json_for(query) + '\n'; });
    } else if (name == "results.csv") {
        const Query query =
            std::get<Query>(read_command(command::ListResults{}, arguments_in(request), false).command);
        answer_later(respond, "text/csv; charset=utf-8", [query](const Queries& queries) {
            return queries.csv_for(std::get<command::ListResults>(query));
        });
    } else if (name == "openapi.json") {
        respond({200, openapi_document() + '\n', json_type});
    } else if (name == "events") {
        respond(events_for(request));
    } else if (name.starts_with(replay_prefix)) {
        const auto send = [&links = links_, file = name.substr(replay_prefix.size()),
                           respond](const Queries&) {
            const std::optional<std::string> bytes = links.exported_replay(file);
            respond(bytes ? HttpResponse{200, *bytes, "application/octet-stream"}
                          : failure(404, "that replay is not kept"));
        };
        if (!commands_.ask(send)) respond(failure(503, in_english({notices::busy})));
    } else {
        respond(failure(404, no_such_route));
    }
} catch (const UsageError& error) {
    respond(failure(400, to_plain_text(error.what(), max_line_characters)));
}

void HttpApi::answer_later(const Respond& respond, const char* type,
                           const std::function<std::string(const Queries&)>& make) {
    const auto job = [respond, type, make](const Queries& queries) {
        const Reply reply = Reply::from([&] { return respond({200, make(queries), type}), Reply{}; });
        if (!reply.is_done()) respond(as_json(reply));
    };
    if (!commands_.ask(job)) respond(failure(503, in_english({notices::busy})));
}

HttpResponse HttpApi::events_for(const HttpRequest& request) {
    std::int64_t cursor = feed_.newest();
    if (const std::string last = request.header("last-event-id"); !last.empty()) {
        const auto [end, error] = std::from_chars(last.data(), last.data() + last.size(), cursor);
        if (error != std::errc{} || *end != 0) return failure(400, "Last-Event-ID must be an event's id");
    }
    if (listener_ticket_.use_count() > max_event_listeners)
        return failure(503, fmt::format("there are already {} listeners", max_event_listeners));
    // The second header keeps nginx from holding events back.
    return {
        .type = "text/event-stream",
        .headers = {{"Cache-Control", "no-cache"}, {"X-Accel-Buffering", "no"}},
        .stream = [&feed = feed_, cursor,
                   ticket = std::make_shared<std::shared_ptr<int>>(listener_ticket_)](bool is_quiet) mutable {
            const std::string text = feed.read(cursor);
            return text.empty() && is_quiet ? ":\n\n" : text;
        }};
}

AdminSocket::AdminSocket(const std::filesystem::path& data_dir, const Address& game, CommandRunner& commands)
    : file_(admin_socket_for(data_dir, game)) {
    std::error_code ignored;
    for (const AdminSocketFile& other : admin_sockets_in(data_dir, ignored)) {
        if (probe_local_socket(other.path) == std::errc::connection_refused)
            std::filesystem::remove(other.path, ignored);
    }
    try {
        server_.emplace(file_).start(
            settings_for_admins(std::bind_front(run_line, std::ref(commands), "local")));
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot make " + file_.string());
    }
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

}  // namespace kickabout
