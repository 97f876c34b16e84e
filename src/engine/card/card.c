#include "engine/card/card.h"

#include <strings.h>

#include "base/text.h"
#include "base/tokens.h"
#include "engine/card/card_file.h"
#include "engine/card/macros.h"
#include "guard/content/document.h"
#include "json/json.h"

#define ROLE_PLAY                                                                                  \
    "You are %s, in a role-play with %s. Stay in character, and never speak or act for %s."
#define EXAMPLE_START "<START>"

enum { USUAL_SCAN_DEPTH = 4, MOST_SCAN_DEPTH = 1000, MOST_TOKEN_BUDGET = 100000000 };

typedef struct {
    const Settings *settings;
    Macros macros;
    Placeholders placeholders;
    Card *card;
    size_t room; // bytes that the texts may yet take, since macros can multiply them
    size_t keys;
} Reader;

// V2 and V3 have their fields under `data`, and V1 at the top.
static const Json *fields_of(const JsonDocument *document) {
    const Json *data = json_get(json_root(document), "data");
    return data && data->type == JSON_OBJECT ? data : json_root(document);
}

static const char *field(const Json *object, const char *key) {
    return str(json_get_string(object, key)).data;
}

static size_t count_up_to(const Json *object, const char *key, size_t most, size_t otherwise) {
    const double value = json_get_number(object, key, 0);
    return value >= 1 && value <= (double)most ? (size_t)value : otherwise;
}

static const Json *list(const Json *object, const char *key) {
    static const Json empty = {.type = JSON_ARRAY};
    const Json *value = json_get(object, key);
    return value && (value->type == JSON_ARRAY || value->type == JSON_OBJECT) ? value : &empty;
}

// The guard comes last, so that no macro can put together what it would have removed.
static char *prepare(Reader *reader, const char *text) {
    Buffer expanded = buffer_make(reader->room);
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    macros_expand(&reader->macros, text, &expanded);
    reader->room = expanded.overflowed ? 0 : reader->room - expanded.length;
    text_unify_newlines(&expanded);
    document_guard(reader->settings, &reader->placeholders, str_trim(buffer_str(&expanded)),
                   &guarded, &reader->card->removed);
    buffer_free(&expanded);
    return buffer_take(&guarded);
}

static void add_unless_empty(Strings *texts, char *text) {
    if (*text)
        LIST_PUSH(*texts, text);
    else
        free(text);
}

static void add_section(Buffer *out, const char *heading, const char *text) {
    if (str_trim(str(text)).length)
        buffer_addf(out, "\n\n%s%.*s", heading, STR_ARGS(str_trim(str(text))));
}

static char *read_definition(Reader *reader, const Json *fields) {
    Macros *macros = &reader->macros;
    char *role_play = xformat(ROLE_PLAY, macros->character, macros->user, macros->user);
    Buffer text = buffer_make(BUFFER_DERIVED);
    const char *own = field(fields, "system_prompt");
    add_section(&text, "", str_trim(str(own)).length ? own : "{{original}}");
    add_section(&text, "", field(fields, "description"));
    add_section(&text, "{{char}}'s personality: ", field(fields, "personality"));
    add_section(&text, "Scenario: ", field(fields, "scenario"));
    macros->original = role_play;
    char *definition = prepare(reader, buffer_text(&text));
    macros->original = NULL;
    buffer_free(&text);
    free(role_play);
    return definition;
}

static void read_examples(Reader *reader, const char *text) {
    const size_t mark = strlen(EXAMPLE_START);
    for (const char *start = text, *at = text;; at++) {
        if (*at && (*at != '<' || strncasecmp(at, EXAMPLE_START, mark) != 0))
            continue;
        char *example = str_copy((Str){start, (size_t)(at - start)});
        add_unless_empty(&reader->card->examples, prepare(reader, example));
        free(example);
        if (!*at)
            return;
        start = at + mark;
    }
}

static void read_keys(Reader *reader, const Json *entry, const char *name, LoreKeys *keys) {
    const Json *texts = list(entry, name);
    for (size_t i = 0; i < texts->count && ++reader->keys <= CARD_MAX_LORE_KEYS; i++) {
        Buffer key = buffer_make(KIB);
        if (texts->items[i].type == JSON_STRING)
            macros_expand(&reader->macros, texts->items[i].text.data, &key);
        lore_key_add(keys, buffer_str(&key), json_get_flag(entry, "use_regex", false),
                     json_get_flag(entry, "case_sensitive", false));
        buffer_free(&key);
    }
}

// V3 puts lines such as "@@depth 4" before an entry's text.
static const char *skip_decorators(const char *content) {
    content += strspn(content, "\r\n");
    while (str_starts(str(content), STR("@@"))) {
        content += strcspn(content, "\n");
        content += strspn(content, "\r\n");
    }
    return content;
}

static void read_lorebook(Reader *reader, const Json *source) {
    Lorebook *book = &reader->card->lorebook;
    book->scan_depth = count_up_to(source, "scan_depth", MOST_SCAN_DEPTH, USUAL_SCAN_DEPTH);
    book->token_budget = count_up_to(source, "token_budget", MOST_TOKEN_BUDGET, 0);
    book->is_recursive = json_get_flag(source, "recursive_scanning", false);
    const Json *entries = list(source, "entries");
    for (size_t i = 0; i < entries->count; i++) {
        const Json *item = &entries->items[i];
        const char *content = skip_decorators(field(item, "content"));
        if (!json_get_flag(item, "enabled", true) || !*content)
            continue;
        LoreEntry entry = {.content = prepare(reader, content),
                           .order = json_get_number(item, "insertion_order", 0),
                           .priority = json_get_number(item, "priority", 0),
                           .place = i,
                           .is_constant = json_get_flag(item, "constant", false),
                           .is_case_sensitive = json_get_flag(item, "case_sensitive", false)};
        read_keys(reader, item, "keys", &entry.keys);
        if (json_get_flag(item, "selective", false))
            read_keys(reader, item, "secondary_keys", &entry.secondary_keys);
        LIST_PUSH(book->entries, entry);
    }
}

static char *short_name(const Json *fields, const char *key) {
    return text_excerpt(str_trim(str(field(fields, key))), CARD_MAX_NAME_BYTES);
}

static bool read_card(Reader *reader, const Json *fields, Error *error) {
    Card *card = reader->card;
    char *name = short_name(fields, "name");
    char *nickname = short_name(fields, "nickname");
    reader->macros.character = *nickname ? nickname : name;
    card->name = prepare(reader, name);
    card->definition = read_definition(reader, fields);
    card->post_history = prepare(reader, field(fields, "post_history_instructions"));
    add_unless_empty(&card->greetings, prepare(reader, field(fields, "first_mes")));
    const Json *others = list(fields, "alternate_greetings");
    for (size_t i = 0; i < others->count; i++)
        if (others->items[i].type == JSON_STRING)
            add_unless_empty(&card->greetings, prepare(reader, others->items[i].text.data));
    read_examples(reader, field(fields, "mes_example"));
    read_lorebook(reader, json_get(fields, "character_book"));
    free(nickname);
    free(name);
    if (!*card->name)
        return FAIL(error, "it has no \"name\"");
    if (reader->room == 0)
        return FAIL(error, "its macros make it larger than %zu MiB", CARD_JSON_MAX_BYTES / MIB);
    return reader->keys <= CARD_MAX_LORE_KEYS ||
           FAIL(error, "its lorebook has more than %d keys", CARD_MAX_LORE_KEYS);
}

Card *card_new(Str json, const Settings *settings, uint64_t seed, Error *error) {
    JsonDocument *document = json_parse(json, error);
    if (!document)
        return NULL;
    Card *card = xcalloc(1, sizeof *card);
    card->json = str_copy(json);
    Reader reader = {
        .settings = settings,
        .macros = {.user = settings->user_name ? settings->user_name : "User", .random = seed},
        .placeholders.is_one_way = true,
        .card = card,
        .room = CARD_JSON_MAX_BYTES};
    const bool ok = read_card(&reader, fields_of(document), error);
    placeholders_free(&reader.placeholders);
    json_free(document);
    if (ok)
        return card;
    card_free(card);
    return NULL;
}

void card_free(Card *card) {
    if (!card)
        return;
    free(card->json);
    free(card->name);
    free(card->definition);
    free(card->post_history);
    strings_free(&card->greetings);
    strings_free(&card->examples);
    lorebook_free(&card->lorebook);
    strings_free(&card->removed);
    free(card);
}

char *card_peek_name(Str json) {
    JsonDocument *document = json_parse(json, NULL);
    if (!document)
        return NULL;
    const Json *fields = fields_of(document);
    char *name = *field(fields, "name") ? short_name(fields, "name") : NULL;
    json_free(document);
    return name;
}

bool card_add_prompt(const Card *card, size_t tokens, Buffer *out) {
    const Str definition = tokens_head(str(card->definition), tokens);
    Buffer text = buffer_make(BUFFER_DERIVED);
    buffer_addf(&text, "%.*s\n\n", STR_ARGS(definition));
    size_t used = tokens_estimate(definition);
    lorebook_add_constant(&card->lorebook, tokens - size_min(used, tokens), &text);
    used = tokens_estimate(buffer_str(&text));
    for (size_t i = 0; i < card->examples.count && used < tokens; i++) {
        char *example = xformat("\nAn example of the style, which did not happen:\n%s\n",
                                card->examples.items[i]);
        used += tokens_estimate(str(example));
        if (used <= tokens)
            buffer_add(&text, str(example));
        free(example);
    }
    buffer_add(out, str_trim(buffer_str(&text)));
    buffer_free(&text);
    return definition.length == strlen(card->definition);
}
