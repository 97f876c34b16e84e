// The server's prompt cache, on llama-server with the weights in $CHAPERONE_TEST_MODEL: the wait
// for the first token after a resume or an attachment, and the cache's share of a long chat's
// prompts.
#include <signal.h>
#include <stdio.h>

#include "chat/context.h"
#include "chat/conversation/state.h"
#include "tests/support/llama.h"
#include "tests/support/logbook.h"
#include "tests/support/pane.h"
#include "tests/support/rig_engine.h"

enum { PATIENCE_SECONDS = 900, TURNS = 50, DIARY_DAYS = 92, NOTE_DAYS = 3, REPLY_TOKENS = 48 };

#define QUESTION "Which day had the most rain?"

static Rig *open_rig(void) {
    if (!getenv("CHAPERONE_TEST_MODEL")) {
        puts("The prompt cache is not measured: CHAPERONE_TEST_MODEL is not set");
        skip();
    }
    Rig *rig = rig_new("env: {AICHAT_CONFIG_DIR: '{home}/aichat'}");
    rig->patience_seconds = PATIENCE_SECONDS;
    return rig;
}

// Each measurement has a new server, so that it starts with an empty cache. The caller frees the
// URL.
static Process *start_server(Rig *rig, const char *template, char **url) {
    Process *llama = process_start_other(
        rig,
        WORDS("llama-server", "--model", getenv("CHAPERONE_TEST_MODEL"), "--alias", "tiny",
              "--host", "127.0.0.1", "--port", "0", "--ctx-size", "4096", "--threads", "1",
              "--jinja", template ? "--chat-template-file" : NULL, template),
        NULL);
    *url = llama_await_url(llama);
    rig_set_variable(rig, "CHAPERONE_URL", *url);
    return llama;
}

typedef struct {
    size_t requests, prompt, read; // the last two in tokens
} Totals;

static size_t number_after(const char *text, const char *label) {
    const char *at = strstr(text, label);
    return at ? strtoul(at + strlen(label), NULL, 10) : 0;
}

// From the server's own log, so that every request counts, whoever made it and why.
static Totals stop_server(Process *llama) {
    kill(process_pid(llama), SIGTERM);
    process_status(llama);
    Totals totals = {0};
    for (const char *at = process_err(llama); (at = strstr(at, "prompt eval time")) != NULL; at++) {
        const char *written = strstr(strchr(at, '\n'), "eval time");
        totals.requests++;
        totals.read += number_after(at, "ms /");
        totals.prompt += number_after(at, "n_tokens =") + 1 - number_after(written, "ms /");
    }
    return totals;
}

// About 22 tokens a day.
static char *diary(uint64_t seed, size_t days) {
    static const char *const skies[] = {"clear", "grey", "windy", "foggy", "stormy"};
    static const char *const jobs[] = {"mended the fence", "picked the pears", "sowed the beans"};
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t day = 1; day <= days; day++) {
        const char *sky = skies[roll(&seed, COUNT(skies))];
        const size_t rain = roll(&seed, 10);
        buffer_addf(&text, "Day %zu was %s, with %zu mm of rain, and we %s. ", day, sky, rain,
                    jobs[roll(&seed, COUNT(jobs))]);
    }
    return buffer_take(&text);
}

static void write_text(const Rig *rig, const char *path, char *text) {
    rig_write(rig, path, str(text));
    free(text);
}

// aichat sends nothing before Enter, so its wait does not depend on the typing. Nor does curl's.
static int64_t time_other(Rig *rig, bool has_aichat, bool resumes, const char *text) {
    char *url = NULL;
    Process *llama = start_server(rig, NULL, &url);
    write_text(rig, "../aichat/config.yaml",
               xformat("{model: 'local:tiny', clients: [{name: local, type: openai-compatible, "
                       "api_base: '%s/v1', models: [{name: tiny, max_output_tokens: 2, "
                       "require_max_tokens: true}]}]}",
                       url));
    write_text(rig, "../aichat/sessions/diary.yaml",
               xformat("{model: 'local:tiny', messages: [{role: user, content: '%s'}, "
                       "{role: assistant, content: Noted.}]}",
                       text));
    char *endpoint = xformat("%s/v1/chat/completions", url);
    char *body = xformat("{\"max_tokens\":2,\"messages\":[{\"role\":\"user\",\"content\":"
                         "\"%s " QUESTION "\"}]}",
                         text);
    const char *const *aichat = resumes ? WORDS("aichat", "--session", "diary", QUESTION)
                                        : WORDS("aichat", "--file", "diary.txt", "--", QUESTION);
    const int64_t start = clock_steady_ms();
    assert_exit(process_start_other(
                    rig, has_aichat ? aichat : WORDS("curl", "-sS", endpoint, "-d", body), NULL),
                0);
    const int64_t wait = clock_steady_ms() - start;
    printf("  %-10s %6.2f s for %zu tokens\n", has_aichat ? "aichat" : "curl", (double)wait / 1000,
           stop_server(llama).prompt);
    free(body);
    free(endpoint);
    free(url);
    return wait;
}

// With a typing time of 0, the user types until the server has read the warm-up.
static int64_t time_chat(Rig *rig, bool resumes, int64_t typing_ms) {
    char *url = NULL;
    Process *llama = start_server(rig, NULL, &url);
    Pane *pane = pane_open(rig, 100, 30, WORDS("--max-tokens", "2", resumes ? "--continue" : NULL));
    pane_wait(pane, "tiny");
    if (!resumes)
        pane_say(pane, "/attach diary.txt");
    pane_type(pane, QUESTION);
    const int64_t typing_since = clock_steady_ms();
    RIG_WAIT(rig, typing_ms ? clock_steady_ms() - typing_since >= typing_ms
                            : strstr(process_err(llama), "prompt eval time") != NULL);
    const int64_t start = clock_steady_ms();
    PANE_KEYS(pane, "Enter");
    pane_wait(pane, "/continue");
    const int64_t wait = clock_steady_ms() - start;
    pane_close(pane);
    printf("  %-10s %6.2f s for %zu tokens, after typing for %.1f s\n", "chaperone",
           (double)wait / 1000, stop_server(llama).read, (double)(start - typing_since) / 1000);
    free(url);
    return wait;
}

static void measure_wait(bool resumes, bool types_until_read) {
    Rig *rig = open_rig();
    char *text = diary(1, DIARY_DAYS);
    rig_write(rig, "diary.txt", str(text));
    Store *store = logbook_open(rig);
    const RowId id = logbook_conversation(store, FRONTEND_CHAT, "diary");
    logbook_message(store, id, ROLE_USER, text);
    logbook_message(store, id, ROLE_ASSISTANT, "Noted.");
    store_close(store);
    const bool has_aichat =
        process_status(process_start_other(rig, WORDS("sh", "-c", "command -v aichat"), NULL)) == 0;
    printf("From Enter to a reply of two tokens, after %s\n",
           resumes ? "a resume" : "an attachment");
    const int64_t other = time_other(rig, has_aichat, resumes, text);
    const int64_t own = time_chat(rig, resumes, types_until_read ? 0 : other);
    printf("  %.1f times sooner\n", (double)other / (double)own);
    free(text);
    rig_free(rig);
}

TEST(after_a_resume) {
    measure_wait(true, false);
    measure_wait(true, true);
}

TEST(after_an_attachment) {
    measure_wait(false, false);
    measure_wait(false, true);
}

typedef struct {
    Chat *chat;
    size_t calls, summaries;
} Talk;

static void hear(void *context, const Event *event) {
    Talk *talk = context;
    talk->calls += event->kind == EVENT_VERDICT && event->verdict->outcome == OUTCOME_ALLOWED;
    talk->summaries += event->kind == EVENT_NOTICE && str_contains(event->text, STR("summarised"));
    if (event->kind == EVENT_QUESTION)
        chat_answer(talk->chat, ANSWER_DENY, NULL);
}

// Every other turn asks for a file. The user waits for whatever is done between turns.
TEST(in_a_long_chat) {
    Rig *rig = open_rig();
    char *url = NULL;
    Process *llama = start_server(rig, "{root}/tests/bench/prompt_cache.jinja", &url);
    rig->url = url;
    Engine *engine = rig_engine(rig);
    Talk talk = {0};
    talk.chat = chat_new(engine, hear, &talk);
    chat_grant_reading(talk.chat);
    TurnRequest request = {.sampling = {.has_temperature = true, .max_tokens = REPLY_TOKENS}};
    for (size_t turn = 0; turn < TURNS; turn++) {
        char *name = xformat("%c%c.txt", (int)('d' + turn / 10), (int)('a' + turn % 10));
        char *message = turn % 2 ? xformat("What work was done on day %zu?", 1 + turn % NOTE_DAYS)
                                 : xformat("read %s", name);
        write_text(rig, name, diary(turn, NOTE_DAYS));
        for (size_t step = 0; step < 2; step++) {
            chat_prepare(talk.chat, &request);
            RIG_WAIT(rig, !talk.chat->summariser && !talk.chat->warmup);
        }
        request.message = str(message);
        chat_send(talk.chat, &request);
        RIG_WAIT(rig, !chat_is_busy(talk.chat));
        free(message);
        free(name);
    }
    chat_free(talk.chat);
    engine_close(engine);
    const Totals totals = stop_server(llama);
    printf("%d turns in a context of 4096, with %zu calls and %zu summaries\n"
           "  %.1f%% of %zu prompt tokens in %zu requests came from the cache\n",
           TURNS, talk.calls, talk.summaries,
           100 - 100 * (double)totals.read / (double)totals.prompt, totals.prompt, totals.requests);
    rig_free(rig);
    free(url);
}

int main(int argc, char **argv) {
    const struct CMUnitTest benchmarks[] = {cmocka_unit_test(after_a_resume),
                                            cmocka_unit_test(after_an_attachment),
                                            cmocka_unit_test(in_a_long_chat)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(benchmarks, NULL, NULL);
}
