#include "guard/gate/pieces.h"

#include "base/text.h"

// A longer value is recognised by itself.
enum { LONGEST_PIECE = 512, MOST_RUNS = 32 };

static Buffer *run_of(Pieces *pieces, const char *argument) {
    for (size_t i = 0; i < pieces->count; i++)
        if (str_equal(str(pieces->items[i].argument), str(argument)))
            return &pieces->items[i].text;
    if (pieces->count == MOST_RUNS)
        return NULL;
    LIST_PUSH(*pieces, (PieceRun){xstrdup(argument), buffer_make(BUFFER_DERIVED)});
    return &pieces->items[pieces->count - 1].text;
}

static void add_strings(Buffer *run, const Json *value) {
    if (value->type == JSON_STRING && value->text.length <= LONGEST_PIECE) {
        buffer_add(run, value->text);
        buffer_add_char(run, '\n');
    }
    for (size_t i = 0; i < value->count; i++)
        add_strings(run, &value->items[i]);
}

void pieces_add(Pieces *pieces, const Json *arguments) {
    if (!arguments)
        return;
    add_strings(run_of(pieces, NULL), arguments);
    for (size_t i = 0; i < arguments->count; i++) {
        Buffer *run =
            arguments->items[i].key.length ? run_of(pieces, arguments->items[i].key.data) : NULL;
        if (run)
            add_strings(run, &arguments->items[i]);
    }
}

void pieces_join(const Pieces *pieces, Buffer *out) {
    for (size_t i = 0; i < pieces->count; i++)
        buffer_add(out, buffer_str(&pieces->items[i].text));
}

void pieces_trim(Pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        Buffer *text = &pieces->items[i].text;
        if (text->length > LONGEST_PIECE)
            buffer_drop_front(text,
                              text_head(buffer_str(text), text->length - LONGEST_PIECE).length);
    }
}

void pieces_free(Pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        free(pieces->items[i].argument);
        buffer_free(&pieces->items[i].text);
    }
    free(pieces->items);
    *pieces = (Pieces){0};
}
