#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <span>

// The browser edition's way to the page's script, whose side of it is in client/web/page.
namespace kickabout::page {

using Value = emscripten::val;

// Gives one of the parts listed in main.ts.
inline Value part(const char* name) {
    return Value::module_property("page")[name];
}

// Gives a Uint8Array over our memory, which is good until that memory next grows.
inline Value view_of(std::span<const std::uint8_t> bytes) {
    return Value(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

inline std::size_t length_of(const Value& array) {
    return array["length"].as<std::size_t>();
}

inline void copy(const Value& array, std::span<std::uint8_t> to) {
    view_of(to).call<void>("set", array);
}

}  // namespace kickabout::page
