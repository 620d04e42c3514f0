#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shared/formats/files.hpp"

// Private to this library: XML and JSON behind one interface, so that a reader is written once for both.
//
// JSON is held as XML would be. An object or array is an element named by its key, and a scalar member is an
// attribute. An array's objects are its children, and its scalars are its content, separated by commas.
namespace kickabout {

// This limits the elements and attributes in one file, and so the tree's memory, which can be many times the
// file's size.
inline constexpr std::size_t max_document_items = 5'000'000;

class Document;

// An element, or an absent one, which has no attributes and no children. Bad values throw a ContentError.
class Node {
public:
    Node(const Document& document, pugi::xml_node element) : document_(&document), element_(element) {}

    explicit operator bool() const { return !element_.empty(); }
    bool is_json() const;
    const std::filesystem::path& file() const;
    std::string_view name() const { return element_.name(); }
    std::string_view content() const { return element_.text().get(); }

    bool has(const char* key) const { return !element_.attribute(key).empty(); }
    std::string_view text(const char* key, std::string_view fallback = "") const;
    std::optional<bool> flag(const char* key) const;
    std::optional<double> number(const char* key, double min, double max) const;
    std::optional<int> integer(const char* key, int min, int max) const;
    int required_integer(const char* key, int min, int max) const;
    std::vector<std::pair<std::string_view, std::string_view>> attributes() const;

    Node child(const char* name) const { return {*document_, element_.child(name)}; }
    std::vector<Node> children() const;
    // Returns what XML writes as repeated <element>s, and JSON as one array.
    std::vector<Node> list(std::string_view xml_element, const char* json_array) const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    const Document* document_;
    pugi::xml_node element_;
};

class Document {
public:
    // The text tells which syntax it is in; the file's extension plays no part.
    Document(std::filesystem::path file, std::string text);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    Node root() const { return {*this, tree_.document_element()}; }

private:
    friend class Node;

    void parse_xml();
    void parse_json();
    [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view cause) const;

    std::filesystem::path file_;
    std::string text_;
    bool is_json_ = false;  // For JSON, each element's first attribute is its offset in the text.
    pugi::xml_document tree_;
};

// Reads the whole of `text` as a finite number, or gives nothing.
std::optional<double> parse_number(std::string_view text);

}  // namespace kickabout
