#pragma once

#include "client/ui/text_page.hpp"

namespace kickabout {

// A line being edited. Dear ImGui edits it, unseen, and the canvas draws it, since that can shape any script.
class TextField {
public:
    explicit TextField(TextQuestion question);

    void show(Menu& menu);
    const std::string& text() const { return question_.text; }

private:
    void edit(Menu& menu);
    void draw(Menu& menu, const Rect& place);

    TextQuestion question_;
    std::string id_;
    int caret_ = 0, selection_start_ = 0, selection_end_ = 0;  // in bytes
    double scroll_ = 0;
};

}  // namespace kickabout
