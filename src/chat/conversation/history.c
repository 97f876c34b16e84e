#include "chat/conversation/history.h"

#include "base/tokens.h"
#include "guard/content/document.h"
#include "json/member.h"

enum {
    FRAME_TOKENS = 6,       // what a chat template puts around a message
    CUT_TOKENS = 32,        // that, and the note on a result that was cut
    LEAST_KEPT_TOKENS = 32, // of such a result
};

static size_t entry_tokens(const HistoryEntry *entry) {
    size_t tokens =
        FRAME_TOKENS + tokens_estimate(str(entry->content)) + tokens_estimate(str(entry->calls));
    for (Str rest = str(entry->images), url; str_split(&rest, '\n', &url);)
        tokens += HISTORY_IMAGE_TOKENS;
    return tokens;
}

void history_push(History *history, const Message *message) {
    HistoryEntry entry = {
        .id = message->id,
        .role = message->role,
        .status = message->status,
        .content = str_copy(str(message->sent ? message->sent : message->text)),
        .typed = message->role == ROLE_USER ? str_copy(str(message->text)) : NULL,
        .own_words = xstrdup(message->own_words),
        .sources = xstrdup(message->sources),
        .images = xstrdup(message->images),
        .calls = xstrdup(message->calls),
        .call_id = xstrdup(message->call_id),
    };
    entry.tokens = entry_tokens(&entry);
    history->tokens += entry.tokens;
    LIST_PUSH(history->entries, entry);
}

void history_set_content(History *history, size_t index, const char *content) {
    HistoryEntry *entry = &history->entries.items[index];
    const size_t old_tokens = entry->tokens;
    free(entry->content);
    entry->content = xstrdup(content);
    entry->tokens = entry_tokens(entry);
    if (index >= history->first)
        history->tokens = history->tokens - old_tokens + entry->tokens;
}

size_t history_tokens_between(const History *history, size_t from, size_t end) {
    size_t tokens = 0;
    for (size_t i = from; i < end; i++)
        tokens += history->entries.items[i].tokens;
    return tokens;
}

void history_set_summary(History *history, size_t end, char *summary, char *fenced) {
    free(history->summary);
    free(history->fenced_summary);
    history->summary = summary;
    history->fenced_summary = fenced;
    history->summarised = end;
    history_rewind(history);
}

void history_truncate(History *history, size_t count) {
    if (count < history->summarised)
        history_set_summary(history, 0, NULL, NULL);
    while (history->entries.count > count) {
        HistoryEntry *entry = &history->entries.items[--history->entries.count];
        if (history->entries.count >= history->first)
            history->tokens -= entry->tokens;
        free(entry->content);
        free(entry->typed);
        free(entry->own_words);
        free(entry->sources);
        free(entry->images);
        free(entry->calls);
        free(entry->call_id);
    }
    history->first = size_min(history->first, count);
}

void history_free(History *history) {
    history_truncate(history, 0);
    free(history->entries.items);
}

size_t history_last_turn(const History *history, size_t end) {
    while (end-- > 0)
        if (history->entries.items[end].role == ROLE_USER)
            return end;
    return NOT_FOUND;
}

size_t history_next_turn(const History *history, size_t index) {
    size_t openings = 0;
    while (index < history->entries.count &&
           (history->entries.items[index].role != ROLE_USER || ++openings < 2))
        index++;
    return index;
}

void history_rewind(History *history) {
    history->first = history->summarised;
    history->tokens = history_tokens_between(history, history->first, history->entries.count);
}

size_t history_drop_turns(History *history, size_t end, size_t tokens) {
    const HistoryEntry *entries = history->entries.items;
    size_t dropped = 0;
    for (; end != NOT_FOUND && history->first < end && history->tokens > tokens; dropped++) {
        do
            history->tokens -= entries[history->first++].tokens;
        while (entries[history->first].role != ROLE_USER);
    }
    return dropped;
}

static size_t saved_by_cut(const HistoryEntry *entry, size_t kept) {
    return entry->role == ROLE_TOOL ? entry->tokens - size_min(entry->tokens, kept + CUT_TOKENS)
                                    : 0;
}

static size_t saved_by_cuts(const History *history, size_t end, size_t kept) {
    size_t saved = 0;
    for (size_t i = history->first; i < end; i++)
        saved += saved_by_cut(&history->entries.items[i], kept);
    return saved;
}

size_t history_shorten_results(History *history, size_t end, size_t tokens) {
    size_t kept = history->tokens;
    while (kept > LEAST_KEPT_TOKENS && history->tokens - saved_by_cuts(history, end, kept) > tokens)
        kept -= kept / 8;
    size_t shortened = 0;
    for (size_t i = history->first; i < end; i++) {
        if (!saved_by_cut(&history->entries.items[i], kept))
            continue;
        const Str result = str(history->entries.items[i].content);
        const Str head = tokens_head(result, kept);
        char *cut = xformat("%.*s\n%s(The rest was dropped to fit the context.)", STR_ARGS(head),
                            document_fence_is_open(head) ? DOCUMENT_FENCE_END "\n" : "");
        history_set_content(history, i, cut);
        free(cut);
        shortened++;
    }
    return shortened;
}

// Every call gets a result, even one whose turn was stopped or killed before it had one.
static void add_calls(cJSON *messages, const HistoryEntry *caller, const HistoryEntry *end) {
    cJSON *calls = cJSON_Parse(caller->calls);
    // Calls that are reviewed follow a reply, and join it.
    if (*caller->content || !str_is(str(member_text(messages->child->prev, "role")), "assistant"))
        message_list_append(messages, "assistant", caller->content);
    cJSON_AddItemToObject(messages->child->prev, "tool_calls", calls);
    const HistoryEntry *next = caller + 1;
    for (const cJSON *call = calls ? calls->child : NULL; call; call = call->next) {
        const char *id = member_text(call, "id");
        const bool has_result = next < end && next->call_id && str_is(str(id), next->call_id);
        const char *result = has_result ? next++->content : "The turn ended with no result.";
        cJSON_AddStringToObject(message_list_add(messages, "tool", result), "tool_call_id", id);
    }
}

bool history_has_images(const History *history) {
    for (size_t i = history->first; i < history->entries.count; i++)
        if (history->entries.items[i].images)
            return true;
    return false;
}

static cJSON *add_part(cJSON *parts, const char *type) {
    cJSON *part = cJSON_CreateObject();
    cJSON_AddStringToObject(part, "type", type);
    cJSON_AddItemToArray(parts, part);
    return part;
}

// Turns the last message's content into a list of parts, which end in the images.
static void add_images(cJSON *messages, Str urls) {
    cJSON *message = messages->child->prev;
    cJSON *parts = member_get(message, "content");
    if (cJSON_IsString(parts)) {
        cJSON *text = cJSON_DetachItemFromObjectCaseSensitive(message, "content");
        parts = cJSON_AddArrayToObject(message, "content");
        cJSON_AddItemToObject(add_part(parts, "text"), "text", text);
    }
    for (Str line; str_split(&urls, '\n', &line);) {
        char *url = str_copy(line);
        cJSON_AddStringToObject(cJSON_AddObjectToObject(add_part(parts, "image_url"), "image_url"),
                                "url", url);
        free(url);
    }
}

cJSON *history_render(const History *history, const char *system) {
    cJSON *messages = cJSON_CreateArray();
    message_list_add(messages, "system", system);
    const HistoryEntry *entries = history->entries.items;
    if (history->summary)
        message_list_add(messages, "user", history->fenced_summary);
    else if (history->first < history->entries.count && entries[history->first].role != ROLE_USER)
        message_list_add(messages, "user", "(The conversation begins.)");
    for (size_t i = history->first; i < history->entries.count; i++) {
        const HistoryEntry *entry = &entries[i];
        if (entry->calls)
            add_calls(messages, entry, entries + history->entries.count);
        else if (entry->role == ROLE_USER)
            message_list_append(messages, "user", entry->content);
        else if (entry->role == ROLE_ASSISTANT && str_trim(str(entry->content)).length)
            message_list_append(messages, "assistant", entry->content);
        else if (entry->role == ROLE_ASSISTANT && entry->status == MESSAGE_COMPLETE)
            message_list_append(messages, "assistant", "(I wrote only a marker.)");
        if (entry->images && history->is_blind)
            message_list_extend(messages, "(This came with an image, which you cannot see.)");
        else if (entry->images)
            add_images(messages, str(entry->images));
    }
    return messages;
}
