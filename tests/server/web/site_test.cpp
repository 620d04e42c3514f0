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
        EXPECT_EQ(site.reply_to(Url::of_target(target).path, true).file, page) << target;
        EXPECT_FALSE(site.reply_to(Url::of_target(target).path, true).headers.contains("Cache-Control"));
    }
}

TEST_F(WebSite, SendsAPackedFileOnlyToWhoeverTakesIt) {
    const std::filesystem::path plain = write(hashed, ""), packed = write(hashed + ".gz", "");
    for (const bool takes_gzip : {true, false}) {
        HttpResponse response = site.reply_to("/" + hashed, takes_gzip);
        EXPECT_EQ(response.type, "application/wasm");
        EXPECT_EQ(response.file, takes_gzip ? packed : plain);
        EXPECT_EQ(response.headers["Content-Encoding"], takes_gzip ? "gzip" : "");
        EXPECT_THAT(response.headers["Cache-Control"], testing::HasSubstr("immutable"));
    }
}

TEST_F(WebSite, HasNoPathThatLeavesIt) {
    const std::string secret = write("../secret", "").lexically_normal();
    write("inner/file", "");
    write(".hidden", "");
    for (const std::string& target :
         std::vector<std::string>{"/../secret", "../secret", "/%2e%2e/secret", "/..%2fsecret", "/..\\secret",
                                  "/" + secret, "/games/ball/../secret", "/inner", "/inner/file", "/.hidden",
                                  "/..", "/.", "//", "/" + std::string(5000, 'a')})
        EXPECT_EQ(site.reply_to(Url::of_target(target).path, true).status, 404) << target;
}

}  // namespace kickabout
