// A table from 64-bit keys to numbers. It starts zeroed; free(keys.slots) ends it.
#pragma once

#include "base/str.h"

typedef struct {
    uint64_t key;
    uint32_t value; // 0 in an empty slot
} KeySlot;

typedef struct {
    KeySlot *slots;
    size_t count, capacity;
} Keys;

// Spreads the bits of `key` over the high bits of the result.
static inline uint64_t key_scatter(uint64_t key) {
    return key * 0x9E3779B97F4A7C15U;
}

static inline uint64_t key_join(uint64_t first, uint64_t second) {
    const uint64_t scattered = key_scatter(first);
    return (scattered ^ scattered >> 29) + second;
}

// Where the key is, or would go. The table must not be empty.
static inline KeySlot *keys_slot(const Keys *keys, uint64_t key) {
    size_t at = key_scatter(key ^ key >> 32) >> 32;
    for (;; at++) {
        KeySlot *slot = &keys->slots[at & (keys->capacity - 1)];
        if (!slot->value || slot->key == key)
            return slot;
    }
}

// 0 if the key is absent.
static inline uint32_t keys_get(const Keys *keys, uint64_t key) {
    return keys->count ? keys_slot(keys, key)->value : 0;
}

// `value` must not be 0. Returns whether the key is new.
bool keys_set(Keys *keys, uint64_t key, uint32_t value);
