#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

namespace kickabout {

// A number with 16 fraction bits. Products and quotients round toward zero, so that motion to the
// left mirrors motion to the right exactly. Multiply speeds and short distances, never two positions.
struct Fixed {
    static constexpr std::int64_t one = 1 << 16;

    std::int64_t raw = 0;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : raw(whole * one) {}
    Fixed(double) = delete;

    static constexpr Fixed from_raw(std::int64_t raw) {
        Fixed result;
        result.raw = raw;
        return result;
    }
    // Use this only for constants and for reading files: the step itself never rounds a float.
    static constexpr Fixed nearest(double value) {
        return from_raw(static_cast<std::int64_t>(value * one + (value < 0 ? -0.5 : 0.5)));
    }

    constexpr int whole() const { return static_cast<int>(raw / one); }
    constexpr double to_double() const { return static_cast<double>(raw) / one; }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;  // NOLINT(modernize-use-nullptr)
    friend constexpr Fixed operator-(Fixed a) { return from_raw(-a.raw); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw + b.raw); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw - b.raw); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_raw(a.raw * b.raw / one); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) { return from_raw(a.raw * one / b.raw); }
    friend constexpr Fixed operator*(Fixed a, int b) { return from_raw(a.raw * b); }
    friend constexpr Fixed operator/(Fixed a, int b) { return from_raw(a.raw / b); }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }
};

consteval Fixed operator""_fx(long double value) {
    return Fixed::nearest(static_cast<double>(value));
}

constexpr Fixed abs(Fixed value) {
    return value < 0 ? -value : value;
}

constexpr int sign(Fixed value) {
    return (value > 0) - (value < 0);
}

// The float root is only a first guess: the loops make the result exact on any processor.
inline Fixed hypot(Fixed x, Fixed y) {
    const std::int64_t square = x.raw * x.raw + y.raw * y.raw;
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    return Fixed::from_raw(root);
}

}  // namespace kickabout
