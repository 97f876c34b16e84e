// Merging and the closest lines: a side that changed nothing yields the other, and so do equal
// sides.
#include "tools/file/closest.h"
#include "tools/file/diff.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void expect(Str base, Str mine, Str theirs, Str wanted) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    if (!diff_merge(base, mine, theirs, &out) || !str_equal(buffer_str(&out), wanted))
        abort();
    buffer_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str rest = {(const char *)data, size};
    Str texts[] = {STR(""), STR(""), STR("")};
    for (size_t i = 0; i < COUNT(texts); i++)
        str_split(&rest, '|', &texts[i]);
    expect(texts[0], texts[0], texts[1], texts[1]);
    expect(texts[0], texts[1], texts[0], texts[1]);
    expect(texts[0], texts[1], texts[1], texts[1]);
    Buffer out = buffer_make(BUFFER_DERIVED);
    diff_merge(texts[0], texts[1], texts[2], &out);
    closest_lines(texts[0], texts[1], &out);
    buffer_free(&out);
    return 0;
}
