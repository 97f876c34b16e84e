#include "chat/context/names.h"

#include <utf8proc.h>

#include "base/bytes.h"
#include "base/text.h"
#include "base/tokens.h"

enum { LONGEST_SENTENCE = 240 };

static bool is_letter(int32_t code_point) {
    const utf8proc_category_t category = utf8proc_category(code_point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

// Takes the next run of letters off `rest`.
static bool take_word(Str *rest, Str *word) {
    size_t start = 0;
    size_t end = 0;
    for (size_t at = 0; at < rest->length;) {
        if (is_letter(text_next(*rest, &at)))
            end = at;
        else if (end > start)
            break;
        else
            start = end = at;
    }
    *word = str_slice(*rest, start, end);
    *rest = str_from(*rest, end);
    return word->length > 0;
}

// Not "I", and no shouting or abbreviation.
static bool is_capitalised(Str word) {
    size_t at = 0;
    return utf8proc_isupper(text_next(word, &at)) && at < word.length &&
           utf8proc_islower(text_next(word, &at));
}

static bool has_lost_name(Str sentence, Str summary, Str kept) {
    Str word;
    take_word(&sentence, &word);
    while (take_word(&sentence, &word))
        if (is_capitalised(word) && !str_contains(summary, word) && !str_contains(kept, word))
            return true;
    return false;
}

// In role-play, speech starts after an *action*.
static Str take_sentence(Str *rest) {
    size_t length = 0;
    while (length < rest->length) {
        const char c = rest->data[length++];
        const bool ends =
            byte_in(c, ".!?*") && str_starts(str_from(*rest, length), STR(" "));
        if (c == '\n' || ends)
            break;
    }
    const Str sentence = str_trim(str_slice(*rest, 0, length));
    *rest = str_from(*rest, length);
    return sentence;
}

void names_carry_over(Str source, Str summary, size_t tokens, Buffer *kept) {
    for (size_t used = tokens_estimate(buffer_str(kept)); source.length;) {
        const Str sentence = take_sentence(&source);
        const size_t cost = tokens_estimate(sentence) + 1;
        if (sentence.length > LONGEST_SENTENCE || used + cost > tokens ||
            !has_lost_name(sentence, summary, buffer_str(kept)))
            continue;
        buffer_addf(kept, "%.*s\n", STR_ARGS(sentence));
        used += cost;
    }
}
