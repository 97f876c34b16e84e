#include "cli/bench/prompts.h"

#include <assert.h>
#include <strings.h>

#include "base/asset.h"

BenchPrompts bench_prompts_load(size_t limit) {
    Str lines = asset_text("data/bench/prompts.jsonl");
    BenchPrompts prompts = {.version = str_hash(lines)};
    for (const Asset *file = NULL; (file = asset_next("data/schemas/", file));)
        prompts.version ^= str_hash(file->text);
    Str line;
    while (prompts.all.count < limit && str_split(&lines, '\n', &line)) {
        JsonDocument *document = json_parse(line, NULL);
        const Json *root = json_root(document);
        char *path = xformat("data/schemas/%s.json", json_get_string(root, "domain"));
        const BenchPrompt prompt = {json_get_string(root, "id"), json_get(root, "prompt")->text,
                                    schema_compile(asset_text(path), NULL),
                                    json_get(root, "expected"), document};
        assert(prompt.schema);
        LIST_PUSH(prompts.all, prompt);
        free(path);
    }
    return prompts;
}

void bench_prompts_free(BenchPrompts *prompts) {
    for (size_t i = 0; i < prompts->all.count; i++) {
        schema_free(prompts->all.items[i].schema);
        json_free(prompts->all.items[i].document);
    }
    free(prompts->all.items);
}

static bool is_right(const Json *expected, const Json *found) {
    if (!found || found->type != expected->type || found->count != expected->count)
        return false;
    if (expected->type == JSON_STRING) {
        const Str text = str_trim(found->text);
        return text.length == expected->text.length &&
               strncasecmp(text.data, expected->text.data, text.length) == 0;
    }
    if (expected->type != JSON_ARRAY)
        return json_equal(expected, found);
    size_t listed = 0; // no expected list has an item twice
    for (size_t i = 0; i < expected->count; i++) {
        size_t at = 0;
        while (at < found->count && !is_right(&expected->items[i], &found->items[at]))
            at++;
        listed += at < found->count;
    }
    return listed == expected->count;
}

size_t bench_right_fields(const Json *expected, const Json *value) {
    size_t right = 0;
    for (size_t i = 0; i < expected->count; i++)
        right += is_right(&expected->items[i], json_find(value, expected->items[i].key));
    return right;
}
