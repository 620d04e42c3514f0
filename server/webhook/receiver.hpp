#pragma once

#include <functional>
#include <optional>
#include <string>

#include "shared/net/url.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

struct WebhookAnswer {
    int status = 0;                 // It is 0 if there was no answer.
    std::string trouble;            // This says what went wrong, unless the post was accepted.
    std::optional<Duration> pause;  // The receiver asks for this pause before the next post.
};

// Posts JSON once. It hangs up when `is_late` says so, however slowly or endlessly the receiver is answering.
WebhookAnswer post_json(const Url& url, const std::string& user_agent, const std::string& body,
                        const std::function<bool()>& is_late);

}  // namespace kickabout
