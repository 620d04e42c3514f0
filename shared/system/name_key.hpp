#pragma once

#include <string>
#include <string_view>

namespace kickabout {

// A name as a reader sees it. Case, spacing, invisible characters and letters that look alike, by Unicode's
// list of confusables, make no difference.
class NameKey {
public:
    NameKey() = default;
    explicit NameKey(std::string_view name);

    bool is_blank() const { return as_drawn_.empty(); }
    bool looks_like(const NameKey& other) const {
        return as_drawn_ == other.as_drawn_ || in_any_case_ == other.in_any_case_;
    }

private:
    // "Ian" looks like "lan", and like "ian", but those two are not alike.
    std::string as_drawn_, in_any_case_;
};

// Removes whatever can't be seen from both ends of the name.
std::string trimmed_name(std::string_view name);

}  // namespace kickabout
