#include "api/chaperone.h"

#include "api/check.h"
#include "base/printable.h"
#include "base/text.h"
#include "guard/content/document.h"
#include "guard/content/format.h"
#include "guard/content/repair.h"
#include "json/message_list.h"

#define INPUT_LIMIT (64 * MIB)
enum { LONGEST_CHARACTER = 4 };

struct chaperone_policy {
    chaperone_options options; // without its strings
    Settings *settings;
    Checker *checker;
};

struct chaperone_reply {
    chaperone_policy *policy;
    ReplyGuard *guard;
    char *message;
    Buffer partial; // the start of a character
    bool is_finished, is_complete;
    chaperone_text_fn *show;
    void *user;
    PrintableStream printable;
    Buffer shown;
};

// Deletes the object.
static char *print(cJSON *object) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&text, object);
    cJSON_Delete(object);
    return buffer_take(&text);
}

static char *print_error(const char *message) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "error", message);
    return print(object);
}

static void pass_error(Error *failure, char **error) {
    if (error)
        *error = xstrdup(failure->message);
    error_clear(failure);
}

static void collect(void *out, const char *text, size_t length) {
    if (text)
        buffer_add(out, (Str){text, length});
}

static bool ask(const chaperone_policy *policy, chaperone_model_fn *model, const cJSON *messages,
                Buffer *reply) {
    cJSON *body = cJSON_CreateObject();
    cJSON_AddItemToObject(body, "messages", cJSON_Duplicate(messages, true));
    char *request = print(body);
    const bool ok = model(policy->options.user, request, collect, reply) == 0;
    free(request);
    return ok && !reply->overflowed;
}

static JudgeResult judge(void *context, const cJSON *messages) {
    const chaperone_policy *policy = context;
    Buffer answer = buffer_make(MIB);
    const JudgeResult result = ask(policy, policy->options.judge, messages, &answer)
                                   ? judge_read_answer(buffer_str(&answer))
                                   : JUDGE_FAILED;
    buffer_free(&answer);
    return result;
}

static bool embed(void *context, const Strings *texts, Vectors *vectors, Error *fault) {
    (void)fault;
    const chaperone_options *options = &((const chaperone_policy *)context)->options;
    const size_t dimensions = options->dimensions;
    *vectors = (Vectors){xcalloc(texts->count * dimensions, sizeof(float)), texts->count,
                         dimensions, NULL};
    for (size_t i = 0; i < texts->count; i++) {
        float *vector = vectors->values + i * dimensions;
        if (options->embed(options->user, texts->items[i], vector) != 0 ||
            !vector_has_direction(vector, dimensions))
            return false;
    }
    return true;
}

static bool read_text(const char *given, const char *name, size_t limit, Buffer *out,
                      Error *error) {
    *out = buffer_make(BUFFER_DERIVED);
    const Str text = given ? (Str){given, strnlen(given, limit + 1)} : STR("");
    if (text.length > limit)
        return FAIL(error, "%s is longer than the limit of %zu MiB", name, limit / MIB);
    if (!text_is_valid(text))
        return FAIL(error, "%s is not UTF-8", name);
    return text_decode(text, NULL, out, error);
}

static bool open_policy(chaperone_policy *policy, const chaperone_options *given, Error *error) {
    if (given && given->size != sizeof *given)
        return FAIL(error, "options.size is %zu, and must be sizeof(chaperone_options)",
                    given->size);
    const chaperone_options options = given ? *given : (chaperone_options){0};
    if (options.embed && (!options.dimensions || options.dimensions > EMBEDDING_DIMENSIONS_LIMIT))
        return FAIL(error, "options.dimensions must be from 1 to %d", EMBEDDING_DIMENSIONS_LIMIT);
    policy->options = options;
    Buffer yaml = {0};
    Buffer prompt = {0};
    if (read_text(options.settings_yaml, "settings_yaml", SETTINGS_MAX_BYTES, &yaml, error) &&
        read_text(options.system_prompt, "system_prompt", MIB, &prompt, error))
        policy->settings = settings_parse(buffer_str(&yaml), "settings", error);
    const PolicySetup setup = {.settings = policy->settings,
                               .secret = str_trim(buffer_str(&prompt)),
                               .workspace = options.workspace};
    const BlockingBackends backends = {.embed = options.embed ? embed : NULL,
                                       .embed_context = policy,
                                       .embedding =
                                           options.embed ? EMBEDDING_OTHER : EMBEDDING_NONE,
                                       .judge = options.judge ? judge : NULL,
                                       .judge_context = policy};
    if (policy->settings)
        policy->checker = checker_new(&setup, backends, error);
    buffer_free(&yaml);
    buffer_free(&prompt);
    return policy->checker != NULL;
}

chaperone_policy *chaperone_policy_new(const chaperone_options *options, char **error) {
    chaperone_policy *policy = xcalloc(1, sizeof *policy);
    Error failure = {0};
    if (!open_policy(policy, options, &failure)) {
        chaperone_policy_free(policy);
        policy = NULL;
    }
    pass_error(&failure, error);
    return policy;
}

void chaperone_policy_free(chaperone_policy *policy) {
    if (!policy)
        return;
    checker_free(policy->checker);
    settings_free(policy->settings);
    free(policy);
}

char *chaperone_policy_check(chaperone_policy *policy, const char *guard,
                             const char *request_json) {
    CheckKind kind = CHECK_CALLS;
    if (!policy)
        return print_error("the policy is NULL");
    if (!check_kind(str(guard), &kind))
        return print_error("the guard must be calls, reply, json or text");
    Error error = {0};
    Buffer text;
    JsonDocument *request = read_text(request_json, "request_json", INPUT_LIMIT, &text, &error)
                                ? json_parse(buffer_str(&text), &error)
                                : NULL;
    cJSON *answer =
        request ? checker_answer(policy->checker, kind, json_root(request), &error) : NULL;
    char *printed = answer ? print(answer) : print_error(error.message);
    json_free(request);
    buffer_free(&text);
    error_clear(&error);
    return printed;
}

char *chaperone_check(const char *settings_yaml, const char *guard, const char *request_json) {
    const chaperone_options options = {.size = sizeof options, .settings_yaml = settings_yaml};
    char *error = NULL;
    chaperone_policy *policy = chaperone_policy_new(&options, &error);
    char *answer =
        policy ? chaperone_policy_check(policy, guard, request_json) : print_error(error);
    chaperone_policy_free(policy);
    free(error);
    return answer;
}

static void show_text(chaperone_reply *reply) {
    if (reply->show && reply->shown.length)
        reply->show(reply->user, reply->shown.data, reply->shown.length);
    buffer_truncate(&reply->shown, 0);
}

static void on_checked(void *context, Channel channel, Str text) {
    chaperone_reply *reply = context;
    if (channel != CHANNEL_ANSWER || !reply->show)
        return;
    printable_feed(&reply->printable, &reply->shown, text);
    show_text(reply);
}

static chaperone_reply *open_reply(chaperone_policy *policy, Str message, ScanMode mode) {
    chaperone_reply *reply = xcalloc(1, sizeof *reply);
    Buffer valid = buffer_make(BUFFER_DERIVED);
    text_add_valid(&valid, message);
    *reply = (chaperone_reply){.policy = policy,
                               .message = buffer_take(&valid),
                               .partial = buffer_make(BUFFER_DERIVED),
                               .shown = buffer_make(BUFFER_DERIVED)};
    const ReplySetup setup = {.mode = mode,
                              .message = str(reply->message),
                              .typed = str(reply->message),
                              .embedding = checker_backends(policy->checker)->embedding};
    reply->guard = reply_guard_new(checker_policy(policy->checker), &setup,
                                   (ReplySink){.text = on_checked, .context = reply});
    return reply;
}

chaperone_reply *chaperone_reply_new(chaperone_policy *policy, const char *message,
                                     chaperone_text_fn *show, void *user) {
    if (!policy)
        return NULL;
    chaperone_reply *reply = open_reply(policy, str(message), SCAN_CHAT);
    reply->show = show;
    reply->user = user;
    return reply;
}

// How many bytes at the end may be the start of a character.
static size_t partial_length(Str text) {
    for (size_t back = 1; back < LONGEST_CHARACTER && back <= text.length; back++) {
        const unsigned char byte = (unsigned char)text.data[text.length - back];
        const size_t whole = 1U + (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
        if ((byte & 0xC0) != 0x80)
            return whole > back ? back : 0;
    }
    return 0;
}

static void feed_whole(chaperone_reply *reply, Str text) {
    Buffer valid = buffer_make(BUFFER_DERIVED);
    if (!text_is_valid(text)) {
        text_add_valid(&valid, text);
        text = buffer_str(&valid);
    }
    reply_guard_feed(reply->guard, CHANNEL_ANSWER, text);
    buffer_free(&valid);
}

void chaperone_reply_feed(chaperone_reply *reply, const char *bytes, size_t length) {
    if (!reply || !bytes || reply->is_finished)
        return;
    for (Str rest = {bytes, length}; rest.length; rest = str_from(rest, MIB)) {
        buffer_add(&reply->partial, str_slice(rest, 0, MIB));
        const Str text = buffer_str(&reply->partial);
        const size_t whole = text.length - partial_length(text);
        feed_whole(reply, str_slice(text, 0, whole));
        buffer_drop_front(&reply->partial, whole);
    }
    reply_guard_resolve(reply->guard, checker_backends(reply->policy->checker));
}

static const CheckedReply *finish_reply(chaperone_reply *reply, bool complete) {
    if (!reply->is_finished) {
        reply->is_finished = true;
        reply->is_complete = complete;
        feed_whole(reply, buffer_str(&reply->partial));
        reply_guard_finish(reply->guard, complete);
        reply_guard_resolve(reply->guard, checker_backends(reply->policy->checker));
        printable_finish(&reply->printable, &reply->shown);
        show_text(reply);
    }
    return reply_guard_result(reply->guard);
}

char *chaperone_reply_finish(chaperone_reply *reply, bool complete) {
    if (!reply)
        return print_error("the reply is NULL");
    const CheckedReply *checked = finish_reply(reply, complete);
    return print(check_describe_reply(checker_policy(reply->policy->checker), checked,
                                      str(reply->message), reply->is_complete));
}

void chaperone_reply_free(chaperone_reply *reply) {
    if (!reply)
        return;
    reply_guard_free(reply->guard);
    buffer_free(&reply->partial);
    buffer_free(&reply->shown);
    free(reply->message);
    free(reply);
}

static bool attempt(chaperone_policy *policy, Repair *repair, const char *prompt, Error *error) {
    const LeakGuard *guard = policy_leak_guard(checker_policy(policy->checker));
    cJSON *messages = cJSON_CreateArray();
    if (guard->secret.length)
        message_list_add(messages, "system", guard->secret.data);
    message_list_add(messages, "user", prompt);
    repair_instruct(repair, messages, SIZE_MAX);
    Buffer output = buffer_make(FORMAT_MAX_BYTES);
    const bool ok =
        ask(policy, policy->options.model, messages, &output) ||
        FAIL(error, "the model %s", output.overflowed ? "wrote too much" : "callback failed");
    if (ok) {
        chaperone_reply *reply = open_reply(policy, str(prompt), SCAN_JSON);
        chaperone_reply_feed(reply, output.data, output.length);
        const CheckedReply *checked = finish_reply(reply, true);
        if (leak_withholds(&checked->answer_leak))
            repair_withhold(repair, guard->settings->fallback_reply);
        else
            repair_check(repair, checked->output, false);
        chaperone_reply_free(reply);
    }
    buffer_free(&output);
    cJSON_Delete(messages);
    return ok;
}

static char *extract(chaperone_policy *policy, Str prompt, const Schema *schema, Error *error) {
    // As for `serve`, a program's prompt may quote documents.
    Buffer harmless = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    Placeholders placeholders = {.is_one_way = true};
    document_guard(policy->settings, &placeholders, prompt, &harmless, &removed);
    placeholders_free(&placeholders);
    Repair *repair = repair_new(schema, NULL, REPAIR_DEFAULT_RETRIES);
    while (!repair_is_settled(repair) && attempt(policy, repair, buffer_text(&harmless), error))
        continue;
    char *result = NULL;
    if (repair_is_settled(repair)) {
        cJSON *object = cJSON_CreateObject();
        extraction_add_fields(&repair->extraction, object);
        json_add_text(object, "error", extraction_error(&repair->extraction));
        result = print(object);
    }
    repair_free(repair);
    strings_free(&removed);
    buffer_free(&harmless);
    return result;
}

char *chaperone_extract(chaperone_policy *policy, const char *prompt, const char *schema_json,
                        char **error) {
    Error failure = {0};
    Buffer text = {0};
    Buffer source = {0};
    JsonDocument *document = NULL;
    if (!policy || !policy->options.model)
        error_set(&failure, "a policy with a model callback is needed");
    else if (read_text(prompt, "the prompt", INPUT_LIMIT, &text, &failure) &&
             read_text(schema_json, "the schema", SCHEMA_MAX_BYTES, &source, &failure) &&
             (document = json_parse(buffer_str(&source), &failure)) == NULL)
        error_set(&failure, "the schema is not JSON: %s", failure.message);
    Schema *schema = document ? schema_from_json(json_root(document), &failure) : NULL;
    char *result = schema ? extract(policy, buffer_str(&text), schema, &failure) : NULL;
    schema_free(schema);
    json_free(document);
    buffer_free(&source);
    buffer_free(&text);
    pass_error(&failure, error);
    return result;
}

void chaperone_free(void *string) {
    free(string);
}

const char *chaperone_version(void) {
    return CHAPERONE_VERSION;
}
