// A text put through the leak guard's pure layers, for tests and the fuzzer.
#pragma once

#include "base/text.h"
#include "guard/leak/stream.h"

typedef struct {
    Buffer shown;
    LeakHit evidence;
} Guarded;

static inline void guarded_show(void *context, Channel channel, Str text) {
    (void)channel;
    buffer_add(&((Guarded *)context)->shown, text);
}

// In deltas of `step` bytes, or the least above that which keeps characters whole.
static inline void guarded_feed(LeakStream *stream, Str text, size_t step) {
    while (text.length) {
        size_t length = size_min(step, text.length);
        while (length < text.length && (text.data[length] & 0xC0) == 0x80)
            length++;
        leak_stream_feed(stream, str_slice(text, 0, length));
        text = str_from(text, length);
    }
}

// The caller frees `shown`.
static inline Guarded guarded_run(const LeakGuard *guard, Channel channel, Str typed, Str text,
                                  size_t step) {
    Guarded result = {.shown = buffer_make(BUFFER_DERIVED)};
    LeakStream *stream = leak_stream_new(
        guard, &(LeakStreamSetup){channel, typed, false, guarded_show, .context = &result});
    guarded_feed(stream, text, step);
    leak_stream_finish(stream, true);
    result.evidence = leak_stream_evidence(stream);
    leak_stream_free(stream);
    return result;
}

static inline bool guarded_equal(const Guarded *a, const Guarded *b) {
    return str_equal(buffer_str(&a->shown), buffer_str(&b->shown)) &&
           cause_is_proof(a->evidence.cause) == cause_is_proof(b->evidence.cause) &&
           !a->evidence.cause == !b->evidence.cause;
}
