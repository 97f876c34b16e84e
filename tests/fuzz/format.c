// The clean-up, on any text.
#include <assert.h>

#include "guard/content/format.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Every number must stand in the text digit for digit.
static void check_numbers(Str text, const Json *value) {
    assert(value->type != JSON_NUMBER || str_contains(text, value->text));
    for (size_t i = 0; i < value->count; i++)
        check_numbers(text, &value->items[i]);
}

static void check_written(const Json *value) {
    Buffer written = buffer_make(BUFFER_DERIVED);
    json_write(&written, value);
    FormatResult again = format_check(buffer_str(&written), NULL);
    assert(again.value && !again.fixes.count && json_equal(json_root(again.value), value));
    format_result_free(&again);
    buffer_free(&written);
}

static void check_prefix(Str valid) {
    valid = str_trim(valid);
    const size_t length = 1 + str_hash(valid) % (valid.length - 1);
    FormatResult cut = format_check(str_slice(valid, 0, length), NULL);
    assert(!cut.value);
    format_result_free(&cut);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Str text = {(const char *)data, size};
    FormatResult result = format_check(text, NULL);
    JsonDocument *strict = json_parse(text, NULL);
    assert((result.value != NULL) == (result.faults.count == 0));
    if (result.value) {
        assert((strict != NULL) == (result.fixes.count == 0));
        check_numbers(text, json_root(result.value));
        check_written(json_root(result.value));
    }
    if (strict) {
        assert(result.value && json_equal(json_root(strict), json_root(result.value)));
        if (json_root(strict)->type >= JSON_ARRAY)
            check_prefix(text);
    }
    json_free(strict);
    format_result_free(&result);
    return 0;
}
