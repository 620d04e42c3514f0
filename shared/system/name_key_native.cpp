#include "shared/system/name_key.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <stdexcept>

namespace kickabout {
namespace {

bool is_invisible(UChar32 character) {
    return u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool is_gap(UChar32 character) {
    constexpr UChar32 blank_braille = 0x2800;
    return u_isUWhiteSpace(character) || character == blank_braille;
}

icu::UnicodeString with_single_spaces(const icu::UnicodeString& text) {
    icu::UnicodeString tidy;
    bool after_gap = false;
    for (int index = 0; index < text.length(); index = text.moveIndex32(index, 1)) {
        const UChar32 character = text.char32At(index);
        if (is_invisible(character)) continue;
        if (!is_gap(character)) (after_gap && !tidy.isEmpty() ? tidy.append(u' ') : tidy).append(character);
        after_gap = is_gap(character);
    }
    return tidy;
}

void check_icu(UErrorCode error) {
    if (U_FAILURE(error))
        throw std::runtime_error(std::string("cannot compare names: ") + u_errorName(error));
}

std::string skeleton_of(const icu::UnicodeString& text, const icu::Normalizer2* (*normal_form)(UErrorCode&)) {
    UErrorCode error = U_ZERO_ERROR;
    static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&error));
    const icu::Normalizer2* normaliser = normal_form(error);
    check_icu(error);
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, normaliser->normalize(text, error), skeleton,
                                    &error);
    check_icu(error);
    std::string bytes;
    return skeleton.toUTF8String(bytes);
}

}  // namespace

NameKey::NameKey(std::string_view name) {
    const icu::UnicodeString text = with_single_spaces(icu::UnicodeString::fromUTF8(name));
    as_drawn_ = skeleton_of(text, icu::Normalizer2::getNFKCInstance);
    in_any_case_ = skeleton_of(text, icu::Normalizer2::getNFKCCasefoldInstance);
}

std::string trimmed_name(std::string_view name) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(name);
    // A selector after the last character, as in an emoji, is part of it.
    const auto is_unseen = [&](int index) {
        const UChar32 character = text.char32At(index);
        return is_gap(character) ||
               (is_invisible(character) && !u_hasBinaryProperty(character, UCHAR_VARIATION_SELECTOR));
    };
    int start = 0, end = text.length();
    while (start < end && is_unseen(start)) ++start;
    while (start < end && is_unseen(end - 1)) --end;
    std::string bytes;
    return text.tempSubStringBetween(start, end).toUTF8String(bytes);
}

}  // namespace kickabout
