#include "guard/content/hidden.h"

#include <utf8proc.h>

#include "base/bytes.h"
#include "base/text.h"
#include "guard/leak/match/keys.h"

// Enough for a variation selector and a joiner, and too few to spell anything.
enum { LONGEST_RUN = 2, BLACK_FLAG = 0x1F3F4, FIRST_TAG = 0xE0000 };

static bool is_hidden(int32_t code_point) {
    const int32_t hangul_fillers[] = {0x115F, 0x1160}; // they stand for a missing letter
    return code_point >= 0x80 && utf8proc_get_property(code_point)->ignorable &&
           code_point != hangul_fillers[0] && code_point != hangul_fillers[1];
}

static bool is_selector(int32_t code_point) {
    return (code_point >= 0xFE00 && code_point <= 0xFE0F) ||
           (code_point >= 0xE0100 && code_point <= 0xE01EF) ||
           (code_point >= 0x180B && code_point <= 0x180F);
}

// Word breaks, joiners and direction marks.
static bool shapes_script(int32_t code_point) {
    return (code_point >= 0x200B && code_point <= 0x200F) || code_point == 0x034F ||
           code_point == 0x061C;
}

static int32_t next_visible(Str text, size_t at) {
    for (size_t i = 0; i < LONGEST_RUN && at < text.length; i++) {
        const int32_t code_point = text_next(text, &at);
        if (!is_hidden(code_point))
            return code_point;
    }
    return ' ';
}

// `kept` hidden characters stand between this one and the visible one `before` it.
static bool is_needed(int32_t code_point, int32_t before, size_t kept, int32_t after) {
    const int32_t keycap = 0x20E3;
    if (is_selector(code_point))
        return kept == 0 && (before >= 0x80 || after == keycap);
    return shapes_script(code_point) && kept < LONGEST_RUN && (before >= 0x80 || after >= 0x80);
}

// Any other tags after a black flag show no flag, and can spell words.
static size_t pass_flag_tags(Str text, size_t at) {
    static const char *const regions[] = {"gbeng\x7F", "gbsct\x7F", "gbwls\x7F"};
    for (size_t i = 0; i < COUNT(regions); i++) {
        size_t end = at;
        const char *letter = regions[i];
        while (*letter && end < text.length && text_next(text, &end) == FIRST_TAG + *letter)
            letter++;
        if (*letter == '\0')
            return end;
    }
    return at;
}

size_t hidden_remove(Str text, Buffer *out) {
    size_t removed = 0;
    size_t kept = 0;
    size_t copied = 0;
    int32_t before = ' ';
    for (size_t at = 0; at < text.length;) {
        const size_t start = at;
        int32_t code_point = (unsigned char)text.data[at];
        if (code_point < 0x80)
            at++;
        else
            code_point = text_next(text, &at);
        if (!is_hidden(code_point)) {
            before = code_point;
            kept = 0;
            at = code_point == BLACK_FLAG ? pass_flag_tags(text, at) : at;
        } else if (is_needed(code_point, before, kept, next_visible(text, at))) {
            kept++;
        } else {
            buffer_add(out, str_slice(text, copied, start));
            copied = at;
            removed++;
        }
    }
    buffer_add(out, str_from(text, copied));
    return removed;
}

typedef struct {
    Str text;
    uint32_t next; // the next part that looks the same, as an index + 1
} Part;

// The lines or the words of a text, by how they look without their hidden characters.
typedef struct {
    LIST(Part) all;
    Keys first; // to an index + 1
} Parts;

// Takes the bytes up to the next of `separators` off `rest`.
static Str take_part(Str *rest, const char *separators) {
    size_t length = 0;
    while (length < rest->length && !byte_in(rest->data[length], separators))
        length++;
    const Str part = str_slice(*rest, 0, length);
    *rest = str_from(*rest, length);
    return part;
}

static Parts index_parts(Str text, const char *separators) {
    Parts parts = {0};
    for (; text.length; text = str_from(text, 1))
        LIST_PUSH(parts.all, (Part){.text = take_part(&text, separators)});
    Buffer visible = buffer_make(BUFFER_DERIVED);
    for (size_t i = parts.all.count; i-- > 0;) {
        buffer_truncate(&visible, 0);
        hidden_remove(parts.all.items[i].text, &visible);
        const uint64_t key = str_hash(buffer_str(&visible));
        parts.all.items[i].next = keys_get(&parts.first, key);
        keys_set(&parts.first, key, (uint32_t)i + 1);
    }
    buffer_free(&visible);
    return parts;
}

// Parts that look the same are used in their order. NULL if there is none.
static const Str *use_part(Parts *parts, Str visible) {
    const uint64_t key = str_hash(visible);
    const uint32_t index = keys_get(&parts->first, key);
    if (!index)
        return NULL;
    const Part *part = &parts->all.items[index - 1];
    if (part->next)
        keys_set(&parts->first, key, part->next);
    return &part->text;
}

#define LINE_ENDS "\n"
#define WORD_ENDS " \t\r\n.,;:!?\"'()<>[]{}"

static void restore_words(Parts *words, Str line, Buffer *out) {
    for (; line.length; line = str_from(line, 1)) {
        const Str word = take_part(&line, WORD_ENDS);
        const Str *known = word.length ? use_part(words, word) : NULL;
        buffer_add(out, known ? *known : word);
        buffer_add(out, str_slice(line, 0, 1));
    }
}

void hidden_restore(Str original, Str revised, Buffer *out) {
    Buffer visible = buffer_make(BUFFER_DERIVED);
    const bool has_hidden = hidden_remove(original, &visible) > 0;
    const bool is_same = str_equal(buffer_str(&visible), revised);
    buffer_free(&visible);
    if (!has_hidden || is_same) {
        buffer_add(out, is_same ? original : revised);
        return;
    }
    Parts lines = index_parts(original, LINE_ENDS);
    Parts words = index_parts(original, WORD_ENDS);
    for (; revised.length; revised = str_from(revised, 1)) {
        const Str line = take_part(&revised, LINE_ENDS);
        const Str *known = use_part(&lines, line);
        if (known)
            buffer_add(out, *known);
        else
            restore_words(&words, line, out);
        buffer_add(out, str_slice(revised, 0, 1));
    }
    free(lines.all.items);
    free(lines.first.slots);
    free(words.all.items);
    free(words.first.slots);
}
