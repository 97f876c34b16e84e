#include "schema/assertion.h"

#include "base/text.h"
#include "json/decimal.h"

enum { MAX_CHOICES = 40, QUOTED_BYTES = 80, BOUND_BYTES = 400 };

static size_t count_characters(Str text) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += (text.data[i] & 0xC0) != 0x80;
    return count;
}

bool assertion_holds(const Clause *clause, const Json *value) {
    const Str bound = clause->value->text;
    switch (clause->keyword) {
    case KEY_TYPE:
        return (clause->limit & (1U << value->type)) ||
               ((clause->limit & TYPE_INTEGER) && value->type == JSON_NUMBER &&
                (clause->limit & TYPE_NO_FRACTION ? !strpbrk(value->text.data, ".eE")
                                                  : decimal_is_integer(value->text)));
    case KEY_CONST:
        return json_equal(value, clause->value);
    case KEY_ENUM:
        return bsearch((const void *)&value, (const void *)clause->sorted, clause->value->count,
                       sizeof(const Json *), keyword_compare_values) != NULL;
    case KEY_MINIMUM:
        return decimal_compare(value->text, bound) >= 0;
    case KEY_MAXIMUM:
        return decimal_compare(value->text, bound) <= 0;
    case KEY_EXCLUSIVE_MINIMUM:
        return decimal_compare(value->text, bound) > 0;
    case KEY_EXCLUSIVE_MAXIMUM:
        return decimal_compare(value->text, bound) < 0;
    case KEY_MULTIPLE_OF:
        return decimal_is_multiple(value->text, bound);
    case KEY_MIN_LENGTH:
        return count_characters(value->text) >= clause->limit;
    case KEY_MAX_LENGTH:
        return count_characters(value->text) <= clause->limit;
    case KEY_FORMAT:
        return !clause->format || clause->format->fits(value->text);
    case KEY_MIN_ITEMS:
    case KEY_MIN_PROPERTIES:
        return value->count >= clause->limit;
    case KEY_MAX_ITEMS:
    case KEY_MAX_PROPERTIES:
        return value->count <= clause->limit;
    default:
        return false;
    }
}

void assertion_add_choice(Strings *choices, const Json *value) {
    if (choices->count > MAX_CHOICES)
        return;
    char *choice = json_excerpt(value, QUOTED_BYTES);
    if (!strings_has(choices, str(choice)))
        strings_add(choices, str(choice));
    free(choice);
}

void assertion_describe(const Clause *clause, Strings *expected) {
    static const struct {
        const char *before;
        char unit[sizeof " character"];
    } phrases[KEY_COUNT] = {
        [KEY_MINIMUM] = {"at least", ""},
        [KEY_MAXIMUM] = {"at most", ""},
        [KEY_EXCLUSIVE_MINIMUM] = {"more than", ""},
        [KEY_EXCLUSIVE_MAXIMUM] = {"less than", ""},
        [KEY_MULTIPLE_OF] = {"a multiple of", ""},
        [KEY_MIN_LENGTH] = {"at least", " character"},
        [KEY_MAX_LENGTH] = {"at most", " character"},
        [KEY_PATTERN] = {"a string that matches", ""},
        [KEY_MIN_ITEMS] = {"at least", " item"},
        [KEY_MAX_ITEMS] = {"at most", " item"},
        [KEY_MIN_PROPERTIES] = {"at least", " field"},
        [KEY_MAX_PROPERTIES] = {"at most", " field"},
    };
    const Keyword keyword = clause->keyword;
    if (keyword == KEY_TYPE) {
        keyword_describe_types((unsigned)clause->limit, expected);
    } else if (keyword == KEY_CONST) {
        assertion_add_choice(expected, clause->value);
    } else if (keyword == KEY_ENUM) {
        for (size_t i = 0; i < size_min(clause->value->count, MAX_CHOICES + 1); i++)
            assertion_add_choice(expected, &clause->value->items[i]);
    } else if (keyword == KEY_FORMAT) {
        strings_add(expected, str(clause->format->expectation));
    } else {
        const char *unit = phrases[keyword].unit;
        strings_addf(expected, "%s %.*s%s%s", phrases[keyword].before,
                     STR_ARGS(text_head(clause->value->text, BOUND_BYTES)), unit,
                     *unit && clause->limit != 1 ? "s" : "");
    }
}

bool assertion_is_whole(const Clause *clause, const Strings *expected) {
    for (size_t i = 0; i < expected->count; i++)
        if (str_ends(str(expected->items[i]), STR("…")))
            return false;
    return clause->value->count <= MAX_CHOICES && clause->value->text.length <= BOUND_BYTES;
}

char *assertion_choices(Strings *choices) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    const size_t count = size_min(choices->count, MAX_CHOICES + 1);
    for (size_t i = 0; i < count; i++) {
        if (i)
            buffer_add(&out, i + 1 < count ? STR(", ") : STR(" or "));
        buffer_add(&out, i < MAX_CHOICES ? str(choices->items[i]) : STR("another in the schema"));
    }
    if (!count)
        buffer_add(&out, STR("nothing"));
    strings_free(choices);
    return buffer_take(&out);
}

char *assertion_message(Strings *expected, const Json *value) {
    char *wanted = assertion_choices(expected);
    char *found = json_excerpt(value, QUOTED_BYTES);
    char *message = xformat("expected %s, got %s", wanted, found);
    free(wanted);
    free(found);
    return message;
}
