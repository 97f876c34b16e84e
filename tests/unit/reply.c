#include "llm/wire/reply.h"
#include "tests/support/test.h"

#define DELTA(fields) "data: {\"choices\":[{\"delta\":{" fields "}}]}\n\n"
#define TEXT(text) DELTA("\"content\":\"" text "\"")
#define CALL(index, id, name, arguments)                                                           \
    DELTA("\"tool_calls\":[{\"index\":" #index ",\"id\":\"" id "\",\"function\":{\"name\":\"" name \
          "\",\"arguments\":\"" arguments "\"}}]")
#define STOP "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"stop\"}]}"

static void collect(void *context, Channel channel, Str text) {
    Buffer *out = (Buffer *)context + channel;
    for (size_t i = 0; i < text.length; i++)
        buffer_add(out, text.data[i] ? str_slice(text, i, i + 1) : STR("<NUL>"));
}

// "answer|reasoning|calls|finish reason|state". The caller frees it.
static char *read_body(Str body, size_t step) {
    static const char *const states[] = {"open", "closed", "error", "garbled", "too large"};
    Buffer texts[] = {buffer_make(BUFFER_DERIVED), buffer_make(BUFFER_DERIVED)};
    Reply reply = reply_make(collect, texts);
    for (; body.length; body = str_from(body, step))
        reply_feed(&reply, str_slice(body, 0, step));
    reply_close(&reply);
    Calls calls = {0};
    call_deltas_finish(&reply.calls, &calls);
    buffer_addf(&texts[0], "|%s|", buffer_text(&texts[1]));
    for (size_t i = 0; i < calls.count; i++)
        buffer_addf(&texts[0], "%s(%s)", calls.items[i].name, calls.items[i].arguments);
    buffer_addf(&texts[0], "|%s|%s", buffer_text(&reply.finish_reason), states[reply.state]);
    calls_free(&calls);
    reply_free(&reply);
    buffer_free(&texts[1]);
    return buffer_take(&texts[0]);
}

typedef struct {
    const char *body, *wanted;
} Case;

static void check_at_every_split(const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t step = 1; step <= strlen(cases[i].body); step++) {
            char *found = read_body(str(cases[i].body), step);
            assert_string_equal(found, cases[i].wanted);
            free(found);
        }
    }
}

TEST(events_in_every_framing) {
    static const Case cases[] = {
        {TEXT("a") TEXT("b") STOP "\n\ndata: [DONE]\n\n", "ab|||stop|closed"},
        {":\n\n: ping\n\ndata:\n\nid: 1\nretry: 5\n" TEXT("a") STOP, "a|||stop|closed"},
        {"data:{\"choices\":[{\"delta\":{\"content\":\"a\"}}]}\r\n\r\n" STOP "\r\n",
         "a|||stop|closed"},
        {"\xEF\xBB\xBF" TEXT("a"), "a||||closed"},
        {"data: {\"choices\":\ndata: [{\"delta\":{\"content\":\"a\"}}]}\n\n", "a||||closed"},
        {TEXT("a") "data: [DONE]\n\n" TEXT("late") STOP, "a||||closed"},
        {"data: { \"error\" : null , \"choices\" : [ { \"finish_reason\" : \"\" } ] }\n\n" STOP,
         "|||stop|closed"},
        {TEXT("a") "data: {\"choices\":[{\"delta\":{\"content\":\"b", "a||||garbled"},
        {TEXT("a") "data: nonsense\n\n" STOP, "a||||garbled"},
    };
    check_at_every_split(cases, COUNT(cases));
}

TEST(text_in_every_form) {
    static const Case cases[] = {
        {DELTA("\"role\":\"assistant\",\"content\":null") TEXT("a"), "a||||closed"},
        {TEXT("\\u003c\\\"\\\\\\n\\/\\u00e9"), "<\"\\\n/é||||closed"},
        {TEXT("a\\u0000b"), "a<NUL>b||||closed"},
        {TEXT("\\ud83d") TEXT("") TEXT("\\ude00"), "😀||||closed"},
        {TEXT("\xF0\x9F") TEXT("\x98") TEXT("\x80!"), "😀!||||closed"},
        {TEXT("\\ud83d") TEXT("x\\ude00\xFF") TEXT("\xC3"), "�x���||||closed"},
        {DELTA("\"reasoning_content\":\"r\"") DELTA("\"reasoning\":\"s\",\"content\":\"\"")
             TEXT("a"),
         "a|rs|||closed"},
        {DELTA("\"reasoning_content\":\"r\",\"reasoning\":\"r\""), "|r|||closed"},
        {DELTA(
             "\"content\":[{\"thinking\":[{\"text\":\"r\"}]},{\"type\":\"text\",\"text\":\"a\"}]"),
         "a|r|||closed"},
        {DELTA("\"refusal\":\"No.\",\"extra\":{\"content\":\"]}\"}"), "No.||||closed"},
        {"\n{\"choices\":[{\"message\":{\"content\":\"a\",\"tool_calls\":[]},\"finish_reason\":"
         "\"stop\"}]}",
         "a|||stop|closed"},
    };
    check_at_every_split(cases, COUNT(cases));
}

TEST(calls_are_merged) {
    static const Case cases[] = {
        {CALL(0, "1", "f", "") CALL(0, "", "", "{\\\"a\\\"") CALL(0, "", "", ":1}"),
         "||f({\"a\":1})||closed"},
        {CALL(0, "1", "read_", "") CALL(0, "", "file", "{}"), "||read_file({})||closed"},
        {CALL(0, "1", "f", "{") CALL(0, "1", "f", "}"), "||f({})||closed"},
        {CALL(0, "1", "f", "{") CALL(1, "2", "g", "[") CALL(0, "", "", "}") CALL(1, "", "", "]"),
         "||f({})g([])||closed"},
        {CALL(0, "1", "f", "{}") CALL(0, "2", "f", "{}"), "||f({})f({})||closed"},
        {CALL(0, "", "f", "{}") CALL(0, "", "g", "{}"), "||f({})g({})||closed"},
        {CALL(0, "1", "f", "{") CALL(0, "2", "", "}"), "||f({})||closed"},
        {CALL(0, "1", "", "{}"), "||||closed"},
        {CALL(0, "1", "f", "{\\\"a"), "||f({\"a)||closed"},
        {CALL(0, "1", "f", "\\ud83d") CALL(0, "", "", "\\ude00\\u0000x"), "||f(😀\001x)||closed"},
        {DELTA("\"tool_calls\":[{\"function\":{\"name\":\"f\",\"arguments\":{\"a\":\"\\n\"}}}]"),
         "||f({\"a\":\"\\n\"})||closed"},
        {"{\"choices\":[{\"message\":{\"tool_calls\":[{\"function\":{\"name\":\"f\"}},{"
         "\"function\":{\"name\":\"g\"}}]}}]}",
         "||f()g()||closed"},
    };
    check_at_every_split(cases, COUNT(cases));
}

TEST(errors_come_before_choices) {
    static const Case cases[] = {
        {TEXT("a") "event: error\ndata: {\"message\":\"m\"}\n\n" STOP, "a||||error"},
        {TEXT("a") "error: {\"code\":500}\n\ndata: [DONE]\n\n", "a||||error"},
        {"data: {\"choices\":[{\"delta\":{\"content\":\"a\"}}],\"error\":\"m\"}\n\n", "||||error"},
        {STOP "\n\ndata: {\"error\":{\"message\":\"m\"}}", "|||stop|error"},
        {"{\"error\":\"m\"}", "||||error"},
        {"<html></html>", "||||error"},
    };
    check_at_every_split(cases, COUNT(cases));
}

static void assert_repeats_are(const char *piece, size_t repeats, const char *ending) {
    Buffer body = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < repeats; i++)
        buffer_add(&body, str(piece));
    char *found = read_body(buffer_str(&body), 64 * KIB);
    assert_true(str_ends(str(found), str(ending)));
    free(found);
    buffer_free(&body);
}

TEST(limits_hold) {
    assert_repeats_are(CALL(0, "", "f", "{}"), CALL_COUNT_LIMIT, "closed");
    assert_repeats_are(CALL(0, "", "f", "{}"), CALL_COUNT_LIMIT + 1, "too large");
    assert_repeats_are("data: no newline", SSE_EVENT_LIMIT / 16 + 1, "too large");
    assert_repeats_are("[[[[[[[[[[[[[[[[", SSE_EVENT_LIMIT / 16 + 1, "too large");
    assert_repeats_are("{\"choices\":[", 100000, "garbled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_in_every_framing),
        cmocka_unit_test(text_in_every_form),
        cmocka_unit_test(calls_are_merged),
        cmocka_unit_test(errors_come_before_choices),
        cmocka_unit_test(limits_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
