// The body of a completion: SSE, the chunk reader and errors. The first byte is the size of a read.
#include <assert.h>

#include "base/text.h"
#include "llm/failure.h"
#include "llm/wire/reply.h"
#include "json/json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void collect(void *context, Channel channel, Str text) {
    assert(text.length > 0 && text_is_valid(text));
    buffer_add((Buffer *)context + channel, text);
}

// Everything that the reader made of the body. The caller frees it.
static Buffer read_body(Str body, size_t step) {
    Buffer texts[] = {buffer_make(BUFFER_DERIVED), buffer_make(BUFFER_DERIVED)};
    Reply reply = reply_make(collect, texts);
    for (; body.length; body = str_from(body, step))
        reply_feed(&reply, str_slice(body, 0, step));
    reply_close(&reply);
    assert(reply.state != REPLY_OPEN);
    Buffer *all = &texts[CHANNEL_ANSWER];
    buffer_addf(all, "|%d|%s|%s|%zu|", reply.state, buffer_text(&reply.finish_reason),
                buffer_text(&reply.model), reply.prompt_tokens);
    buffer_add(all, buffer_str(&texts[CHANNEL_REASONING]));
    Calls calls = {0};
    call_deltas_finish(&reply.calls, &calls);
    assert(calls.count <= CALL_COUNT_LIMIT);
    for (size_t i = 0; i < calls.count; i++) {
        assert(*calls.items[i].name);
        buffer_addf(all, "|%s(%s)", calls.items[i].name, calls.items[i].arguments);
    }
    cJSON *thought = thought_finish(&reply.thought, &reply.calls);
    if (thought)
        json_write_cjson(all, thought);
    cJSON_Delete(thought);
    assert(text_is_valid(buffer_str(all)));
    calls_free(&calls);
    reply_free(&reply);
    buffer_free(&texts[CHANNEL_REASONING]);
    return *all;
}

static void read_as_error(Str body) {
    char token[] = "sk-1";
    char url[] = "http://127.0.0.1:1";
    const LlmClient client = {.token = token, .address = {.shown = url}};
    Failure failure = failure_of(&client, &(HttpResponse){.status = 400, .body = body});
    assert(failure.error && failure.ending != ENDING_COMPLETE);
    assert(text_is_valid(str(failure.message)) && !str_contains(str(failure.message), str(token)));
    failure_free(&failure);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    const Str body = {(const char *)data + 1, size - 1};
    Buffer whole = read_body(body, size);
    Buffer split = read_body(body, 1 + data[0] % 32U);
    assert(str_equal(buffer_str(&whole), buffer_str(&split)));
    buffer_free(&whole);
    buffer_free(&split);
    read_as_error(body);
    return 0;
}
