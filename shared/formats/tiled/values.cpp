#include "shared/formats/tiled/values.hpp"

#include <fmt/format.h>

#include <charconv>

namespace kickabout::tiled {
namespace {

constexpr std::size_t bytes_per_property = sizeof(MapProperties::value_type);

class PropertyReader {
public:
    PropertyReader(MapProperties& properties, Allowance& memory) : properties_(properties), memory_(memory) {}

    // `members` holds <property> elements or their JSON twins; or else plain JSON members, as in a class
    // value and in files from before Tiled 1.2.
    void add_members(const Node& members, const std::string& prefix) {
        for (const auto& [name, value] : members.attributes())
            add(members, prefix + std::string(name), value);
        for (const Node& member : members.children()) {
            if (!member.is_json() || member.name().empty()) {
                add_property(member, prefix + std::string(member.text("name")));
            } else {
                add_members(member, spend(member, prefix + std::string(member.name()) + "."));
            }
        }
    }

private:
    void add_property(const Node& property, const std::string& name) {
        const std::string prefix = spend(property, name + ".");
        if (property.text("type") == "list") {
            int index = 0;
            for (const Node& item : property.list("item", "value")) {
                add_property(item, prefix + std::to_string(index++));
            }
        } else if (const Node members = property.child(property.is_json() ? "value" : "properties")) {
            add_members(members, prefix);
        } else {
            add(property, name, property.text("value", property.content()));
        }
    }

    void add(const Node& place, const std::string& name, std::string_view value) {
        memory_.spend(bytes_per_property + name.size() + value.size(), place);
        properties_[name] = value;
    }

    // A long name is repeated in each of its members' names.
    std::string spend(const Node& place, std::string prefix) {
        memory_.spend(prefix.size(), place);
        return prefix;
    }

    MapProperties& properties_;
    Allowance& memory_;
};

}  // namespace

void Allowance::spend(std::size_t amount, const Node& place) {
    spent_ += amount;
    if (spent_ > limit_) place.fail(fmt::format("the map is over the limit of {} {}", limit_, unit_));
    files_.spend(place.file(), amount * cost_);
}

std::optional<double> read_coordinate(const Node& node, const char* key) {
    return node.number(key, -max_map_coordinate, max_map_coordinate);
}

std::optional<Rgba> read_colour(const Node& node, const char* key) {
    std::string_view digits = node.text(key);
    if (digits.empty()) return std::nullopt;
    if (digits.starts_with('#')) digits.remove_prefix(1);

    std::uint32_t argb = 0;
    const char* const end = digits.data() + digits.size();
    const bool all_hex = std::from_chars(digits.data(), digits.data() + digits.size(), argb, 16).ptr == end;
    if (!all_hex || (digits.size() != 6 && digits.size() != 8)) {
        node.fail(fmt::format("'{}' must be #RRGGBB or #AARRGGBB, not '{}'", key, node.text(key)));
    }
    if (digits.size() == 6) argb |= 0xFF00'0000;
    const auto byte = [argb](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return Rgba{byte(16), byte(8), byte(0), byte(24)};
}

std::string_view read_class(const Node& node) {
    // Only Tiled 1.9 names this attribute "class".
    return node.text("type").empty() ? node.text("class") : node.text("type");
}

void read_properties(const Node& owner, MapProperties& properties, Allowance& memory) {
    PropertyReader(properties, memory).add_members(owner.child("properties"), "");
}

std::size_t bytes_in(const MapProperties& properties) {
    std::size_t bytes = 0;
    for (const auto& [name, value] : properties) bytes += bytes_per_property + name.size() + value.size();
    return bytes;
}

}  // namespace kickabout::tiled
