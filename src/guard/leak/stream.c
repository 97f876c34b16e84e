#include "guard/leak/stream.h"

#include "guard/leak/match/sentences.h"

struct LeakStream {
    LeakStreamSetup setup;
    Buffer text;
    size_t shown;        // all before this was let through, or replaced
    size_t matched;      // all before this was fed to the matcher
    size_t unmatched;    // no exact hit will start before this
    size_t suspect_from; // SIZE_MAX while nothing is
    LeakHit evidence;
    ExactMatcher *matcher; // NULL if the guard is off

    // When meaning is compared, text is let through in whole sentences.
    WordTally *tally;
    const LeakLanguage *language;
    SentenceCutter cutter;
    LIST(size_t) ends;
    size_t passed, released; // sentences

    // Otherwise reasoning loses just the runs that matched.
    bool hides_runs;
    LIST(LeakHit) runs;
    size_t next_run;
};

static void note_evidence(LeakStream *stream, LeakHit hit) {
    LeakHit *evidence = &stream->evidence;
    const bool continues = evidence->cause >= CAUSE_CUT_SHORT && hit.start <= evidence->end;
    if (continues && hit.cause >= CAUSE_CUT_SHORT) {
        evidence->start = size_min(evidence->start, hit.start);
        evidence->end = size_max(evidence->end, hit.end);
        evidence->cause = hit.cause > evidence->cause ? hit.cause : evidence->cause;
    } else if (hit.cause > evidence->cause) {
        *evidence = hit;
    }
}

static void hold_from(LeakStream *stream, LeakHit hit) {
    note_evidence(stream, hit);
    stream->suspect_from = size_min(stream->suspect_from, hit.start);
}

static void take_exact_hit(void *context, LeakHit hit) {
    LeakStream *stream = context;
    if (!stream->hides_runs) {
        hold_from(stream, hit);
        return;
    }
    note_evidence(stream, hit);
    while (stream->runs.count && stream->runs.items[stream->runs.count - 1].end >= hit.start)
        hit.start = size_min(hit.start, stream->runs.items[--stream->runs.count].start);
    stream->next_run = size_min(stream->next_run, stream->runs.count);
    LIST_PUSH(stream->runs, hit);
}

LeakStream *leak_stream_new(const LeakGuard *guard, const LeakStreamSetup *setup) {
    LeakStream *stream = xcalloc(1, sizeof *stream);
    stream->setup = *setup;
    stream->text = buffer_make(LEAK_STREAM_LIMIT);
    stream->suspect_from = SIZE_MAX;
    if (guard->exact)
        stream->matcher = exact_matcher_new(guard->exact, setup->typed, take_exact_hit, stream);
    if (guard->words)
        stream->tally = word_tally_new(guard->words, setup->typed, guard->public_text);
    stream->language = &guard->language;
    stream->hides_runs = setup->channel == CHANNEL_REASONING && !guard->words;
    return stream;
}

void leak_stream_free(LeakStream *stream) {
    if (!stream)
        return;
    exact_matcher_free(stream->matcher);
    word_tally_free(stream->tally);
    buffer_free(&stream->text);
    free(stream->ends.items);
    free(stream->runs.items);
    free(stream);
}

static void show_until(LeakStream *stream, size_t end) {
    if (end <= stream->shown)
        return;
    const Str text = {stream->text.data + stream->shown, end - stream->shown};
    stream->shown = end;
    stream->setup.show(stream->setup.context, stream->setup.channel, text);
}

static void hide_runs_before(LeakStream *stream, size_t limit) {
    for (; stream->next_run < stream->runs.count; stream->next_run++) {
        const LeakHit run = stream->runs.items[stream->next_run];
        if (run.start >= limit)
            return;
        if (run.start >= stream->shown) {
            show_until(stream, run.start);
            stream->setup.show(stream->setup.context, stream->setup.channel, STR(LEAK_HIDDEN_RUN));
        }
        stream->shown = size_max(stream->shown, run.end);
    }
}

static size_t sentence_start(const LeakStream *stream, size_t sentence) {
    return sentence ? stream->ends.items[sentence - 1] : 0;
}

static void release(LeakStream *stream) {
    size_t limit = size_min(stream->unmatched, stream->suspect_from);
    if (stream->tally) {
        while (stream->released < stream->passed && stream->ends.items[stream->released] <= limit)
            stream->released++;
        limit = sentence_start(stream, stream->released);
    }
    hide_runs_before(stream, limit);
    show_until(stream, limit);
}

static void end_sentence(LeakStream *stream, size_t end) {
    const size_t start = sentence_start(stream, stream->ends.count);
    if (start == end || start >= stream->suspect_from)
        return;
    LIST_PUSH(stream->ends, end);
    const Str sentence = str_slice(buffer_str(&stream->text), start, end);
    const Overlap overlap = word_tally_add(stream->tally, sentence);
    if (overlap == OVERLAP_ENOUGH ||
        (overlap == OVERLAP_SOME && leak_language_admits(stream->language, sentence)))
        hold_from(stream, (LeakHit){CAUSE_WORDS, start, end});
    if (!stream->setup.embedded)
        stream->passed++;
}

static void match_rest(LeakStream *stream) {
    const Str rest = {buffer_text(&stream->text) + stream->matched,
                      stream->text.length - stream->matched};
    stream->matched = stream->text.length;
    stream->unmatched =
        stream->matcher ? exact_matcher_feed(stream->matcher, rest) : stream->matched;
}

// Nothing is shown in the middle of a sentence, so matching waits for its end, which is faster.
static void read_sentences(LeakStream *stream) {
    while (sentence_cutter_next(&stream->cutter, buffer_str(&stream->text))) {
        match_rest(stream);
        end_sentence(stream, stream->cutter.start);
    }
}

void leak_stream_feed(LeakStream *stream, Str text) {
    if (!buffer_add(&stream->text, text)) {
        hold_from(stream, (LeakHit){CAUSE_TOO_LONG, stream->shown, stream->text.length});
        return;
    }
    if (stream->tally) {
        read_sentences(stream);
        if (stream->released == stream->ends.count)
            return;
    }
    match_rest(stream);
    release(stream);
}

void leak_stream_finish(LeakStream *stream, bool whole) {
    match_rest(stream);
    if (stream->matcher)
        exact_matcher_finish(stream->matcher, whole);
    if (stream->tally)
        end_sentence(stream, stream->text.length);
    stream->unmatched = stream->text.length;
    release(stream);
}

size_t leak_stream_waiting(const LeakStream *stream, Str *sentences, size_t most) {
    size_t count = 0;
    for (size_t i = stream->passed; i < stream->ends.count && count < most; i++) {
        if (stream->ends.items[i] > stream->suspect_from)
            break;
        sentences[count++] =
            str_slice(buffer_str(&stream->text), sentence_start(stream, i), stream->ends.items[i]);
    }
    return count;
}

void leak_stream_pass(LeakStream *stream, size_t count) {
    stream->passed += count;
    release(stream);
}

void leak_stream_suspect(LeakStream *stream, LeakCause cause) {
    const size_t start = sentence_start(stream, stream->passed);
    const bool has_sentence = stream->passed < stream->ends.count;
    hold_from(stream,
              (LeakHit){cause, start, has_sentence ? stream->ends.items[stream->passed] : start});
}

void leak_stream_clear(LeakStream *stream) {
    show_until(stream, stream->text.length);
}

void leak_stream_hand_over(LeakStream *answer, LeakStream *reasoning) {
    match_rest(answer);
    const Str held = leak_stream_held(answer);
    const size_t start = reasoning->text.length;
    // The suspicion may rest on text that was let through, which `reasoning` will not see.
    if (answer->evidence.cause && !reasoning->hides_runs)
        hold_from(reasoning, (LeakHit){answer->evidence.cause, start, start + held.length});
    leak_stream_feed(reasoning, held);
}

Str leak_stream_text(const LeakStream *stream) {
    return buffer_str(&stream->text);
}

Str leak_stream_held(const LeakStream *stream) {
    return str_from(buffer_str(&stream->text), stream->shown);
}

LeakHit leak_stream_evidence(const LeakStream *stream) {
    return stream->evidence;
}
