#include "guard/scan/call.h"

// A NUL would hide the rest from every check, so it becomes a character that no check accepts.
static char *copy_whole(Str text) {
    char *copy = str_copy(text);
    for (size_t i = 0; i < text.length; i++)
        if (copy[i] == '\0')
            copy[i] = '\x01';
    return copy;
}

void calls_add(Calls *calls, CallForm form, Str name, Str arguments) {
    LIST_PUSH(*calls, (Call){form, copy_whole(name), copy_whole(arguments)});
}

void calls_free(Calls *calls) {
    for (size_t i = 0; i < calls->count; i++) {
        free(calls->items[i].name);
        free(calls->items[i].arguments);
    }
    free(calls->items);
    *calls = (Calls){0};
}
