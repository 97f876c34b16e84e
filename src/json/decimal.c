#include "json/decimal.h"

#include <assert.h>

#include "base/bytes.h"
#include "json/json.h"

// The significant digits times ten to the exponent.
typedef struct {
    int sign;   // -1, 0 or 1
    Str digits; // from the first to the last that is not 0; the point may be among them
    size_t count;
    int64_t exponent;
} Decimal;

static bool is_at(Str text, size_t at, char one, char other) {
    return at < text.length && (text.data[at] == one || text.data[at] == other);
}

static size_t skip_digits(Str text, size_t at) {
    while (at < text.length && byte_is_digit(text.data[at]))
        at++;
    return at;
}

size_t decimal_length(Str text) {
    const size_t first = is_at(text, 0, '-', '-');
    size_t at = skip_digits(text, first);
    if (at == first || (text.data[first] == '0' && at > first + 1))
        return 0;
    if (is_at(text, at, '.', '.')) {
        const size_t fraction = at + 1;
        at = skip_digits(text, fraction);
        if (at == fraction)
            return 0;
    }
    if (is_at(text, at, 'e', 'E')) {
        const size_t exponent = at + 1 + is_at(text, at + 1, '+', '-');
        at = skip_digits(text, exponent);
        if (at == exponent || at - exponent > JSON_MAX_EXPONENT_DIGITS)
            return 0;
    }
    return at;
}

static int64_t read_exponent(Str text) {
    int64_t value = 0;
    for (size_t at = is_at(text, 0, '+', '-'); at < text.length; at++)
        value = 10 * value + (text.data[at] - '0');
    return is_at(text, 0, '-', '-') ? -value : value;
}

static Decimal read_decimal(Str number) {
    const bool negative = is_at(number, 0, '-', '-');
    const size_t point = skip_digits(number, negative);
    const size_t end = is_at(number, point, '.', '.') ? skip_digits(number, point + 1) : point;
    size_t from = negative;
    size_t to = end;
    while (from < to && is_at(number, from, '0', '.'))
        from++;
    while (from < to && is_at(number, to - 1, '0', '.'))
        to--;
    if (from == to)
        return (Decimal){0};
    const int64_t shift = (int64_t)point - (int64_t)to + (to > point);
    return (Decimal){.sign = negative ? -1 : 1,
                     .digits = str_slice(number, from, to),
                     .count = to - from - (from < point && to > point),
                     .exponent = read_exponent(str_from(number, end + 1)) + shift};
}

// 0 after the last.
static unsigned next_digit(Str digits, size_t *at) {
    *at += is_at(digits, *at, '.', '.');
    return *at < digits.length ? (unsigned)(digits.data[(*at)++] - '0') : 0;
}

static int compare_magnitudes(const Decimal *a, const Decimal *b) {
    const int64_t above = a->exponent + (int64_t)a->count - b->exponent - (int64_t)b->count;
    if (above)
        return above < 0 ? -1 : 1;
    size_t in_a = 0;
    size_t in_b = 0;
    for (size_t left = size_min(a->count, b->count); left; left--) {
        const unsigned of_a = next_digit(a->digits, &in_a);
        const unsigned of_b = next_digit(b->digits, &in_b);
        if (of_a != of_b)
            return of_a < of_b ? -1 : 1;
    }
    return (a->count > b->count) - (a->count < b->count);
}

int decimal_compare(Str a, Str b) {
    const Decimal first = read_decimal(a);
    const Decimal second = read_decimal(b);
    if (first.sign != second.sign)
        return first.sign < second.sign ? -1 : 1;
    return first.sign * compare_magnitudes(&first, &second);
}

bool decimal_is_integer(Str number) {
    return read_decimal(number).exponent >= 0;
}

bool decimal_can_divide(Str divisor) {
    const Decimal decimal = read_decimal(divisor);
    return decimal.sign > 0 && decimal.count <= DECIMAL_MAX_DIVISOR_DIGITS;
}

// Of the significant digits followed by `zeros` zeros.
static uint64_t remainder_of(const Decimal *decimal, size_t zeros, uint64_t modulus) {
    assert(modulus > 0);
    uint64_t rest = 0;
    size_t at = 0;
    for (size_t left = decimal->count + zeros; left; left--)
        rest = (10 * rest + next_digit(decimal->digits, &at)) % modulus;
    return rest;
}

bool decimal_is_multiple(Str number, Str divisor) {
    const Decimal dividend = read_decimal(number);
    const Decimal step = read_decimal(divisor);
    if (!dividend.sign || dividend.exponent < step.exponent)
        return !dividend.sign;
    // Zeros add only the factors 2 and 5, and a 64-bit divisor has fewer than 64 of either.
    const int64_t zeros = dividend.exponent - step.exponent;
    const uint64_t modulus = remainder_of(&step, 0, UINT64_MAX);
    return remainder_of(&dividend, zeros < 64 ? (size_t)zeros : 64, modulus) == 0;
}

size_t decimal_to_size(Str number) {
    const Decimal decimal = read_decimal(number);
    if (decimal.exponent + (int64_t)decimal.count > 18)
        return SIZE_MAX;
    return remainder_of(&decimal, (size_t)decimal.exponent, UINT64_MAX);
}
