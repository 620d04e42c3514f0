// A page's panel, its layout and its focus. The items themselves are in menu_items.cpp.

#include "client/ui/menu.hpp"

#include <imgui.h>

#include "client/render/hud.hpp"
#include "client/ui/focus.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

ImVec2 imgui_point(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

Rect last_item_place() {
    return {ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y, ImGui::GetItemRectSize().x,
            ImGui::GetItemRectSize().y};
}

double body_width(const MenuTools& tools, const Page& page) {
    if (page.place == Page::Place::clear_of_thumbs && tools.thumbs)
        return std::min(page.width, tools.thumbs->scene.width - (tools.thumbs->messages ? 40 : 72));
    return std::min(page.width, screen_size(tools.canvas).x - (is_narrow(tools.canvas) ? 44 : 92));
}

}  // namespace

Menu::Menu(const MenuTools& tools, const Page& page, PageState& state)
    : tools_(tools),
      page_(page),
      state_(state),
      shown_(!state.first_frame && tools.input.idle_seconds() < page.hides_after),
      width_(body_width(tools, page)),
      item_height_(page.place == Page::Place::title || tools.for_fingers ? 58
                   : page.place == Page::Place::centre                   ? 48
                                                                         : 40),
      text_size_(0.46 * (page.place == Page::Place::title ? item_height_ : std::min(item_height_, 48.0))) {
    const Rect body = place_body();
    if (shown_ && page.place != Page::Place::title) draw_frame(body);
    if (page.closable && !page.passive && input().nav() == Nav::back) closing_ = true;
    if (closing_) play(Cue::menu_back);

    ImGui::SetNextWindowPos(imgui_point(body.x, body.y));
    ImGui::SetNextWindowSize(imgui_point(body.width, body.height));
    ImGui::SetNextWindowFocus();
    const bool overflows = state.height > body.height + 1;
    ImGui::Begin("page", nullptr,
                 (ImGuiWindowFlags_NoDecoration & ~ImGuiWindowFlags_NoScrollbar) | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav |
                     (overflows ? ImGuiWindowFlags_AlwaysVerticalScrollbar : ImGuiWindowFlags_NoScrollbar));
    if (state.first_frame) ImGui::SetScrollY(0);
    if (const double scroll = input().swipe().take_scroll(); scroll != 0)
        ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(scroll));
    if (state.first_frame && page.typing) log_info("menu: " + page.title + " > (typing)");
    tools.gui.clip(body);
    row_width_ = ImGui::GetContentRegionAvail().x - (overflows ? 6 : 0);
}

Menu::~Menu() {
    const ImGuiStyle& style = ImGui::GetStyle();
    state_.height = ImGui::GetCursorPosY() - style.ItemSpacing.y + style.WindowPadding.y;
    // The first frame has no size yet, so it can't scroll to the focus.
    state_.show_focus = std::exchange(state_.first_frame, false) || state_.focus >= items();
    state_.focus = std::clamp(state_.focus, 0, std::max(0, items() - 1));
    if (!page_.typing && !sideways_taken_ && items() > 0)
        state_.show_focus |= move_focus(item_towards(input().nav(), state_.focus, places_));
    ImGui::End();
    tools_.gui.clip({});
}

bool Menu::move_focus(int item) {
    if (std::exchange(state_.focus, item) == item) return false;
    play(Cue::menu_move);
    return true;
}

Rect Menu::place_body() const {
    const Point screen = screen_size(canvas());
    const double margins = tools_.for_fingers ? 136 : 150;
    const double width = width_, height = std::clamp(state_.height, 2.0, std::max(2.0, screen.y - margins));
    switch (page_.place) {
        case Page::Place::title:
            return {screen.x < screen.y ? (screen.x - width) / 2 : 56,
                    std::min(screen.y / 2 + 70 - height / 2, screen.y - height - 14), width, height};
        case Page::Place::corner:
            return {screen.x - width - 28, std::min(100.0, screen.y - height - 28), width, height};
        case Page::Place::clear_of_thumbs:
            if (tools_.thumbs && tools_.thumbs->messages) {
                const Rect& tray = *tools_.thumbs->messages;
                return {(screen.x - width) / 2, tray.y + tray.height - height - 16, width, height};
            }
            [[fallthrough]];
        case Page::Place::top:
            return {(screen.x - width) / 2, 104, width, height};
        case Page::Place::bottom:
            return {(screen.x - width) / 2, screen.y - height - 26, width, height};
        default:
            return centred_on({screen.x / 2, screen.y / 2 + 22}, width, height);
    }
}

void Menu::draw_frame(const Rect& body) {
    const bool large = page_.place == Page::Place::centre;
    const double margin = large && !is_narrow(canvas()) ? 28 : 16, top = large ? 52 : margin;
    if (large && !page_.passive) canvas().fill(canvas().view().visible, palette::faded(palette::ink, 0.45));
    const Rect panel{body.x - margin, body.y - top, body.width + 2 * margin, body.height + top + margin};
    canvas().panel(panel, {.radius = large ? 30.0 : 20.0, .border = large ? 6.0 : 4.0});
    state_.panel = panel;
    if (large)
        canvas().text(
            page_.title, {centre_of(panel).x, panel.y + 4},
            {.size = 46, .colour = palette::yellow, .outlined = true, .max_width = body.width - 90});
    // A key that opens a passive page also closes it, but a touch screen has no such key.
    if (page_.closable && (!page_.passive || tools_.thumbs)) show_close_button(panel);
}

void Menu::show_close_button(const Rect& panel) {
    // A small panel has no title bar, so its button stands higher, off the first item.
    const double reach = tools_.for_fingers ? 32 : 26;
    const Point corner{std::min(panel.x + panel.width - 14, screen_size(canvas()).x - 28),
                       panel.y + (page_.place == Page::Place::centre ? 14 : -14)};
    const bool hovered = (input().mouse() - corner).length() < reach;
    canvas().panel(centred_on(corner, 48, 48),
                   {.fill = hovered ? palette::orange : palette::red, .radius = 24});
    canvas().text("×", corner, {.size = 38});
    closing_ = hovered && input().clicked();
    const double top = corner.y - reach;
    state_.panel = {panel.x, top, corner.x + reach - panel.x, panel.y + panel.height - top};
}

double Menu::next_width() {
    if (columns_left_ == 0) row(1);
    const ImGuiStyle& style = ImGui::GetStyle();
    if (columns_left_-- < columns_) ImGui::SameLine();
    return std::floor((row_width_ - style.ItemSpacing.x * (columns_ - 1)) / columns_);
}

void Menu::start_here() {
    if (state_.first_frame) state_.focus = items();
}

Menu::Item Menu::add_item(const std::string& label, Rgba fill, double extra_height) {
    const int index = items();
    ImGui::PushID(index);
    const bool clicked = ImGui::InvisibleButton("", imgui_point(next_width(), item_height_ + extra_height));
    ImGui::PopID();
    const bool pointed_at =
        input().mouse_moved() && ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    if (pointed_at && !state_.show_focus) move_focus(index);
    const bool has_focus = index == state_.focus && !std::exchange(focus_found_, true);
    if (has_focus && state_.show_focus) ImGui::SetScrollHereY();
    places_.push_back(last_item_place());

    Item item{.place = last_place_ = last_item_place(),
              .shown = shown_ && ImGui::IsItemVisible(),
              .dragged = (ImGui::IsItemActive() || clicked) && !input().swipe().may_be_scroll()};
    if (has_focus && (std::exchange(state_.focused_label, label) != label || state_.first_frame))
        log_info("menu: " + page_.title + " > " + label);
    item.focused = has_focus && !page_.passive;
    item.pressed =
        (clicked && !input().swipe().is_scroll()) || (item.focused && input().nav() == Nav::accept);
    item.text_colour = item.focused ? palette::ink : palette::white;
    if (item.pressed) play(Cue::menu_select);
    if (!item.shown) return item;

    const Rect& place = item.place;
    const double radius = item_height_ / 3;
    canvas().panel(place, {.fill = palette::ink, .radius = radius});
    canvas().panel({place.x, place.y, place.width, place.height - 4},
                   {.fill = item.focused ? palette::yellow : fill, .radius = radius, .border = 3});
    item.place.height -= 4;
    return item;
}

std::optional<Rect> Menu::space(double height) {
    ImGui::Dummy(imgui_point(next_width(), height));
    last_place_ = last_item_place();
    return shown_ && ImGui::IsItemVisible() ? std::optional(last_place_) : std::nullopt;
}

int Menu::take_sideways(const Item& item) {
    const int step = item.focused ? (input().nav() == Nav::right) - (input().nav() == Nav::left) : 0;
    if (step == 0) return 0;
    sideways_taken_ = true;
    play(Cue::menu_move);
    return step;
}

}  // namespace kickabout
