#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "shared/formats/files.hpp"

namespace kickabout {

// A fixture with an empty content folder, inside a temporary one that is out of bounds.
class ContentFolder : public testing::Test {
protected:
    ~ContentFolder() override { std::filesystem::remove_all(outside); }

    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
        std::filesystem::create_directories((root / name).parent_path());
        std::ofstream(root / name, std::ios::binary) << bytes;
        return root / name;
    }

    std::string read(const std::filesystem::path& name) const {
        std::ifstream file(root / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    // Only the header, which is all that the readers look at.
    std::filesystem::path write_png(const std::filesystem::path& name, int width, int height) const {
        std::string bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
        for (const int side : {width, height}) {
            for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<char>(side >> shift));
        }
        return write(name, bytes);
    }

    const std::filesystem::path outside = make_folders();
    const std::filesystem::path root = outside / root_name;
    ContentFiles files{{root}};

private:
    static constexpr std::string_view root_name = "mes créations";  // a space and an accent, for every test

    static std::filesystem::path make_folders() {
        std::string pattern = testing::TempDir() + "kickabout-XXXXXX";
        std::filesystem::path folder = std::filesystem::canonical(mkdtemp(pattern.data()));
        std::filesystem::create_directory(folder / root_name);
        return folder;
    }
};

inline std::string repeat(std::string_view text, int count) {
    std::string repeated;
    for (int i = 0; i < count; ++i) repeated += text;
    return repeated;
}

// Passes if `action` throws a ContentError whose message holds `expected`.
template <class Action>
testing::AssertionResult refuses(Action action, std::string_view expected) {
    try {
        action();
    } catch (const ContentError& error) {
        if (std::string_view(error.what()).find(expected) != std::string_view::npos)
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the message was: " << error.what();
    }
    return testing::AssertionFailure() << "nothing was thrown";
}

#define EXPECT_REFUSED(statement, expected) EXPECT_TRUE(refuses([&] { statement; }, expected))

}  // namespace kickabout
