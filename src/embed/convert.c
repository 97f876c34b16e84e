#include "embed/convert.h"

#include <cJSON.h>
#include <math.h>

#include "guard/encoder/tokenizer.h"
#include "json/member.h"

enum { MOST_LAYERS = 24, WIDTH = ENCODER_WIDTH };

typedef struct {
    cJSON *header;
    Str data;
    char *layer; // the start of the names of the layer that is being read
    Error *error;
} Tensors;

static bool open_tensors(Tensors *tensors, Str file) {
    uint64_t length = 0;
    for (size_t i = 0; i < sizeof length && i < file.length; i++)
        length |= (uint64_t)(uint8_t)file.data[i] << 8 * i;
    const Str rest = str_from(file, sizeof length);
    if (length <= rest.length)
        tensors->header = cJSON_ParseWithLength(rest.data, length);
    tensors->data = str_from(rest, length);
    return cJSON_IsObject(tensors->header) ||
           FAIL(tensors->error, "model.safetensors has no header");
}

static const cJSON *find_tensor(const Tensors *tensors, const char *name, const char *part) {
    char *key = xformat("%s%s.%s", tensors->layer, name, part);
    const cJSON *entry = member_get(tensors->header, key);
    free(key);
    return entry;
}

// The bytes of at least `count` floats, which need not be aligned, or NULL.
static const char *tensor(const Tensors *tensors, const char *name, const char *part,
                          size_t count) {
    const cJSON *entry = find_tensor(tensors, name, part);
    const cJSON *offsets = member_get(entry, "data_offsets");
    const double start = cJSON_GetNumberValue(cJSON_GetArrayItem(offsets, 0));
    const double end = cJSON_GetNumberValue(cJSON_GetArrayItem(offsets, 1));
    const char *type = member_text(entry, "dtype");
    if (str_is(str(type), "F32") && start >= 0 && end <= (double)tensors->data.length &&
        end - start >= (double)(count * sizeof(float)))
        return tensors->data.data + (size_t)start;
    error_set(tensors->error, "model.safetensors has no usable %s%s.%s", tensors->layer, name,
              part);
    return NULL;
}

static bool read_floats(const Tensors *tensors, const char *name, const char *part, float *out,
                        size_t count) {
    const char *bytes = tensor(tensors, name, part, count);
    if (bytes)
        memcpy(out, bytes, count * sizeof *out);
    return bytes != NULL;
}

static bool read_norm(const Tensors *tensors, const char *name, Norm *norm) {
    return read_floats(tensors, name, "weight", norm->gains, WIDTH) &&
           read_floats(tensors, name, "bias", norm->biases, WIDTH);
}

// Returns the scale of the row.
static float quantize_row(const char *matrix, size_t row, size_t width, int8_t *out) {
    float values[ENCODER_INNER_WIDTH];
    memcpy(values, matrix + row * width * sizeof *values, width * sizeof *values);
    float largest = 1e-12F;
    for (size_t i = 0; i < width; i++)
        largest = fabsf(values[i]) > largest ? fabsf(values[i]) : largest;
    for (size_t i = 0; i < width; i++)
        out[i] = (int8_t)lrintf(values[i] * (INT8_MAX / largest));
    return largest / INT8_MAX;
}

static bool read_linear(const Tensors *tensors, const char *name, size_t inputs, size_t outputs,
                        int8_t *weights, Panel *panels) {
    float biases[ENCODER_INNER_WIDTH];
    const char *matrix = tensor(tensors, name, "weight", inputs * outputs);
    if (!matrix || !read_floats(tensors, name, "bias", biases, outputs))
        return false;
    for (size_t output = 0; output < outputs; output++) {
        int8_t row[ENCODER_INNER_WIDTH];
        const float scale = quantize_row(matrix, output, inputs, row);
        const size_t lane = output % PANEL_WIDTH;
        int8_t *column = weights + (output - lane) * inputs + lane * PANEL_DEPTH;
        int32_t sum = 0;
        for (size_t i = 0; i < inputs; i++) {
            column[(i - i % PANEL_DEPTH) * PANEL_WIDTH + i % PANEL_DEPTH] = row[i];
            sum += row[i];
        }
        Panel *panel = &panels[output / PANEL_WIDTH];
        panel->scales[lane] = scale;
        panel->biases[lane] = biases[output];
        panel->sums[lane] = scale * (float)sum;
    }
    return true;
}

static void enter_layer(Tensors *tensors, size_t index) {
    free(tensors->layer);
    tensors->layer = xformat("encoder.layer.%zu.", index);
}

static bool read_layer(const Tensors *tensors, Layer *layer) {
    static const char *const parts[] = {"attention.self.query", "attention.self.key",
                                        "attention.self.value"};
    for (size_t i = 0; i < COUNT(parts); i++)
        if (!read_linear(tensors, parts[i], WIDTH, WIDTH,
                         layer->query_key_value.weights + i * WIDTH * WIDTH,
                         layer->query_key_value.panels + i * WIDTH / PANEL_WIDTH))
            return false;
    return read_linear(tensors, "attention.output.dense", WIDTH, WIDTH, layer->attended.weights,
                       layer->attended.panels) &&
           read_norm(tensors, "attention.output.LayerNorm", &layer->attended_norm) &&
           read_linear(tensors, "intermediate.dense", WIDTH, ENCODER_INNER_WIDTH, layer->up.weights,
                       layer->up.panels) &&
           read_linear(tensors, "output.dense", ENCODER_INNER_WIDTH, WIDTH, layer->down.weights,
                       layer->down.panels) &&
           read_norm(tensors, "output.LayerNorm", &layer->down_norm);
}

static bool read_embeddings(Tensors *tensors, Weights *weights) {
    free(tensors->layer);
    tensors->layer = xstrdup("embeddings.");
    float first_type[WIDTH];
    const char *words =
        tensor(tensors, "word_embeddings", "weight", (size_t)weights->token_count * WIDTH);
    if (!words || !read_norm(tensors, "LayerNorm", &weights->norm) ||
        !read_floats(tensors, "token_type_embeddings", "weight", first_type, WIDTH) ||
        !read_floats(tensors, "position_embeddings", "weight", (float *)weights->positions,
                     (size_t)ENCODER_MAX_TOKENS * WIDTH))
        return false;
    for (size_t position = 0; position < ENCODER_MAX_TOKENS; position++)
        for (size_t i = 0; i < WIDTH; i++)
            weights->positions[position][i] += first_type[i];
    TokenRow *rows = (TokenRow *)weights_tokens(weights);
    for (size_t token = 0; token < weights->token_count; token++)
        rows[token].scale = quantize_row(words, token, WIDTH, rows[token].values);
    return true;
}

// Special tokens such as <mask> have no score. They are left out, so that text stays text.
static void read_pieces(const cJSON *vocabulary, Weights *weights) {
    uint32_t token = 0;
    for (const cJSON *entry = vocabulary->child; entry; entry = entry->next, token++) {
        const uint64_t hash = str_hash(str(cJSON_GetStringValue(cJSON_GetArrayItem(entry, 0))));
        const double score = cJSON_GetNumberValue(cJSON_GetArrayItem(entry, 1));
        if (token >= TOKEN_FIRST_PIECE && score < 0 && score > -1000)
            weights->pieces[weights_piece_slot(weights, hash)] = (Piece){hash, token, (float)score};
    }
}

static Weights *convert(Tensors *tensors, const cJSON *vocabulary) {
    const uint32_t token_count = (uint32_t)cJSON_GetArraySize(vocabulary);
    if (token_count < TOKEN_FIRST_PIECE || token_count > PIECE_SLOTS / 2) {
        error_set(tensors->error, "tokenizer.json has no usable vocabulary");
        return NULL;
    }
    uint32_t layer_count = 1;
    for (enter_layer(tensors, 1);
         layer_count < MOST_LAYERS && find_tensor(tensors, "output.dense", "weight");)
        enter_layer(tensors, ++layer_count);
    Weights *weights = xcalloc(1, weights_size(layer_count, token_count));
    memcpy(weights->magic, WEIGHTS_MAGIC, sizeof weights->magic);
    weights->layer_count = layer_count;
    weights->token_count = token_count;
    bool ok = read_embeddings(tensors, weights);
    for (size_t i = 0; ok && i < layer_count; i++) {
        enter_layer(tensors, i);
        ok = read_layer(tensors, &weights->layers[i]);
    }
    if (!ok) {
        free(weights);
        return NULL;
    }
    read_pieces(vocabulary, weights);
    weights->checksum = weights_checksum(weights);
    return weights;
}

Weights *convert_model(Str safetensors, Str tokenizer, Error *error) {
    Tensors tensors = {.error = error};
    cJSON *json = cJSON_ParseWithLength(tokenizer.data, tokenizer.length);
    const cJSON *vocabulary = member_get(member_get(json, "model"), "vocab");
    Weights *weights = open_tensors(&tensors, safetensors) ? convert(&tensors, vocabulary) : NULL;
    cJSON_Delete(json);
    cJSON_Delete(tensors.header);
    free(tensors.layer);
    return weights;
}
