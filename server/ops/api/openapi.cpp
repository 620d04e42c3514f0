#include "server/ops/api/openapi.hpp"

#include "server/commands/command_line.hpp"
#include "server/ops/api/json.hpp"

namespace kickabout {
namespace {

// Each is a list of NAME:TYPE. A capital names another schema, [TYPE] is a list, and TYPE? may be null.
// clang-format off
const std::map<std::string, std::string> schema_fields{
    {"Done", "message:string"},
    {"Error", "error:string"},
    {"Status", "name:string players:integer max_players:integer draining:boolean database_ok:boolean rooms:[Room] "
               "transports:Transports"},
    {"Transports", "enet:integer websocket:integer webrtc:integer"},
    {"Room", "name:string mode:string map:string rules:string phase:string locked:boolean seats:integer "
             "bots:integer players:[string] spectators:[string] left:[string] right:[string] score:[integer]? "
             "owner:string? teams_locked:boolean paused:boolean waiting_for_ready:boolean"},
    {"Person", "id:integer name:string names:[string] room:string address:string key:string transport:string? "
               "ping_ms:integer? moderator:boolean"},
    {"Ban", "number:integer name:string key:string address:string reason:string until:string?"},
    {"Mute", "name:string key:string reason:string until:string?"},
    {"Member", "name:string key:string moderator:boolean"},
    {"Act", "time:string by:string key:string? command:string outcome:string reason:string"},
    {"Rating", "name:string rating:integer played:integer won:integer key:string mu:number sigma:number place:integer"},
    {"Time", "map:string rules:string place:integer name:string seconds:number set:string"},
    {"Paths", "data:string config:string content:string"},
    {"Pages", "link:string"},
    {"Command", "name:string usage:string help:string"},
    {"Result", "id:integer? ended:string room:string mode:string map:string rules:string cup:string? "
               "left_team:string? right_team:string? score:[integer]? winner:string? forfeited_by:string? "
               "unfinished:boolean interruption:string? awarded_to:string? void:boolean rated:boolean? "
               "players:[ResultPlayer] scorers:[Scorer] replay:string? watch:string?"},
    {"ResultPlayer", "name:string key:string? team:string? goals:integer seconds:number? walked_out:boolean "
                     "bot:boolean"},
    {"Scorer", "name:string team:string? goals:integer bot:boolean"},
    {"Cup", "id:integer name:string format:string phase:string size:integer map:string rules:string time:integer "
            "score:integer wait:integer entrants:[Entrant] ties:[Tie] champion:string? stopped:boolean"},
    {"Entrant", "name:string players:[CupPlayer] leavers:[string]"},
    {"CupPlayer", "name:string key:string"},
    {"Tie", "number:integer round:integer left:string? right:string? ending:string winner:string? "
            "score:[integer] room:string?"}};

const std::map<std::string, std::string> answer_types{
    {"status", "Status"}, {"rooms", "[Room]"}, {"players", "[Person]"}, {"bans", "[Ban]"}, {"mutes", "[Mute]"},
    {"members", "[Member]"}, {"acts", "[Act]"}, {"results", "[Result]"}, {"table", "[Rating]"}, {"cup", "Cup?"},
    {"times", "[Time]"}, {"old-times", "[Time]"}, {"paths", "Paths"}, {"pages", "Pages"}, {"help", "[Command]"}};
// clang-format on

std::map<std::string, std::string> event_fields() {
    const std::string who = "room:string player:integer name:string names:[string] key:string";
    return {{"join", who + " resumed:boolean"},
            {"leave", who},
            {"chat", who + " text:string"},
            {"goal", "room:string team:string scorer:string? score:[integer]"},
            {"result", schema_fields.at("Result")},
            {"cup", "name:string phase:string news:string"},
            {"act", schema_fields.at("Act")},
            {"missed", ""}};
}

Json schema_of(const std::string& type) {
    if (type.ends_with('?'))
        return {{"anyOf", {schema_of(type.substr(0, type.size() - 1)), schema_of("null")}}};
    if (type.starts_with('['))
        return {{"type", "array"}, {"items", schema_of(type.substr(1, type.size() - 2))}};
    return type.front() <= 'Z' ? Json{{"$ref", "#/components/schemas/" + type}} : Json{{"type", type}};
}

Json object_of(const std::string& fields) {
    Json schema{{"type", "object"}, {"properties", Json::object()}, {"required", Json::array()}};
    for (CommandLine words(fields); !words.is_at_end();) {
        const std::string field = words.word(), name = field.substr(0, field.find(':'));
        schema["properties"][name] = schema_of(field.substr(name.size() + 1));
        schema["required"].push_back(name);
    }
    return schema;
}

Json all_schemas() {
    Json schemas;
    for (const auto& [name, fields] : schema_fields) schemas[name] = object_of(fields);
    for (const auto& [type, fields] : event_fields()) {
        Json event =
            object_of((type == "missed" ? "type:string " : "type:string event_id:integer ") + fields);
        event["properties"]["type"]["const"] = type;
        schemas["Event"]["anyOf"].push_back(event);
    }
    return schemas;
}

Json response_of(const std::string& description, const Json& schema, const char* media = "application/json") {
    return {{"description", description}, {"content", {{media, {{"schema", schema}}}}}};
}

Json operation_of(const std::string& id, const std::string& summary, const Json& success) {
    const auto error = [](const char* description) { return response_of(description, schema_of("Error")); };
    return {{"operationId", id},
            {"summary", summary},
            {"responses",
             {{"200", success},
              {"400", error("Mistyped")},
              {"401", error("No token, or a wrong one")},
              {"default", error("It could not be done")}}}};
}

Json parameter_in(const char* place, const std::string& name, bool required, const std::string& description) {
    return {{"name", name},
            {"in", place},
            {"required", required},
            {"description", description},
            {"schema", schema_of("string")}};
}

Json route_of(const CommandSpec& spec) {
    const bool reads = spec.effect == CommandSpec::Effect::reads;
    Json operation = operation_of(
        spec.name, spec.help, response_of("Done", schema_of(reads ? answer_types.at(spec.name) : "Done")));
    Json body = object_of("");
    for (const Parameter& parameter : spec.parameters_for(false)) {
        if (reads)
            operation["parameters"].push_back(
                parameter_in("query", parameter.name, parameter.required, parameter.shown));
        body["properties"][parameter.name] = {{"type", Json::array({"string", "integer"})},
                                              {"description", parameter.shown}};
        if (parameter.required) body["required"].push_back(parameter.name);
    }
    if (!reads) operation["requestBody"] = response_of("The command's arguments", body);
    return {{reads ? "get" : "post", operation}};
}

}  // namespace

std::string openapi_document() {
    Json paths;
    for (const CommandSpec& spec : all_commands()) {
        if (!spec.is_only_in_game()) paths["/api/v1/" + spec.name] = route_of(spec);
    }
    Json& csv = paths["/api/v1/results.csv"]["get"] =
        operation_of("results-csv", "The latest matches, for a spreadsheet",
                     response_of("A row for each", schema_of("string"), "text/csv"));
    csv["parameters"] = paths["/api/v1/results"]["get"]["parameters"];
    Json& events = paths["/api/v1/events"]["get"] =
        operation_of("events", "What happens from now on",
                     response_of("Server-sent events, each with an id and this as its data",
                                 schema_of("Event"), "text/event-stream"));
    events["parameters"].push_back(
        parameter_in("header", "Last-Event-ID", false, "Resume after this one; 0 gives all that are kept"));
    Json& replay = paths["/api/v1/replays/{name}"]["get"] = operation_of(
        "replay", "A result's replay", response_of("The file", Json::object(), "application/octet-stream"));
    replay["parameters"].push_back(parameter_in("path", "name", true, "As the result gives it"));
    paths["/api/v1/openapi.json"]["get"] =
        operation_of("openapi", "This document", response_of("OpenAPI 3.1", Json::object()));

    const Json document{{"openapi", "3.1.0"},
                        {"info", {{"title", "Kickabout server"}, {"version", "1"}}},
                        {"security", Json::array({{{"token", Json::array()}}})},
                        {"paths", paths},
                        {"components",
                         {{"securitySchemes", {{"token", {{"type", "http"}, {"scheme", "bearer"}}}}},
                          {"schemas", all_schemas()}}}};
    return document.dump(2);
}

}  // namespace kickabout
