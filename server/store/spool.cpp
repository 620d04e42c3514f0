#include "server/store/spool.hpp"

#include <fmt/format.h>

#include <fstream>

#include "shared/system/disk.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

std::system_error failure_to(const char* verb, const std::filesystem::path& file) {
    return {errno, std::generic_category(), fmt::format("cannot {} {}", verb, file.string())};
}

void write_lines(const std::filesystem::path& file, std::span<const std::shared_ptr<const Record>> records,
                 std::ios::openmode mode) {
    std::ofstream stream(file, std::ios::binary | mode);
    for (const auto& record : records) stream << record->to_line() << '\n';
    if (stream) stream.close();
    if (!stream) throw failure_to("write", file);
    sync_to_disk(file);
}

}  // namespace

Spool::Records Spool::load() {
    if (std::error_code ignored; !exists(file_, ignored)) return {};
    std::ifstream stream(file_, std::ios::binary);
    if (!stream) throw failure_to("read", file_);
    for (std::string line; std::getline(stream, line);) {
        is_torn_ |= stream.eof();
        try {
            if (!line.empty()) saved_.push_back(std::make_shared<const Record>(Record::from_line(line)));
        } catch (const NewerRecord& error) {
            throw std::runtime_error(fmt::format("{} {}", file_.string(), error.what()));
        } catch (const std::exception&) {
            log_warning(fmt::format("{} has a damaged line, which is left out: {}", file_.string(), line));
        }
    }
    if (stream.bad()) throw failure_to("read", file_);
    saved_bytes_ = file_size(file_);
    return saved_;
}

bool Spool::is_as_we_left_it() const {
    std::error_code error;
    const std::uintmax_t bytes = file_size(file_, error);
    return !error && (is_torn_ ? bytes >= saved_bytes_ : bytes == saved_bytes_);
}

void Spool::save(const Records& records) {
    const bool is_kept = !saved_.empty() && is_as_we_left_it();
    if (records.empty()) {
        if (saved_bytes_ > 0 || is_torn_) remove(file_);
    } else if (is_kept && records == saved_) {
        return;
    } else if (is_kept && !is_torn_ && std::ranges::mismatch(saved_, records).in1 == saved_.end()) {
        is_torn_ = true;
        write_lines(file_, std::span(records).subspan(saved_.size()), std::ios::app);
    } else {
        const std::filesystem::path draft = std::filesystem::path(file_) += ".part";
        try {
            write_lines(draft, records, std::ios::trunc);
        } catch (const std::runtime_error&) {
            std::error_code ignored;
            remove(draft, ignored);
            throw;
        }
        rename(draft, file_);
        sync_to_disk(absolute(file_).parent_path());
    }
    saved_ = records;
    saved_bytes_ = records.empty() ? 0 : file_size(file_);
    is_torn_ = false;
}

bool Spool::holds(const std::shared_ptr<const Record>& record) const {
    return std::ranges::count(saved_, record) > 0 && is_as_we_left_it();
}

}  // namespace kickabout
