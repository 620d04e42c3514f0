#include <fmt/format.h>

#include "shared/replay/art_store.hpp"
#include "shared/replay/format.hpp"
#include "shared/replay/replay.hpp"

namespace kickabout {
namespace {

Bytes art_record_for(const Bytes& index, const replay::ArtStore& store) {
    std::vector<replay::ArtFile> files;
    std::size_t size = 0;
    for (const replay::StoredArt& art : replay::read_art_index(index)) {
        const std::optional<Bytes> bytes = store.find(art.digest);
        if (!bytes) throw replay::Fault("lacks its art; export it where it was recorded");
        size += bytes->size();
        replay::RecordBudget().spend(replay::RecordKind::art, size);
        files.push_back({art.name, {bytes->begin(), bytes->end()}});
    }
    return replay::write_art(std::move(files));
}

}  // namespace

Bytes export_replay(const std::filesystem::path& file) try {
    using replay::RecordKind;
    replay::RecordReader reader(file);
    replay::RecordWriter writer;
    Bytes copy;
    while (const std::optional<replay::RecordHead> head = reader.next()) {
        const std::optional<Bytes> packed = reader.packed(*head);
        if (!packed) break;
        const Bytes body = replay::unpack(*packed, head->size);
        if (head->kind == RecordKind::art_index) {
            writer.append(RecordKind::art, art_record_for(body, replay::ArtStore(file)), copy);
        } else {
            writer.append(head->kind, body, copy);
        }
    }
    if (copy.empty()) throw replay::Fault("ends before its first frame");
    return copy;
} catch (const replay::Fault& fault) {
    throw std::runtime_error(
        to_plain_text(fmt::format("{} {}", file.string(), fault.what()), max_line_characters));
}

}  // namespace kickabout
