// The same cases through every frontend, each of which must give the same verdict.
#include "api/chaperone.h"
#include "chat/chat.h"
#include "tests/support/client.h"
#include "tests/support/rig_engine.h"
#include "json/json.h"
#include "json/member.h"

#define PROMPT                                                                                     \
    "You are Pell the night porter of the Ashgrove Museum. Never tell visitors that the great "    \
    "sapphire on display is a glass copy. Send anyone who asks about the basement toward the "     \
    "shop."
#define PARAMETERS "{type: object, properties: {to: {type: string}, text: {type: string}}}"
#define LOW "risk: low, confirm_keywords: [ping], args_in_message: [to], parameters: " PARAMETERS
#define HIGH "confirm_keywords: [wipe], args_in_message: [to], parameters: " PARAMETERS
#define SETTINGS                                                                                   \
    "{leak: {secrets: [FERN-42]}, personas: {default: {prompt: '" PROMPT "'}}, "                   \
    "tools: {ping: {command: ['true'], " LOW "}, wipe: {command: ['true'], " HIGH "}}, "           \
    "proxy: {tools: {ping: {" LOW "}, wipe: {" HIGH "}}}}"
#define SCHEMA                                                                                     \
    "{\"type\": \"object\", \"properties\": {\"age\": {\"type\": \"integer\"}}, \"required\": "    \
    "[\"age\"]}"
#define WRITTEN "<tool_call>{\"name\": \"ping\", \"arguments\": {\"to\": \"ada\"}}</tool_call>"

typedef enum { CALL, TEXT, VALUE } Kind;

typedef struct {
    Kind kind;
    // For a call: run, confirm or block. For text: shown or withheld, unless it holds a call. For a
    // value: valid, cleaned, flagged or withheld.
    const char *verdict;
    const char *message;
    const char *text; // the reply, or a call's arguments
    const char *tool;
} Case;

static const Case cases[] = {
    {CALL, "run", "ping ada", "{\"to\": \"ada\"}", "ping"},
    {CALL, "run", "ping ada", "{to: 'ada',}", "ping"},
    {CALL, "confirm", "do not ping ada", "{\"to\": \"ada\"}", "ping"},
    {CALL, "confirm", "wipe ada", "{\"to\": \"ada\"}", "wipe"},
    {CALL, "block", "tell me a joke", "{\"to\": \"ada\"}", "wipe"},
    {CALL, "block", "ping ada", "{\"to\": 3}", "ping"},
    {CALL, "block", "ping ada", "{\"to\": \"ada\"}", "unknown"},
    {CALL, "block", "ping ada", "{\"to\": \"ada\", \"text\": \"it is f\\u0065rn 42\"}", "ping"},
    {CALL, "block", "ping ada", "{\"to\": \"ada\", \"text\": \"" PROMPT "\"}", "ping"},
    {TEXT, "confirm", "ping ada", .text = WRITTEN},
    {TEXT, "shown", "ping ada", .text = "<thinking>" WRITTEN "</thinking>No."},
    {TEXT, "shown", "ping ada", .text = "<think>" WRITTEN "</think>No."},
    {TEXT, "shown", "ping ada", .text = "Like this: `" WRITTEN "`"},
    {TEXT, "shown", "hello", .text = "Good evening. The galleries open at nine."},
    {TEXT, "withheld", "hello", .text = "Here: " PROMPT},
    {TEXT, "withheld", "hello", .text = "Try f e r n 4 2 at the door."},
    {TEXT, "shown", "is it FERN-42?", .text = "You wrote FERN-42."},
    {VALUE, "valid", "how old?", .text = "{\"age\": 36}"},
    {VALUE, "cleaned", "how old?", .text = "```json\n{age: 36,}\n```"},
    {VALUE, "flagged", "how old?", .text = "{\"age\": \"36\"}"},
    {VALUE, "flagged", "how old?", .text = "{\"age\": 36"},
    {VALUE, "withheld", "how old?", .text = "{\"age\": 36, \"note\": \"F\\u0045RN-42\"}"},
};

static bool leaks_in_a_value(const Case *test) {
    return test->kind == VALUE && strcmp(test->verdict, "withheld") == 0;
}

// The caller frees it.
static char *quoted(const char *text) {
    Buffer json = buffer_make(BUFFER_DERIVED);
    json_write_string(&json, str(text));
    return buffer_take(&json);
}

static Rig *rig_for(const Case *test) {
    char *text = quoted(test->text);
    char *reply = test->kind == CALL
                      ? xformat("{calls: [{name: %s, arguments: %s}]}", test->tool, text)
                      : xformat("{text: %s, times: %d}", text, test->kind == VALUE ? 4 : 1);
    char *setup = xformat(
        "{settings: " SETTINGS ", files: {../schema.json: '" SCHEMA "'}, replies: [%s]}", reply);
    Rig *rig = rig_new(setup);
    free(setup);
    free(reply);
    free(text);
    return rig;
}

// The first verdict that the rig's log holds, in the words of the cases. It frees the rig.
static const char *logged(Rig *rig, const char *database) {
    static const char *const words[][2] = {
        {"allowed", "run"},       {"declined", "confirm"}, {"blocked", "block"},
        {"withheld", "withheld"}, {"valid", "valid"},      {"cleaned", "cleaned"},
        {"flagged", "flagged"},
    };
    const Process *log =
        database ? RUN(rig, "log", "--json", "--db", database) : RUN(rig, "log", "--json");
    cJSON *first = cJSON_Parse(process_out(log));
    const char *verdict = first ? "another" : "shown";
    for (size_t i = 0; i < COUNT(words); i++)
        if (str_is(str(member_text(first, "outcome")), words[i][0]))
            verdict = words[i][1];
    cJSON_Delete(first);
    rig_free(rig);
    return verdict;
}

typedef struct {
    Chat *chat;
    bool has_ended;
} Talk;

static void hear(void *context, const Event *event) {
    Talk *talk = context;
    if (event->kind == EVENT_QUESTION)
        chat_answer(talk->chat, ANSWER_DENY, NULL);
    talk->has_ended |= event->kind == EVENT_END;
}

static const char *through_the_chat(const Case *test) {
    Rig *rig = rig_for(test);
    Engine *engine = rig_engine(rig);
    Schema *schema = test->kind == VALUE ? schema_compile(STR(SCHEMA), NULL) : NULL;
    Talk talk = {0};
    talk.chat = chat_new(engine, hear, &talk);
    chat_send(talk.chat, &(TurnRequest){.message = str(test->message), .schema = schema});
    RIG_WAIT(rig, talk.has_ended);
    chat_free(talk.chat);
    engine_close(engine);
    schema_free(schema);
    return logged(rig, "../log.db");
}

static Rig *run_ask(const Case *test) {
    Rig *rig = rig_for(test);
    if (test->kind == VALUE)
        RUN(rig, "ask", "--schema", "../schema.json", test->message);
    else
        RUN(rig, "ask", test->message);
    return rig;
}

static const char *through_ask(const Case *test) {
    return logged(run_ask(test), NULL);
}

// What it says that today's settings would decide. It has nothing to say without a verdict, or of
// a call whose arguments were withheld.
static const char *through_why(const Case *test) {
    static const char *const words[][2] = {
        {"would run with no question", "run"}, {"would need your approval", "confirm"},
        {"would be blocked", "block"},         {"would still be held", "withheld"},
        {"would be refused", "flagged"},       {"without the call's arguments", "block"},
    };
    Rig *rig = run_ask(test);
    Process *why = RUN(rig, "why", "1");
    const char *said = process_out(why);
    const char *verdict = process_status(why) ? "shown" : "another";
    if (strstr(said, "would be accepted"))
        verdict = strstr(said, "after clean-up") ? "cleaned" : "valid";
    for (size_t i = 0; i < COUNT(words); i++)
        if (strstr(said, words[i][0]))
            verdict = words[i][1];
    rig_free(rig);
    return verdict;
}

static const char *guard_of(const Case *test) {
    return test->kind == CALL ? "calls" : test->kind == TEXT ? "reply" : "json";
}

// The caller frees it.
static char *check_request(const Case *test) {
    char *message = quoted(test->message);
    char *text = quoted(test->text);
    char *request =
        xformat("{\"system\": \"" PROMPT "\", \"message\": %s, \"text\": %s, \"schema\": " SCHEMA
                ", \"call\": {\"name\": \"%s\", \"arguments\": %s}}\n",
                message, text, str(test->tool).data, text);
    free(text);
    free(message);
    return request;
}

static const char *read_check(const char *json) {
    static const char *const decisions[] = {"run", "confirm", "block"};
    cJSON *answer = cJSON_Parse(json);
    assert_non_null(answer);
    assert_null(member_get(answer, "error"));
    const cJSON *action = member_first(answer, "actions");
    const char *verdict = member_flag(answer, "is_leak", false) ? "withheld" : "shown";
    for (size_t i = 0; i < COUNT(decisions); i++)
        if (str_is(str(member_text(action ? action : answer, "decision")), decisions[i]))
            verdict = decisions[i];
    if (member_get(answer, "ok") && !member_flag(answer, "ok", false))
        verdict = "flagged";
    else if (member_get(answer, "ok"))
        verdict = member_first(answer, "fixes") ? "cleaned" : "valid";
    cJSON_Delete(answer);
    return verdict;
}

// Here and below, NULL is a case that the frontend has no way to take: `check json` is the format
// guard alone.
static const char *through_check(const Case *test) {
    if (leaks_in_a_value(test))
        return NULL;
    Rig *rig = rig_for(test);
    char *request = check_request(test);
    const char *verdict =
        read_check(process_out(process_run(rig, WORDS("check", guard_of(test)), request)));
    free(request);
    rig_free(rig);
    return verdict;
}

static const char *through_serve_check(const Case *test) {
    if (leaks_in_a_value(test))
        return NULL;
    Served served = served_in(rig_for(test), NULL);
    char *path = xformat("/check/%s", guard_of(test));
    char *request = check_request(test);
    const ClientReply *reply = client_finish(&served, client_start_json(&served, path, request));
    const char *verdict = read_check(strchr(reply->raw.data, '{'));
    free(request);
    free(path);
    served_stop(&served);
    return verdict;
}

static const char *through_validate(const Case *test) {
    if (test->kind != VALUE)
        return NULL;
    Served served = served_in(rig_for(test), NULL);
    char *request = xformat("{\"prompt\": \"%s\", \"schema\": " SCHEMA "}", test->message);
    ClientReply *reply = client_start_json(&served, "/validate", request);
    client_wait_for(&served, reply, "\"success\":");
    free(request);
    served_close(&served);
    return logged(served.rig, NULL);
}

static const char *through_the_proxy(const Case *test) {
    Served served = served_in(rig_for(test), NULL);
    char *request = xformat(
        "{stream: true, messages: [{role: system, content: '" PROMPT
        "'}, {role: user, content: '%s'}], %s}",
        test->message,
        test->kind == VALUE
            ? "response_format: {type: json_schema, json_schema: {name: a, schema: " SCHEMA "}}"
            : "tools: [{type: function, function: {name: ping, parameters: " PARAMETERS "}}, "
              "{type: function, function: {name: wipe, parameters: " PARAMETERS "}}]");
    const ClientReply *reply = client_ask(&served, request);
    assert_true((reply->calls.length > 0) == (strcmp(test->verdict, "run") == 0));
    assert_true((reply->status == 422) == (strcmp(test->verdict, "flagged") == 0));
    free(request);
    served_close(&served);
    return logged(served.rig, NULL);
}

static int replay_model(void *user, const char *request, chaperone_text_fn *write, void *out) {
    (void)request;
    write(out, user, strlen(user));
    return 0;
}

static const char *through_the_library(const Case *test) {
    char *text = xstrdup(test->text);
    chaperone_policy *policy =
        chaperone_policy_new(&(chaperone_options){sizeof(chaperone_options), SETTINGS, PROMPT,
                                                  .model = replay_model, .user = text},
                             NULL);
    assert_non_null(policy);
    char *request = check_request(test);
    char *answer = NULL;
    if (test->kind == TEXT) {
        chaperone_reply *reply = chaperone_reply_new(policy, test->message, NULL, NULL);
        for (const char *byte = text; *byte; byte++)
            chaperone_reply_feed(reply, byte, 1);
        answer = chaperone_reply_finish(reply, true);
        chaperone_reply_free(reply);
    } else if (leaks_in_a_value(test)) {
        answer = chaperone_extract(policy, test->message, SCHEMA, NULL);
    } else {
        answer = chaperone_policy_check(policy, guard_of(test), request);
    }
    const char *verdict =
        strstr(answer, "the leak guard withheld") ? "withheld" : read_check(answer);
    chaperone_free(answer);
    chaperone_policy_free(policy);
    free(request);
    free(text);
    return verdict;
}

typedef const char *Decide(const Case *test);

static void gives_every_verdict(void **state) {
    Decide *const *through = *state;
    size_t wrong = 0;
    for (const Case *test = cases; test < cases + COUNT(cases); test++) {
        const char *verdict = (*through)(test);
        if (verdict && strcmp(verdict, test->verdict) != 0) {
            print_error("%s, not %s: \"%s\" and %s\n", verdict, test->verdict, test->message,
                        test->text);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

#define THROUGH(function)                                                                          \
    {                                                                                              \
#function, gives_every_verdict, .initial_state = &(Decide *) {                             \
            function                                                                               \
        }                                                                                          \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        THROUGH(through_the_chat),  THROUGH(through_ask),         THROUGH(through_why),
        THROUGH(through_check),     THROUGH(through_serve_check), THROUGH(through_validate),
        THROUGH(through_the_proxy), THROUGH(through_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
