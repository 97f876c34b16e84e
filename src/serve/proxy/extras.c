#include "serve/proxy/extras.h"

#include "llm/wire/scan.h"

#define MAX_BYTES MIB
enum { MAX_COUNT = 256, MAX_KEYS = 64 };

// chaperone writes these itself, or they hold text or calls in a form that no guard reads.
static const char *const known[][12] = {
    [IN_REPLY] = {"id", "object", "created", "model", "error", "__verbose", "prompt", "prompt_text",
                  "prompt_logprobs", "prompt_token_ids"},
    [IN_CHOICE] = {"index", "finish_reason", "logprobs", "text", "tokens", "token_ids",
                   "prompt_token_ids", "error"},
    [IN_MESSAGE] = {"content", "role", "reasoning_content", "reasoning", "refusal", "function_call",
                    "audio"},
    [IN_CALL] = {"index", "id", "type", "function"},
    [IN_USAGE] = {0},
};

static bool is_known(ExtraPlace place, Str key) {
    for (const char *const *name = known[place]; *name; name++)
        if (str_is(key, *name))
            return true;
    return str_contains(key, STR("\\")); // which could spell one of them
}

static Extra *find(Extras *extras, ExtraPlace place, size_t call, Str key) {
    for (size_t i = 0; i < extras->all.count; i++) {
        Extra *extra = &extras->all.items[i];
        if (extra->place == place && extra->call == call &&
            str_equal((Str){extra->member.data + strlen("{\""), extra->key_length}, key))
            return extra;
    }
    if (extras->all.count == MAX_COUNT)
        return NULL;
    Extra extra = {place, call, buffer_make(BUFFER_DERIVED), key.length};
    buffer_add(&extra.member, STR("{\""));
    buffer_add(&extra.member, key); // which may hold a NUL
    buffer_add(&extra.member, STR("\":"));
    LIST_PUSH(extras->all, extra);
    return &extras->all.items[extras->all.count - 1];
}

// Deltas add to a string or a list, as a client would join them. Any other value replaces the last.
static void keep(Extras *extras, ExtraPlace place, size_t call, Str key, Str value) {
    const bool fits = extras->bytes + key.length + value.length <= MAX_BYTES;
    Extra *extra = fits && value.length ? find(extras, place, call, key) : NULL;
    if (!extra)
        return;
    Buffer *member = &extra->member;
    const size_t start = strlen("{\"\":") + key.length;
    const char kind = value.data[0];
    const bool continues = place == IN_MESSAGE && member->length > start + strlen("[]}") &&
                           member->data[start] == kind && (kind == '"' || kind == '[');
    extras->bytes -= member->length > start ? member->length : 0;
    if (!continues) {
        buffer_truncate(member, start);
        buffer_add(member, value);
        buffer_add_char(member, '}');
    } else if (value.length > strlen("[]")) {
        buffer_truncate(member, member->length - strlen("]}"));
        buffer_add(member, kind == '[' ? STR(",") : STR(""));
        buffer_add(member, str_from(value, 1));
        buffer_add_char(member, '}');
    }
    extras->bytes += member->length;
}

static size_t index_of_call(JsonScan call, size_t position) {
    const bool is_object = scan_enter(&call, '{');
    for (Str key; is_object && scan_key(&call, &key); scan_value(&call))
        if (str_is(key, "index"))
            return scan_count(&call, position);
    return position;
}

static void read_object(Extras *extras, JsonScan *scanner, ExtraPlace place, size_t call);

static void read_list(Extras *extras, JsonScan *scanner, ExtraPlace place) {
    const bool is_list = scan_enter(scanner, '[');
    for (size_t position = 0; is_list && scan_item(scanner); position++) {
        if (place == IN_CALL)
            read_object(extras, scanner, place, index_of_call(*scanner, position));
        else if (position == 0)
            read_object(extras, scanner, place, 0);
        else
            scan_value(scanner);
    }
}

static void read_object(Extras *extras, JsonScan *scanner, ExtraPlace place, size_t call) {
    const bool is_object = scan_enter(scanner, '{');
    for (Str key; is_object && scan_key(scanner, &key);) {
        if (place == IN_REPLY && str_is(key, "choices")) {
            read_list(extras, scanner, IN_CHOICE);
        } else if (place == IN_REPLY && str_is(key, "usage")) {
            read_object(extras, scanner, IN_USAGE, 0);
        } else if (place == IN_CHOICE && (str_is(key, "delta") || str_is(key, "message"))) {
            read_object(extras, scanner, IN_MESSAGE, 0);
        } else if (place == IN_MESSAGE && str_is(key, "tool_calls")) {
            read_list(extras, scanner, IN_CALL);
        } else {
            const Str value = scan_value(scanner);
            extras->says_reasoning |=
                value.length && place == IN_MESSAGE && str_is(key, "reasoning");
            if (!is_known(place, key))
                keep(extras, place, call, key, value);
        }
    }
}

void extras_take(Extras *extras, Str event) {
    JsonScan scanner = scan_start(event);
    read_object(extras, &scanner, IN_REPLY, 0);
}

// The strings of a value, joined by key: in a list of pieces such as {"type": …, "text": …}, the
// other members would break up a run.
typedef struct {
    Str keys[MAX_KEYS];
    Buffer texts[MAX_KEYS];
    size_t count;
    bool overflowed;
} Columns;

static void gather(Columns *columns, const Json *value, Str key) {
    for (size_t i = 0; i < value->count; i++)
        gather(columns, &value->items[i], value->type == JSON_OBJECT ? value->items[i].key : key);
    if (value->type != JSON_STRING)
        return;
    size_t at = 0;
    while (at < columns->count && !str_equal(columns->keys[at], key))
        at++;
    columns->overflowed |= at == MAX_KEYS;
    if (at == MAX_KEYS)
        return;
    if (at == columns->count) {
        columns->keys[columns->count] = key;
        columns->texts[columns->count++] = buffer_make(BUFFER_DERIVED);
    }
    buffer_add(&columns->texts[at], value->text);
}

static bool is_harmless(const Extra *extra, const Policy *policy, Str typed, bool trusts_text) {
    JsonDocument *document = json_parse(buffer_str(&extra->member), NULL);
    if (!document)
        return false;
    Columns columns = {0};
    gather(&columns, json_root(document), STR(""));
    bool ok = !columns.overflowed && (trusts_text || !columns.count) &&
              !policy_contains_secret(policy, typed, buffer_str(&extra->member));
    for (size_t i = 0; i < columns.count; i++) {
        ok = ok && !policy_contains_secret(policy, typed, buffer_str(&columns.texts[i]));
        buffer_free(&columns.texts[i]);
    }
    json_free(document);
    return ok;
}

void extras_check(Extras *extras, const Policy *policy, Str typed, bool trusts_text) {
    size_t kept = 0;
    for (size_t i = 0; i < extras->all.count; i++) {
        if (is_harmless(&extras->all.items[i], policy, typed, trusts_text))
            extras->all.items[kept++] = extras->all.items[i];
        else
            buffer_free(&extras->all.items[i].member);
    }
    extras->all.count = kept;
}

void extras_write(const Extras *extras, ExtraPlace place, size_t call, Buffer *out) {
    for (size_t i = 0; i < extras->all.count; i++) {
        const Extra *extra = &extras->all.items[i];
        if (extra->place != place || extra->call != call)
            continue;
        // Written anew, as a line break in the server's own spelling would end the event.
        JsonDocument *document = json_parse(buffer_str(&extra->member), NULL);
        if (!document)
            continue;
        const Json *member = json_root(document)->items;
        buffer_add_char(out, ',');
        json_write_string(out, member->key);
        buffer_add_char(out, ':');
        json_write(out, member);
        json_free(document);
    }
}

void extras_free(Extras *extras) {
    for (size_t i = 0; i < extras->all.count; i++)
        buffer_free(&extras->all.items[i].member);
    free(extras->all.items);
    *extras = (Extras){0};
}
