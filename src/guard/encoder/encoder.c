// Plain loops, for the compiler to vectorise. The whole pass is compiled for each set of
// instructions, which is why its steps are always inlined.
#include "guard/encoder/encoder.h"

#include <math.h>

#include "guard/encoder/product.h"
#include "guard/encoder/tokenizer.h"

#define STEP static inline __attribute__((always_inline))

enum { WIDTH = ENCODER_WIDTH, HEAD_WIDTH = WIDTH / ENCODER_HEADS, LANES = 16 };

// A row of inputs is `lowest + step * byte`.
typedef struct {
    float lowest, step;
} Range;

// Each has a row for each token.
typedef struct {
    size_t count;
    Product *product;
    Encoding *encoding;
    float *state, *narrow, *wide;
    uint8_t *bytes;
    Range ranges[ENCODER_MAX_TOKENS];
} Pass;

STEP float smaller(float a, float b) {
    return a < b ? a : b;
}

STEP float larger(float a, float b) {
    return a > b ? a : b;
}

STEP size_t round_up(size_t count, size_t multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

// For x <= 0, to 5 digits: a power of two, times a series for the rest.
STEP float exponential(float x) {
    const float power = larger(x, -80) * 1.44269504F;
    const int32_t whole = (int32_t)(power - 0.5F);
    const float rest = (power - (float)whole) * 0.69314718F;
    const union {
        int32_t bits;
        float value;
    } two_to_whole = {(whole + 127) << 23};
    return two_to_whole.value *
           (1 + rest * (1 + rest * (0.5F + rest * (0.16666667F + rest * 0.04166667F))));
}

// With the error function of Abramowitz and Stegun, 7.1.28.
STEP float gelu(float x) {
    const float z = smaller(fabsf(x) * 0.70710678F, 5);
    float power = 0.0001520143F + z * (0.0002765672F + z * 0.0000430638F);
    power = 1 + z * (0.0705230784F + z * (0.0422820123F + z * (0.0092705272F + z * power)));
    for (int i = 0; i < 4; i++)
        power *= power;
    return larger(x, 0) - 0.5F * fabsf(x) / power;
}

STEP Range quantize(const float *restrict row, size_t width, uint8_t *restrict bytes) {
    float lowest = 0;
    float highest = 1e-6F;
    for (size_t i = 0; i < width; i++) {
        lowest = smaller(lowest, row[i]);
        highest = larger(highest, row[i]);
    }
    const float steps = UINT8_MAX / (highest - lowest);
    for (size_t i = 0; i < width; i++)
        bytes[i] = (uint8_t)(int32_t)((row[i] - lowest) * steps + 0.5F);
    return (Range){lowest, 1 / steps};
}

STEP void dequantize(const int32_t *restrict sums, Range range, const Panel *restrict panel,
                     float *restrict out) {
    for (size_t i = 0; i < PANEL_WIDTH; i++)
        out[i] = (float)sums[i] * range.step * panel->scales[i] + range.lowest * panel->sums[i] +
                 panel->biases[i];
}

// A panel's weights stay in the cache while all the tokens pass them.
STEP void multiply(Pass *pass, const float *in, size_t inputs, const int8_t *weights,
                   const Panel *panels, size_t outputs, float *out) {
    for (size_t row = 0; row < pass->count; row++)
        pass->ranges[row] = quantize(in + row * inputs, inputs, pass->bytes + row * inputs);
    for (size_t first = 0; first < outputs; first += PANEL_WIDTH) {
        for (size_t top = 0; top < pass->count; top += TILE_ROWS) {
            Tile tile;
            const int8_t *panel = weights + first * inputs;
            const size_t quarter = size_min(top / TILE_ROWS, 3);
            pass->product(pass->bytes + top * inputs, panel, inputs,
                          panel + (4 + quarter) * inputs * PANEL_WIDTH / 4, &tile);
            for (size_t row = top; row < size_min(top + TILE_ROWS, pass->count); row++)
                dequantize(tile.sums[row - top], pass->ranges[row], &panels[first / PANEL_WIDTH],
                           out + row * outputs + first);
        }
    }
}

#define OUTPUTS(linear) (COUNT((linear).panels) * PANEL_WIDTH)
#define MULTIPLY(pass, in, linear, out)                                                            \
    multiply(pass, in, sizeof(linear).weights / OUTPUTS(linear), (linear).weights,                 \
             (linear).panels, OUTPUTS(linear), out)

STEP void add_and_normalise(float *restrict row, const float *restrict added, const Norm *norm) {
    float sum = 0;
    for (size_t i = 0; i < WIDTH; i++) {
        row[i] += added[i];
        sum += row[i];
    }
    const float mean = sum / WIDTH;
    float squares = 0;
    for (size_t i = 0; i < WIDTH; i++)
        squares += (row[i] - mean) * (row[i] - mean);
    const float scale = 1 / sqrtf(squares / WIDTH + 1e-12F);
    for (size_t i = 0; i < WIDTH; i++)
        row[i] = (row[i] - mean) * scale * norm->gains[i] + norm->biases[i];
}

STEP void add_to_state(Pass *pass, const Norm *norm) {
    for (size_t row = 0; row < pass->count; row++)
        add_and_normalise(pass->state + row * WIDTH, pass->narrow + row * WIDTH, norm);
}

// Columns past the last token hold zeros.
typedef struct {
    float columns[HEAD_WIDTH][ENCODER_MAX_TOKENS];
} Keys;

// One token's share of each token, not yet divided by their sum, which is returned.
STEP float attention(const float *query, const Keys *keys, size_t count, float *restrict shares) {
    for (size_t first = 0; first < count; first += LANES) {
        float sums[LANES] = {0};
        for (size_t i = 0; i < HEAD_WIDTH; i++)
#pragma GCC unroll 1
            for (size_t lane = 0; lane < LANES; lane++)
                sums[lane] += query[i] * keys->columns[i][first + lane];
        memcpy(shares + first, sums, sizeof sums);
    }
    const size_t padded = round_up(count, LANES);
    for (size_t i = count; i < padded; i++)
        shares[i] = -1e9F;
    float highest = -1e9F;
    for (size_t i = 0; i < padded; i++)
        highest = larger(highest, shares[i]);
    float total = 0;
    for (size_t i = 0; i < padded; i++) {
        shares[i] = exponential(larger((shares[i] - highest) / sqrtf(HEAD_WIDTH), -40));
        total += shares[i];
    }
    return total;
}

// From the queries, keys and values in `wide`, to `narrow`.
STEP void attend(Pass *pass, size_t head, Keys *keys) {
    const size_t stride = 3 * (size_t)WIDTH;
    const float *queries = pass->wide + head * HEAD_WIDTH;
    const float *values = queries + 2 * (size_t)WIDTH;
    for (size_t row = 0; row < pass->count; row++)
        for (size_t i = 0; i < HEAD_WIDTH; i++)
            keys->columns[i][row] = queries[row * stride + WIDTH + i];
    for (size_t row = 0; row < pass->count; row++) {
        float shares[ENCODER_MAX_TOKENS];
        const float total = attention(queries + row * stride, keys, pass->count, shares);
        float mixed[HEAD_WIDTH] = {0};
        for (size_t other = 0; other < pass->count; other++)
            for (size_t i = 0; i < HEAD_WIDTH; i++)
                mixed[i] += shares[other] * values[other * stride + i];
        for (size_t i = 0; i < HEAD_WIDTH; i++)
            pass->narrow[row * WIDTH + head * HEAD_WIDTH + i] = mixed[i] / total;
    }
}

STEP void take_mean(const Pass *pass, float *restrict mean) {
    for (size_t row = 0; row < pass->count; row++)
        for (size_t i = 0; i < WIDTH; i++)
            mean[i] += pass->state[row * WIDTH + i] / (float)pass->count;
}

STEP void run_layers(Pass *pass, const Weights *weights) {
    Keys keys = {0};
    add_to_state(pass, &weights->norm);
    for (size_t at = 0; at < weights->layer_count; at++) {
        const Layer *layer = &weights->layers[at];
        MULTIPLY(pass, pass->state, layer->query_key_value, pass->wide);
        for (size_t head = 0; head < ENCODER_HEADS; head++)
            attend(pass, head, &keys);
        MULTIPLY(pass, pass->narrow, layer->attended, pass->narrow);
        add_to_state(pass, &layer->attended_norm);
        MULTIPLY(pass, pass->state, layer->up, pass->wide);
        for (size_t i = 0; i < pass->count * ENCODER_INNER_WIDTH; i++)
            pass->wide[i] = gelu(pass->wide[i]);
        MULTIPLY(pass, pass->wide, layer->down, pass->narrow);
        add_to_state(pass, &layer->down_norm);
        if (at == (2 * weights->layer_count - 1) / 3)
            take_mean(pass, pass->encoding->style);
    }
    take_mean(pass, pass->encoding->meaning);
}

static void run_portable(Pass *pass, const Weights *weights) {
    pass->product = product_portable;
    run_layers(pass, weights);
}

#ifdef __x86_64__

TARGET_AVX2 static void run_avx2(Pass *pass, const Weights *weights) {
    pass->product = product_avx2;
    run_layers(pass, weights);
}

TARGET_AVX512 static void run_avx512(Pass *pass, const Weights *weights) {
    pass->product = product_avx512;
    run_layers(pass, weights);
}

static void (*const RUNS[])(Pass *, const Weights *) = {run_portable, run_avx2, run_avx512};

Instructions encoder_instructions(void) {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
        return INSTRUCTIONS_PORTABLE;
    return __builtin_cpu_supports("avx512vnni") ? INSTRUCTIONS_AVX512 : INSTRUCTIONS_AVX2;
}

#else

static void (*const RUNS[])(Pass *, const Weights *) = {run_portable};

Instructions encoder_instructions(void) {
    return INSTRUCTIONS_PORTABLE;
}

#endif

void encoder_embed(const Weights *weights, Instructions instructions, Str text,
                   Encoding *encoding) {
    uint32_t tokens[ENCODER_MAX_TOKENS];
    const size_t count = tokenize(weights, text, tokens);
    *encoding = (Encoding){0};
    Pass pass = {.count = count,
                 .encoding = encoding,
                 .state = xcalloc(count * WIDTH, sizeof(float)),
                 .narrow = xcalloc(count * WIDTH, sizeof(float)),
                 .wide = xcalloc(count * ENCODER_INNER_WIDTH, sizeof(float)),
                 .bytes = xcalloc(round_up(count, TILE_ROWS), ENCODER_INNER_WIDTH)};
    memcpy(pass.narrow, weights->positions, count * sizeof *weights->positions);
    for (size_t row = 0; row < count; row++) {
        const TokenRow *token = &weights_tokens(weights)[tokens[row]];
        for (size_t i = 0; i < WIDTH; i++)
            pass.state[row * WIDTH + i] = token->scale * (float)token->values[i];
    }
    RUNS[instructions](&pass, weights);
    free(pass.state);
    free(pass.narrow);
    free(pass.wide);
    free(pass.bytes);
}
