// Lists a folder of replays without unpacking their play or their art.
#include <fmt/chrono.h>

#include "shared/replay/format.hpp"
#include "shared/replay/replay.hpp"
#include "shared/system/local_time.hpp"

namespace kickabout {
namespace {

replay::Caption last_caption_of(const std::filesystem::path& file) {
    replay::RecordReader records(file);
    std::vector<replay::RecordHead> captions;
    bool has_play = false;
    while (const std::optional<replay::RecordHead> head = records.next()) {
        if (head->kind == replay::RecordKind::caption) captions.push_back(*head);
        has_play |= head->kind == replay::RecordKind::segment;
    }
    if (!has_play) throw replay::Fault("ends before its first frame");
    std::ranges::reverse(captions);
    for (const replay::RecordHead& head : captions) {
        if (const std::optional<Bytes> packed = records.packed(head))
            return replay::read_caption(replay::unpack(*packed, head.size));
    }
    return {};
}

std::int64_t ms_when_changed(const std::filesystem::directory_entry& entry) {
    std::error_code error;
    const auto changed = entry.last_write_time(error);
    if (error) return 0;
    // No one conversion between these clocks is in every standard library.
    const auto since_1970 =
        std::chrono::system_clock::now().time_since_epoch() + (changed - std::chrono::file_clock::now());
    return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
}

}  // namespace

std::vector<ReplaySummary> list_replays(const std::filesystem::path& folder) {
    std::multimap<std::int64_t, ReplaySummary, std::greater<>> by_time;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (entry->path().extension() != replay_extension) continue;
        const std::string name = to_plain_text(entry->path().filename().string(), max_line_characters);
        replay::Caption caption;
        std::string problem;
        try {
            caption = last_caption_of(entry->path());
        } catch (const replay::Fault& fault) {
            problem = fmt::format("{} {}", name, fault.what());
        }
        if (caption.frames == 0) caption = {.started_ms = ms_when_changed(*entry), .title = name};
        const std::string when = fmt::format("{:%Y-%m-%d %H:%M}", local_time(caption.started_ms));
        by_time.emplace(caption.started_ms, ReplaySummary{entry->path(), caption.title, when, caption.mode,
                                                          caption.frames / ticks_per_second, problem});
    }
    std::vector<ReplaySummary> summaries;
    summaries.reserve(by_time.size());
    for (auto& entry : by_time) summaries.push_back(std::move(entry.second));
    return summaries;
}

}  // namespace kickabout
