#include "guard/encoder/product.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

// Each output's weights are gathered first, since compilers vectorise a plain dot product well.
void product_portable(const uint8_t *rows, const int8_t *panel, size_t inputs, const int8_t *ahead,
                      Tile *tile) {
    (void)ahead;
    int16_t wide_rows[TILE_ROWS][ENCODER_INNER_WIDTH] = {0};
    int8_t weights[ENCODER_INNER_WIDTH] = {0};
    for (size_t row = 0; row < TILE_ROWS; row++)
        for (size_t i = 0; i < inputs; i++)
            wide_rows[row][i] = rows[row * inputs + i];
    for (size_t out = 0; out < PANEL_WIDTH; out++) {
        for (size_t at = 0; at < inputs; at += PANEL_DEPTH)
            memcpy(weights + at, panel + at * PANEL_WIDTH + out * PANEL_DEPTH, PANEL_DEPTH);
        int32_t sums[TILE_ROWS] = {0};
        for (size_t i = 0; i < inputs; i++)
            for (size_t row = 0; row < TILE_ROWS; row++)
                sums[row] += wide_rows[row][i] * (int16_t)weights[i];
        for (size_t row = 0; row < TILE_ROWS; row++)
            tile->sums[row][out] = sums[row];
    }
}

#ifdef __x86_64__

static inline int32_t four_bytes(const uint8_t *bytes) {
    int32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// AVX2's own product of bytes saturates, so they are widened: the even ones, then the odd ones.
TARGET_AVX2 void product_avx2(const uint8_t *rows, const int8_t *panel, size_t inputs,
                              const int8_t *ahead, Tile *tile) {
    (void)ahead;
    enum { LANES = 8, VECTORS = 2 };
    __m256i even[TILE_ROWS][ENCODER_INNER_WIDTH / 32];
    __m256i odd[TILE_ROWS][ENCODER_INNER_WIDTH / 32];
    for (size_t row = 0; row < TILE_ROWS; row++) {
        for (size_t i = 0; i < inputs / 32; i++) {
            const __m256i bytes = _mm256_loadu_si256((const void *)(rows + row * inputs + i * 32));
            even[row][i] = _mm256_and_si256(bytes, _mm256_set1_epi16(0xFF));
            odd[row][i] = _mm256_srli_epi16(bytes, 8);
        }
    }
    for (size_t out = 0; out < PANEL_WIDTH; out += (size_t)LANES * VECTORS) {
        __m256i sums[TILE_ROWS][VECTORS] = {0};
        for (size_t at = 0; at < inputs; at += PANEL_DEPTH) {
            for (size_t v = 0; v < VECTORS; v++) {
                const __m256i weights = _mm256_loadu_si256(
                    (const void *)(panel + at * PANEL_WIDTH + (out + v * LANES) * PANEL_DEPTH));
                const __m256i low = _mm256_srai_epi16(_mm256_slli_epi16(weights, 8), 8);
                const __m256i high = _mm256_srai_epi16(weights, 8);
                for (size_t row = 0; row < TILE_ROWS; row++) {
                    const __m256i first = _mm256_set1_epi32(four_bytes((uint8_t *)even[row] + at));
                    const __m256i second = _mm256_set1_epi32(four_bytes((uint8_t *)odd[row] + at));
                    sums[row][v] = _mm256_add_epi32(
                        sums[row][v], _mm256_add_epi32(_mm256_madd_epi16(first, low),
                                                       _mm256_madd_epi16(second, high)));
                }
            }
        }
        for (size_t row = 0; row < TILE_ROWS; row++)
            for (size_t v = 0; v < VECTORS; v++)
                _mm256_store_si256((void *)&tile->sums[row][out + v * LANES], sums[row][v]);
    }
}

TARGET_AVX512 void product_avx512(const uint8_t *rows, const int8_t *panel, size_t inputs,
                                  const int8_t *ahead, Tile *tile) {
    enum { CACHE_LINE = 64, LANES = 16, VECTORS = PANEL_WIDTH / LANES };
    // As __m512i, whose lanes are of 64 bits, GCC would copy every sum in every round.
    typedef int32_t Sums __attribute__((vector_size(64)));
    Sums sums[TILE_ROWS][VECTORS] = {0};
    for (size_t at = 0; at < inputs; at += PANEL_DEPTH) {
        __builtin_prefetch(ahead + at * (CACHE_LINE / PANEL_DEPTH), 0, 2);
        for (size_t row = 0; row < TILE_ROWS; row++) {
            const __m512i in = _mm512_set1_epi32(four_bytes(rows + row * inputs + at));
            for (size_t v = 0; v < VECTORS; v++)
                sums[row][v] = (Sums)_mm512_dpbusd_epi32(
                    (__m512i)sums[row][v], in,
                    _mm512_loadu_si512(panel + at * PANEL_WIDTH + v * LANES * PANEL_DEPTH));
        }
    }
    for (size_t row = 0; row < TILE_ROWS; row++)
        for (size_t v = 0; v < VECTORS; v++)
            _mm512_store_si512(&tile->sums[row][v * LANES], (__m512i)sums[row][v]);
}

#endif
