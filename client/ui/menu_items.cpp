#include <fmt/format.h>

#include "client/render/hud.hpp"
#include "client/render/text_layout.hpp"
#include "client/ui/menu.hpp"

namespace kickabout {
namespace {

constexpr double inset = 18;

// Returns the right-hand part of a row, where its value goes.
Rect value_part(const Rect& row, double share) {
    return {row.x + row.width * (1 - share), row.y, row.width * share - inset, row.height};
}

}  // namespace

void Menu::draw_text(const std::string& text, Point anchor, const TextStyle& style) const {
    tools_.for_fingers ? draw_on_two_lines_if_long(canvas(), text, anchor, style)
                       : canvas().text(text, anchor, style);
}

void Menu::draw_label(const Item& item, const std::string& label, double share) const {
    draw_text(label, {item.place.x + inset, centre_of(item.place).y},
              {.size = text_size_,
               .colour = item.text_colour,
               .align = Align::left,
               .max_width = item.place.width * share - inset - 8});
}

bool Menu::button(const std::string& label, Rgba fill) {
    const Item item = add_item(label, fill);
    if (item.shown)
        draw_text(label, centre_of(item.place),
                  {.size = text_size_ * 1.08,
                   .colour = item.text_colour,
                   .max_width = item.place.width - std::min(inset * 1.5, item.place.width / 6)});
    return item.pressed;
}

bool Menu::tile(const std::string& label, double height, const std::function<void(const Rect&)>& draw,
                Rgba fill) {
    constexpr double margin = 9;
    const Item item = add_item(label, fill, height);
    if (!item.shown) return item.pressed;
    const Rect& place = item.place;
    const double picture_height = label.empty() ? place.height - 2 * margin : height - margin + 4;
    draw({place.x + margin, place.y + margin, place.width - 2 * margin, picture_height});
    draw_text(label, {centre_of(place).x, place.y + (place.height + height) / 2},
              {.size = text_size_, .colour = item.text_colour, .max_width = place.width - inset});
    return item.pressed;
}

bool Menu::entry(const std::string& label, const std::string& detail, Rgba fill) {
    const Item item = add_item(label, fill);
    if (!item.shown) return item.pressed;
    const double size = text_size_ * 0.86;
    const double share = std::min(0.6, (canvas().text_width(detail, size) + inset + 2) / item.place.width);
    const Rect part = value_part(item.place, share);
    draw_label(item, label, 0.97 - share);
    draw_text(detail, {part.x + part.width, centre_of(part).y},
              {.size = size, .colour = item.text_colour, .align = Align::right, .max_width = part.width});
    return item.pressed;
}

bool Menu::choice(const std::string& label, int& index, const std::vector<std::string>& options) {
    const Item item = add_item(label, palette::slate);
    const Rect part = value_part(item.place, 0.55);
    const int count = static_cast<int>(options.size());
    if (count == 0) return false;
    const bool on_left_arrow = input().nav() != Nav::accept && std::abs(input().mouse().x - part.x - 8) < 40;
    const int step = item.pressed ? (on_left_arrow ? -1 : 1) : take_sideways(item);
    index = (std::clamp(index, 0, count - 1) + step + count) % count;
    if (!item.shown) return step != 0;
    const double middle = centre_of(part).y;
    draw_label(item, label, 0.45);
    canvas().text("‹", {part.x + 8, middle - 3}, {.size = text_size_ * 1.7, .colour = item.text_colour});
    canvas().text("›", {part.x + part.width - 8, middle - 3},
                  {.size = text_size_ * 1.7, .colour = item.text_colour});
    draw_text(options[index], centre_of(part),
              {.size = text_size_, .colour = item.text_colour, .max_width = part.width - 56});
    return step != 0;
}

bool Menu::choice(const std::string& label, std::string& value, const std::vector<std::string>& options) {
    int index = static_cast<int>((std::ranges::find(options, value) - options.begin()) %
                                 std::max<std::ptrdiff_t>(1, std::ssize(options)));
    const bool changed = choice(label, index, options);
    if (!options.empty()) value = options[index];
    return changed;
}

bool Menu::toggle(const std::string& label, bool& value) {
    const Item item = add_item(label, palette::slate);
    const bool changed = item.pressed || take_sideways(item) != 0;
    value ^= changed;
    if (!item.shown) return changed;
    const Point centre{item.place.x + item.place.width - inset - 32, centre_of(item.place).y};
    draw_label(item, label, 0.8);
    canvas().panel(centred_on(centre, 64, 30),
                   {.fill = value ? palette::green : palette::night, .radius = 15, .border = 3});
    canvas().panel(centred_on(centre + Point{value ? 17.0 : -17.0, 0}, 30, 30),
                   {.fill = palette::cream, .radius = 15, .border = 3});
    return changed;
}

bool Menu::slider(const std::string& label, double& value, const SliderRange& range,
                  const std::string& shown) {
    const double figure_width = range.figure_width;
    const Item item = add_item(label, palette::slate);
    Rect track = value_part(item.place, label.empty() ? 1 - 1.5 * inset / item.place.width : 0.7);
    track = {track.x, centre_of(track).y - 7, track.width - figure_width, 14};
    const double before = value;
    if (item.dragged && input().mouse().x > track.x - 24)
        value = (input().mouse().x - track.x) / track.width * range.max;
    value = std::clamp(value + take_sideways(item) * range.step, 0.0, range.max);
    if (!item.shown) return value != before;

    const double reach = std::round(track.width * value / std::max(range.max, 1e-9));
    draw_label(item, label, 0.3);
    canvas().panel(track, {.fill = palette::ink, .radius = 7});
    canvas().fill({track.x + 4, track.y + 4, std::max(0.0, reach - 4), 6}, palette::lime);
    for (const int mark : range.marks)
        canvas().fill(
            centred_on({track.x + track.width * mark / std::max(range.max, 1.0), centre_of(track).y}, 5, 24),
            palette::yellow);
    canvas().panel(canvas().view().in_whole_pixels(centred_on({track.x + reach, centre_of(track).y}, 26, 26)),
                   {.fill = palette::cream, .radius = 13, .border = 3});
    canvas().text(shown.empty() ? fmt::format("{:.0f}{}", value, range.unit) : shown,
                  {track.x + track.width + figure_width, centre_of(track).y},
                  {.size = text_size_ * 0.9,
                   .colour = item.text_colour,
                   .align = Align::right,
                   .max_width = figure_width - 18});
    return value != before;
}

bool Menu::slider(const std::string& label, int& value, const SliderRange& range) {
    double exact = value;
    slider(label, exact, range);
    const int before = std::exchange(value, static_cast<int>(std::lround(exact)));
    return value != before;
}

void Menu::heading(const std::string& text) {
    if (const auto place = space(28))
        canvas().text(
            text, {place->x + 8, place->y + 17},
            {.size = 19, .colour = palette::sky, .align = Align::left, .max_width = place->width - 16});
}

void Menu::note(const std::string& text, Rgba colour, double size) {
    const double width = width_ - 30, line_height = size * 1.4;
    const std::vector<std::string> lines = wrap(canvas(), text, size, width);
    const auto place = space(line_height * lines.size() + 4);
    if (!place) return;
    draw_lines(canvas(), lines, {centre_of(*place).x, place->y + line_height / 2}, line_height,
               {.size = size, .colour = colour, .max_width = width});
}

}  // namespace kickabout
