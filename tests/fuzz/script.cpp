#include "tests/fuzz/script.hpp"

namespace kickabout::fuzz {

std::uint8_t Line::byte() {
    if (rest_.empty()) return 0;
    const std::uint8_t first = rest_.front();
    rest_ = rest_.subspan(1);
    return first;
}

std::int64_t Line::between(std::int64_t min, std::int64_t max) {
    const int kind = below(4);
    if (kind < 2) return kind == 0 ? min : max;
    std::int64_t offset = 0;
    for (std::int64_t span = max - min; span > 0; span >>= 8) offset = offset << 8 | byte();
    return min + offset % (max - min + 1);
}

std::vector<Line> lines_of(View input, std::size_t max_lines) {
    const std::string_view text = Line(input).text();
    std::vector<Line> lines;
    for (std::size_t start = 0; start < text.size() && lines.size() < max_lines;) {
        const std::size_t end = std::min(text.find(line_mark, start), text.size());
        if (end > start) lines.emplace_back(input.subspan(start, end - start));
        start = end + line_mark.size();
    }
    return lines;
}

}  // namespace kickabout::fuzz
