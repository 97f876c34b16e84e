#include "guard/gate/typed.h"

#include <utf8proc.h>

#include "base/text.h"

// A longer value counts as not typed.
#define TYPED_VALUE_LIMIT (2 * KIB)
enum { LATEST_WORDS_SEARCHED = 2000 };

static Str without_own_folder(Str path) {
    // ".//etc" is not "/etc", and "./~" is not "~".
    const bool can_go = path.length > 2 && str_starts(path, STR("./")) && path.data[2] != '/' &&
                        path.data[2] != '~';
    return can_go ? str_from(path, 2) : path;
}

static ValueKind kind_of(const char *text, bool is_path) {
    if (is_path)
        return VALUE_PATH;
    if (strstr(text, "://"))
        return VALUE_URL;
    if (strchr(text, '@') && !strchr(text, '/'))
        return VALUE_ADDRESS;
    return strpbrk(text, "./\\") ? VALUE_PATH : VALUE_TEXT;
}

Value value_make(Str text, bool is_path, size_t argument) {
    const bool can_be_typed = text.length <= TYPED_VALUE_LIMIT && text_is_valid(text);
    char *normal = text_normalise(can_be_typed ? text : STR(""), false);
    Value value = {.kind = kind_of(normal, is_path), .exact_from = SIZE_MAX, .argument = argument};
    Str kept = str(normal);
    // The Kelvin sign becomes a "K" here, but not on its way to a server.
    if ((value.kind == VALUE_URL || value.kind == VALUE_ADDRESS) && !str_equal(kept, text))
        value.kind = VALUE_UNTYPABLE;
    if (value.kind == VALUE_PATH) {
        value.exact_from = 0;
        kept = without_own_folder(kept);
        kept.length -= kept.length > 1 && str_ends(kept, STR("/"));
    } else if (value.kind == VALUE_URL) {
        const char *host = strstr(normal, "://") + 3;
        value.exact_from = (size_t)(host - normal) + strcspn(host, "/?#");
        kept.length -= str_is(str_from(kept, value.exact_from), "/");
    }
    value.text = str_copy(kept);
    free(normal);
    return value;
}

void value_free(Value *value) {
    free(value->text);
}

// "İ" is no capital "i". Outside ASCII, the two cases of a letter may be two hosts or mailboxes.
static bool differ_in_case(const Value *value, int32_t a, int32_t b) {
    return (value->kind == VALUE_TEXT || (a < 0x80 && b < 0x80)) &&
           utf8proc_tolower(a) == utf8proc_tolower(b) && utf8proc_toupper(a) == utf8proc_toupper(b);
}

// How much of `typed` spells the value from its byte `from` on; 0 if it does not.
static size_t spelled_length(const Value *value, size_t from, Str typed) {
    const Str wanted = str(value->text);
    size_t at = 0;
    while (from < wanted.length) {
        if (at == typed.length)
            return 0;
        const bool is_exact = from >= value->exact_from;
        const int32_t ours = text_next(wanted, &from);
        const int32_t theirs = text_next(typed, &at);
        if (ours != theirs && (is_exact || !differ_in_case(value, ours, theirs)))
            return 0;
    }
    const bool may_end_in_slash = value->kind == VALUE_PATH || value->exact_from == wanted.length;
    return at + (at && may_end_in_slash && str_starts(str_from(typed, at), STR("/")));
}

// Where the value ends, if `typed` starts with it. Otherwise NULL.
static const char *spelled_end(const Value *value, Str typed) {
    size_t from = 0;
    if (value->kind == VALUE_PATH && !str_is(str(value->text), "."))
        typed = without_own_folder(typed);
    // Any other bare host could be a file: "notes.md" is a domain too.
    if (str_starts(typed, STR("www.")) && str_starts(str(value->text), STR("https://")))
        from = strlen("https://");
    const size_t length = spelled_length(value, from, typed);
    return length ? typed.data + length : NULL;
}

static const char *end_of(const Word *word) {
    return word->text.data + word->text.length;
}

const Word *value_typed_at(const Value *value, const Word *word) {
    if (value->kind == VALUE_UNTYPABLE)
        return NULL;
    if (word_is(word, CLASS(QUOTED)))
        return spelled_end(value, word->text) == end_of(word) ? word + 1 : NULL;
    if (word->joined || word_is(word, ANY_MARK))
        return NULL;
    // The words of a message point into one text, so a value may run on over several.
    const size_t reach = 2 * strlen(value->text) + strlen(".//");
    const char *end = spelled_end(value, (Str){word->text.data, strnlen(word->text.data, reach)});
    if (!end)
        return NULL;
    while (end_of(word) < end && !word_is(word, CLASS(END)))
        word++;
    const bool ends_in_word = !word_is(word, ANY_MARK | CLASS(QUOTED)) || str_is(word->text, ")");
    return end_of(word) == end && ends_in_word && !word[1].joined ? word + 1 : NULL;
}

bool value_typed_in(const Value *value, const Word *first, const Word *end) {
    for (; first < end; first++)
        if (value_typed_at(value, first))
            return true;
    return false;
}

bool typed_text_set(TypedText *typed, Str text) {
    if (typed->words.items && str_equal(buffer_str(&typed->text), text))
        return false;
    typed_text_free(typed);
    *typed = (TypedText){words_split(text), buffer_make(BUFFER_DERIVED)};
    buffer_add(&typed->text, text);
    return true;
}

bool typed_text_has(const TypedText *typed, Str value) {
    const Word *end = typed->words.items + typed->words.count;
    Value wanted = value_make(value, false, 0);
    const bool found =
        value_typed_in(&wanted, end - size_min(typed->words.count, LATEST_WORDS_SEARCHED), end);
    value_free(&wanted);
    return found;
}

void typed_text_free(TypedText *typed) {
    words_free(&typed->words);
    buffer_free(&typed->text);
    *typed = (TypedText){0};
}
