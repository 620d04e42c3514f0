#include "client/ui/text_page.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "client/ui/menu.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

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

constexpr double typed_size = 26;

std::string as_dots(std::string_view text) {
    std::string dots;
    for (const char byte : text) dots += starts_character(byte) ? "•" : "";
    return dots;
}

TextField::TextField(TextQuestion question) : question_(std::move(question)) {
    // ImGui would otherwise carry on with the text of the last field.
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

class ScreenKeys {
public:
    // Returns whether Done was pressed.
    bool show(Menu& menu) {
        MenuInput& input = menu.input();
        const std::vector<std::vector<std::string>> rows = layout();
        const int rows_down = (input.nav() == Nav::down) - (input.nav() == Nav::up);
        const int steps_right = (input.nav() == Nav::right) - (input.nav() == Nav::left);
        row_ = (row_ + rows_down + rows.size()) % rows.size();
        across_ = std::fmod(across_ + 1 + static_cast<double>(steps_right) / rows[row_].size(), 1);
        if (rows_down != 0 || steps_right != 0) menu.play(Cue::menu_move);

        std::string pressed = input.nav() == Nav::erase ? "Erase" : "";
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::optional<Rect> line = menu.space(46);
            for (std::size_t column = 0; line && column < rows[row].size(); ++column) {
                if (show_key(menu, *line, row, column, rows[row])) pressed = rows[row][column];
            }
        }
        if (!pressed.empty()) menu.play(Cue::menu_select);
        press(pressed, input);
        return pressed == "Done";
    }

private:
    std::vector<std::vector<std::string>> layout() const {
        constexpr std::array<std::array<std::string_view, 4>, 3> layers{
            {{"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm.-_"},
             {"1234567890", "QWERTYUIOP", "ASDFGHJKL:", "ZXCVBNM.-_"},
             {"1234567890", "!?@#$%^&*/", "()[]{}<>=+", "'\",;\\|~`._"}}};
        std::vector<std::vector<std::string>> rows;
        for (const std::string_view letters : layers[layer_]) {
            rows.emplace_back();
            for (const char letter : letters) rows.back().emplace_back(1, letter);
        }
        rows.push_back({"Shift", "Paste", "Space", "Erase", "Done"});
        return rows;
    }

    bool show_key(Menu& menu, const Rect& line, std::size_t row, std::size_t column,
                  const std::vector<std::string>& labels) {
        const MenuInput& input = menu.input();
        const double width = line.width / labels.size();
        const Rect key{line.x + width * column + 3, line.y, width - 6, line.height};
        const Point offset = input.mouse() - centre_of(key);
        const bool hovered = std::abs(offset.x) < width / 2 && std::abs(offset.y) < key.height / 2;
        if (hovered && input.mouse_moved()) {
            row_ = row;
            across_ = (column + 0.45) / labels.size();
        }
        const bool focused = row == row_ && column == static_cast<std::size_t>(across_ * labels.size());
        menu.canvas().panel(key, {.fill = focused                    ? palette::yellow
                                          : labels[column] == "Done" ? palette::green
                                                                     : palette::slate,
                                  .radius = 12,
                                  .border = 3});
        menu.canvas().text(labels[column], centre_of(key),
                           {.size = 22, .colour = focused ? palette::ink : palette::white});
        return (focused && input.nav() == Nav::accept) || (hovered && input.clicked());
    }

    void press(const std::string& label, MenuInput& input) {
        if (label.size() == 1 || label == "Space") input.type(label == "Space" ? " " : label);
        if (label == "Erase") input.press_backspace();
        if (label == "Paste") input.press_paste();
        if (label == "Shift") layer_ = (layer_ + 1) % 3;
    }

    std::size_t row_ = 0, layer_ = 0;
    // This is a share of the row, so that the focus keeps its place between rows of any length.
    double across_ = 0.05;
};

}  // namespace

Page text_page(PageId id, const TextQuestion& question, bool on_screen_keys,
               const std::function<void(const std::string&)>& on_done) {
    auto show = [hint = question.hint, field = TextField(question), keys = ScreenKeys(), on_screen_keys,
                 on_done](Menu& menu) mutable {
        if (!hint.empty()) menu.note(hint);
        field.show(menu);
        const bool done = (on_screen_keys && keys.show(menu)) || menu.input().nav() == Nav::done;
        if (done) menu.close();
        if (done) on_done(field.text());
    };
    return {.id = id, .title = question.title, .show = show, .typing = true};
}

}  // namespace kickabout
