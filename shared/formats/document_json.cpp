// This is kept apart from document.cpp so that only this file pays for compiling the JSON library.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "shared/formats/document.hpp"

namespace kickabout {
namespace {

// Turns the parser's events into elements. Unlike a parsed json value, it keeps the order and the positions.
class TreeBuilder {
public:
    TreeBuilder(pugi::xml_node root, std::istream& input) : input_(input), open_{{root}} {}

    std::string error;
    std::ptrdiff_t error_offset = 0;

    bool null() { return true; }
    bool boolean(bool value) { return scalar(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return scalar(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return scalar(std::to_string(value)); }
    bool number_float(double, const std::string& text) { return scalar(text); }
    bool string(const std::string& text) { return scalar(text); }
    bool binary(const nlohmann::json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(false); }
    bool start_array(std::size_t) { return open(true); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t offset, const std::string&, const std::exception& exception) {
        // What comes before the first colon is the library's error code and the position.
        const std::string_view what = exception.what();
        const std::size_t colon = what.find(": ");
        error = fmt::format("invalid JSON: {}", colon == what.npos ? what : what.substr(colon + 2));
        error_offset = static_cast<std::ptrdiff_t>(offset) - 1;
        return false;
    }

private:
    struct Container {
        pugi::xml_node element;
        bool is_array = false;
        std::string scalars;
    };

    bool scalar(const std::string& text) {
        Container& parent = open_.back();
        if (parent.is_array) {
            parent.scalars.append(text).push_back(',');
        } else {
            parent.element.append_attribute(key_.c_str()).set_value(text.c_str());
        }
        return true;
    }

    bool open(bool is_array) {
        const std::streamoff offset = input_.tellg();
        if (open_.size() > max_content_nesting) {
            error = fmt::format("is nested more than {} deep", max_content_nesting);
            error_offset = offset;
            return false;
        }
        Container& parent = open_.back();
        pugi::xml_node element = parent.element.append_child(parent.is_array ? "" : key_.c_str());
        element.append_attribute("").set_value(offset);
        open_.push_back({element, is_array});
        return true;
    }

    bool close() {
        Container& closing = open_.back();
        if (!closing.scalars.empty()) closing.element.text().set(closing.scalars.c_str());
        open_.pop_back();
        return true;
    }

    std::istream& input_;
    std::vector<Container> open_;
    std::string key_;
};

}  // namespace

void Document::parse_json() {
    std::istringstream input(text_);
    TreeBuilder builder(tree_, input);
    if (!nlohmann::json::sax_parse(input, &builder)) fail_at(builder.error_offset, builder.error);
}

}  // namespace kickabout
