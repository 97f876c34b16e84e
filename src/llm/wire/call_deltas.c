#include "llm/wire/call_deltas.h"

typedef struct {
    size_t index; // NOT_FOUND if it has none
    Str id, name, arguments;
    Str extra;
    bool is_object; // the arguments came as an object instead of in a string
} Piece;

static void read_function(JsonScan *scanner, Piece *piece) {
    if (!scan_enter(scanner, '{'))
        return;
    for (Str key; scan_key(scanner, &key);) {
        if (str_equal(key, STR("name"))) {
            piece->name = scan_string(scanner);
        } else if (str_equal(key, STR("arguments"))) {
            piece->is_object = scan_peek(scanner) != '"';
            piece->arguments = piece->is_object ? scan_value(scanner) : scan_string(scanner);
        } else {
            scan_value(scanner);
        }
    }
}

static Piece read_piece(JsonScan *scanner) {
    Piece piece = {NOT_FOUND, STR(""), STR(""), STR(""), STR(""), false};
    if (!scan_enter(scanner, '{'))
        return piece;
    for (Str key; scan_key(scanner, &key);) {
        if (str_equal(key, STR("function")))
            read_function(scanner, &piece);
        else if (str_equal(key, STR("id")))
            piece.id = scan_string(scanner);
        else if (str_equal(key, STR("extra_content")))
            piece.extra = scan_value(scanner);
        else if (str_equal(key, STR("index")))
            piece.index = scan_count(scanner, NOT_FOUND);
        else
            scan_value(scanner);
    }
    return piece;
}

static size_t latest_at(const CallDeltas *deltas, size_t index) {
    for (size_t i = deltas->calls.count; i-- > 0;)
        if (index == NOT_FOUND || deltas->calls.items[i].index == index)
            return i;
    return NOT_FOUND;
}

// Some servers give every call the index 0, with a new id or with none.
static bool starts_another(const PartialCall *call, const Piece *piece) {
    if (!call->name.length)
        return false;
    if (piece->id.length)
        return !str_equal(piece->id, buffer_str(&call->id));
    return call->arguments.length && str_ends(buffer_str(&call->arguments), STR("}")) &&
           str_starts(piece->arguments, STR("{"));
}

static void add_arguments(PartialCall *call, const Piece *piece) {
    if (!piece->is_object) {
        buffer_add(&call->arguments, piece->arguments);
        return;
    }
    for (size_t i = 0; i < piece->arguments.length; i++) {
        if (piece->arguments.data[i] == '\\')
            buffer_add_char(&call->arguments, '\\');
        buffer_add_char(&call->arguments, piece->arguments.data[i]);
    }
}

static size_t start_call(CallDeltas *deltas, const Piece *piece) {
    deltas->too_many = deltas->calls.count == CALL_COUNT_LIMIT;
    if (deltas->too_many)
        return NOT_FOUND;
    const Buffer empty = buffer_make(BUFFER_DERIVED);
    PartialCall call = {piece->index, empty, empty, empty, empty};
    buffer_add(&call.id, piece->id);
    deltas->size += piece->id.length;
    LIST_PUSH(deltas->calls, call);
    return deltas->calls.count - 1;
}

static void merge(CallDeltas *deltas, const Piece *piece, bool is_whole) {
    size_t at = is_whole ? NOT_FOUND : latest_at(deltas, piece->index);
    // Some providers send the first arguments before the name.
    if (at == NOT_FOUND ? piece->name.length || piece->arguments.length
                        : piece->name.length && starts_another(&deltas->calls.items[at], piece))
        at = start_call(deltas, piece);
    if (at == NOT_FOUND)
        return;
    PartialCall *call = &deltas->calls.items[at];
    // A name may be split, or be repeated whole with every piece.
    if (!str_equal(piece->name, buffer_str(&call->name))) {
        buffer_add(&call->name, piece->name);
        deltas->size += piece->name.length;
    }
    if (!call->id.length)
        buffer_add(&call->id, piece->id);
    if (!call->extra.length)
        buffer_add(&call->extra, piece->extra);
    add_arguments(call, piece);
    deltas->size += piece->arguments.length + piece->extra.length;
}

void call_deltas_read(CallDeltas *deltas, JsonScan *scanner, bool is_whole) {
    if (!scan_enter(scanner, '['))
        return;
    while (scan_item(scanner)) {
        const Piece piece = read_piece(scanner);
        merge(deltas, &piece, is_whole);
    }
}

void call_deltas_finish(const CallDeltas *deltas, Calls *calls) {
    for (size_t i = 0; i < deltas->calls.count; i++) {
        if (!deltas->calls.items[i].name.length)
            continue;
        Buffer name = buffer_make(BUFFER_DERIVED);
        Buffer arguments = buffer_make(BUFFER_DERIVED);
        scan_decode(buffer_str(&deltas->calls.items[i].name), true, &name);
        scan_decode(buffer_str(&deltas->calls.items[i].arguments), true, &arguments);
        calls_add(calls, CALL_NATIVE, buffer_str(&name), buffer_str(&arguments));
        buffer_free(&name);
        buffer_free(&arguments);
    }
}

void call_deltas_free(CallDeltas *deltas) {
    for (size_t i = 0; i < deltas->calls.count; i++) {
        buffer_free(&deltas->calls.items[i].id);
        buffer_free(&deltas->calls.items[i].name);
        buffer_free(&deltas->calls.items[i].arguments);
        buffer_free(&deltas->calls.items[i].extra);
    }
    free(deltas->calls.items);
}
