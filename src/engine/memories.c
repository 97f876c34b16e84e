#include "engine/memories.h"

#include <inttypes.h>

#include "engine/engine_private.h"
#include "store/memories.h"
#include "tools/memory.h"

bool memories_are_known(const Engine *engine, const char *character) {
    return character ? str_is(str(engine->prompt.memory_owner), character) : !engine->prompt.card;
}

char *memories_keep(Engine *engine, Str text, Error *error) {
    Buffer redacted = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    engine_redact(engine, text, &redacted);
    char *clean = memory_clean(engine->settings, buffer_str(&redacted), &removed, error);
    Memory memory = {.character = engine->prompt.memory_owner, .text = clean};
    Buffer words = buffer_make(BUFFER_DERIVED);
    if (clean && memory_add(engine->store, &memory, error)) {
        buffer_addf(&words, "kept as memory %" PRId64, memory.id);
        if (memory.character)
            buffer_addf(&words, ", for %s alone", memory.character);
        for (size_t i = 0; i < removed.count; i++)
            buffer_addf(&words, "%s%s", i ? ", " : "; removed ", removed.items[i]);
    }
    free(clean);
    strings_free(&removed);
    buffer_free(&redacted);
    return words.data;
}

char *memories_drop(Store *store, RowId id, Error *error) {
    RowId conversation = 0;
    if (!memory_forget(store, id, &conversation, error))
        return NULL;
    return conversation ? xformat("memory %" PRId64 " is gone, but conversation %" PRId64
                                  " has the same words; /delete there removes them",
                                  id, conversation)
                        : xformat("memory %" PRId64 " is gone from the log", id);
}
