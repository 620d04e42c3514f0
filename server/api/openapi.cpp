#include "server/api/openapi.hpp"

#include "server/admin/queries.hpp"
#include "server/api/event_feed.hpp"
#include "server/store/json.hpp"

namespace kickabout {
namespace {

Json object_with_text(const char* key) {
    return {{"type", "object"},
            {"properties", {{key, schema_of(std::string())}}},
            {"required", Json::array({key})}};
}

Json response_of(const std::string& description, const Json& schema, const char* media = "application/json") {
    return {{"description", description}, {"content", {{media, {{"schema", schema}}}}}};
}

Json operation_of(const std::string& id, const std::string& summary, const Json& success) {
    const auto error = [](const char* description) {
        return response_of(description, object_with_text("error"));
    };
    return {{"operationId", id},
            {"summary", summary},
            {"responses",
             {{"200", success},
              {"400", error("Mistyped")},
              {"401", error("No token, or a wrong one")},
              {"default", error("It could not be done")}}}};
}

Json parameter_in(const char* place, const std::string& name, bool required, const std::string& description,
                  const Json& schema = schema_of(std::string())) {
    return {{"name", name},
            {"in", place},
            {"required", required},
            {"description", description},
            {"schema", schema}};
}

// A number may be given as a string, and a player's ID as a number.
Json schema_of_field(const Field& field) {
    Json schema{{"type", Json::array({"string", "integer"})}, {"description", field.shown}};
    if (const auto* text = std::get_if<Field::Text>(&field.value)) schema["maxLength"] = text->max_characters;
    const auto* number = std::get_if<Field::Number>(&field.value);
    if (number && !number->names.empty()) {
        schema["enum"] = number->names;
    } else if (number && !number->is_duration) {
        schema.update({{"minimum", number->min}, {"maximum", number->max}});
    }
    return schema;
}

Json route_of(const Command& command) {
    const auto* query = std::get_if<Query>(&command);
    Json operation =
        operation_of(about(command).name, about(command).help,
                     response_of("Done", query ? Queries::schema_for(*query) : object_with_text("message")));
    Json body{{"type", "object"}, {"properties", Json::object()}, {"required", Json::array()}};
    CommandCall blank{command};
    for (const Field& field : fields_of(blank, false)) {
        if (query)
            operation["parameters"].push_back(
                parameter_in("query", field.name, field.is_required, field.shown, schema_of_field(field)));
        body["properties"][field.name] = schema_of_field(field);
        if (field.is_required) body["required"].push_back(field.name);
    }
    if (!query) operation["requestBody"] = response_of("The command's arguments", body);
    return {{query ? "get" : "post", operation}};
}

}  // namespace

std::string openapi_document() {
    Json paths;
    for (const Command& command : all_commands()) {
        if (!is_only_in_game(command))
            paths[std::string("/api/v1/") + about(command).name] = route_of(command);
    }
    Json& csv = paths["/api/v1/results.csv"]["get"] =
        operation_of("results-csv", "The latest matches, for a spreadsheet",
                     response_of("A row for each", schema_of(std::string()), "text/csv"));
    csv["parameters"] = paths["/api/v1/results"]["get"]["parameters"];
    Json& events = paths["/api/v1/events"]["get"] =
        operation_of("events", "What happens from now on",
                     response_of("Server-sent events, each with an id and this as its data",
                                 Json{{"$ref", "#/components/schemas/Event"}}, "text/event-stream"));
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
                          {"schemas", {{"Event", EventFeed::schema()}}}}}};
    return document.dump(2);
}

}  // namespace kickabout
