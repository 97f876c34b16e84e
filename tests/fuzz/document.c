// The document guard: its output is a fixed point, in which the scanner finds nothing, and all that
// it takes out can be put back.
#include "guard/content/document.h"
#include "tests/support/staged.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const Settings *settings, Str text) {
    Placeholders table = {0};
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    Buffer back = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    document_guard(settings, &table, text, &guarded, &removed);
    if (document_restore(&table, text, buffer_str(&guarded), buffer_str(&guarded), &back, NULL) &&
        !str_equal(buffer_str(&back), text))
        abort();
    strings_free(&removed);
    buffer_free(&back);
    buffer_free(&guarded);
    placeholders_free(&table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Settings *settings;
    if (!settings)
        settings = settings_parse(STR(""), "fuzz", NULL);
    const Str text = {(const char *)data, size};
    if (!text_is_valid(text))
        return 0;
    check_round_trip(settings, text);
    Buffer once = buffer_make(BUFFER_DERIVED);
    Buffer twice = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    document_sanitize(settings, text, &once, &removed);
    if ((removed.count == 0) != str_equal(buffer_str(&once), text))
        abort();
    strings_free(&removed);
    document_sanitize(settings, buffer_str(&once), &twice, &removed);
    if (removed.count || !str_equal(buffer_str(&once), buffer_str(&twice)))
        abort();
    Staged staged = staged_run(settings, SCAN_CHAT, buffer_str(&once), SIZE_MAX);
    if (staged.calls.length || !str_equal(buffer_str(&staged.answer), buffer_str(&once)))
        abort();
    staged_free(&staged);
    buffer_free(&twice);
    buffer_free(&once);
    return 0;
}
