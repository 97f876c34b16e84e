// A git pack's index, with either length of id: one that is read gives just the ids that it counts.
#include "tools/sandbox/git/pack_index.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { IDS_AT = 1032, SHA1_BYTES = 20, SHA256_BYTES = 32 };

static void check(const uint8_t *data, size_t size, size_t id_bytes) {
    Buffer ids = buffer_make(BUFFER_DERIVED);
    const bool is_read = pack_index_read((Str){(const char *)data, size}, id_bytes, &ids);
    size_t count = 0;
    for (Str rest = buffer_str(&ids), id; str_split(&rest, '\n', &id); count++) {
        assert(id.length == 2 * id_bytes);
        for (size_t i = 0; i < id_bytes; i++)
            assert(strtol((char[]){id.data[2 * i], id.data[2 * i + 1], '\0'}, NULL, 16) ==
                   data[IDS_AT + count * id_bytes + i]);
    }
    size_t counted = 0;
    for (size_t at = IDS_AT - 4; is_read && at < IDS_AT; at++)
        counted = counted * 256 + data[at];
    assert(count == counted);
    buffer_free(&ids);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check(data, size, SHA1_BYTES);
    check(data, size, SHA256_BYTES);
    return 0;
}
