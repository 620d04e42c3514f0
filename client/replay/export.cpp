#include "client/replay/export.hpp"

#include "shared/replay/replay.hpp"

namespace kickabout {

void save_export(const std::filesystem::path& replay, const std::filesystem::path& copy) {
    if (std::error_code error; std::filesystem::exists(copy, error))
        throw std::runtime_error(copy.string() + " is already there");
    const Bytes bytes = export_replay(replay);
    write_whole_file(copy, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace kickabout
