#pragma once

#include <gmock/gmock.h>

#include "client/render/canvas.hpp"

namespace kickabout {

// A phone's pixels to a unit of the interface, where a pixel is a CSS pixel.
constexpr double phone_scale = 0.72;

// The text that `draw` puts on a canvas.
class TextOnScreen {
public:
    TextOnScreen(Canvas& canvas, const std::function<void()>& draw) {
        canvas.watch_text([this](const DrawnText& line) { lines_.push_back(line); });
        draw();
        canvas.watch_text({});
    }

    // With a space between lines, so a sentence is found however it was wrapped.
    std::string all() const {
        std::string text;
        for (const DrawnText& line : lines_) text += line.text + " ";
        return text;
    }

    const std::vector<DrawnText>& lines() const { return lines_; }

    Point centre_of(const std::string& text) const {
        const auto line = std::ranges::find(lines_, text, &DrawnText::text);
        if (line == lines_.end()) throw std::runtime_error("'" + text + "' is not among: " + all());
        return kickabout::centre_of(letters_of(*line));
    }

    // A line's picture has padding above and below.
    static Rect letters_of(const DrawnText& line) {
        const PixelRect& place = line.place;
        return centred_on({place.x + place.width / 2.0, place.y + place.height / 2.0}, place.width - 4,
                          line.size * 0.7);
    }

    void expect_fit_for_a_phone(PixelSize screen) const {
        EXPECT_FALSE(lines_.empty());
        EXPECT_THAT(all(), testing::Not(testing::ContainsRegex("Esc|F[0-9]|Space|Mouse|[a-z]…")));
        for (const DrawnText& line : lines_) {
            const Rect place = letters_of(line);
            EXPECT_GE(line.size, 11) << line.text;
            EXPECT_TRUE(place.x >= 0 && place.x + place.width <= screen.width && place.y >= 0 &&
                        place.y + place.height <= screen.height)
                << line.text << " is off the screen";
        }
        expect_no_overlap();
    }

    void expect_no_overlap() const {
        for (const DrawnText& line : lines_) {
            const Rect place = letters_of(line);
            for (const DrawnText& other : lines_)
                EXPECT_FALSE(&other < &line && overlap(place, letters_of(other)))
                    << line.text << " covers " << other.text;
        }
    }

private:
    std::vector<DrawnText> lines_;
};

}  // namespace kickabout
