#pragma once

#include <nlohmann/json.hpp>
#include <set>

#include "server/store/fields.hpp"

// JSON and its schema, from a record's list of fields. Include this from source files only.
namespace kickabout {

using Json = nlohmann::json;

template <class Value>
concept HasWord = requires(const Value& value) {
    word_for(value);
};
template <class Value>
concept IsText = std::is_constructible_v<std::string, Value>;
template <class Value>
concept IsList = requires(const Value& value) {
    value.begin();
};

// A name that is not valid UTF-8 must not make this throw.
inline std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Value, class Outlet = std::remove_const_t<decltype(in_json)>>
Json json_of(const Value& value, Outlet outlet = in_json) {
    if constexpr (std::is_arithmetic_v<Value> || IsText<Value>) {
        return value;
    } else if constexpr (std::is_same_v<Value, WallTime> &&
                         std::is_same_v<const Outlet, decltype(in_spool)>) {
        return value.time_since_epoch().count();
    } else if constexpr (HasWord<Value>) {
        return word_for(value);
    } else if constexpr (is_optional<Value>) {
        return value ? json_of(*value, outlet) : Json();
    } else if constexpr (std::is_same_v<Value, std::shared_ptr<const Cup>>) {
        return value ? json_of(*value) : Json();
    } else if constexpr (IsList<Value>) {
        Json list = Json::array();
        for (const auto& item : value) list.push_back(json_of(item, outlet));
        return list;
    } else {
        Json object = Json::object();
        for_each_field(outlet, value, [&](const char* name, const auto& field, const char*) {
            object[name] = json_of(field, outlet);
        });
        return object;
    }
}

template <class Value>
Json schema_of(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        return {{"type", std::is_same_v<Value, bool> ? "boolean"
                         : std::is_integral_v<Value> ? "integer"
                                                     : "number"}};
    } else if constexpr (IsText<Value> || HasWord<Value>) {
        return {{"type", "string"}};
    } else if constexpr (is_optional<Value>) {
        return {{"anyOf", Json::array({schema_of(typename Value::value_type{}), Json{{"type", "null"}}})}};
    } else if constexpr (IsList<Value>) {
        return {{"type", "array"}, {"items", schema_of(typename Value::value_type{})}};
    } else {
        Json schema{{"type", "object"}};
        for_each_field(in_json, value, [&](const char* name, const auto& field, const char*) {
            schema["properties"][name] = schema_of(field);
            schema["required"].push_back(name);
        });
        return schema;
    }
}

// Throws if it is not a cup that could have been played.
Cup cup_from(const Json& json);

// Reads back what `json_of` gave for the spool. Throws if anything is missing, or is of the wrong kind.
template <class Value>
void read_spooled(const Json& json, Value& value) {
    if constexpr (requires { read_word(std::string(), value); }) {
        read_word(json.get<std::string>(), value);
    } else if constexpr (std::is_same_v<Value, WallTime>) {
        value = WallTime(std::chrono::seconds(json.get<std::int64_t>()));
    } else if constexpr (is_optional<Value>) {
        if (!json.is_null()) read_spooled(json, *(value = typename Value::value_type{}));
    } else if constexpr (std::is_same_v<Value, std::shared_ptr<const Cup>>) {
        if (!json.is_null()) value = std::make_shared<const Cup>(cup_from(json));
    } else if constexpr (std::is_arithmetic_v<Value> || IsText<Value>) {
        json.get_to(value);
    } else if constexpr (IsList<Value>) {
        if constexpr (requires { value.resize(0); }) value.resize(json.size());
        for (std::size_t index = 0; index < value.size(); ++index) read_spooled(json.at(index), value[index]);
    } else {
        std::set<std::string_view> newer;
        for_each_field(may_be_missing, value,
                       [&](const char* name, auto&, const char*) { newer.insert(name); });
        for_each_field(in_spool, value, [&](const char* name, auto& field, const char*) {
            if (json.contains(name) || !newer.contains(name)) read_spooled(json.at(name), field);
        });
    }
}

template <class Value>
Value spooled(const Json& json) {
    Value value;
    read_spooled(json, value);
    return value;
}

}  // namespace kickabout
