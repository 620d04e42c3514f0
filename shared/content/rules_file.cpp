#include "shared/content/rules_file.hpp"

#include <fmt/format.h>

#include "shared/content/mode_spelling.hpp"

namespace kickabout {
namespace {

constexpr int rules_version = 1;

class RulesReader {
public:
    RulesReader(const TomlTable& file, bool all_required) : file_(file), all_required_(all_required) {}

    void section(const char* name) {
        section_ = all_required_ ? file_.required_table(name) : file_.table(name);
    }

    void operator()(const char* key, bool& value) const {
        if (section_) assign(*section_, key, value, section_->boolean(key));
    }
    void operator()(const char* key, int& value, int min, int max) const {
        if (section_) assign(*section_, key, value, section_->integer(key, min, max));
    }
    void operator()(const char* key, Fixed& value, Fixed min, Fixed max) const {
        if (!section_) return;
        const std::optional<double> number = section_->number(key, min.to_double(), max.to_double());
        assign(*section_, key, value, number ? std::optional(Fixed::nearest(*number)) : std::nullopt);
    }

private:
    template <class T>
    void assign(const TomlTable& table, const char* key, T& value, const std::optional<T>& found) const {
        if (!found && all_required_) table.fail(key, "is missing");
        value = found.value_or(value);
    }

    const TomlTable& file_;
    bool all_required_;
    std::optional<TomlTable> section_;
};

struct SectionLister {
    std::vector<std::string_view> names;

    void section(const char* name) { names.emplace_back(name); }
    void operator()(const auto&...) const {}
};

// Returns the modes that have a section by each of these names.
std::vector<Mode> modes_with(const std::vector<std::string>& sections) {
    std::vector<Mode> modes;
    for (const Mode mode : all_modes) {
        SectionLister lister;
        Rules{}.describe(mode, lister);
        const auto is_listed = [&](const std::string& name) {
            return std::ranges::count(lister.names, name) > 0;
        };
        if (std::ranges::all_of(sections, is_listed)) modes.push_back(mode);
    }
    return modes;
}

}  // namespace

bool holds_rules(const TomlTable& file) {
    return std::ranges::any_of(
        file.keys(), [](const std::string& key) { return key == "mode" || !modes_with({key}).empty(); });
}

Mode read_mode(const TomlTable& file) {
    file.reject_version_after(rules_version);
    const std::optional<std::string> name = file.string("mode");
    if (!name) {
        const std::vector<Mode> likely = modes_with(file.keys());
        file.fail("mode", fmt::format("is missing; start the file with a line such as mode = \"{}\"",
                                      info_of(likely.empty() ? Mode::football : likely.front()).name));
    }
    const std::optional<Mode> mode = mode_spelt(*name);
    if (!mode) file.fail("mode", fmt::format("must be one of: {}; not \"{}\"", mode_names(), *name));
    return *mode;
}

Rules read_rules(const TomlTable& file, Mode mode, const Rules* base) {
    Rules rules = base ? *base : Rules{};
    RulesReader reader(file, base == nullptr);
    rules.describe(mode, reader);
    file.reject_unknown_keys();
    return rules;
}

}  // namespace kickabout
