#include "chat/turn/thoughts.h"

#include "chat/calls/offer.h"
#include "llm/wire/thought.h"
#include "json/member.h"

// Thoughts may take one part in this many of the context.
enum { CONTEXT_PARTS = 4 };

static const char *first_id(const cJSON *calls) {
    return member_text(cJSON_GetArrayItem(calls, 0), "id");
}

static void drop_oldest(Thoughts *thoughts) {
    KeptThought *oldest = thoughts->kept.items;
    thoughts->tokens -= oldest->tokens;
    free(oldest->call_id);
    cJSON_Delete(oldest->thought);
    LIST_REMOVE(thoughts->kept, 0);
}

void thoughts_keep(Thoughts *thoughts, const char *calls, const cJSON *thought, size_t context) {
    thoughts->has_calls = thoughts->has_calls || calls;
    if (!calls || !thought)
        return;
    cJSON *list = cJSON_Parse(calls);
    const KeptThought kept = {str_copy(str(first_id(list))), cJSON_Duplicate(thought, true),
                              offer_json_tokens(thought)};
    cJSON_Delete(list);
    LIST_PUSH(thoughts->kept, kept);
    thoughts->tokens += kept.tokens;
    while (context && thoughts->kept.count && thoughts->tokens > context / CONTEXT_PARTS)
        drop_oldest(thoughts);
}

void thoughts_attach(const Thoughts *thoughts, cJSON *messages) {
    for (cJSON *message = messages->child; message && thoughts->kept.count;
         message = message->next) {
        const char *id = first_id(member_get(message, "tool_calls"));
        for (size_t i = 0; id && i < thoughts->kept.count; i++)
            if (strcmp(id, thoughts->kept.items[i].call_id) == 0)
                thought_attach(message, thoughts->kept.items[i].thought);
    }
}

void thoughts_free(Thoughts *thoughts) {
    while (thoughts->kept.count)
        drop_oldest(thoughts);
    free(thoughts->kept.items);
}
