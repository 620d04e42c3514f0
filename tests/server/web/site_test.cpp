#include "server/web/site.hpp"

#include <gmock/gmock.h>

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {

class WebSite : public ContentFolder {
protected:
    const std::string hashed = std::string(64, 'a') + ".wasm";
    const Site site{{.public_url = "https://example.org/games/ball/", .site = root}};
};

TEST_F(WebSite, ThatIsNotBuiltSaysHowToBuildIt) {
    EXPECT_EQ(site.reply_to("/", true).status, 503);
    EXPECT_THAT(site.reply_to("/", true).text, testing::HasSubstr("./run build web"));
}

TEST_F(WebSite, GivesThePageWhetherOrNotTheProxyStripsItsPath) {
    const std::filesystem::path page = write("index.html", "");
    for (const char* target : {"/", "/?room=a/b", "/index.html", "/games/ball/", "/games/ball/?name=Ann"}) {
        EXPECT_EQ(site.reply_to(target, true).file, page) << target;
        EXPECT_FALSE(site.reply_to(target, true).lasting);
    }
}

TEST_F(WebSite, SendsAPackedFileOnlyToWhoeverTakesIt) {
    const std::filesystem::path plain = write(hashed, ""), packed = write(hashed + ".gz", "");
    EXPECT_THAT(site.reply_to("/" + hashed, true),
                testing::FieldsAre(200, "application/wasm", "", packed, true, true, "", false));
    EXPECT_THAT(site.reply_to("/" + hashed, false),
                testing::FieldsAre(200, "application/wasm", "", plain, false, true, "", false));
}

TEST_F(WebSite, HasNoPathThatLeavesIt) {
    const std::string secret = write("../secret", "").lexically_normal();
    write("inner/file", "");
    write(".hidden", "");
    for (const std::string& target :
         std::vector<std::string>{"/../secret", "../secret", "/%2e%2e/secret", "/..%2fsecret", "/..\\secret",
                                  "/" + secret, "/games/ball/../secret", "/inner", "/inner/file", "/.hidden",
                                  "/..", "/.", "//", "/" + std::string(5000, 'a')})
        EXPECT_EQ(site.reply_to(target, true).status, 404) << target;
}

}  // namespace kickabout
