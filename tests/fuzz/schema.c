// A schema, in any of its forms, on the first line, and an output on the rest.
#include <assert.h>

#include "guard/content/format.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_value(const Schema *schema, Str text) {
    JsonDocument *document = json_parse(text, NULL);
    if (!document)
        return;
    Faults faults = {0};
    const Fit explained = schema_fit(schema, json_root(document), &faults);
    const Fit quiet = schema_fit(schema, json_root(document), NULL);
    assert((explained == FIT_YES) == (faults.count == 0));
    assert((explained == FIT_YES) == (quiet == FIT_YES));
    faults_free(&faults);
    json_free(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str output = {(const char *)data, size};
    Str source = STR("");
    str_split(&output, '\n', &source);
    Error error = {0};
    JsonDocument *document = json_parse(source, NULL);
    Schema *schema = document ? schema_from_json(json_root(document), &error)
                              : schema_from_fields(source, &error);
    assert((schema == NULL) == (error.message != NULL));
    if (schema) {
        free(schema_outline(schema));
        check_value(schema, output);
        FormatResult result = format_check(output, schema);
        assert(result.value ? schema_validate(schema, json_root(result.value), NULL)
                            : result.faults.count > 0);
        format_result_free(&result);
    }
    schema_free(schema);
    json_free(document);
    error_clear(&error);
    return 0;
}
