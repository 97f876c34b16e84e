// The settings file: it loads, or there is an error that says why not.
#include "settings/settings.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error = {0};
    Settings *settings = settings_parse((Str){(const char *)data, size}, "fuzz", &error);
    assert((settings == NULL) == (error.message != NULL));
    settings_free(settings);
    error_clear(&error);
    return 0;
}
