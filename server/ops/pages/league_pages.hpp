#pragma once

#include "server/ops/controls.hpp"
#include "server/ops/links.hpp"
#include "server/ops/pages/html.hpp"
#include "server/ops/store/store.hpp"
#include "server/web/page_desk.hpp"
#include "shared/system/files.hpp"

namespace kickabout {

// The league's pages on the web port. A private server's need a key, which a cookie then keeps.
class LeaguePages {
public:
    LeaguePages(Controls& controls, Store& store, const Links& links, std::string cookie_name)
        : controls_(controls), store_(store), links_(links), cookie_name_(std::move(cookie_name)) {}

    Site::Reply reply_to(const PageRequest& request);

private:
    // These give nothing if there is no such page.
    std::optional<Site::Reply> make(const PageRequest& request);
    std::optional<Site::Reply> table(const PageRequest& request);
    std::optional<Site::Reply> player(const PageRequest& request);
    std::optional<Site::Reply> cup(const PageRequest& request);
    std::optional<Site::Reply> matches(const PageRequest& request);
    std::optional<Site::Reply> replay(const PageRequest& request);

    Site::Reply page(const PageRequest& request, const std::string& title, const Html& body,
                     bool live = false) const;

    Controls& controls_;
    Store& store_;
    const Links& links_;
    TemporaryFolder exports_;
    const std::string cookie_name_;  // one machine may have several servers, and cookies know no ports
};

}  // namespace kickabout
