#pragma once

#include "server/web/web_settings.hpp"

namespace kickabout {

// What a request for a path gets: one of the browser edition's files, or a few words.
class Site {
public:
    static constexpr std::string_view how_to_build =
        "the browser client is not built; run './run build web', or install a package that has it";

    struct Reply {
        int status = 200;
        std::string_view type = "text/plain; charset=utf-8";
        std::string text;
        std::filesystem::path file;  // in place of the text
        bool gzipped = false;
        bool lasting = false;     // its name holds its hash
        std::string cookie;       // to set
        bool is_private = false;  // so that no shared cache may keep it
    };

    explicit Site(const WebSettings& settings = {});

    bool is_built() const;
    // Less its query, and less the public URL's path if the proxy has left that on.
    std::string_view name_in(std::string_view target) const;
    Reply reply_to(std::string_view target, bool takes_gzip) const;

private:
    std::filesystem::path folder_;
    std::string prefix_ = "/";
};

}  // namespace kickabout
