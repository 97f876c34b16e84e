// Finds a keyword that is misspelt, which the standard would have ignored.
#include "base/bytes.h"
#include "schema/keyword.h"

enum { LONGEST_NAME = 32, SHORTEST_GUESSED = 4, TWO_SLIPS_FROM = 9 };

typedef struct {
    char letters[LONGEST_NAME + 1];
    size_t length;
} Letters;

// Without case, "_", "-" and "$".
static Letters letters_of(Str name) {
    Letters found = {.length = 0};
    for (size_t i = 0; i < name.length && found.length < LONGEST_NAME; i++)
        if (!byte_in(name.data[i], "_-$ "))
            found.letters[found.length++] = (char)(name.data[i] | 0x20);
    return found;
}

// Whether at most `slips` letters are added, dropped, replaced or swapped.
static bool is_near(const char *a, const char *b, size_t slips) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    if (!*a && !*b)
        return true;
    const bool is_swap = *a && *b && a[1] == b[0] && a[0] == b[1];
    return slips && ((*a && is_near(a + 1, b, slips - 1)) || (*b && is_near(a, b + 1, slips - 1)) ||
                     (*a && *b && is_near(a + 1, b + 1, slips - 1)) ||
                     (is_swap && is_near(a + 2, b + 2, slips - 1)));
}

static bool has_shape(const Json *value, Shape shape) {
    switch (shape) {
    case SHAPE_ANY:
        return false; // "cost" is no slip for "const"
    case SHAPE_BOOLEAN:
        return value->type == JSON_BOOLEAN;
    case SHAPE_NUMBER:
    case SHAPE_DIVISOR:
    case SHAPE_COUNT:
        return value->type == JSON_NUMBER;
    case SHAPE_TYPES:
        return keyword_type(value->count ? value->items->text : value->text) != 0;
    case SHAPE_VALUES:
    case SHAPE_NAMES:
    case SHAPE_SCHEMA_LIST:
        return value->type == JSON_ARRAY;
    case SHAPE_FORMAT:
    case SHAPE_PATTERN:
    case SHAPE_REFERENCE:
        return value->type == JSON_STRING;
    default:
        return value->type == JSON_OBJECT || value->type == JSON_BOOLEAN;
    }
}

static const char *meant_by(const Json *schema, const Json *member, size_t slips) {
    const Letters written = letters_of(member->key);
    for (Keyword keyword = KEY_TYPE; keyword < KEY_DEFS; keyword++) {
        const char *name = keywords[keyword].name;
        const Letters right = letters_of(str(name));
        const size_t allowed =
            (right.length >= SHORTEST_GUESSED) + (size_t)(right.length >= TWO_SLIPS_FROM);
        if (slips <= allowed && is_near(written.letters, right.letters, slips) &&
            !json_get(schema, name) && has_shape(member, keywords[keyword].shape))
            return name;
    }
    return NULL;
}

bool schema_check_spelling(const Schema *schema, Error *error) {
    for (size_t i = 0; i < schema->nodes.count; i++) {
        const Json *source = schema->nodes.items[i]->source;
        for (size_t j = 0; j < source->count; j++) {
            const Json *member = &source->items[j];
            const bool is_known =
                keyword_find(member->key) < KEY_COUNT || str_starts(member->key, STR("x-"));
            const char *meant = NULL;
            for (size_t slips = 0; !is_known && !meant && slips <= 2; slips++)
                meant = meant_by(source, member, slips);
            if (meant)
                return FAIL(error, "\"%.40s\" is no keyword, and would check nothing; write \"%s\"",
                            member->key.data, meant);
        }
    }
    return true;
}
