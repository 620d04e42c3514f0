#include "shared/formats/document.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kickabout {
namespace {

struct DeepElementFinder : pugi::xml_tree_walker {
    pugi::xml_node found;

    bool for_each(pugi::xml_node& node) override {
        if (depth() >= max_content_nesting) found = node;
        return found.empty();
    }
};

}  // namespace

std::optional<double> parse_number(std::string_view text) {
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

Document::Document(std::filesystem::path file, std::string text)
    : file_(std::move(file)), text_(std::move(text)) {
    const std::size_t start = text_.find_first_of("<{");
    if (text_.find_first_not_of(" \t\r\n") == std::string::npos) fail_at(0, "is empty");
    if (start == std::string::npos) fail_at(0, "is neither XML nor a JSON object");
    is_json_ = text_[start] == '{';

    const auto starts_item = [this](char c) {
        return is_json_ ? c == '{' || c == '[' || c == ':' : c == '<' || c == '=';
    };
    if (std::cmp_greater(std::count_if(text_.begin(), text_.end(), starts_item), max_document_items)) {
        throw ContentError(file_, fmt::format("has more than {} elements and values", max_document_items));
    }
    is_json_ ? parse_json() : parse_xml();
}

void Document::parse_xml() {
    const pugi::xml_parse_result result =
        tree_.load_buffer(text_.data(), text_.size(), pugi::parse_default | pugi::parse_embed_pcdata);
    if (!result) fail_at(result.offset, fmt::format("invalid XML: {}", result.description()));

    DeepElementFinder finder;
    if (!tree_.traverse(finder)) {
        fail_at(finder.found.offset_debug(), fmt::format("is nested more than {} deep", max_content_nesting));
    }
}

void Document::fail_at(std::ptrdiff_t offset, std::string_view cause) const {
    const auto end = text_.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
    throw ContentError(file_, 1 + static_cast<int>(std::count(text_.begin(), end, '\n')), cause);
}

bool Node::is_json() const {
    return document_->is_json_;
}

const std::filesystem::path& Node::file() const {
    return document_->file_;
}

std::string_view Node::text(const char* key, std::string_view fallback) const {
    const pugi::xml_attribute attribute = element_.attribute(key);
    return attribute.empty() ? fallback : attribute.value();
}

std::optional<bool> Node::flag(const char* key) const {
    if (!has(key)) return std::nullopt;
    const std::string_view value = text(key);
    if (value == "1" || value == "true") return true;
    if (value == "0" || value == "false") return false;
    fail(fmt::format("'{}' must be true or false, not '{}'", key, value));
}

std::optional<double> Node::number(const char* key, double min, double max) const {
    if (!has(key)) return std::nullopt;
    const std::optional<double> value = parse_number(text(key));
    if (!value || *value < min || *value > max) {
        fail(fmt::format("'{}' must be a number from {} to {}, not '{}'", key, min, max, text(key)));
    }
    return value;
}

std::optional<int> Node::integer(const char* key, int min, int max) const {
    const std::optional<double> value = number(key, min, max);
    if (!value) return std::nullopt;
    if (*value != std::floor(*value)) fail(fmt::format("'{}' must be a whole number, not {}", key, *value));
    return static_cast<int>(*value);
}

int Node::required_integer(const char* key, int min, int max) const {
    const std::optional<int> value = integer(key, min, max);
    if (!value) fail(fmt::format("'{}' is missing", key));
    return *value;
}

std::vector<std::pair<std::string_view, std::string_view>> Node::attributes() const {
    std::vector<std::pair<std::string_view, std::string_view>> pairs;
    for (const pugi::xml_attribute attribute : element_.attributes()) {
        if (*attribute.name() != '\0') pairs.emplace_back(attribute.name(), attribute.value());
    }
    return pairs;
}

std::vector<Node> Node::children() const {
    std::vector<Node> nodes;
    for (const pugi::xml_node element : element_.children()) {
        if (element.type() == pugi::node_element) nodes.emplace_back(*document_, element);
    }
    return nodes;
}

std::vector<Node> Node::list(std::string_view xml_element, const char* json_array) const {
    if (is_json()) return child(json_array).children();
    std::vector<Node> nodes = children();
    std::erase_if(nodes, [&](const Node& node) { return node.name() != xml_element; });
    return nodes;
}

void Node::fail(std::string_view cause) const {
    document_->fail_at(is_json() ? element_.first_attribute().as_int() : element_.offset_debug(), cause);
}

}  // namespace kickabout
