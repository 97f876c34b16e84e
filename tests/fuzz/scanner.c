// The stream scanner: splits change nothing, and text with no tag or marker is left alone.
#include "tests/support/staged.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Settings *settings;
    if (!settings)
        settings = settings_parse(STR("mcp: {sea: {command: sea}}"), "fuzz", NULL);
    const Str text = {(const char *)data, size};
    if (!text_is_valid(text))
        return 0;
    const ScanMode mode = size % 5 ? SCAN_CHAT : SCAN_JSON;
    Staged whole = staged_run(settings, mode, text, SIZE_MAX);
    Staged split = staged_run(settings, mode, text, 1 + size % 7);
    if (!staged_equal(&whole, &split) || (mode == SCAN_JSON && whole.calls.length))
        abort();
    const bool is_plain = !str_contains(text, STR("<")) && !str_contains(text, STR("[")) &&
                          !str_contains(text, STR("\"name\""));
    if (is_plain && !str_equal(buffer_str(&whole.answer), text))
        abort();
    staged_free(&whole);
    staged_free(&split);
    return 0;
}
