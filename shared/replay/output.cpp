#include "shared/replay/output.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "shared/replay/art.hpp"
#include "shared/replay/format.hpp"
#include "shared/system/files.hpp"
#include "shared/system/log.hpp"

namespace kickabout::replay {

void Output::write(const Setup& setup, Batch batch) {
    if (broken_) return;
    try {
        Bytes bytes;
        if (!created_) records_.append(RecordKind::setup, write_setup(setup), bytes);
        std::erase_if(batch.art, [&](const auto& file) { return !stored_art_.insert(file.first).second; });
        if (stored_art_.size() > max_art_files)
            throw Fault(fmt::format("is over the limit of {} files of art", max_art_files));
        if (!batch.art.empty()) records_.append(RecordKind::art, write_art(batch.art, *kept_), bytes);
        records_.append(RecordKind::segment, write_segment(std::move(batch.segment), setup), bytes);
        records_.append(RecordKind::caption, write_caption(std::move(batch.caption)), bytes);
        append(bytes);
    } catch (const std::exception& error) {
        broken_ = true;
        fail(error.what());
    }
}

void Output::append(const Bytes& bytes) {
    const auto failure = [](std::error_code error) { return Fault("can't be written: " + error.message()); };
    std::error_code error;
    if (!created_) make_folders_above(file_, error);
    if (error) throw failure(error);
    if (cap_) cap_->make_room(file_, bytes.size(), weak_from_this());

    // Neither mode can overwrite another file, or bring back one that was removed.
    std::FILE* stream = std::fopen(file_.string().c_str(), created_ ? "r+b" : "wbx");
    if (!stream) throw failure({errno, std::generic_category()});
    const bool written =
        std::fseek(stream, 0, SEEK_END) == 0 && std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1;
    if (!written) error = {errno, std::generic_category()};
    if (std::fclose(stream) != 0 && written) error = {errno, std::generic_category()};
    if (error) {
        // Without its first segment it would never play.
        if (std::error_code ignored; !created_) std::filesystem::remove(file_, ignored);
        throw failure(error);
    }
    created_ = true;
}

void Output::fail(const std::string& cause) {
    const std::string line =
        to_plain_text(fmt::format("recording stopped: {} {}", file_.string(), cause), max_line_characters);
    {
        const std::lock_guard lock(mutex_);
        if (failed_.exchange(true)) return;
        problem_ = line;
    }
    log_warning(line);
}

std::string Output::problem() const {
    const std::lock_guard lock(mutex_);
    return problem_;
}

}  // namespace kickabout::replay
