#include "shared/content/rules_file.hpp"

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

}  // namespace

Mode read_mode(const TomlTable& file) {
    file.reject_version_after(rules_version);
    const std::optional<Mode> mode = mode_named(file.required_string("mode"));
    if (!mode) file.fail("mode", "must be one of: " + mode_names());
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
