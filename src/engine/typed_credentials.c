// Keeps the credentials that the user types out of the log.
#include "base/bytes.h"
#include "base/text.h"
#include "engine/engine_private.h"
#include "guard/content/credentials.h"
#include "guard/content/placeholders.h"
#include "json/json.h"

typedef enum { FORM_PLAIN, FORM_JSON, FORM_PASTED } StoredForm;

// The log also holds typed text inside JSON, and with a paste's quotation marks blanked.
static char *in_stored_form(Str text, StoredForm form) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    if (form == FORM_JSON) {
        json_write_string(&out, text);
        buffer_truncate(&out, out.length - 1);
        buffer_drop_front(&out, 1);
    } else if (form == FORM_PASTED) {
        text_add_unquoted(&out, text);
    } else {
        buffer_add(&out, text);
    }
    return buffer_take(&out);
}

static void keep_out(Store *store, Str text, Str instead) {
    for (StoredForm form = FORM_PLAIN; form <= FORM_PASTED; form++) {
        char *from = in_stored_form(text, form);
        char *to = in_stored_form(instead, form);
        store_keep_out(store, str(from), to);
        free(from);
        free(to);
    }
}

// Each that is kept out costs every write, so those of a long list count as one.
static void keep_out_together(Store *store, Str text, const TextRange *ranges, size_t count) {
    Buffer instead = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < count; i++) {
        buffer_add(&instead,
                   str_slice(text, i ? ranges[i - 1].end : ranges[0].start, ranges[i].start));
        buffer_add(&instead, STR(PLACEHOLDER_UNNUMBERED_CREDENTIAL));
    }
    keep_out(store, str_slice(text, ranges[0].start, ranges[count - 1].end), buffer_str(&instead));
    buffer_free(&instead);
}

// A password that is like a word is only known by the end of its name. One of digits alone may be
// a number in JSON, where no placeholder can stand.
void engine_note_typed(const Engine *engine, Str text) {
    Store *store = engine->store;
    enum { NAME_BYTES = 8, MOST_APART = 256 };
    TextRanges found = {0};
    credentials_find(text, &found);
    for (size_t i = 0; i < size_min(found.count, MOST_APART); i++) {
        const TextRange range = found.items[i];
        const Str value = str_slice(text, range.start, range.end);
        const Str name = text_tail(str_slice(text, i ? found.items[i - 1].end : 0, range.start),
                                   credential_is_distinctive(value) ? 0 : NAME_BYTES);
        char *instead = xformat("%.*s" PLACEHOLDER_UNNUMBERED_CREDENTIAL, STR_ARGS(name));
        if (bytes_skip(value, 0, "0123456789") < value.length)
            keep_out(store, str_slice(text, range.start - name.length, range.end), str(instead));
        free(instead);
    }
    if (found.count > MOST_APART)
        keep_out_together(store, text, found.items, found.count);
    free(found.items);
}
