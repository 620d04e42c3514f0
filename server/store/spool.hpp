#pragma once

#include "server/store/record.hpp"

namespace kickabout {

// The records that are not yet in the database, one to a line, in a file beside it. With none, there is no
// file. It is for one thread at a time.
class Spool {
public:
    using Records = std::vector<std::shared_ptr<const Record>>;

    static std::filesystem::path beside(std::filesystem::path database) { return database += ".spool"; }

    explicit Spool(std::filesystem::path file) : file_(std::move(file)) {}

    // A line that is torn or damaged is logged and passed over. Throws if the file can't be read, or is from
    // a newer release.
    Records load();
    // Makes the file hold just these, if it doesn't. Throws a std::runtime_error, and leaves what was there.
    void save(const Records& records);
    // Says whether the next start would find that record.
    bool holds(const std::shared_ptr<const Record>& record) const;

private:
    bool is_as_we_left_it() const;

    const std::filesystem::path file_;
    Records saved_;
    std::uintmax_t saved_bytes_ = 0;
    bool is_torn_ = false;  // If so, nothing may be added to the file's end.
};

}  // namespace kickabout
