#include "tests/fuzz/files.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace kickabout::fuzz {
namespace fs = std::filesystem;
namespace {

// The readers look no further than this.
std::string png_header(std::uint32_t width, std::uint32_t height) {
    std::string bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    for (const std::uint32_t side : {width, height}) {
        for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<char>(side >> shift));
    }
    return bytes;
}

}  // namespace

const fs::path& scratch_folder() {
    static const struct Folder {
        Folder() {
            std::string pattern = fs::temp_directory_path() / "kickabout-fuzz-XXXXXX";
            path = mkdtemp(pattern.data());
        }
        ~Folder() { fs::remove_all(path); }

        fs::path path;
    } folder;
    return folder.path;
}

fs::path write_scratch(const std::string& name, std::string_view contents) {
    fs::path file = scratch_folder() / name;
    fs::remove(file);  // far quicker than cutting it short, which waits for the disk
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

ContentFiles::Mirror mirror_of(View input) {
    ContentFiles::Mirror mirror;
    for (const Line& line : lines_of(input, 16)) {
        const std::string name(line.text().substr(0, line.text().find('\n')));
        std::string contents(line.text().substr(std::min(name.size() + 1, line.text().size())));
        std::uint32_t width = 0, height = 0;
        if (name.ends_with(".png") && std::istringstream(contents) >> width >> height)
            contents = png_header(width, height);
        if (!mirror.contains(name))
            mirror.emplace(name, write_scratch(std::to_string(mirror.size()), contents));
    }
    return mirror;
}

Bytes input_for(const ContentFiles::Mirror& files) {
    ContentFiles disk = ContentFiles::unrestricted();
    Script script;
    for (const auto& [name, real] : files) {
        if (name.extension() == ".png") {
            const PixelSize size = disk.image(real).size;
            script.add(fmt::format("{}\n{} {}", name.string(), size.width, size.height));
        } else {
            script.add(name.string(), '\n', disk.read(real));
        }
    }
    return script.bytes;
}

const Catalogue& small_catalogue() {
    static const Catalogue catalogue = [] {
        const fs::path templates = fs::path(SOURCE_FOLDER) / "docs/templates";
        const std::map<fs::path, fs::path> renamed{{"my-arena.tmx", "stadium.tmx"},
                                                   {"my-ballpit.tmx", "ballpit.tmx"},
                                                   {"my-castle.tmx", "castle-1.tmx"},
                                                   {"my-clubhouse.tmx", "clubhouse.tmx"}};
        ContentFiles::Mirror mirror;
        for (const fs::path& root : {templates, Catalogue::shipped_folder() / "rules"}) {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
                fs::path name = "/0" / entry.path().lexically_relative(root);
                if (renamed.contains(name.filename())) name.replace_filename(renamed.at(name.filename()));
                if (entry.is_regular_file()) mirror[name] = entry;
            }
        }
        return Catalogue::mirroring(mirror);
    }();
    return catalogue;
}

std::vector<Bytes> kept_cases(std::string_view target) {
    const fs::path folder = fs::path(SOURCE_FOLDER) / "tests/fuzz/cases" / target;
    ContentFiles disk = ContentFiles::unrestricted();
    std::vector<Bytes> cases;
    if (!disk.is_folder(folder)) return cases;
    for (const fs::path& file : disk.list(folder)) {
        const std::string contents = disk.read(file);
        cases.emplace_back(contents.begin(), contents.end());
    }
    return cases;
}

}  // namespace kickabout::fuzz
