#include "client/ui/text_page.hpp"

#include "client/ui/menu.hpp"
#include "client/ui/text_field.hpp"

namespace kickabout {
namespace {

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
    double across_ = 0.05;  // as a share of the row, so that it keeps its place between rows of any length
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
