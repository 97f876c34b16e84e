#include "guard/content/placeholders.h"

#include "base/bytes.h"

enum { LONGEST_PLACEHOLDER = 60, MOST_DIGITS = 9 };

void placeholders_free(Placeholders *table) {
    for (size_t i = 0; i < table->all.count; i++)
        free(table->all.items[i].original);
    free(table->all.items);
    free(table->by_original.slots);
    free(table->by_number.slots);
    *table = (Placeholders){0};
}

Placeholder *placeholders_add(Placeholders *table, const char *kind, Str original) {
    uint64_t key = str_hash(original);
    for (uint32_t found; (found = keys_get(&table->by_original, key)) != 0; key++) {
        Placeholder *known = &table->all.items[found - 1];
        if (str_equal((Str){known->original, known->length}, original) &&
            strcmp(known->kind, kind) == 0)
            return known;
    }
    LIST_PUSH(table->all, (Placeholder){str_copy(original), original.length, .kind = kind});
    keys_set(&table->by_original, key, (uint32_t)table->all.count);
    return &table->all.items[table->all.count - 1];
}

void placeholders_add_secret(Placeholders *table, Str secret) {
    placeholders_add(table, PLACEHOLDER_CREDENTIAL, secret)->is_distinctive = true;
}

void placeholders_write(Placeholders *table, const char *kind, Str original, Buffer *out) {
    if (table->is_unnumbered || (table->is_one_way && strcmp(kind, PLACEHOLDER_CREDENTIAL) != 0)) {
        buffer_addf(out, PLACEHOLDER_START "%s" PLACEHOLDER_END, kind);
        return;
    }
    Placeholder *placeholder = placeholders_add(table, kind, original);
    if (!placeholder->number) {
        placeholder->number = ++table->last_number;
        keys_set(&table->by_number, placeholder->number,
                 (uint32_t)(placeholder - table->all.items) + 1);
    }
    buffer_addf(out, PLACEHOLDER_START "%s %zu" PLACEHOLDER_END, kind, placeholder->number);
}

Str placeholders_first(Str text) {
    for (size_t at = 0; (at = str_find(text, STR(PLACEHOLDER_START))) != NOT_FOUND;) {
        text = str_from(text, at);
        const size_t end =
            bytes_skip(str_slice(text, 0, LONGEST_PLACEHOLDER), strlen(PLACEHOLDER_START),
                       "abcdefghijklmnopqrstuvwxyzAPI0123456789 ");
        if (str_starts(str_from(text, end), STR(PLACEHOLDER_END)))
            return str_slice(text, 0, end + strlen(PLACEHOLDER_END));
        text = str_from(text, end);
    }
    return str_from(text, text.length);
}

// Moves `rest` past the next placeholder.
static bool take_next(Str *rest, Str *found) {
    *found = placeholders_first(*rest);
    if (found->length)
        *rest = str_from(*rest, (size_t)(found->data - rest->data) + found->length);
    return found->length > 0;
}

// 0 if it has none.
static size_t number_of(Str placeholder) {
    const size_t end = placeholder.length - strlen(PLACEHOLDER_END);
    const size_t start = bytes_skip_back(placeholder, end, "0123456789");
    return end - start > MOST_DIGITS ? 0 : strtoul(placeholder.data + start, NULL, 10);
}

void placeholders_reserve(Placeholders *table, Str text) {
    for (Str found; take_next(&text, &found);)
        table->last_number = size_max(table->last_number, number_of(found));
}

// `allowed` holds the numbers that may be put back; NULL is all but credentials.
static bool restore(const Placeholders *table, Str text, const Keys *allowed, bool is_inner,
                    Buffer *out, Error *error) {
    const char *copied = text.data;
    for (Str found; take_next(&text, &found); copied = text.data) {
        const uint32_t index = keys_get(&table->by_number, number_of(found));
        const Placeholder *known = index ? &table->all.items[index - 1] : NULL;
        const bool is_credential = known && strcmp(known->kind, PLACEHOLDER_CREDENTIAL) == 0;
        if (!known || (allowed ? !is_inner && !keys_get(allowed, known->number) : is_credential))
            return FAIL(error,
                        "%.*s stands for text that was kept from the model, and can only be "
                        "written back to the file that it was just read from",
                        STR_ARGS(found));
        buffer_add(out, (Str){copied, (size_t)(found.data - copied)});
        const Str original = {known->original, known->length};
        // A marker's argument may have been masked first. Text that only looked like one stays.
        if (is_credential || placeholders_first(original).length == original.length)
            buffer_add(out, original);
        else if (!restore(table, original, allowed, true, out, error))
            return false;
    }
    return buffer_add(out, (Str){copied, text.length});
}

// Models often drop or change a placeholder's brackets. This counts what is left of such ones.
static size_t count_damaged(Str text) {
    static const char core[] = "removed: " PLACEHOLDER_CREDENTIAL;
    size_t count = 0;
    Str rest = text;
    for (size_t at; (at = str_find(rest, str(core))) != NOT_FOUND; rest = str_from(rest, at + 1))
        count++;
    for (Str found; take_next(&text, &found);)
        count -= str_contains(found, str(core));
    return count;
}

bool placeholders_mentioned(const Placeholders *table, Str text) {
    return placeholders_first(text).length || (table->last_number && count_damaged(text));
}

bool placeholders_restore(const Placeholders *table, Str text, const Str *source, Buffer *out,
                          Error *error) {
    if (source && placeholders_first(*source).length &&
        count_damaged(text) > count_damaged(*source))
        return FAIL(error, "a placeholder was changed, so the credential behind it would be lost; "
                           "copy it exactly, with its round and square brackets");
    Keys allowed = {0};
    Str rest = source ? *source : STR("");
    for (Str found; take_next(&rest, &found);)
        keys_set(&allowed, number_of(found), 1);
    const bool ok = restore(table, text, source ? &allowed : NULL, false, out, error);
    free(allowed.slots);
    return ok;
}
