#include "guard/leak/match/keys.h"

static void grow(Keys *keys) {
    const Keys old = *keys;
    keys->capacity = size_max(2 * old.capacity, 64);
    keys->slots = xcalloc(keys->capacity, sizeof *keys->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value)
            *keys_slot(keys, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

bool keys_set(Keys *keys, uint64_t key, uint32_t value) {
    if (2 * keys->count >= keys->capacity)
        grow(keys);
    KeySlot *slot = keys_slot(keys, key);
    const bool is_new = !slot->value;
    keys->count += is_new;
    *slot = (KeySlot){key, value};
    return is_new;
}
