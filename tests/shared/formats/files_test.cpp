#include "shared/formats/files.hpp"

#include <sys/stat.h>

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

namespace fs = std::filesystem;
using Files = ContentFolder;

TEST_F(Files, ListsWhatWasUsedBelowItsRoot) {
    write("unused.txt", "");
    EXPECT_EQ(files.read(write("maps/a.tmx", "text")), "text");
    write_png("art/a.png", 300, 20);
    EXPECT_EQ(files.image(files.follow(root / "maps/a.tmx", "../art/a.png")).size, (PixelSize{300, 20}));

    const std::map<fs::path, fs::path> expected{{"art/a.png", root / "art/a.png"},
                                                {"maps/a.tmx", root / "maps/a.tmx"}};
    EXPECT_EQ(files.used(), expected);
}

TEST_F(Files, RefusesWhatLiesOutsideItsRoots) {
    const fs::path secret = write("../secret.txt", "secret");
    const fs::path lookalike = write(root.string() + "2/secret.txt", "secret");
    fs::create_symlink(secret, root / "link.txt");
    fs::create_directory_symlink(outside, root / "up");

    for (const fs::path& path : {secret, lookalike, root / "link.txt", root / "up/secret.txt"}) {
        EXPECT_REFUSED(files.read(path), "outside the content folders");
    }
    EXPECT_REFUSED(files.list(root / "up"), "outside the content folders");
    EXPECT_TRUE(files.used().empty());
    EXPECT_EQ(ContentFiles::unrestricted().read(secret), "secret");
}

TEST_F(Files, RefusesReferencesThatWouldBreakInACopy) {
    const fs::path map = root / "a.tmx";
    EXPECT_REFUSED(files.follow(map, (root / "b.tsx").string()), "must be a relative path");
    EXPECT_REFUSED(files.follow(map, "../" + root.filename().string() + "/b.tsx"), "must be a relative path");
}

TEST_F(Files, NamesLinkedFilesAsTheyWereAskedFor) {
    fs::create_symlink(write("real.txt", "text"), root / "alias.txt");
    fs::create_directory_symlink(root, outside / "assets");
    ContentFiles linked({outside / "assets/"});
    linked.read(outside / "assets/alias.txt");
    EXPECT_EQ(linked.used().at("alias.txt"), root / "real.txt");
}

TEST_F(Files, RefusesPipesFoldersAndLargeFiles) {
    ASSERT_EQ(mkfifo((root / "pipe").c_str(), 0600), 0);
    EXPECT_REFUSED(files.read(root / "pipe"), "not a regular file");
    EXPECT_REFUSED(files.read(root), "not a regular file");
    fs::resize_file(write("large", ""), max_content_file_bytes + 1);
    EXPECT_REFUSED(files.read(root / "large"), "larger than the limit");
}

TEST_F(Files, RefusesOtherImageFormatsAndSizes) {
    EXPECT_REFUSED(files.image(write("a.png", "GIF89a")), "PNG is the only format");
    EXPECT_REFUSED(files.image(write_png("b.png", max_image_side + 1, 1)), "from 1 to 8192");
    EXPECT_REFUSED(files.image(write_png("c.png", 1, 0)), "from 1 to 8192");

    const ImageFile largest = files.image(write_png("d.png", max_image_side, max_image_side));
    std::vector<ImageFile> images{largest, largest};
    EXPECT_REFUSED(append_image(images, largest), "pixels in all");
}

TEST(ContentError, IsOneLine) {
    EXPECT_STREQ(ContentError("a.tmx", 3, "bad\nname").what(), "a.tmx:3: bad name");
}

}  // namespace
}  // namespace kickabout
