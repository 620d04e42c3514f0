#pragma once

#include <span>
#include <string_view>

#include "shared/protocol/basics.hpp"

// A fuzzer's input, read as a list of lines. They are parted by a mark and not by lengths, so that a change
// to one leaves the rest as they were.
namespace kickabout::fuzz {

using View = std::span<const std::uint8_t>;

constexpr std::string_view line_mark = "\n@@ ";

// Any bytes make a line. Past its end it reads as zeros.
class Line {
public:
    explicit Line(View bytes) : rest_(bytes) {}

    std::uint8_t byte();
    bool flag() { return byte() % 2 == 1; }
    int below(int count) { return byte() % count; }
    // Both ends are included, and are as likely as all that lies between.
    std::int64_t between(std::int64_t min, std::int64_t max);
    template <class Enum>
    Enum choice() {
        return static_cast<Enum>(below(static_cast<int>(Enum::last) + 1));
    }
    View rest() const { return rest_; }
    std::string_view text() const { return {reinterpret_cast<const char*>(rest_.data()), rest_.size()}; }

private:
    View rest_;
};

// No more than `max_lines`, which bounds the time that an input takes.
std::vector<Line> lines_of(View input, std::size_t max_lines);

// Writes a seed. Each part of a line is a run of bytes, or else one byte.
class Script {
public:
    template <class... Parts>
    Script& add(const Parts&... parts) {
        append(line_mark);
        (append(parts), ...);
        return *this;
    }

    Bytes bytes;

private:
    template <class Part>
    void append(const Part& part) {
        if constexpr (std::ranges::range<Part>) {
            std::ranges::copy(part, std::back_inserter(bytes));
        } else {
            bytes.push_back(static_cast<std::uint8_t>(part));
        }
    }
};

}  // namespace kickabout::fuzz
