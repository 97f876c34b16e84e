#include "guard/content/masking.h"

#include "base/bytes.h"
#include "base/text.h"
#include "guard/content/credentials.h"

enum { FILTER_BITS = 16, CONTEXT_BYTES = 4 };

// Tokens of one kind may share a long start, so each is known by the longest of these that it has.
static const size_t key_lengths[] = {32, 16, sizeof(uint64_t)};

// The distinctive credentials, by their first bytes.
typedef struct {
    const Placeholders *table;
    Keys first;     // to an index + 1
    uint32_t *next; // by index: another that starts alike
    uint8_t filter[(1 << FILTER_BITS) / 8];
} Known;

static uint64_t start_of(const char *text) {
    uint64_t start = 0;
    memcpy(&start, text, sizeof start);
    return start;
}

static size_t filter_bit(uint64_t start) {
    return (size_t)(key_scatter(start) >> (64 - FILTER_BITS));
}

static void index_known(Known *known) {
    known->next = xcalloc(known->table->all.count + 1, sizeof *known->next);
    for (size_t i = 0; i < known->table->all.count; i++) {
        const Placeholder *one = &known->table->all.items[i];
        if (!one->is_distinctive || one->length < sizeof(uint64_t))
            continue;
        const uint64_t start = start_of(one->original);
        known->filter[filter_bit(start) / 8] |= (uint8_t)(1U << filter_bit(start) % 8);
        size_t kind = 0;
        while (key_lengths[kind] > one->length)
            kind++;
        const uint64_t key = str_hash((Str){one->original, key_lengths[kind]});
        known->next[i] = keys_get(&known->first, key);
        keys_set(&known->first, key, (uint32_t)i + 1);
    }
}

// The longest known credential at the start of `text`. Only so many that start alike are tried, so
// that a file of thousands stays linear; its own are found by their names anyway.
static const Placeholder *find_known(const Known *known, Str text) {
    const uint64_t start = start_of(text.data);
    if (!(known->filter[filter_bit(start) / 8] >> filter_bit(start) % 8 & 1))
        return NULL;
    const Placeholder *longest = NULL;
    for (size_t kind = 0; kind < COUNT(key_lengths) && !longest; kind++) {
        uint32_t index = keys_get(&known->first, str_hash(str_slice(text, 0, key_lengths[kind])));
        for (size_t tries = 64; index && tries; index = known->next[index - 1], tries--) {
            const Placeholder *one = &known->table->all.items[index - 1];
            if (str_starts(text, (Str){one->original, one->length}) &&
                (!longest || one->length > longest->length))
                longest = one;
        }
    }
    return longest;
}

// A document's own text may look like a placeholder, and must not be taken for one later.
static void copy_plain(Placeholders *table, Str text, Buffer *out) {
    for (Str found; !table->is_one_way && (found = placeholders_first(text)).length;) {
        const size_t at = (size_t)(found.data - text.data);
        buffer_add(out, str_slice(text, 0, at));
        placeholders_write(table, "placeholder", found, out);
        text = str_from(text, at + found.length);
    }
    buffer_add(out, text);
}

static size_t mask_known(Placeholders *table, const Known *known, Str text, Buffer *out) {
    size_t count = 0;
    size_t copied = 0;
    for (size_t at = 0; known->first.count && at + sizeof(uint64_t) <= text.length; at++) {
        const Placeholder *one = find_known(known, str_from(text, at));
        if (!one || at + one->lead < copied)
            continue;
        const size_t length = one->length - one->lead - one->trail;
        at += one->lead;
        copy_plain(table, str_slice(text, copied, at), out);
        placeholders_write(table, PLACEHOLDER_CREDENTIAL, (Str){text.data + at, length}, out);
        copied = at + length;
        // The next cell's context may start inside this one.
        at = size_max(at, copied - size_min(copied, CONTEXT_BYTES + 1));
        count++;
    }
    copy_plain(table, str_from(text, copied), out);
    return count;
}

static TextRanges learn(Placeholders *table, Str text) {
    TextRanges found = {0};
    credentials_find(text, &found);
    for (size_t i = 0; i < found.count; i++) {
        const Str value = str_slice(text, found.items[i].start, found.items[i].end);
        if (credential_is_distinctive(value))
            placeholders_add_secret(table, value);
    }
    return found;
}

// A password that is a plain word is known by the bytes beside it in its line.
static void learn_context(Placeholders *table, Str text, TextRange word) {
    TextRange wide = word;
    while (wide.end - word.end < CONTEXT_BYTES && wide.end < text.length &&
           !byte_in(text.data[wide.end], "\r\n"))
        wide.end++;
    while (word.start - wide.start < CONTEXT_BYTES && wide.start &&
           !byte_in(text.data[wide.start - 1], "\r\n"))
        wide.start--;
    Placeholder *known = placeholders_add(table, "context", str_slice(text, wide.start, wide.end));
    known->is_distinctive = true;
    known->lead = (uint8_t)(word.start - wide.start);
    known->trail = (uint8_t)(wide.end - word.end);
}

void masking_learn(Placeholders *table, Str bytes) {
    Buffer decoded = buffer_make(BUFFER_DERIVED);
    const bool is_wide = str_starts(bytes, STR("\xFF\xFE")) || str_starts(bytes, STR("\xFE\xFF"));
    if (is_wide && text_decode(bytes, NULL, &decoded, NULL))
        bytes = buffer_str(&decoded);
    const TextRanges found = learn(table, bytes);
    for (size_t i = 0; i < found.count; i++)
        if (!credential_is_distinctive(str_slice(bytes, found.items[i].start, found.items[i].end)))
            learn_context(table, bytes, found.items[i]);
    free(found.items);
    buffer_free(&decoded);
}

void masking_hide(Str text, Buffer *out) {
    Placeholders table = {.is_one_way = true, .is_unnumbered = true};
    masking_apply(&table, text, out);
    placeholders_free(&table);
}

char *masking_excerpt(Str text, size_t bytes) {
    enum { LOOKAHEAD_BYTES = 4096 };
    Buffer hidden = buffer_make(BUFFER_DERIVED);
    masking_hide(text_head(str_trim(text), bytes + LOOKAHEAD_BYTES), &hidden);
    char *excerpt = text_excerpt(buffer_str(&hidden), bytes);
    buffer_free(&hidden);
    return excerpt;
}

size_t masking_apply(Placeholders *table, Str text, Buffer *out) {
    const TextRanges found = learn(table, text);
    Known known = {.table = table};
    index_known(&known);
    size_t count = found.count;
    size_t copied = 0;
    for (size_t i = 0; i < found.count; i++) {
        const TextRange range = found.items[i];
        count += mask_known(table, &known, str_slice(text, copied, range.start), out);
        placeholders_write(table, PLACEHOLDER_CREDENTIAL, str_slice(text, range.start, range.end),
                           out);
        copied = range.end;
    }
    count += mask_known(table, &known, str_from(text, copied), out);
    free(known.first.slots);
    free(known.next);
    free(found.items);
    return count;
}
