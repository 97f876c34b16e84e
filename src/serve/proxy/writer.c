#include "serve/proxy/writer.h"

#include <inttypes.h>

#include "base/clock.h"
#include "net/libmicrohttpd.h"

enum {
    CHUNK_INTERVAL_MS = 10, // text that comes faster than this shares a chunk
    KEEP_ALIVE_MS = 1000,
    LATEST_STATUS_MS = 15000,
    MAX_BACKLOG_BYTES = 16384, // past it, text waits here, where it takes less room than in chunks
};

struct Writer {
    WriterSetup setup;
    Buffer head;                          // what every chunk starts with
    Buffer unsent[CHANNEL_REASONING + 1]; // by channel
    Strings calls;                        // as JSON
    Buffer out;
    bool is_open, has_role, has_sent_answer;
    int64_t text_sent_at;
    Timer flush, keep_alive;
};

static void start_chunk(Writer *writer) {
    buffer_add(&writer->out, STR("data: "));
    buffer_add(&writer->out, buffer_str(&writer->head));
    buffer_add(&writer->out, STR(",\"choices\":[{\"index\":0,\"delta\":{"));
    buffer_add(&writer->out, writer->has_role ? STR("") : STR("\"role\":\"assistant\","));
    writer->has_role = true;
}

static void end_chunk(Writer *writer) {
    buffer_add(&writer->out, STR("},\"finish_reason\":null}]}\n\n"));
}

static void write_text(Writer *writer, Channel channel) {
    const Str reasoning = writer->setup.extras->says_reasoning ? STR("\"reasoning\":")
                                                               : STR("\"reasoning_content\":");
    buffer_add(&writer->out, channel == CHANNEL_ANSWER ? STR("\"content\":") : reasoning);
    json_write_string(&writer->out, buffer_str(&writer->unsent[channel]));
    buffer_truncate(&writer->unsent[channel], 0);
}

static void write_text_chunks(Writer *writer) {
    static const Channel order[] = {CHANNEL_REASONING, CHANNEL_ANSWER};
    writer->has_sent_answer |= writer->unsent[CHANNEL_ANSWER].length > 0;
    for (size_t i = 0; i < COUNT(order); i++) {
        if (writer->unsent[order[i]].length) {
            start_chunk(writer);
            write_text(writer, order[i]);
            end_chunk(writer);
        }
    }
}

static void on_silence(void *context);

static void send_out(Writer *writer) {
    writer->is_open = true;
    exchange_write(writer->setup.exchange, buffer_str(&writer->out));
    buffer_truncate(&writer->out, 0);
    loop_start_timer(writer->setup.loop, &writer->keep_alive, KEEP_ALIVE_MS, on_silence, writer);
}

static void on_silence(void *context) {
    Writer *writer = context;
    if (!exchange_backlog(writer->setup.exchange))
        buffer_add(&writer->out, STR(": keep-alive\n\n"));
    send_out(writer);
}

static void flush(void *context) {
    Writer *writer = context;
    if (exchange_backlog(writer->setup.exchange) > MAX_BACKLOG_BYTES) {
        loop_start_timer(writer->setup.loop, &writer->flush, CHUNK_INTERVAL_MS, flush, writer);
        return;
    }
    writer->text_sent_at = clock_steady_ms();
    write_text_chunks(writer);
    send_out(writer);
}

Writer *writer_new(const WriterSetup *setup) {
    const Buffer empty = buffer_make(BUFFER_DERIVED);
    Writer *writer = xcalloc(1, sizeof *writer);
    *writer = (Writer){*setup, empty, {empty, empty}, .out = empty};
    buffer_addf(&writer->head,
                "{\"id\":\"chatcmpl-%" PRIx64 "\",\"object\":\"chat.completion%s\","
                "\"created\":%" PRId64 ",\"model\":",
                setup->serial, setup->streams ? ".chunk" : "", clock_wall_ms() / 1000);
    json_write_string(&writer->head, str(setup->model));
    if (setup->streams)
        loop_start_timer(setup->loop, &writer->keep_alive, LATEST_STATUS_MS, on_silence, writer);
    return writer;
}

void writer_free(Writer *writer) {
    if (!writer)
        return;
    loop_stop_timer(writer->setup.loop, &writer->flush);
    loop_stop_timer(writer->setup.loop, &writer->keep_alive);
    buffer_free(&writer->head);
    buffer_free(&writer->unsent[CHANNEL_ANSWER]);
    buffer_free(&writer->unsent[CHANNEL_REASONING]);
    buffer_free(&writer->out);
    strings_free(&writer->calls);
    free(writer);
}

void writer_open(Writer *writer) {
    if (writer->setup.streams && !writer->is_open)
        send_out(writer);
}

void writer_add_text(Writer *writer, Channel channel, Str text) {
    buffer_add(&writer->unsent[channel], text);
    if (!writer->setup.streams || writer->flush.callback || !text.length)
        return;
    const int64_t wait = writer->text_sent_at + CHUNK_INTERVAL_MS - clock_steady_ms();
    if (wait > 0)
        loop_start_timer(writer->setup.loop, &writer->flush, wait, flush, writer);
    else
        flush(writer);
}

void writer_add_note(Writer *writer, Str note) {
    Buffer *answer = &writer->unsent[CHANNEL_ANSWER];
    if (writer->has_sent_answer || answer->length)
        buffer_add(answer, STR("\n\n"));
    buffer_add(answer, note);
}

void writer_drop_answer(Writer *writer) {
    buffer_truncate(&writer->unsent[CHANNEL_ANSWER], 0);
}

void writer_move_answer_to_reasoning(Writer *writer) {
    buffer_add(&writer->unsent[CHANNEL_REASONING], buffer_str(&writer->unsent[CHANNEL_ANSWER]));
    writer_drop_answer(writer);
}

// A server's own ids are unchecked text, and can be empty or repeated. Mistral's template wants
// nine characters, and aichat ids of one length.
void writer_add_call(Writer *writer, const char *name, const Json *arguments, size_t index) {
    Buffer call = buffer_make(BUFFER_DERIVED);
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write(&text, arguments);
    buffer_addf(&call, "{\"id\":\"c%06" PRIx64 "%02zx\",", writer->setup.serial & 0xFFFFFF,
                writer->calls.count & 0xFF);
    if (writer->setup.streams)
        buffer_addf(&call, "\"index\":%zu,", writer->calls.count);
    buffer_add(&call, STR("\"type\":\"function\",\"function\":{\"name\":"));
    json_write_string(&call, str(name));
    buffer_add(&call, STR(",\"arguments\":"));
    json_write_string(&call, buffer_str(&text));
    buffer_add_char(&call, '}');
    extras_write(writer->setup.extras, IN_CALL, index, &call);
    buffer_add_char(&call, '}');
    LIST_PUSH(writer->calls, buffer_take(&call));
    buffer_free(&text);
}

// Closes a message or a delta that has a member, and the choices.
static void write_ending(Writer *writer, const char *finish_reason) {
    const Extras *extras = writer->setup.extras;
    extras_write(extras, IN_MESSAGE, 0, &writer->out);
    buffer_addf(&writer->out, "},\"finish_reason\":\"%s\"", finish_reason);
    extras_write(extras, IN_CHOICE, 0, &writer->out);
    buffer_add(&writer->out, STR("}]"));
    extras_write(extras, IN_REPLY, 0, &writer->out);
}

static void write_usage(Writer *writer, Str usage) {
    if (usage.length)
        buffer_addf(&writer->out, ",\"usage\":{%.*s}", STR_ARGS(str_from(usage, 1)));
}

static void finish_stream(Writer *writer, const char *finish_reason, Str usage) {
    write_text_chunks(writer);
    for (size_t i = 0; i < writer->calls.count; i++) {
        start_chunk(writer);
        buffer_addf(&writer->out, "\"tool_calls\":[%s]", writer->calls.items[i]);
        end_chunk(writer);
    }
    start_chunk(writer);
    buffer_add(&writer->out, STR("\"content\":\"\""));
    write_ending(writer, finish_reason);
    buffer_add(&writer->out, STR("}\n\n"));
    if (writer->setup.wants_usage && usage.length) {
        buffer_addf(&writer->out, "data: %s,\"choices\":[]", writer->head.data);
        write_usage(writer, usage);
        buffer_add(&writer->out, STR("}\n\n"));
    }
    exchange_write(writer->setup.exchange, buffer_str(&writer->out));
    exchange_end_stream(writer->setup.exchange);
}

static void finish_whole(Writer *writer, const char *finish_reason, Str usage) {
    Buffer *out = &writer->out;
    buffer_addf(out, "%s,\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",",
                writer->head.data);
    if (writer->calls.count && !writer->unsent[CHANNEL_ANSWER].length)
        buffer_add(out, STR("\"content\":null"));
    else
        write_text(writer, CHANNEL_ANSWER);
    if (writer->unsent[CHANNEL_REASONING].length) {
        buffer_add_char(out, ',');
        write_text(writer, CHANNEL_REASONING);
    }
    if (writer->calls.count) {
        char *calls = strings_join(&writer->calls, ",");
        buffer_addf(out, ",\"tool_calls\":[%s]", calls);
        free(calls);
    }
    write_ending(writer, finish_reason);
    write_usage(writer, usage);
    buffer_add_char(out, '}');
    exchange_answer(writer->setup.exchange, (ServeAnswer){MHD_HTTP_OK, cJSON_CreateRaw(out->data)});
}

void writer_finish(Writer *writer, const char *finish_reason, Str usage) {
    (writer->setup.streams ? finish_stream : finish_whole)(writer, finish_reason, usage);
}

void writer_fail(Writer *writer, ServeAnswer error) {
    if (writer->is_open) {
        write_text_chunks(writer);
        send_out(writer);
    }
    exchange_answer(writer->setup.exchange, error);
}
