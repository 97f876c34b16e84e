// The document guard: its output is a fixed point, in which the stream scanner find nothing.
#include "guard/content/document.h"
#include "tests/support/staged.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Settings *settings;
    if (!settings)
        settings = settings_parse(STR(""), "fuzz", NULL);
    const Str text = {(const char *)data, size};
    if (!text_is_valid(text))
        return 0;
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
