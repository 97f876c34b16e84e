#include "chat/context/carry_over.h"

#include <utf8proc.h>

#include "base/bytes.h"
#include "base/text.h"
#include "base/tokens.h"

enum { LONGEST_SENTENCE = 240, LEAST_PAIRS = 3 };
enum { LONGEST_CHOICE = 60, SHORTEST_OPTION = 5, FIRST_KATAKANA = 0x30A0 };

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

static bool is_lost(Str part, Str summary, Str kept) {
    return !str_contains(summary, part) && !str_contains(kept, part);
}

static bool has_lost_name(Str sentence, Str summary, Str kept) {
    Str word;
    take_word(&sentence, &word);
    while (take_word(&sentence, &word))
        if (is_capitalised(word) && is_lost(word, summary, kept))
            return true;
    return false;
}

// A digit alone is as often the number of an item.
static bool has_lost_figure(Str sentence, Str summary, Str kept) {
    for (size_t at = 0; at < sentence.length; at++) {
        if (!byte_is_digit(sentence.data[at]))
            continue;
        const size_t end =
            bytes_skip_back(sentence, bytes_skip(sentence, at, "0123456789.,:"), ".,:");
        if (end - at > 1 && is_lost(str_slice(sentence, at, end), summary, kept))
            return true;
        at = end;
    }
    return false;
}

// Such a script has no capitals to tell a name by, so its pairs of characters stand for words.
static bool has_lost_most_pairs(Str sentence, Str summary, Str kept) {
    size_t pairs = 0;
    size_t lost = 0;
    for (size_t at = 0, before = NOT_FOUND; at < sentence.length;) {
        const size_t start = at;
        const bool counts = text_is_unspaced(text_next(sentence, &at));
        if (counts && before != NOT_FOUND) {
            pairs++;
            lost += is_lost(str_slice(sentence, before, at), summary, kept);
        }
        before = counts ? start : NOT_FOUND;
    }
    return pairs >= LEAST_PAIRS && 2 * lost > pairs;
}

static bool is_question(Str sentence) {
    return str_ends(sentence, STR("?")) || str_ends(sentence, STR("？"));
}

static bool has_lost_detail(Str sentence, Str summary, Str kept) {
    return !is_question(sentence) && (has_lost_figure(sentence, summary, kept) ||
                                      has_lost_most_pairs(sentence, summary, kept));
}

// In role-play, speech starts after an *action*.
static Str take_sentence(Str *rest) {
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

void carry_over(Loss loss, Str source, Str summary, size_t tokens, Buffer *kept) {
    for (size_t used = tokens_estimate(buffer_str(kept)); source.length;) {
        const Str sentence = take_sentence(&source);
        const size_t cost = tokens_estimate(sentence) + 1;
        if (sentence.length > LONGEST_SENTENCE || used + cost > tokens ||
            !(loss == LOST_NAME ? has_lost_name : has_lost_detail)(sentence, summary,
                                                                   buffer_str(kept)))
            continue;
        buffer_addf(kept, "%.*s\n", STR_ARGS(sentence));
        used += cost;
    }
}

// Short words and hiragana are grammar, which any two texts share.
static bool echoes(Str sentence, Str reply) {
    for (Str rest = sentence, word; take_word(&rest, &word);)
        if (word.length >= SHORTEST_OPTION && !text_is_unspaced(text_next(word, &(size_t){0})) &&
            str_contains_any_case(reply, word))
            return true;
    for (size_t at = 0, before = NOT_FOUND; at < sentence.length;) {
        const size_t start = at;
        const int32_t c = text_next(sentence, &at);
        const bool counts = text_is_unspaced(c) && c >= FIRST_KATAKANA;
        if (counts && before != NOT_FOUND && str_contains(reply, str_slice(sentence, before, at)))
            return true;
        before = counts ? start : NOT_FOUND;
    }
    return false;
}

void carry_over_choice(Str reply, Str typed, size_t tokens, Buffer *kept) {
    const Str sentence = take_sentence(&typed);
    if (sentence.length > LONGEST_CHOICE || is_question(sentence) || !echoes(sentence, reply))
        return;
    buffer_addf(kept, "%.*s\n", STR_ARGS(sentence));
    while (kept->length && tokens_estimate(buffer_str(kept)) > tokens)
        buffer_drop_front(kept, strcspn(kept->data, "\n") + 1);
}
