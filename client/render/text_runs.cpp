#include "client/render/text_runs.hpp"

#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include <algorithm>

namespace kickabout {
namespace {

std::vector<TextRun> runs_in_one_direction(const icu::UnicodeString& text, bool right_to_left,
                                           const std::function<FontFile(char32_t)>& font_for) {
    std::vector<TextRun> runs;
    for (int index = 0; index < text.length(); index = text.moveIndex32(index, 1)) {
        const UChar32 character = text.char32At(index);
        if (u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL)) continue;
        UErrorCode ignored = U_ZERO_ERROR;
        const UScriptCode code = uscript_getScript(character, &ignored);
        // Marks and joiners belong to the letter before them, and punctuation to any script.
        if (runs.empty() || code != USCRIPT_INHERITED) {
            const FontFile font = font_for(character);
            if (runs.empty() || runs.back().font != font)
                runs.push_back({.font = font, .right_to_left = right_to_left});
        }
        if (code > USCRIPT_INHERITED) {
            const std::string script = uscript_getShortName(code);
            if (!runs.back().script.empty() && runs.back().script != script)
                runs.push_back({.font = runs.back().font, .right_to_left = right_to_left});
            runs.back().script = script;
        }
        icu::UnicodeString(character).toUTF8String(runs.back().text);
    }
    if (right_to_left) std::ranges::reverse(runs);
    return runs;
}

}  // namespace

std::vector<TextRun> runs_of(const std::string& line, const std::function<FontFile(char32_t)>& font_for) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(line);
    const icu::LocalUBiDiPointer order(ubidi_open());
    UErrorCode error = U_ZERO_ERROR;
    ubidi_setPara(order.getAlias(), text.getBuffer(), text.length(), UBIDI_DEFAULT_LTR, nullptr, &error);
    std::vector<TextRun> runs;
    for (int index = 0, count = ubidi_countRuns(order.getAlias(), &error); index < count; ++index) {
        int start = 0, length = 0;
        const bool right_to_left = ubidi_getVisualRun(order.getAlias(), index, &start, &length) == UBIDI_RTL;
        const std::vector<TextRun> more =
            runs_in_one_direction(text.tempSubString(start, length), right_to_left, font_for);
        runs.insert(runs.end(), more.begin(), more.end());
    }
    return runs;
}

}  // namespace kickabout
