// The `remember` tool.
#include "tools/memory.h"

#include "base/text.h"
#include "guard/content/document.h"
#include "store/memories.h"
#include "tools/runner.h"

char *memory_clean(const Settings *settings, Str text, Strings *removed, Error *error) {
    text = str_trim(text);
    if (text.length == 0 || text.length > MEMORY_MAX_BYTES || !text_is_valid(text)) {
        error_set(error, "a memory is 1 to %d bytes of UTF-8 text", MEMORY_MAX_BYTES);
        return NULL;
    }
    char *line = text_excerpt(text, MEMORY_MAX_BYTES);
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    Placeholders placeholders = {.is_one_way = true};
    document_guard(settings, &placeholders, str(line), &guarded, removed);
    placeholders_free(&placeholders);
    free(line);
    return buffer_take(&guarded);
}

static ActionStatus plan_remember(Plan *plan, Error *error) {
    const ToolboxSetup *setup = &plan->toolbox->setup;
    const char *text = NULL;
    const ActionStatus status = plan_text(plan, "text", &text, error);
    if (status != ACTION_DONE)
        return status;
    Strings removed = {0};
    char *memory = memory_clean(setup->settings, str(text), &removed, error);
    strings_free(&removed);
    if (!memory)
        return ACTION_FAILED;
    buffer_add(&plan->after, str(memory));
    buffer_addf(&plan->effect, "tells %s in every later conversation, until /memory drops it",
                setup->memory_owner ? setup->memory_owner : "the model");
    free(memory);
    return ACTION_DONE;
}

static void run_remember(Running *running) {
    const Plan *plan = running->plan;
    const ToolboxSetup *setup = &plan->toolbox->setup;
    Memory memory = {.verdict = plan->verdict,
                     .character = setup->memory_owner,
                     .text = buffer_text(&plan->after)};
    Error error = {0};
    if (memory_add(setup->store, &memory, &error))
        running_finish(running, ACTION_DONE, STR("Remembered."));
    else
        running_fail(running, ACTION_FAILED, &error);
}

const Runner remember_runner = {.plan = plan_remember, .run = run_remember};
