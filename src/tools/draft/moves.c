#include "tools/draft/moves.h"

#include "guard/leak/match/keys.h"

// The files that are to be deleted, each to its row + 1. An empty one has nothing to lose.
typedef struct {
    Keys by_content, by_size;
} Deleted;

static bool is_deleted_file(const ReviewRow *row) {
    return row->kind == ROW_PLAIN && !row->change.after.exists &&
           S_ISREG(snapshot_mode(&row->change.before)) && row->change.before.bytes.length;
}

static uint64_t content_key(const Snapshot *file) {
    return str_hash(buffer_str(&file->bytes));
}

static void note_stranded(const Deleted *deleted, const Snapshot *file, const char *path,
                          const char *why, char **remarks) {
    const uint32_t place = keys_get(&deleted->by_content, content_key(file));
    if (place && !remarks[place - 1])
        remarks[place - 1] = xformat("moved to %s, which %s", path, why);
}

// The caller frees the remarks: one for each row, on where its content stays behind in the draft.
static char **find_stranded(const Review *review, const Overlay *overlay,
                            const UpperEntries *entries, const bool *ignored,
                            const Deleted *deleted) {
    char **remarks = (char **)xcalloc(review->rows.count, sizeof *remarks);
    for (size_t i = 0; i < review->rows.count; i++) {
        const ReviewRow *row = &review->rows.items[i];
        if (!row->selected)
            note_stranded(deleted, &row->change.after, row->change.path, "is left out", remarks);
    }
    for (size_t i = 0; i < entries->count; i++) {
        const UpperEntry *entry = &entries->items[i];
        Snapshot file = {0};
        if (ignored[i] && S_ISREG(entry->drafted.st_mode) &&
            keys_get(&deleted->by_size, (uint64_t)entry->drafted.st_size) &&
            safe_file_read(&overlay->upper, entry->path, &file, NULL) == ACTION_DONE)
            note_stranded(deleted, &file, entry->path, "git ignores", remarks);
        snapshot_free(&file);
    }
    return remarks;
}

void moves_hold_halves(Review *review, const Overlay *overlay, const UpperEntries *entries,
                       const bool *ignored) {
    ReviewRow *rows = review->rows.items;
    const size_t count = review->rows.count;
    Deleted deleted = {0};
    for (size_t i = 0; i < count; i++) {
        if (!is_deleted_file(&rows[i]))
            continue;
        keys_set(&deleted.by_content, content_key(&rows[i].change.before), (uint32_t)i + 1);
        keys_set(&deleted.by_size, rows[i].change.before.bytes.length, (uint32_t)i + 1);
    }
    if (deleted.by_content.count == 0)
        return;
    char **remarks = find_stranded(review, overlay, entries, ignored, &deleted);
    for (size_t i = 0; i < count; i++) {
        const uint32_t place = keys_get(&deleted.by_content, content_key(&rows[i].change.before));
        if (place && remarks[place - 1] && is_deleted_file(&rows[i])) {
            free(rows[i].remark);
            rows[i].remark = xstrdup(remarks[place - 1]);
            rows[i].kind = ROW_WARNED;
            rows[i].selected = false;
        }
    }
    for (size_t i = 0; i < count; i++)
        free(remarks[i]);
    free((void *)remarks);
    free(deleted.by_content.slots);
    free(deleted.by_size.slots);
}
