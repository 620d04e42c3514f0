#include "shared/replay/art.hpp"

#include <fmt/format.h>

#include "shared/replay/transfer.hpp"
#include "shared/system/files.hpp"
#include "shared/system/log.hpp"

namespace kickabout::replay {
namespace {

template <class Archive>
void transfer_art(Archive& archive, std::vector<ArtFile>& files) {
    transfer_each(archive, files, max_art_files, [&](ArtFile& file) {
        transfer_string(archive, file.name, max_art_name_bytes);
        transfer_string(archive, file.contents, max_content_file_bytes);
    });
}

}  // namespace

std::vector<ArtFile> load_art(const ContentFiles::Mirror& art, const KeptFiles& kept) {
    std::vector<ArtFile> files;
    for (const auto& [name, real] : art) {
        try {
            const Bytes* bytes = kept.contains(real) ? kept.at(real).get() : nullptr;
            files.push_back({name.generic_string(), bytes ? std::string(bytes->begin(), bytes->end())
                                                          : ContentFiles::unrestricted().read(real)});
        } catch (const ContentError& error) {
            log_warning(fmt::format("{}; recording without it", error.what()));
        }
    }
    return files;
}

Bytes write_art(std::vector<ArtFile> files) {
    return write_body([&](BitWriter& writer) { transfer_art(writer, files); });
}

std::vector<ArtFile> read_art(const Bytes& body) {
    std::vector<ArtFile> files;
    read_body(body, "art", [&](BitReader& reader) { transfer_art(reader, files); });
    return files;
}

void UnpackedArt::add(const ArtFile& file) {
    bytes_ += file.contents.size();
    if (files_.size() == max_art_files || bytes_ > max_art_bytes)
        throw Fault(fmt::format("is over the limit of {} MiB of art, in {} files", max_art_bytes >> 20,
                                max_art_files));
    // The replay's names are only ever keys of this table. On the disk, its files are numbered.
    const auto [entry, is_new] =
        files_.try_emplace(file.name, folder_.path() / std::to_string(files_.size()));
    if (!is_new) throw Fault("is damaged: it holds a file of art twice");
    write_whole_file(entry->second, file.contents);
}

}  // namespace kickabout::replay
