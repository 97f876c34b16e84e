#include "base/error.h"

void error_set(Error *error, const char *format, ...) {
    if (!error)
        return;
    va_list values;
    va_start(values, format);
    char *message = xvformat(format, values);
    va_end(values);
    free(error->message);
    error->message = message;
}

void error_clear(Error *error) {
    free(error->message);
    error->message = NULL;
}
