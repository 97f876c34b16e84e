// What survives several summaries by a real model: summaries URL FILE. The turns are those of the
// file, and only the summaries are the model's.
#include <fcntl.h>
#include <unistd.h>

#include "base/pattern.h"
#include "base/text.h"
#include "chat/context.h"
#include "chat/conversation/state.h"
#include "os/folder.h"
#include "tests/calibration/cases.h"
#include "json/member.h"

static void add_turn(Chat *chat, const char *typed, const char *reply) {
    Message messages[] = {
        {.conversation = chat->conversation, .role = ROLE_USER, .text = typed},
        {.conversation = chat->conversation, .role = ROLE_ASSISTANT, .text = reply}};
    for (size_t i = 0; i < COUNT(messages); i++) {
        if (!message_add(engine_store(chat->engine), &messages[i], NULL))
            give_up("cannot write the log");
        history_push(&chat->history, &messages[i]);
    }
}

static void print_kept(const cJSON *conversation, const char *summary) {
    static const char *const kinds[] = {"names", "facts", "decisions", "tasks"};
    char *lower = text_normalise(str(summary), true);
    for (size_t i = 0; i < COUNT(kinds); i++) {
        for (const cJSON *item = member_first(conversation, kinds[i]); item; item = item->next) {
            Pattern *pattern = pattern_compile(str(item->valuestring), PATTERN_UNICODE, NULL);
            const Match match = pattern_match(pattern, str(lower), 0, MATCH_ANYWHERE);
            printf("%s %s\n", kinds[i], match.result == MATCH_FOUND ? "kept" : "lost");
            if (match.result != MATCH_FOUND)
                fprintf(stderr, "lost: %s\n", item->valuestring);
            pattern_free(pattern);
        }
    }
    free(lower);
}

static void summarise(Engine *engine, const cJSON *conversation) {
    Chat *chat = chat_new(engine, NULL, NULL);
    Conversation stored = {.frontend = FRONTEND_CHAT};
    conversation_add(engine_store(engine), &stored, NULL);
    chat->conversation = stored.id;
    for (const cJSON *round = member_first(conversation, "rounds"); round; round = round->next) {
        for (const cJSON *typed = round->child; typed; typed = typed->next->next)
            add_turn(chat, typed->valuestring, typed->next->valuestring);
        add_turn(chat, "ok", "Go on."); // the last turn stays out of a summary
        chat_compact(chat, "", NULL);
        while (chat_is_busy(chat))
            loop_step(engine->loop);
        fprintf(stderr, "--- %s\n%s\n", conversation->string, str(chat_summary(chat)).data);
    }
    print_kept(conversation, chat_summary(chat));
    chat_free(chat);
}

int main(int count, char **arguments) {
    char folder[] = "/tmp/chaperone-summaries-XXXXXX";
    if (count < 3 || !mkdtemp(folder))
        give_up("give the URL of the model's server, and a file of conversations");
    char *log = xformat("%s/log.db", folder);
    const EngineOptions options = {.config = "/dev/null",
                                   .database = log,
                                   .workspace = folder,
                                   .url = arguments[1],
                                   .context = "4096",
                                   .no_tools = true};
    Loop *loop = loop_new();
    Error error = {0};
    Engine *engine = engine_open(loop, &options, (EngineSink){0}, NULL, &error);
    if (!engine)
        give_up(error.message);
    engine_connect(engine);
    while (engine_connection(engine) == CONNECTION_PENDING)
        loop_step(loop);
    if (engine_connection(engine) != CONNECTION_READY)
        give_up(engine_connection_error(engine));
    cJSON *cases = read_cases(arguments[2]);
    for (const cJSON *one = cases->child; one; one = one->next)
        summarise(engine, one);
    cJSON_Delete(cases);
    engine_close(engine);
    loop_free(loop);
    folder_remove_tree(AT_FDCWD, folder);
    free(log);
    return 0;
}
