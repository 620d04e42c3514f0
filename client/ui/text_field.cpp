#include "client/ui/text_field.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "client/ui/menu.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

constexpr double typed_size = 26;

std::string as_dots(std::string_view text) {
    std::string dots;
    for (const char byte : text) dots += starts_character(byte) ? "•" : "";
    return dots;
}

}  // namespace

TextField::TextField(TextQuestion question) : question_(std::move(question)) {
    // ImGui would otherwise carry on with the text of the last one.
    static int fields = 0;
    id_ = "##" + std::to_string(++fields);
}

void TextField::show(Menu& menu) {
    const std::optional<Rect> place = menu.space(50);
    edit(menu);
    if (!place) return;
    menu.set_typing_place(*place);
    menu.canvas().panel(*place, {.fill = palette::cream, .radius = 16, .border = 3});
    const Rect inside{place->x + 14, place->y + 4, place->width - 28, place->height - 8};
    menu.clip(inside);
    draw(menu, inside);
    menu.clip({});
}

void TextField::edit(Menu& menu) {
    const auto follow = [](ImGuiInputTextCallbackData* data) {
        TextField& field = *static_cast<TextField*>(data->UserData);
        const std::string typed(data->Buf, data->BufTextLen);
        if (const std::string plain = to_plain_text(typed, field.question_.max_characters); plain != typed) {
            data->DeleteChars(0, data->BufTextLen);
            data->InsertChars(0, plain.c_str());
        }
        field.caret_ = data->CursorPos;
        field.selection_start_ = data->SelectionStart;
        field.selection_end_ = data->SelectionEnd;
        return 0;
    };
    ImGui::SameLine(1);
    ImGui::SetNextItemWidth(100);
    if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    ImGui::InputText(
        id_.c_str(), &question_.text,
        ImGuiInputTextFlags_CallbackAlways | (question_.secret ? ImGuiInputTextFlags_Password : 0), follow,
        this);
    if (!ImGui::IsItemActive()) menu.input().settle(2);
}

void TextField::draw(Menu& menu, const Rect& place) {
    Canvas& canvas = menu.canvas();
    const auto within = [&](int bytes) { return std::min<std::size_t>(std::max(bytes, 0), text().size()); };
    const std::string& composition = menu.input().composition();
    const std::string whole = std::string(text()).insert(within(caret_), composition);
    const auto shown = [&](std::size_t bytes) {
        return question_.secret ? as_dots(whole.substr(0, bytes)) : whole.substr(0, bytes);
    };
    const double width = canvas.text_width(shown(whole.size()), typed_size);
    const bool from_the_right = !question_.secret && starts_right_to_left(whole);
    const auto reach = [&](std::size_t bytes) {
        const double before = canvas.text_width(shown(bytes), typed_size);
        return 2 + (from_the_right ? width - before : before);
    };
    const double caret = reach(within(caret_) + composition.size());
    scroll_ = std::clamp(std::min(scroll_, std::max(0.0, width + 6 - place.width)), caret + 4 - place.width,
                         caret - 2);
    const auto mark = [&](double from, double to, Rgba colour) {
        canvas.fill(
            {place.x - scroll_ + std::min(from, to), place.y + 6, std::abs(to - from), place.height - 12},
            colour);
    };
    mark(reach(within(selection_start_)), reach(within(selection_end_)), palette::yellow);
    mark(reach(within(caret_)), caret, palette::mist);
    canvas.text(shown(whole.size()), {place.x + 2 - scroll_, centre_of(place).y},
                {.size = typed_size, .colour = palette::ink, .align = Align::left});
    mark(caret, caret + 2, palette::ink);
}

}  // namespace kickabout
