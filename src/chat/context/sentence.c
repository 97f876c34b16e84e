#include "chat/context/sentence.h"

#include <utf8proc.h>

#include "base/bytes.h"
#include "base/text.h"

// In role-play, speech starts after an *action*.
Str sentence_take(Str *rest) {
    size_t length = 0;
    while (length < rest->length) {
        const char c = rest->data[length++];
        const bool ends = byte_in(c, ".!?*") && str_starts(str_from(*rest, length), STR(" "));
        const Str head = str_slice(*rest, 0, length);
        if (c == '\n' || ends || str_ends(head, STR("。")) || str_ends(head, STR("！")) ||
            str_ends(head, STR("？")))
            break;
    }
    const Str sentence = str_trim(str_slice(*rest, 0, length));
    *rest = str_from(*rest, length);
    return sentence;
}

static bool is_letter(int32_t code_point) {
    const utf8proc_category_t category = utf8proc_category(code_point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

bool sentence_take_word(Str *rest, Str *word) {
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

bool sentence_adds_name(Str sentence, Str known) {
    Str word;
    sentence_take_word(&sentence, &word);
    while (sentence_take_word(&sentence, &word))
        if (is_capitalised(word) && !str_contains(known, word))
            return true;
    return false;
}

// A digit alone is as often the number of an item.
bool sentence_adds_figure(Str sentence, Str known) {
    for (size_t at = 0; at < sentence.length; at++) {
        if (!byte_is_digit(sentence.data[at]))
            continue;
        const size_t end =
            bytes_skip_back(sentence, bytes_skip(sentence, at, "0123456789.,:"), ".,:");
        if (end - at > 1 && !str_contains(known, str_slice(sentence, at, end)))
            return true;
        at = end;
    }
    return false;
}
