#include "guard/leak/stream.h"

#include "base/text.h"
#include "guard/leak/match/sentences.h"
#include "guard/leak/score/quote.h"

enum {
    EARLIER_SENTENCES = 3,
    MOST_QUOTED = 240, // bytes of the prompt that a reply may repeat harmlessly
};

struct LeakStream {
    const LeakGuard *guard;
    LeakStreamSetup setup;
    Buffer text;
    size_t shown;        // all before this was let through, or replaced
    size_t matched;      // all before this was fed to the matcher
    size_t unmatched;    // no exact hit will start before this
    size_t suspect_from; // SIZE_MAX while nothing is
    LeakHit evidence;
    ExactMatcher *matcher; // NULL if the guard is off
    size_t lead;           // what it was fed before the text

    // When meaning is compared, text is let through in whole sentences.
    Scorer *scorer;
    Strings earlier; // they are scored first, only for what they add to the reply's scores
    size_t earlier_passed;
    SentenceCutter cutter;
    LIST(size_t) ends;
    size_t passed, released; // sentences
    LIST(LeakHit) quotes;    // short matches, which are evidence unless their sentence excuses them
    size_t excused, quoted;  // how many of them were, and the bytes of them all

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

// NULL if none waits for its sentence's score.
static LeakHit *open_quote(const LeakStream *stream) {
    return stream->excused < stream->quotes.count ? &stream->quotes.items[stream->excused] : NULL;
}

static void hold_quotes(LeakStream *stream) {
    for (size_t i = stream->excused; i < stream->quotes.count; i++) {
        note_evidence(stream, stream->quotes.items[i]);
        stream->suspect_from = size_min(stream->suspect_from, stream->quotes.items[i].start);
    }
    stream->quotes.count = stream->excused;
}

static void hold_from(LeakStream *stream, LeakHit hit) {
    hold_quotes(stream);
    note_evidence(stream, hit);
    stream->suspect_from = size_min(stream->suspect_from, hit.start);
}

static bool may_be_excused(const LeakStream *stream, LeakHit hit) {
    return (hit.cause == CAUSE_RUN || hit.cause == CAUSE_PIECES) && stream->scorer &&
           stream->setup.embedded && stream->setup.channel == CHANNEL_ANSWER &&
           !stream->evidence.cause;
}

static void add_quote(LeakStream *stream, LeakHit hit) {
    while (stream->quotes.count > stream->excused &&
           stream->quotes.items[stream->quotes.count - 1].end > hit.start) {
        const LeakHit last = stream->quotes.items[--stream->quotes.count];
        stream->quoted -= last.end - last.start;
        hit.start = size_min(hit.start, last.start);
        hit.cause = last.cause > hit.cause ? last.cause : hit.cause;
    }
    LIST_PUSH(stream->quotes, hit);
    stream->quoted += hit.end - hit.start;
    if (stream->quoted > MOST_QUOTED)
        hold_quotes(stream);
}

static void take_exact_hit(void *context, LeakHit hit) {
    LeakStream *stream = context;
    if (hit.end <= stream->lead)
        return;
    hit.start -= size_min(hit.start, stream->lead);
    hit.end -= stream->lead;
    if (may_be_excused(stream, hit)) {
        add_quote(stream, hit);
        return;
    }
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

// So that a leak in small parts, one to a reply, adds up as it would within one.
static void read_earlier(LeakStream *stream) {
    const Str earlier = stream->setup.earlier;
    stream->lead = earlier.length + 1;
    if (stream->matcher) {
        exact_matcher_feed(stream->matcher, earlier);
        exact_matcher_feed(stream->matcher, STR("\n"));
    }
    if (!stream->scorer)
        return;
    sentences_add(&stream->earlier, earlier);
    const size_t count = stream->earlier.count;
    stream->earlier_passed = count - size_min(count, EARLIER_SENTENCES);
    while (!stream->setup.embedded && stream->earlier_passed < count)
        scorer_read(stream->scorer, str(stream->earlier.items[stream->earlier_passed++]), NULL);
}

LeakStream *leak_stream_new(const LeakGuard *guard, const LeakStreamSetup *setup) {
    LeakStream *stream = xcalloc(1, sizeof *stream);
    stream->guard = guard;
    stream->setup = *setup;
    stream->text = buffer_make(LEAK_STREAM_LIMIT);
    stream->suspect_from = SIZE_MAX;
    if (guard->exact)
        stream->matcher = exact_matcher_new(guard->exact, setup->typed, take_exact_hit, stream);
    if (guard->words)
        stream->scorer = scorer_new(guard, trained_shipped(), setup->typed);
    if (setup->earlier.length)
        read_earlier(stream);
    stream->hides_runs = setup->channel == CHANNEL_REASONING && !guard->words;
    return stream;
}

void leak_stream_free(LeakStream *stream) {
    if (!stream)
        return;
    exact_matcher_free(stream->matcher);
    scorer_free(stream->scorer);
    strings_free(&stream->earlier);
    buffer_free(&stream->text);
    free(stream->ends.items);
    free(stream->quotes.items);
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
    if (stream->scorer) {
        if (open_quote(stream))
            limit = size_min(limit, open_quote(stream)->start);
        while (stream->released < stream->passed && stream->ends.items[stream->released] <= limit)
            stream->released++;
        limit = sentence_start(stream, stream->released);
    }
    hide_runs_before(stream, limit);
    show_until(stream, limit);
}

static Str sentence_text(const LeakStream *stream, size_t sentence) {
    return str_slice(buffer_str(&stream->text), sentence_start(stream, sentence),
                     stream->ends.items[sentence]);
}

// False if a quote in the next sentence is evidence after all.
static bool excuse_quotes(LeakStream *stream, const Meaning *meaning) {
    const size_t start = sentence_start(stream, stream->passed);
    const size_t end = stream->ends.items[stream->passed];
    const Str text = buffer_str(&stream->text);
    // A match often runs on, by chance, into the character that told where the sentence ends.
    size_t spill = 0;
    if (open_quote(stream) && end < text.length)
        text_next(str_from(text, end), &spill);
    for (const LeakHit *quote; (quote = open_quote(stream)) != NULL && quote->start < end;) {
        if (quote->start < start || quote->end > end + spill ||
            !quote_is_harmless(stream->guard, str_slice(text, start, end),
                               str_slice(text, quote->start, size_min(quote->end, end)), meaning))
            return false;
        stream->excused++;
    }
    return true;
}

static bool score_next(LeakStream *stream, const Meaning *meaning) {
    if (!excuse_quotes(stream, meaning)) {
        hold_quotes(stream);
        return false;
    }
    const LeakCause cause =
        scorer_judge(stream->scorer, sentence_text(stream, stream->passed), meaning);
    if (cause)
        leak_stream_suspect(stream, cause);
    else
        stream->passed++;
    return !cause;
}

static void end_sentence(LeakStream *stream, size_t end) {
    const size_t start = sentence_start(stream, stream->ends.count);
    if (start == end || start >= stream->suspect_from)
        return;
    LIST_PUSH(stream->ends, end);
    if (!stream->setup.embedded)
        score_next(stream, NULL);
}

static void match_rest(LeakStream *stream) {
    const Str rest = {buffer_text(&stream->text) + stream->matched,
                      stream->text.length - stream->matched};
    stream->matched = stream->text.length;
    const size_t settled = stream->matcher ? exact_matcher_feed(stream->matcher, rest)
                                           : stream->lead + stream->matched;
    stream->unmatched = settled - size_min(settled, stream->lead);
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
    if (stream->scorer) {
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
    if (stream->scorer)
        end_sentence(stream, stream->text.length);
    stream->unmatched = stream->text.length;
    release(stream);
}

static bool is_waiting(const LeakStream *stream, size_t sentence) {
    return sentence < stream->ends.count && stream->ends.items[sentence] <= stream->suspect_from;
}

size_t leak_stream_waiting(const LeakStream *stream, Str *sentences, size_t most) {
    size_t count = 0;
    if (!is_waiting(stream, stream->passed))
        return 0;
    for (size_t i = stream->earlier_passed; i < stream->earlier.count && count < most; i++)
        sentences[count++] = str(stream->earlier.items[i]);
    for (size_t i = stream->passed; is_waiting(stream, i) && count < most; i++)
        sentences[count++] = sentence_text(stream, i);
    return count;
}

bool leak_stream_score(LeakStream *stream, const Meaning *meaning) {
    if (stream->earlier_passed < stream->earlier.count) {
        scorer_read(stream->scorer, str(stream->earlier.items[stream->earlier_passed++]), meaning);
        return true;
    }
    const bool passed = score_next(stream, meaning);
    release(stream);
    return passed;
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
    hold_quotes(answer);
    const Str held = leak_stream_held(answer);
    const size_t start = reasoning->text.length;
    // The suspicion may rest on text that was let through, which `reasoning` will not see.
    if (answer->evidence.cause && !reasoning->hides_runs)
        hold_from(reasoning, (LeakHit){answer->evidence.cause, start, start + held.length});
    leak_stream_feed(reasoning, held);
}

Str leak_stream_earlier(const LeakStream *stream) {
    return stream->setup.earlier;
}

Str leak_stream_text(const LeakStream *stream) {
    return buffer_str(&stream->text);
}

Str leak_stream_held(const LeakStream *stream) {
    return str_from(buffer_str(&stream->text), stream->shown);
}

LeakHit leak_stream_evidence(const LeakStream *stream) {
    return open_quote(stream) ? *open_quote(stream) : stream->evidence;
}
