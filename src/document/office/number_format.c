#include "document/office/number_format.h"

#include <ctype.h>
#include <math.h>
#include <time.h>

enum {
    DAY_SECONDS = 86400,
    DAYS_1900_TO_1970 = 25569,
    DAYS_1904_TO_1970 = 24107,
    FALSE_LEAP_DAY = 60, // Excel has a 29 February 1900
    LAST_DAY = 2958465,  // of the year 9999
    MOST_DIGITS = 30,
    AFFIX_LIMIT = 64,
};

typedef struct {
    bool has_date, has_month, has_time, has_seconds, is_duration;
    bool has_digits, has_point, is_percent;
    bool is_exotic; // an exponent, a fraction or a scale: the plain number says it better
    int integers, decimals, optional_decimals;
    Buffer before, after; // such as a currency or a unit
} Format;

const char *number_format_builtin(size_t id) {
    static const char *const codes[] = {
        [1] = "0",      [2] = "0.00",  [3] = "0",      [4] = "0.00",     [9] = "0%",
        [10] = "0.00%", [18] = "h:m",  [19] = "h:m:s", [20] = "h:m",     [21] = "h:m:s",
        [22] = "y h:m", [32] = "h:m",  [33] = "h:m:s", [37] = "0",       [38] = "0",
        [39] = "0.00",  [40] = "0.00", [45] = "h:m:s", [46] = "[h]:m:s", [47] = "h:m:s",
    };
    if (id < COUNT(codes) && codes[id])
        return codes[id];
    const bool is_date = (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return is_date ? "y" : "General";
}

static void add_literal(Format *format, Str text) {
    buffer_add(format->has_digits ? &format->after : &format->before, text);
}

// [$€-407] is a currency, [h] is elapsed time, and [Red] is nothing.
static void read_brackets(Format *format, Str inside) {
    if (str_starts(inside, STR("$")))
        add_literal(format, str_slice(inside, 1, str_find(inside, STR("-"))));
    else if (inside.length && inside.length <= 2 && strchr("hHmMsS", inside.data[0]))
        format->is_duration = format->has_time = true;
}

static void read_letter(Format *format, const char *at) {
    const char c = (char)tolower((unsigned char)*at);
    if (strchr("0#?", c)) {
        format->has_digits = true;
        format->integers += c == '0' && !format->has_point;
        format->decimals += c == '0' && format->has_point;
        format->optional_decimals += c != '0' && format->has_point;
    } else if (c == '$' || c == ' ' || (unsigned char)c >= 0x80) {
        add_literal(format, (Str){at, 1});
    }
    format->has_point |= c == '.';
    format->is_percent |= c == '%';
    format->is_exotic |= c == 'e' || c == '/' || (c == ',' && at[1] != '#' && at[1] != '0');
    format->has_date |= c == 'y' || c == 'd';
    format->has_month |= c == 'm';
    format->has_time |= c == 'h' || c == 's';
    format->has_seconds |= c == 's';
}

// Only the first section counts: the others dress up negative numbers and zero.
static void read_format(Format *format, const char *code) {
    for (const char *at = code; *at && *at != ';'; at++) {
        if (*at == '"' || *at == '[') {
            const Str inside = {at + 1, strcspn(at + 1, *at == '"' ? "\"" : "]")};
            (*at == '"' ? add_literal : read_brackets)(format, inside);
            at += inside.length + (inside.data[inside.length] != '\0');
        } else if (strchr("\\_*", *at) && at[1]) {
            if (*at++ == '\\')
                add_literal(format, (Str){at, 1});
            else if ((unsigned char)*at >= 0x80) // the width of a character, such as _€
                while (((unsigned char)at[1] & 0xC0) == 0x80)
                    at++;
        } else {
            read_letter(format, at);
        }
    }
}

static void add_moment(Buffer *out, double days, const Format *format, bool from_1904) {
    const long long seconds = llround(days * DAY_SECONDS);
    if (format->is_duration) {
        buffer_addf(out, "%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
        return;
    }
    const long long epoch =
        from_1904 ? DAYS_1904_TO_1970 : DAYS_1900_TO_1970 - (days < FALSE_LEAP_DAY);
    const time_t moment = (time_t)(seconds - epoch * DAY_SECONDS);
    struct tm parts = {0};
    gmtime_r(&moment, &parts);
    if (format->has_date || !format->has_time)
        buffer_addf(out, "%04d-%02d-%02d%s", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday,
                    format->has_time ? " " : "");
    if (format->has_time)
        buffer_addf(out, "%02d:%02d", parts.tm_hour, parts.tm_min);
    if (format->has_seconds)
        buffer_addf(out, ":%02d", parts.tm_sec);
}

static void add_fixed(Buffer *out, double value, const Format *format) {
    const int least = (int)size_min((size_t)format->decimals, MOST_DIGITS);
    const int most = least + (int)size_min((size_t)format->optional_decimals, MOST_DIGITS);
    const int width = (int)size_min((size_t)format->integers, MOST_DIGITS) + (most ? most + 1 : 0);
    // Spreadsheets round a half up, and take 2.675 for one though its double lies just below.
    const double size = fabs(value) * (format->is_percent ? 100 : 1);
    const double nudged = size * pow(10, most) < 1e14 ? size * (1 + 1e-15) : size;
    buffer_addf(out, "%s%s%0*.*f", value < 0 ? "-" : "", buffer_text(&format->before), width, most,
                nudged);
    size_t length = out->length;
    for (int i = most; i > least && !out->overflowed && out->data[length - 1] == '0'; i--)
        length -= i == 1 ? 2 : 1;
    if (length < out->length)
        buffer_truncate(out, length);
    buffer_addf(out, "%s%s", format->is_percent ? "%" : "", buffer_text(&format->after));
}

void number_format_add(Buffer *out, double value, const char *code, bool from_1904) {
    Format format = {.before = buffer_make(AFFIX_LIMIT), .after = buffer_make(AFFIX_LIMIT)};
    if (!strstr(code, "General"))
        read_format(&format, code);
    const bool is_moment = format.has_date || format.has_month || format.has_time;
    if (is_moment && value >= 0 && value < LAST_DAY + 1)
        add_moment(out, value, &format, from_1904);
    else if (format.has_digits && !format.is_exotic && !is_moment && isfinite(value))
        add_fixed(out, value, &format);
    else
        buffer_addf(out, "%.15g", value);
    buffer_free(&format.before);
    buffer_free(&format.after);
}
