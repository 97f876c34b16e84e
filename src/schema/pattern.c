#include "schema/pattern.h"

#include "base/buffer.h"
#include "base/bytes.h"

enum { LONGEST_PROPERTY = 48 };

// What \s means in ECMAScript.
#define SPACES "\\p{Z}\\uFEFF\\s"

// PCRE2 knows the general categories only by their short names.
static Str short_name(Str name) {
    static const char *const categories[][2] = {
        {"Letter", "L"},
        {"Cased_Letter", "L&"},
        {"Uppercase_Letter", "Lu"},
        {"Lowercase_Letter", "Ll"},
        {"Titlecase_Letter", "Lt"},
        {"Modifier_Letter", "Lm"},
        {"Other_Letter", "Lo"},
        {"Mark", "M"},
        {"Nonspacing_Mark", "Mn"},
        {"Number", "N"},
        {"Decimal_Number", "Nd"},
        {"digit", "Nd"},
        {"Punctuation", "P"},
        {"punct", "P"},
        {"Dash_Punctuation", "Pd"},
        {"Symbol", "S"},
        {"Currency_Symbol", "Sc"},
        {"Math_Symbol", "Sm"},
        {"Separator", "Z"},
        {"Space_Separator", "Zs"},
        {"Other", "C"},
        {"Control", "Cc"},
        {"Format", "Cf"},
    };
    if (str_starts(name, STR("General_Category=")) || str_starts(name, STR("gc=")))
        name = str_from(name, str_find(name, STR("=")) + 1);
    for (size_t i = 0; i < COUNT(categories); i++)
        if (str_is(name, categories[i][0]))
            return str(categories[i][1]);
    return name;
}

static bool starts_with_set(Str source) {
    return byte_at(source, 0) == '\\' && byte_in(byte_at(source, 1), "dDwWsS");
}

// Writes the escape at the start of `source` as PCRE2 spells it, and returns its length.
static size_t add_escape(Buffer *out, Str source, bool in_class) {
    const char letter = byte_at(source, 1);
    const size_t end = byte_at(source, 2) == '{'
                           ? str_find(str_slice(source, 0, LONGEST_PROPERTY), STR("}"))
                           : NOT_FOUND;
    if (byte_in(letter, "pPu") && end != NOT_FOUND) {
        const Str name = str_slice(source, 3, end);
        if (letter == 'u')
            buffer_addf(out, "\\N{U+%.*s}", STR_ARGS(name));
        else
            buffer_addf(out, "\\%c{%.*s}", letter, STR_ARGS(short_name(name)));
        return end + 1;
    }
    if (letter == 's')
        buffer_add(out, in_class ? STR(SPACES) : STR("[" SPACES "]"));
    else if (letter == 'S' && !in_class)
        buffer_add(out, STR("[^" SPACES "]"));
    else
        buffer_add(out, str_slice(source, 0, 2));
    return 2;
}

Pattern *schema_pattern_compile(Str source, Error *error) {
    Buffer spelled = buffer_make(BUFFER_DERIVED);
    bool in_class = false;
    bool is_after_set = false;
    // A leading .* changes nothing in a search, but would be run again from every place.
    if (str_starts(source, STR(".*")) && !byte_in(byte_at(source, 2), "?+"))
        source = str_from(source, 2);
    while (source.length) {
        const char c = *source.data;
        size_t length = 1;
        if (c == '\\')
            length = add_escape(&spelled, source, in_class);
        else if (c == '-' && (is_after_set || starts_with_set(str_from(source, 1))))
            buffer_add(&spelled, STR("\\-")); // in [\w-.] it makes no range
        else
            buffer_add_char(&spelled, c);
        in_class = in_class ? c != ']' : c == '[';
        is_after_set = starts_with_set(source);
        source = str_from(source, length);
    }
    Pattern *pattern = pattern_compile(buffer_str(&spelled), PATTERN_ECMA, error);
    buffer_free(&spelled);
    return pattern;
}
