#include "server/ops/api/routes.hpp"

#include <charconv>

#include "server/ops/api/csv.hpp"
#include "server/ops/api/json.hpp"
#include "server/ops/api/openapi.hpp"
#include "server/ops/http/http_listener.hpp"
#include "shared/content/published_art.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

using httplib::Request;
using httplib::Response;

void refuse_request(Response& response, int status, const std::string& why) {
    response.status = status;
    response.set_content(text_of({{"error", why}}) + '\n', json_type);
}

Command::Arguments arguments_in(const Request& request) {
    if (request.method != "POST") return {request.params.begin(), request.params.end()};
    const Json body =
        trimmed(request.body).empty() ? Json::object() : Json::parse(request.body, nullptr, false);
    if (!body.is_object()) throw UsageError(R"(the body must be a JSON object, such as {"player": "Bob"})");
    Command::Arguments arguments;
    for (const auto& [name, value] : body.items()) {
        if (!value.is_string() && !value.is_number_integer() && !value.is_null())
            throw UsageError(fmt::format("'{}' must be a string or a whole number", name));
        if (!value.is_null()) arguments[name] = value.is_string() ? value.get<std::string>() : value.dump();
    }
    return arguments;
}

void answer_command(Commands& commands, const Request& request, Response& response) {
    const std::string name = request.matches[1];
    const auto spec = std::ranges::find(all_commands(), name, &CommandSpec::name);
    if (spec == all_commands().end() || spec->is_only_in_game())
        return refuse_request(response, 404, "there is no such route; see /api/v1/openapi.json");
    const bool reads = spec->effect == CommandSpec::Effect::reads;
    if (reads == (request.method == "POST")) {
        response.set_header("Allow", reads ? "GET" : "POST");
        return refuse_request(response, 405, fmt::format("use {} for this", reads ? "GET" : "POST"));
    }
    const CommandReply reply = commands.run([&] { return Command(*spec, arguments_in(request), {"HTTP"}); });
    response.status = reply.http_status();
    response.set_content(reply.json + '\n', json_type);
}

void answer_with_csv(Commands& commands, const Links& links, const Request& request, Response& response) try {
    const Command command(command_named("results"), arguments_in(request), {"HTTP"});
    response.set_content(results_as_csv(commands.queries().matches(command, 10'000), links),
                         "text/csv; charset=utf-8");
} catch (const UsageError& error) {
    refuse_request(response, 400, error.what());
} catch (const std::runtime_error& error) {
    refuse_request(response, 409, error.what());
}

void stream_events(const EventFeed& feed, const std::shared_ptr<std::atomic<int>>& listeners,
                   const Request& request, Response& response) {
    std::int64_t cursor = feed.newest();
    if (const std::string last = request.get_header_value("Last-Event-ID"); !last.empty()) {
        const auto [end, error] = std::from_chars(last.data(), last.data() + last.size(), cursor);
        if (error != std::errc{} || *end != 0)
            return refuse_request(response, 400, "Last-Event-ID must be an event's id");
    }
    const std::shared_ptr<void> place(nullptr, [listeners](void*) { --*listeners; });
    if (++*listeners > max_event_listeners)
        return refuse_request(response, 503,
                              fmt::format("there are already {} listeners", max_event_listeners));
    response.set_header("Cache-Control", "no-cache");
    response.set_header("X-Accel-Buffering", "no");  // for nginx
    response.set_chunked_content_provider(
        "text/event-stream", [&feed, cursor, place](std::size_t, httplib::DataSink& sink) mutable {
            std::optional<std::string> text = feed.read(cursor, std::chrono::seconds(3));
            if (!text) return false;
            if (text->empty()) text = ":\n\n";  // which finds out if the listener has gone
            return sink.write(text->data(), text->size());
        });
}

}  // namespace

void route_api(HttpListener& listener, Commands& commands, const EventFeed& feed, const Links& links) {
    httplib::Server& server = listener.server();
    server.Get("/api/v1/openapi[.]json", [](const Request&, Response& response) {
        response.set_content(openapi_document() + '\n', json_type);
    });
    server.Get("/api/v1/results[.]csv", [&commands, &links](const Request& request, Response& response) {
        answer_with_csv(commands, links, request, response);
    });
    server.Get("/api/v1/events", [&feed, listeners = std::make_shared<std::atomic<int>>()](
                                     const Request& request, Response& response) {
        stream_events(feed, listeners, request, response);
    });
    server.Get("/api/v1/replays/(.{1,100})", [&links](const Request& request, Response& response) {
        const std::optional<std::string> bytes = links.exported_replay(request.matches[1]);
        if (!bytes) return refuse_request(response, 404, "that replay is not kept");
        response.set_content(*bytes, "application/octet-stream");
    });
    const auto command = [&commands](const Request& request, Response& response) {
        answer_command(commands, request, response);
    };
    server.Get("/api/v1/(.{0,100})", command).Post("/api/v1/(.{0,100})", command);
}

}  // namespace kickabout
