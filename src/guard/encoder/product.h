// The inner loop of a matrix product: a few rows of 8-bit inputs times one panel of 8-bit weights.
#pragma once

#include "guard/encoder/weights.h"

#ifdef __x86_64__
#define TARGET_AVX2 __attribute__((target("avx2,fma")))
#define TARGET_AVX512 __attribute__((target("avx2,fma,avx512f,avx512bw,avx512vl,avx512vnni")))
#endif

enum { TILE_ROWS = 4 };

typedef struct {
    _Alignas(64) int32_t sums[TILE_ROWS][PANEL_WIDTH];
} Tile;

// `rows` follow one another, each of `inputs` bytes. A product that is faster than memory
// fetches a quarter of a panel from `ahead` meanwhile. All give the same sums.
typedef void Product(const uint8_t *rows, const int8_t *panel, size_t inputs, const int8_t *ahead,
                     Tile *tile);

Product product_portable;
#ifdef __x86_64__
Product product_avx2, product_avx512;
#endif
