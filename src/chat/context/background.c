#include "chat/context/background.h"

#include <time.h>

#include "base/text.h"
#include "base/tokens.h"
#include "chat/trust.h"
#include "chat/turn/record.h"
#include "engine/memories.h"
#include "guard/content/document.h"
#include "store/memories.h"
#include "tools/file/agents_file.h"

// As fractions of the context: 1/2, 1/8 and 1/4.
enum { CARD_SHARE = 2, MEMORY_SHARE = 8, AGENTS_SHARE = 4 };

static void add_card(Chat *chat, const Card *card, Buffer *out) {
    if (!card_add_prompt(card, chat_context_share(chat, CARD_SHARE), out))
        strings_addf(&chat->background.warnings,
                     "%s's description takes more than half of the context, so its end is left "
                     "out; load the model with a larger context",
                     card->name);
    buffer_add(out, STR("\n\n"));
}

static void add_date(Buffer *out) {
    struct tm today;
    char text[sizeof "Today is Wednesday, 2026-12-31."];
    if (localtime_r(&(time_t){time(NULL)}, &today) &&
        strftime(text, sizeof text, "Today is %A, %Y-%m-%d.", &today))
        buffer_add(out, str(text));
}

typedef struct {
    const Engine *engine;
    Strings texts;
} Recall;

static bool recall(void *context, const Memory *memory) {
    Recall *recalled = context;
    if (memories_are_known(recalled->engine, memory->character))
        strings_add(&recalled->texts, str(memory->text));
    return true;
}

static void add_memories(Chat *chat, Buffer *out) {
    Recall recalled = {.engine = chat->engine};
    memories_list(chat->engine->store, recall, &recalled, NULL);
    const Strings *texts = &recalled.texts;
    size_t first = texts->count;
    for (size_t used = 0; first > 0; first--) {
        used += tokens_estimate(str(texts->items[first - 1])) + 2;
        if (used > chat_context_share(chat, MEMORY_SHARE))
            break;
    }
    if (first)
        strings_addf(&chat->background.warnings,
                     "only the newest %zu of %zu memories fit the context", texts->count - first,
                     texts->count);
    // They were guarded when they were kept, but the settings may have gained a marker since.
    Strings removed = {0};
    for (size_t i = first; i < texts->count; i++) {
        buffer_addf(out, "%s\n- ", i == first ? "\n\nThe user asked you to remember:" : "");
        document_sanitize(chat->engine->settings, str(texts->items[i]), out, &removed);
    }
    strings_free(&removed);
    strings_free(&recalled.texts);
}

static void add_agents_file(Chat *chat, Buffer *out) {
    Background *background = &chat->background;
    const size_t share = chat_context_share(chat, AGENTS_SHARE);
    Buffer text = buffer_make(BUFFER_DERIVED);
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    Error error = {0};
    if (agents_file_read(chat->engine->toolbox, &text, &error))
        engine_guard_text(chat->engine, buffer_str(&text), &guarded, &background->agents_removed);
    else
        strings_addf(&background->warnings, AGENTS_FILE " is left out: %s", error.message);
    const Str whole = str_trim(buffer_str(&guarded));
    const Str kept = tokens_head(whole, share);
    if (kept.length)
        buffer_addf(out, "\n\nThe workspace's " AGENTS_FILE " says:\n%.*s", STR_ARGS(kept));
    if (kept.length < whole.length)
        strings_addf(&background->warnings,
                     "only the first %zu%% of " AGENTS_FILE " fits the context",
                     size_max(100 * kept.length / whole.length, 1));
    error_clear(&error);
    buffer_free(&guarded);
    buffer_free(&text);
}

// Programs' requests get none of it, and a value is drawn from its document alone.
void background_refresh(Chat *chat, const TurnRequest *request) {
    const Engine *engine = chat->engine;
    const uint64_t reported = chat->background.reported;
    background_free(&chat->background);
    Buffer text = buffer_make(BUFFER_DERIVED);
    if (engine->prompt.card)
        add_card(chat, engine->prompt.card, &text);
    if (engine->frontend == FRONTEND_CHAT || engine->frontend == FRONTEND_ASK) {
        add_date(&text);
        if (!request->schema)
            add_memories(chat, &text);
        if (!request->schema && !engine->prompt.card && chat_trust(chat) != TRUST_NONE)
            add_agents_file(chat, &text);
    }
    chat->background.text = buffer_take(&text);
    chat->background.reported = reported;
}

static uint64_t hash_all(const Strings *texts) {
    uint64_t hash = 1;
    for (size_t i = 0; i < texts->count; i++)
        hash += str_hash(str(texts->items[i]));
    return hash;
}

void background_report(Turn *turn) {
    Background *background = &turn->chat->background;
    const Card *card = turn->engine->prompt.card;
    const uint64_t news = hash_all(&background->warnings) + hash_all(&background->agents_removed);
    if (card && !background->reported)
        record_removals(turn, card->name, &card->removed);
    if (news == background->reported)
        return;
    background->reported = news;
    record_removals(turn, AGENTS_FILE, &background->agents_removed);
    for (size_t i = 0; i < background->warnings.count; i++)
        turn_say(turn, EVENT_NOTICE, "%s", background->warnings.items[i]);
}

void background_free(Background *background) {
    free(background->text);
    strings_free(&background->warnings);
    strings_free(&background->agents_removed);
    *background = (Background){0};
}
