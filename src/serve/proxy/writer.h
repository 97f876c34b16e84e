// Writes checked text and released calls to a client, as a stream of chunks or as one completion.
#pragma once

#include "guard/scan/scanner.h"
#include "serve/http.h"
#include "serve/proxy/extras.h"

typedef struct Writer Writer;

// All of it must outlive the writer.
typedef struct {
    Loop *loop;
    Exchange *exchange;
    const char *model;
    bool streams, wants_usage;
    const Extras *extras;
    uint64_t serial; // makes the ids of the reply and its calls
} WriterSetup;

Writer *writer_new(const WriterSetup *setup);
// It does not touch the exchange. NULL is ignored.
void writer_free(Writer *writer);

// Sends a stream's status, after which an error can only be an event. Text does so too, and so does
// a long wait, so that keep-alives can follow.
void writer_open(Writer *writer);
void writer_add_text(Writer *writer, Channel channel, Str text);
// Adds words of chaperone's own to the answer, as a paragraph.
void writer_add_note(Writer *writer, Str note);
// These two affect only what has not been sent.
void writer_move_answer_to_reasoning(Writer *writer);
void writer_drop_answer(Writer *writer);
// `index` is the call's place in the server's reply.
void writer_add_call(Writer *writer, const char *name, const Json *arguments, size_t index);

// Each ends the exchange. `usage` is JSON members, each after a comma, or empty.
void writer_finish(Writer *writer, const char *finish_reason, Str usage);
void writer_fail(Writer *writer, ServeAnswer error);
