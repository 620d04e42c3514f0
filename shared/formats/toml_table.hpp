#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/formats/files.hpp"

namespace kickabout {

inline constexpr std::size_t max_toml_bytes = std::size_t{256} << 10;

// A strict view of one TOML table. A getter returns nothing for an absent key, and throws a ContentError
// for a wrong type or a value out of range. Ranges include both ends. Copies share one document.
//
//     const TomlTable rules = TomlTable::load(path, files);
//     const int balls = rules.integer("balls", 1, 64).value_or(25);
//     rules.reject_unknown_keys();
class TomlTable {
public:
    using Choices = std::vector<std::string_view>;

    static TomlTable load(const std::filesystem::path& file, ContentFiles& files);
    static TomlTable parse(std::string_view text, const std::filesystem::path& name_in_errors);

    std::optional<int> integer(std::string_view key, int min, int max) const;
    // Accepts both 2 and 2.5.
    std::optional<double> number(std::string_view key, double min, double max) const;
    std::optional<bool> boolean(std::string_view key) const;
    std::optional<std::string> string(std::string_view key) const;
    // Returns the choice as `choices` spells it, whatever its case, spaces, hyphens and underscores.
    std::optional<std::string> choice(std::string_view key, const Choices& choices) const;
    std::optional<std::vector<int>> integers(std::string_view key, int min, int max) const;
    std::optional<std::vector<std::string>> strings(std::string_view key) const;
    std::optional<TomlTable> table(std::string_view key) const;
    // Returns each [[key]] table, or none. Call `reject_unknown_keys` on each.
    std::vector<TomlTable> tables(std::string_view key) const;

    int required_integer(std::string_view key, int min, int max) const;
    std::string required_string(std::string_view key) const;
    TomlTable required_table(std::string_view key) const;

    // Says whether the key holds a list, or heads [[tables]]. This does not count as asking for it.
    bool is_list(std::string_view key) const;
    // Returns the keys in the file's order. Listing a key does not count as asking for it.
    std::vector<std::string> keys() const;

    // Throws if the optional key `version` is above `known`. Call it first, since other keys may have
    // changed.
    void reject_version_after(int known) const;
    // Throws for a key that no getter asked for, here or in a table below, and says which are allowed.
    void reject_unknown_keys() const;

    // Throws "FILE:LINE: 'table.key' CAUSE", at the table's own line if the key is absent.
    [[noreturn]] void fail(std::string_view key, std::string_view cause) const;

private:
    struct View;
    explicit TomlTable(std::shared_ptr<const View> view);

    std::shared_ptr<const View> view_;
};

}  // namespace kickabout
