#include "chat/conversation/origin.h"

// A shorter value is in almost any document by chance.
enum { SHORTEST_TRACEABLE = 3 };
// Of one call. Each is looked for in everything that the model has read.
enum { MOST_TRACED_VALUES = 128 };
// More than any context holds. The model sees such a document only through its own notes.
#define TRACED_DOCUMENT_LIMIT (8 * MIB)

void origins_add(Origins *origins, const char *name, Str text) {
    LIST_PUSH(*origins, (Sighting){xstrdup(name), str_copy(text)});
}

void origins_take(Origins *origins, const char *name, Buffer *text) {
    origins_add(origins, name, str_slice(buffer_str(text), 0, TRACED_DOCUMENT_LIMIT));
    buffer_free(text);
}

void origins_free(Origins *origins) {
    for (size_t i = 0; i < origins->count; i++) {
        free(origins->items[i].name);
        free(origins->items[i].text);
    }
    free(origins->items);
    *origins = (Origins){0};
}

void own_words_set(OwnWords *own, Str message, Str all) {
    typed_text_set(&own->message, message);
    typed_text_set(&own->all, all);
}

void own_words_free(OwnWords *own) {
    typed_text_free(&own->message);
    typed_text_free(&own->all);
}

// The oldest comes first, as later ones may only be echoing the model.
static const char *first_sighting(const Origins *origins, Str value) {
    for (size_t i = 0; value.length >= SHORTEST_TRACEABLE && i < origins->count; i++)
        if (str_contains(str(origins->items[i].text), value))
            return origins->items[i].name;
    return NULL;
}

typedef struct {
    const OwnWords *own;
    bool all_typed_now, all_typed;
    const char *document;
    size_t *budget; // the values of the call that may still be looked for
    bool gave_up;
} Trace;

// A list or an object is as foreign as its most foreign item.
static void trace_value(const Origins *origins, const Json *value, Trace *trace) {
    for (size_t i = 0; i < value->count && !trace->gave_up; i++)
        trace_value(origins, &value->items[i], trace);
    if (value->count)
        return;
    trace->gave_up = *trace->budget == 0;
    if (trace->gave_up)
        return;
    --*trace->budget;
    if (value->text.length && typed_text_has(&trace->own->message, value->text))
        return;
    trace->all_typed_now = false;
    if (!trace->document)
        trace->document = first_sighting(origins, value->text);
    trace->all_typed =
        trace->all_typed && value->text.length && typed_text_has(&trace->own->all, value->text);
}

static QuestionArgument trace_argument(const Origins *origins, const OwnWords *own,
                                       const Json *value, size_t *budget) {
    Buffer shown = buffer_make(BUFFER_DERIVED);
    if (value->type == JSON_STRING)
        buffer_add(&shown, value->text);
    else
        json_write(&shown, value);
    QuestionArgument argument = {.name = value->key.data, .value.length = shown.length};
    argument.value.data = buffer_take(&shown);

    Trace trace = {.own = own, .all_typed_now = true, .all_typed = true};
    trace.budget = budget;
    trace_value(origins, value, &trace);
    if (trace.all_typed && !trace.gave_up) {
        argument.origin = ORIGIN_TYPED;
        argument.origin_words = xformat("typed by you%s", trace.all_typed_now ? "" : " earlier");
    } else if (trace.document) {
        argument.origin = ORIGIN_DOCUMENT;
        argument.origin_words = xformat("found in %s, not typed", trace.document);
    } else {
        argument.origin = ORIGIN_MODEL;
        argument.origin_words =
            xstrdup(trace.gave_up ? "too long to trace" : "written by the model");
    }
    return argument;
}

TracedArguments origins_trace(const Origins *origins, const OwnWords *own, const Json *arguments) {
    TracedArguments traced = {0};
    size_t budget = MOST_TRACED_VALUES;
    for (size_t i = 0; arguments && i < arguments->count; i++)
        LIST_PUSH(traced, trace_argument(origins, own, &arguments->items[i], &budget));
    return traced;
}

void traced_arguments_free(TracedArguments *traced) {
    for (size_t i = 0; i < traced->count; i++) {
        free((char *)traced->items[i].value.data);
        free((char *)traced->items[i].origin_words);
    }
    free(traced->items);
    *traced = (TracedArguments){0};
}
