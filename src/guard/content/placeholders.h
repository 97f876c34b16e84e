// What the document guard took out of a conversation's documents, by number, so that it can be put
// back. The originals stay in memory: they reach neither the server nor the log.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "guard/leak/match/keys.h"

// Its brackets end any marker's argument that it lands in, and its parentheses keep them from
// pairing with a neighbour's.
#define PLACEHOLDER_START "([removed: "
#define PLACEHOLDER_END "])"
#define PLACEHOLDER_CREDENTIAL "credential"
// For one that no table knows, as in a folder's index.
#define PLACEHOLDER_UNNUMBERED_CREDENTIAL PLACEHOLDER_START PLACEHOLDER_CREDENTIAL PLACEHOLDER_END

typedef struct {
    char *original;
    size_t length, number;
    const char *kind;    // a literal, such as "marker"
    bool is_distinctive; // a credential that is masked wherever it stands
    uint8_t lead, trail; // the bytes at its ends that only tell where a plain word is a credential
} Placeholder;

// Starts zeroed.
typedef struct {
    bool is_one_way;    // nothing will be put back, so only credentials get numbers
    bool is_unnumbered; // nor do they
    LIST(Placeholder) all;
    Keys by_original, by_number; // to an index + 1
    size_t last_number;
} Placeholders;

void placeholders_free(Placeholders *table);
// The same original always gets the same placeholder. The result is valid until the next call.
Placeholder *placeholders_add(Placeholders *table, const char *kind, Str original);
// For an API key of our own, which is then masked wherever it stands.
void placeholders_add_secret(Placeholders *table, Str secret);
// Adds it, and appends its placeholder.
void placeholders_write(Placeholders *table, const char *kind, Str original, Buffer *out);
// Keeps the numbers in a stored message from being given to anything else.
void placeholders_reserve(Placeholders *table, Str text);

// The first placeholder in the text, or an empty text.
Str placeholders_first(Str text);
// Whether the text holds one, or what is left of one of this table's credentials.
bool placeholders_mentioned(const Placeholders *table, Str text);
// Appends `text` with each placeholder put back. It is an error if one is not in `source`, the
// guarded text of the file that `text` is for. With no `source`, any but a credential is put back.
bool placeholders_restore(const Placeholders *table, Str text, const Str *source, Buffer *out,
                          Error *error);
