#include "tools/sandbox/git/pack_index.h"

#define SIGNATURE STR("\377tOc\0\0\0\2")

// After the signature comes a running count of ids for each first byte. The last is the total.
enum { COUNT_BYTES = 4, IDS_AT = 8 + 256 * COUNT_BYTES, LONGEST_ID_BYTES = 32 };

static bool add_id(Buffer *ids, Str id) {
    static const char digits[] = "0123456789abcdef";
    char line[2 * LONGEST_ID_BYTES + 1];
    size_t length = 0;
    for (size_t i = 0; i < id.length; i++) {
        line[length++] = digits[(uint8_t)id.data[i] >> 4];
        line[length++] = digits[(uint8_t)id.data[i] & 15];
    }
    line[length++] = '\n';
    return buffer_add(ids, (Str){line, length});
}

bool pack_index_read(Str index, size_t id_bytes, Buffer *ids) {
    if (!str_starts(index, SIGNATURE) || index.length < IDS_AT || id_bytes == 0 ||
        id_bytes > LONGEST_ID_BYTES)
        return false;
    uint32_t count = 0;
    for (size_t at = IDS_AT - COUNT_BYTES; at < IDS_AT; at++)
        count = count << 8 | (uint8_t)index.data[at];
    bool ok = count <= (index.length - IDS_AT) / id_bytes;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_id(ids, (Str){index.data + IDS_AT + i * id_bytes, id_bytes});
    return ok;
}
