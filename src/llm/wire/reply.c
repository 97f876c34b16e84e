#include "llm/wire/reply.h"

enum { NAME_LIMIT = 512 };

// The parts of one event, as they were written. Its text counts only if all of it can be read.
typedef struct {
    Str model, finish_reason, usage;
    Str content, refusal, tool_calls;
    Str thoughts[THOUGHT_FIELDS];
    bool is_error, has_choices, is_message;
} Chunk;

Reply reply_make(ReplyText *emit, void *context) {
    const Buffer empty = buffer_make(BUFFER_DERIVED);
    return (Reply){.model = empty,
                   .finish_reason = empty,
                   .error = empty,
                   .thought = thought_make(),
                   .emit = emit,
                   .context = context,
                   .sse = sse_make(),
                   .whole = buffer_make(SSE_EVENT_LIMIT),
                   .text = empty,
                   .unfinished = {empty, empty}};
}

void reply_free(Reply *reply) {
    Buffer *const buffers[] = {&reply->model,        &reply->finish_reason, &reply->error,
                               &reply->whole,        &reply->text,          &reply->unfinished[0],
                               &reply->unfinished[1]};
    for (size_t i = 0; i < COUNT(buffers); i++)
        buffer_free(buffers[i]);
    thought_free(&reply->thought);
    call_deltas_free(&reply->calls);
    sse_free(&reply->sse);
}

static void read_delta(JsonScan *scanner, Chunk *chunk) {
    if (!scan_enter(scanner, '{'))
        return;
    for (Str key; scan_key(scanner, &key);) {
        const Str value = scan_value(scanner);
        if (str_equal(key, STR("content")))
            chunk->content = value;
        else if (str_equal(key, STR("tool_calls")))
            chunk->tool_calls = value;
        else if (str_equal(key, STR("refusal")))
            chunk->refusal = value;
        else if (thought_field(key) != THOUGHT_FIELDS)
            chunk->thoughts[thought_field(key)] = value;
    }
}

static void read_choice(JsonScan *scanner, Chunk *chunk, BodyForm form) {
    if (!scan_enter(scanner, '{'))
        return;
    bool has_delta = false;
    for (Str key; scan_key(scanner, &key);) {
        const bool is_delta = str_equal(key, STR("delta"));
        if (is_delta || (str_equal(key, STR("message")) && form == BODY_WHOLE && !has_delta)) {
            has_delta = is_delta;
            chunk->is_message = !is_delta;
            read_delta(scanner, chunk);
        } else if (str_equal(key, STR("finish_reason"))) {
            chunk->finish_reason = scan_string(scanner);
        } else {
            const bool has_value = scan_value(scanner).length > 0;
            chunk->is_error |= has_value && str_equal(key, STR("error"));
        }
    }
}

static void read_choices(JsonScan *scanner, Chunk *chunk, BodyForm form) {
    chunk->has_choices = scan_enter(scanner, '[');
    for (bool is_first = true; chunk->has_choices && scan_item(scanner); is_first = false) {
        if (is_first)
            read_choice(scanner, chunk, form);
        else
            scan_value(scanner);
    }
}

static bool read_chunk(Str json, Chunk *chunk, BodyForm form) {
    JsonScan scanner = scan_start(json);
    if (!scan_enter(&scanner, '{'))
        return false;
    for (Str key; scan_key(&scanner, &key);) {
        if (str_equal(key, STR("choices")))
            read_choices(&scanner, chunk, form);
        else if (str_equal(key, STR("model")))
            chunk->model = scan_string(&scanner);
        else if (str_equal(key, STR("usage")))
            chunk->usage = scan_value(&scanner);
        else if (scan_value(&scanner).length && str_equal(key, STR("error")))
            chunk->is_error = true;
    }
    return !scanner.failed && scan_peek(&scanner) == '\0';
}

static void flush(Reply *reply) {
    if (reply->text.length)
        reply->emit(reply->context, reply->channel, buffer_str(&reply->text));
    buffer_truncate(&reply->text, 0);
}

static void add_text(Reply *reply, Channel channel, Str escaped, bool is_last) {
    Buffer *unfinished = &reply->unfinished[channel];
    if (escaped.length == 0 && !(is_last && unfinished->length))
        return;
    if (channel != reply->channel)
        flush(reply);
    reply->channel = channel;
    const size_t before = reply->text.length;
    buffer_add(unfinished, escaped);
    buffer_drop_front(unfinished, scan_decode(buffer_str(unfinished), is_last, &reply->text));
    reply->size += reply->text.length - before;
}

// A string, or a list of parts such as {"text": "..."} and {"thinking": [more parts]}.
static void add_content(Reply *reply, Channel channel, Str value, bool is_nested) {
    if (value.length == 0)
        return;
    JsonScan scanner = scan_start(value);
    if (value.data[0] != '[') {
        add_text(reply, channel, scan_string(&scanner), false);
        return;
    }
    for (scan_enter(&scanner, '['); scan_item(&scanner);) {
        const bool is_part = scan_enter(&scanner, '{');
        for (Str key; is_part && scan_key(&scanner, &key);) {
            if (str_equal(key, STR("text")))
                add_text(reply, channel, scan_string(&scanner), false);
            else if (str_equal(key, STR("thinking")) && !is_nested)
                add_content(reply, CHANNEL_REASONING, scan_value(&scanner), true);
            else
                scan_value(&scanner);
        }
    }
}

static void add_reasoning(Reply *reply, const Str values[THOUGHT_FIELDS]) {
    // Some servers send both, with the same text or with one of them empty.
    const Str one = values[THOUGHT_CONTENT];
    const Str other = values[THOUGHT_REASONING];
    add_content(reply, CHANNEL_REASONING, one.length > other.length ? one : other, false);
    for (ThoughtField field = 0; field < THOUGHT_FIELDS; field++)
        if (values[field].length)
            thought_add(&reply->thought, field, values[field]);
}

static void read_usage(Reply *reply, Str usage) {
    JsonScan scanner = scan_start(usage);
    const bool is_object = scan_enter(&scanner, '{');
    for (Str key; is_object && scan_key(&scanner, &key);) {
        if (str_is(key, "prompt_tokens"))
            reply->prompt_tokens = scan_count(&scanner, 0);
        else if (str_is(key, "completion_tokens"))
            reply->completion_tokens = scan_count(&scanner, 0);
        else
            scan_value(&scanner);
    }
}

static void keep_first(Buffer *kept, Str escaped) {
    if (kept->length == 0 && escaped.length)
        scan_decode(str_slice(escaped, 0, NAME_LIMIT), true, kept);
}

static void apply(Reply *reply, const Chunk *chunk) {
    keep_first(&reply->model, chunk->model);
    keep_first(&reply->finish_reason, chunk->finish_reason);
    add_reasoning(reply, chunk->thoughts);
    add_content(reply, CHANNEL_ANSWER, chunk->content, false);
    add_content(reply, CHANNEL_ANSWER, chunk->refusal, false);
    if (chunk->tool_calls.length) {
        JsonScan scanner = scan_start(chunk->tool_calls);
        call_deltas_read(&reply->calls, &scanner, chunk->is_message);
    }
    if (chunk->usage.length)
        read_usage(reply, chunk->usage);
    if (reply->calls.too_many || reply->size + reply->calls.size > REPLY_SIZE_LIMIT)
        reply->state = REPLY_TOO_LARGE;
}

static void read_event(Reply *reply, SseEvent event) {
    Chunk chunk = {0};
    const bool is_readable = read_chunk(event.data, &chunk, reply->form);
    if (event.is_error || chunk.is_error || (reply->form == BODY_WHOLE && !chunk.has_choices)) {
        reply->state = REPLY_ERROR;
        buffer_add(&reply->error, event.data);
    } else if (is_readable) {
        apply(reply, &chunk);
        if (reply->on_event)
            reply->on_event(reply->context, event.data);
    } else {
        reply->state = str_equal(event.data, STR("[DONE]")) ? REPLY_CLOSED : REPLY_GARBLED;
    }
}

// Servers mislabel their bodies, so the first character tells the form.
static void find_form(Reply *reply, Str *bytes) {
    JsonScan scanner = scan_start(*bytes);
    const char first = scan_peek(&scanner);
    *bytes = (Str){scanner.at, (size_t)(scanner.end - scanner.at)};
    if (first)
        reply->form = strchr("{[<", first) ? BODY_WHOLE : BODY_STREAM;
}

void reply_feed(Reply *reply, Str bytes) {
    if (reply->form == BODY_UNKNOWN)
        find_form(reply, &bytes);
    if (reply->form == BODY_WHOLE) {
        buffer_add(&reply->whole, bytes);
    } else {
        for (SseEvent event; reply->state == REPLY_OPEN && sse_next(&reply->sse, &bytes, &event);)
            read_event(reply, event);
    }
    if (reply->whole.overflowed || sse_overflowed(&reply->sse))
        reply->state = REPLY_TOO_LARGE;
    flush(reply);
}

size_t reply_progress(const Reply *reply) {
    return reply->size + reply->calls.size + reply->finish_reason.length + reply->whole.length;
}

void reply_close(Reply *reply) {
    SseEvent event = {buffer_str(&reply->whole), false};
    if (reply->state == REPLY_OPEN && (reply->form == BODY_WHOLE || sse_last(&reply->sse, &event)))
        read_event(reply, event);
    if (reply->state == REPLY_OPEN)
        reply->state = REPLY_CLOSED;
    add_text(reply, CHANNEL_REASONING, STR(""), true);
    add_text(reply, CHANNEL_ANSWER, STR(""), true);
    flush(reply);
}
