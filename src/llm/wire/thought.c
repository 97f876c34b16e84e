#include "llm/wire/thought.h"

#include "json/member.h"

#define PIECES_LIMIT (16 * MIB)
// In a thought, a list with one item for each call. In a message, a field of the call.
#define EXTRA "extra_content"

static const char *const field_names[] = {[THOUGHT_CONTENT] = "reasoning_content",
                                          [THOUGHT_REASONING] = "reasoning",
                                          [THOUGHT_DETAILS] = "reasoning_details"};

Thought thought_make(void) {
    const Buffer empty = buffer_make(PIECES_LIMIT);
    return (Thought){{empty, empty, empty}};
}

void thought_free(Thought *thought) {
    for (ThoughtField field = 0; field < THOUGHT_FIELDS; field++)
        buffer_free(&thought->pieces[field]);
}

ThoughtField thought_field(Str key) {
    ThoughtField field = 0;
    while (field < THOUGHT_FIELDS && !str_is(key, field_names[field]))
        field++;
    return field;
}

void thought_add(Thought *thought, ThoughtField field, Str json) {
    JsonScan scanner = scan_start(json);
    Buffer *pieces = &thought->pieces[field];
    if (field != THOUGHT_DETAILS) {
        buffer_add(pieces, scan_string(&scanner));
    } else if (scan_peek(&scanner) == '[') {
        buffer_add(pieces, json);
    }
}

static cJSON *join_text(Str escaped) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    scan_decode(escaped, true, &text);
    cJSON *joined = cJSON_CreateString(buffer_text(&text));
    buffer_free(&text);
    return joined;
}

// The field of a detail that streams, or NULL for one that comes whole.
static const char *streamed_field(const cJSON *detail) {
    const Str type = str(member_text(detail, "type"));
    if (str_is(type, "reasoning.text"))
        return "text";
    return str_is(type, "reasoning.summary") ? "summary" : NULL;
}

static bool continues(const cJSON *detail, const cJSON *piece) {
    const cJSON *index = member_get(piece, "index");
    return detail && streamed_field(piece) && streamed_field(piece) == streamed_field(detail) &&
           (!index || cJSON_Compare(index, member_get(detail, "index"), true));
}

static void set(cJSON *object, const char *key, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    cJSON_AddItemToObject(object, key, value);
}

static void close_detail(cJSON *detail, Buffer *text) {
    if (text->length)
        set(detail, streamed_field(detail), cJSON_CreateString(buffer_text(text)));
    buffer_free(text);
}

// The pieces of one text become one detail again, as its signature is for the whole.
static void add_detail(cJSON *details, const cJSON *piece, Buffer *text) {
    cJSON *last = details->child ? details->child->prev : NULL;
    if (continues(last, piece)) {
        const cJSON *signature = member_get(piece, "signature");
        if (str(cJSON_GetStringValue(signature)).length)
            set(last, "signature", cJSON_Duplicate(signature, true));
    } else {
        close_detail(last, text);
        cJSON_AddItemToArray(details, cJSON_Duplicate(piece, true));
    }
    if (streamed_field(piece))
        buffer_add(text, str(member_text(piece, streamed_field(piece))));
}

static cJSON *join_details(Str lists) {
    cJSON *details = cJSON_CreateArray();
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (const char *end = NULL; lists.length;
         lists = str_from(lists, (size_t)(end - lists.data))) {
        cJSON *list = cJSON_ParseWithLengthOpts(lists.data, lists.length, &end, false);
        if (!list)
            break;
        for (const cJSON *piece = list->child; piece; piece = piece->next)
            add_detail(details, piece, &text);
        cJSON_Delete(list);
    }
    close_detail(details->child ? details->child->prev : NULL, &text);
    return details;
}

static void add_extras(cJSON *thought, const CallDeltas *deltas) {
    cJSON *extras = cJSON_CreateArray();
    bool has_any = false;
    for (size_t i = 0; i < deltas->calls.count; i++) {
        const PartialCall *call = &deltas->calls.items[i];
        if (!call->name.length)
            continue;
        cJSON *extra = cJSON_Parse(buffer_text(&call->extra));
        has_any |= extra != NULL;
        cJSON_AddItemToArray(extras, extra ? extra : cJSON_CreateNull());
    }
    if (has_any)
        cJSON_AddItemToObject(thought, EXTRA, extras);
    else
        cJSON_Delete(extras);
}

cJSON *thought_finish(const Thought *thought, const CallDeltas *deltas) {
    cJSON *whole = cJSON_CreateObject();
    for (ThoughtField field = 0; field < THOUGHT_FIELDS; field++) {
        const Str pieces = buffer_str(&thought->pieces[field]);
        if (pieces.length)
            cJSON_AddItemToObject(whole, field_names[field],
                                  field == THOUGHT_DETAILS ? join_details(pieces)
                                                           : join_text(pieces));
    }
    add_extras(whole, deltas);
    if (whole->child)
        return whole;
    cJSON_Delete(whole);
    return NULL;
}

void thought_attach(cJSON *message, const cJSON *thought) {
    for (ThoughtField field = 0; field < THOUGHT_FIELDS; field++)
        if (member_get(thought, field_names[field]))
            set(message, field_names[field],
                cJSON_Duplicate(member_get(thought, field_names[field]), true));
    const cJSON *extra = cJSON_GetArrayItem(member_get(thought, EXTRA), 0);
    for (cJSON *call = cJSON_GetArrayItem(member_get(message, "tool_calls"), 0); call && extra;
         call = call->next, extra = extra->next)
        if (!cJSON_IsNull(extra))
            set(call, EXTRA, cJSON_Duplicate(extra, true));
}

bool thought_is_attached(const cJSON *message) {
    for (ThoughtField field = 0; field < THOUGHT_FIELDS; field++)
        if (member_get(message, field_names[field]))
            return true;
    return false;
}

void thought_detach(cJSON *message) {
    for (ThoughtField field = 0; field < THOUGHT_FIELDS; field++)
        cJSON_DeleteItemFromObjectCaseSensitive(message, field_names[field]);
}
