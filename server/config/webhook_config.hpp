#pragma once

#include "server/config/config.hpp"
#include "server/events/webhook_settings.hpp"

namespace kickabout {

// These throw a UsageError. It never has the link in it, since that is a secret.
void check_webhook_url(const std::string& text);
void check_webhook_format(const std::string& text);
std::set<std::string> parse_event_types(const std::string& text);
std::vector<WebhookSettings> webhooks_of(const Config& config);

// Reads a config file's [[webhook]] tables. Throws a ContentError.
std::vector<WebhookConfig> read_webhooks(const TomlTable& file);

}  // namespace kickabout
