#include "json/schema_pattern.h"

#include "base/buffer.h"

enum { LONGEST_PROPERTY = 48 };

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

Pattern *schema_pattern_compile(Str source, Error *error) {
    Buffer spelled = buffer_make(BUFFER_DERIVED);
    while (source.length) {
        const bool is_property = str_starts(source, STR("\\p{")) || str_starts(source, STR("\\P{"));
        const size_t end =
            is_property ? str_find(str_slice(source, 0, LONGEST_PROPERTY), STR("}")) : NOT_FOUND;
        const size_t plain = *source.data == '\\' ? 2 : 1;
        buffer_add(&spelled, str_slice(source, 0, end == NOT_FOUND ? plain : 3));
        if (end != NOT_FOUND)
            buffer_add(&spelled, short_name(str_slice(source, 3, end)));
        source = str_from(source, end == NOT_FOUND ? plain : end);
    }
    Pattern *pattern = pattern_compile(buffer_str(&spelled), PATTERN_ECMA, error);
    buffer_free(&spelled);
    return pattern;
}
