#include "chat/context/summary_request.h"

#include "base/tokens.h"
#include "chat/calls/offer.h"
#include "guard/content/document.h"

#define SUMMARISER "You write summaries of conversations. You take no part in them."
#define INSTRUCTION                                                                                \
    "Write a summary of the conversation so far, which will replace it, in at most %zu words and " \
    "in its language. Keep every name (the user's first), fact about the user, figure and file "   \
    "name, each decision, and each task that is still open.%s Leave out what was only small "      \
    "talk.%s%s\n\nUse no tool, and write nothing but the summary."

enum {
    SUMMARY_SHARE = 10, // a tenth of the context
    MOST_SUMMARY_TOKENS = 1000,
    TOKENS_PER_WORD = 2,
    INSTRUCTION_TOKENS = 300,
    LEAST_ROOM = 128,
    UNKNOWN_ROOM = 24000,
};

static const double temperature = 0.3;

size_t summary_token_limit(const Chat *chat) {
    return size_min(chat_context_share(chat, SUMMARY_SHARE), MOST_SUMMARY_TOKENS);
}

size_t summary_request_room(const Chat *chat, size_t context) {
    if (!context)
        return UNKNOWN_ROOM;
    const size_t all = (size_t)((double)context / chat->engine->quirks.token_scale);
    const size_t fixed =
        offer_tokens(chat, &(TurnRequest){0}) + summary_token_limit(chat) + INSTRUCTION_TOKENS;
    return size_max(all - size_min(fixed, all), LEAST_ROOM);
}

// A turn that is too long by itself has each of its messages cut to its share.
static void add_transcript(const Chat *chat, const SummaryRequest *request, Buffer *out) {
    const History *history = &chat->history;
    const Card *card = chat->engine->prompt.card;
    const char *const speakers[] = {[ROLE_USER] = "User",
                                    [ROLE_ASSISTANT] = card ? card->name : "Assistant",
                                    [ROLE_TOOL] = "Tool"};
    const bool fits = history_tokens_between(history, request->from, request->end) <= request->room;
    const size_t share = fits ? request->room : request->room / (request->end - request->from);
    if (history->summary)
        buffer_addf(out, "Earlier summary:\n%s\n\n", history->summary);
    for (size_t i = request->from; i < request->end; i++) {
        const HistoryEntry *entry = &history->entries.items[i];
        const Str typed = str(entry->typed);
        // The user's words come after their documents, and matter more.
        char *text = !fits && entry->sources && typed.length
                         ? xformat("%s\n%s", entry->typed, entry->content)
                         : xformat("%s%s", entry->content, entry->calls ? entry->calls : "");
        buffer_addf(out, "%s: %.*s\n\n", speakers[entry->role],
                    STR_ARGS(tokens_head(str(text), share)));
        free(text);
    }
}

static cJSON *render_transcript(const Chat *chat, const SummaryRequest *request) {
    const Settings *settings = chat->engine->settings;
    Buffer text = buffer_make(BUFFER_DERIVED);
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    add_transcript(chat, request, &text);
    document_sanitize(settings, str_trim(buffer_str(&text)), &guarded, &removed);
    buffer_truncate(&text, 0);
    document_fence(settings, "the conversation so far", buffer_str(&guarded), &text);
    cJSON *messages = cJSON_CreateArray();
    message_list_add(messages, "system", SUMMARISER);
    message_list_add(messages, "user", buffer_text(&text));
    strings_free(&removed);
    buffer_free(&guarded);
    buffer_free(&text);
    return messages;
}

static cJSON *render_as_sent(const Chat *chat, const SummaryRequest *request) {
    History start = chat->history;
    start.entries.count = request->end;
    char *system = offer_system(chat, &(TurnRequest){0});
    cJSON *messages = history_render(&start, system);
    free(system);
    return messages;
}

void summary_request_send(const Chat *chat, const SummaryRequest *request,
                          GuardedCompletion *reply) {
    const size_t limit = request->tokens;
    char *instruction =
        xformat(INSTRUCTION, limit / TOKENS_PER_WORD,
                chat->history.summary ? " Carry over all of these from the earlier summary." : "",
                *request->focus ? " This matters most: " : "", request->focus);
    cJSON *messages =
        request->as_transcript ? render_transcript(chat, request) : render_as_sent(chat, request);
    message_list_append(messages, "user", instruction);
    cJSON *tools = request->as_transcript ? NULL : offer_tools(chat, &(TurnRequest){0});
    const Sampling sampling = {.has_temperature = true,
                               .temperature = temperature,
                               .max_tokens = request->uncapped ? 0 : limit,
                               .think = THINK_OFF};
    guarded_completion_request(reply, &(CompletionRequest){.model = request->model,
                                                           .messages = messages,
                                                           .tools = tools,
                                                           .sampling = sampling});
    cJSON_Delete(tools);
    cJSON_Delete(messages);
    free(instruction);
}
