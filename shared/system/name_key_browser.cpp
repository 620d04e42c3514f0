// A browser has no list of confusables. The server, which tells everyone's names apart, does.
#include "shared/system/name_key.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

NameKey::NameKey(std::string_view name)
    : as_drawn_(page::part("names").call<std::string>("asDrawn", std::string(name))),
      in_any_case_(page::Value::u8string(as_drawn_.c_str()).call<std::string>("toLowerCase")) {}

std::string trimmed_name(std::string_view name) {
    return page::Value::u8string(std::string(name).c_str()).call<std::string>("trim");
}

}  // namespace kickabout
