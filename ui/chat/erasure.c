#include "ui/chat/erasure.h"

#include "base/printable.h"
#include "os/worker.h"

struct Erasure {
    ChatScreen *screen;
    Worker *worker;
    Eraser *erase;
    RowId id;
    const char *label;
    char *path, *words;
    Error error;
};

static void work(void *context) {
    Erasure *erasure = context;
    Store *store = store_open(erasure->path, &erasure->error);
    if (store)
        erasure->words = erasure->erase(store, erasure->id, &erasure->error);
    store_close(store);
}

static void release(Erasure *erasure) {
    erasure->screen->erasure = NULL;
    error_clear(&erasure->error);
    free(erasure->path);
    free(erasure->words);
    free(erasure);
}

static void report(void *context) {
    Erasure *erasure = context;
    if (erasure->error.message)
        chat_screen_complain(erasure->screen, &erasure->error);
    else
        chat_screen_add(erasure->screen, note_new(TONE_GOOD, erasure->label, erasure->words));
    release(erasure);
}

bool erasure_start(ChatScreen *screen, Eraser *erase, RowId id, const char *label, Error *error) {
    if (screen->erasure)
        return FAIL(error, "the last deletion is still under way; try again when it has ended");
    Erasure *erasure = screen->erasure = xcalloc(1, sizeof *erasure);
    *erasure = (Erasure){.screen = screen,
                         .erase = erase,
                         .id = id,
                         .label = label,
                         .path = xstrdup(store_path(session_store(&screen->session)))};
    erasure->worker = worker_start(screen->session.loop, work, report, erasure);
    return true;
}

void erasure_finish(ChatScreen *screen) {
    Erasure *erasure = screen->erasure;
    if (!erasure)
        return;
    worker_join(erasure->worker);
    if (erasure->error.message)
        printable_printf(stderr, "chaperone: %s\n", erasure->error.message);
    release(erasure);
}
