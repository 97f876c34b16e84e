#include "ui/markdown/literal.h"

#include "base/bytes.h"
#include "base/text.h"

// Two dollar signs as in "$5 or $6" and "5$ or 6$".
static bool is_money(Str text, size_t first, size_t second) {
    return byte_is_digit(byte_at(text, first - 1)) || byte_at(text, first + 1) == ' ' ||
           byte_is_alphanumeric(byte_at(text, second + 1));
}

// Each of these gives the length of what starts at `at` and stands as it is, or 0.

static size_t operator_length(Str text, size_t at) {
    const char before = byte_at(text, at - 1);
    const bool is_double = byte_at(text, at + 1) == '*';
    const char after = byte_at(text, at + 1 + is_double);
    const bool follows_operand = byte_is_alphanumeric(before) || byte_in(before, ")]");
    const bool is_pattern = before == '/' && byte_in(after, is_double ? "/" : "./");
    const bool has_operand =
        is_double ? byte_is_digit(after) : byte_is_alphanumeric(after) || after == '(';
    return is_pattern || (follows_operand && has_operand) ? 1 + (size_t)is_double : 0;
}

static size_t special_name_length(Str text, size_t at) {
    if (byte_at(text, at + 1) != '_')
        return 0;
    size_t end = at + 2;
    while (byte_is_alphanumeric(byte_at(text, end)) ||
           (byte_at(text, end) == '_' && byte_is_alphanumeric(byte_at(text, end + 1)) &&
            end > at + 2 && byte_at(text, end - 1) != '_'))
        end++;
    return end > at + 2 && str_starts(str_from(text, end), STR("__")) ? end + 2 - at : 0;
}

// A formula ends before any code span and before the next of its kind, so the text is read once.
static size_t formula_length(Str text, size_t at) {
    static const char *const pairs[][2] = {
        {"\\(", "\\)"}, {"\\[", "\\]"}, {"$$", "$$"}, {"$", "$"}};
    for (size_t i = 0; i < COUNT(pairs); i++) {
        const Str opener = str(pairs[i][0]);
        if (!str_starts(str_from(text, at), opener))
            continue;
        for (size_t end = at + opener.length; end < text.length && text.data[end] != '`'; end++) {
            const Str rest = str_from(text, end);
            if (str_starts(rest, str(pairs[i][1])))
                return opener.length == 1 && is_money(text, at, end) ? 0 : end + opener.length - at;
            if (str_starts(rest, opener))
                break;
        }
        return 0;
    }
    return 0;
}

// A drive's path such as C:\Users\.config, a share such as \\nas\x, or %VARIABLE%\x. `at` is at
// its first backslash.
static size_t windows_path_length(Str text, size_t at) {
    const char before = byte_at(text, at - 1);
    const bool has_drive = before == ':' && byte_is_alphanumeric(byte_at(text, at - 2)) &&
                           !byte_is_alphanumeric(byte_at(text, at - 3));
    const bool is_share =
        byte_at(text, at + 1) == '\\' && !byte_is_alphanumeric(before) &&
        (byte_is_alphanumeric(byte_at(text, at + 2)) || byte_in(byte_at(text, at + 2), "?."));
    // No one escapes a letter, or a dot after one.
    const bool is_relative = byte_is_alphanumeric(byte_at(text, at + 1)) ||
                             (byte_at(text, at + 1) == '.' && !byte_is_digit(before) &&
                              byte_is_alphanumeric(byte_at(text, at + 2)));
    if (!has_drive && !is_share && !is_relative && before != '%')
        return 0;
    size_t end = at;
    while (end < text.length && !byte_in(text.data[end], " \t\n`|"))
        end++;
    while (byte_in(text.data[end - 1], "*_.,;:)") && text.data[end - 2] != '\\')
        end--;
    return end - at;
}

static size_t literal_length(Str text, size_t at) {
    switch (text.data[at]) {
    case '*':
        return operator_length(text, at);
    case '_':
        return special_name_length(text, at);
    case '\\':
        return size_max(formula_length(text, at), windows_path_length(text, at));
    case '$':
        return formula_length(text, at);
    default:
        return 0;
    }
}

// CommonMark takes no ** between punctuation and a letter, which in CJK text has no space beside
// it.
static void mask_wide_punctuation(Str text, char *copy) {
    for (size_t at = 0; at < text.length;) {
        const size_t start = at;
        const int32_t c = text_next(text, &at);
        const bool is_wide = (c >= 0x2014 && c <= 0x2026) || (c >= 0x3001 && c <= 0x301F) ||
                             (c >= 0xFF01 && c <= 0xFF65);
        if (is_wide && (byte_at(text, start - 1) == '*' || byte_at(text, at) == '*'))
            memset(copy + start, 'x', at - start);
    }
}

void markdown_mask_literals(Str text, char *copy) {
    mask_wide_punctuation(text, copy);
    for (size_t at = 0; at < text.length;) {
        const size_t end = at + literal_length(text, at);
        if (end == at)
            at += text.data[at] == '\\' ? 2 : 1; // what is escaped is Markdown's affair
        for (; at < end; at++)
            if (byte_in(text.data[at], "\\*_[]<>"))
                copy[at] = 'x';
    }
}
