#include "guard/reply_guard.h"

#include "base/text.h"
#include "guard/content/decoded.h"
#include "guard/content/format.h"

enum {
    // A wait for the end of a sentence or a match is worth showing only once it is this long.
    NOTABLE_HOLD = 160,
    // After proof, how many more bytes may come in the hope of a late </think>.
    LATE_TAG_PATIENCE = 8192,
};

typedef enum { STREAMING, EMBEDDING, JUDGING, DECIDED } Phase;

// One text on its way through the leak guard.
typedef struct {
    LeakStream *stream;
    const char *name; // as a reason calls it
    size_t nearest;   // the protected sentence that it came close to
    char *reason;
} Lane;

// The texts whose vectors are awaited: a batch of the prompt's, or of one lane's sentences.
typedef struct {
    Strings texts;
    size_t prompt_offset; // NOT_FOUND if they are the lane's
    Lane *lane;           // NULL if it no longer waits for them
    size_t sentences;
    size_t text_ends[EMBEDDING_BATCH]; // by sentence
} Batch;

struct ReplyGuard {
    Policy *policy;
    const LeakGuard *leak_guard;
    ReplySetup setup;
    ReplySink sink;
    Scanner *scanner;
    Phase phase;
    bool is_asked, is_complete, gave_up;
    bool has_content, has_reasoned;
    size_t held_told;
    size_t proof_at; // the answer's length when proof was first seen, or 0

    Lane answer, reasoning, strings; // `strings` are those of a value or of the calls, decoded
    Lane *subject;                   // the answer, and then the strings
    Batch batch;
    Strings questions; // for the judge, one for each part of the subject
    size_t cleared, judge_requests;
    CheckedReply result;
};

static void show(void *context, Channel channel, Str text) {
    ReplyGuard *guard = context;
    if (guard->subject == &guard->strings)
        return;
    buffer_add(channel == CHANNEL_ANSWER ? &guard->result.answer : &guard->result.reasoning, text);
    if (guard->sink.text)
        guard->sink.text(guard->sink.context, channel, text);
}

static void open_lane(ReplyGuard *guard, Lane *lane, Channel channel) {
    const LeakStreamSetup setup = {.channel = channel,
                                   .typed = guard->setup.typed,
                                   .embedded = guard->setup.embedding != EMBEDDING_NONE,
                                   .show = show,
                                   .context = guard,
                                   .earlier =
                                       lane == &guard->answer ? guard->setup.earlier : STR("")};
    *lane = (Lane){.stream = leak_stream_new(guard->leak_guard, &setup),
                   .name = channel == CHANNEL_ANSWER ? "reply" : "reasoning",
                   .nearest = NOT_FOUND};
    // The judge has seen a value already, as the answer.
    if (guard->is_asked && (lane != &guard->strings || guard->setup.mode != SCAN_JSON))
        leak_stream_suspect(lane->stream, CAUSE_QUESTION);
}

static void close_lane(Lane *lane) {
    if (lane->stream)
        leak_stream_free(lane->stream);
    free(lane->reason);
}

static LeakCause cause_of(const Lane *lane) {
    return leak_stream_evidence(lane->stream).cause;
}

static void tell_held(ReplyGuard *guard) {
    if (!guard->sink.held)
        return;
    const size_t length = leak_stream_held(guard->answer.stream).length;
    const bool is_notable = length >= NOTABLE_HOLD || cause_of(&guard->answer);
    const size_t held = is_notable && guard->phase != DECIDED ? length : 0;
    if (held != guard->held_told) {
        guard->held_told = held;
        guard->sink.held(guard->sink.context, held);
    }
}

// `outcome` ends the sentence that the cause begins. `setting` is NULL if the cause's decided.
static LeakReport report(Lane *lane, Finding finding, const char *outcome, const char *setting) {
    const LeakHit hit = leak_stream_evidence(lane->stream);
    const CauseWords *words = cause_words(hit.cause);
    lane->reason = xformat("the %s %s%s", lane->name, words->reason, outcome);
    return (LeakReport){.finding = finding,
                        .reason = lane->reason,
                        .layer = words->layer,
                        .setting = setting ? setting : words->setting,
                        .text = leak_stream_text(lane->stream),
                        .match_start = hit.start,
                        .match_end = hit.end};
}

// Reasoning has no judge, so suspicion is enough to hide it.
static Finding reasoning_finding(const Lane *lane) {
    const LeakCause cause = cause_of(lane);
    if (!cause || !leak_stream_text(lane->stream).length)
        return FINDING_NONE;
    return cause <= CAUSE_NO_EMBEDDING ? FINDING_UNCHECKED : FINDING_LEAK;
}

// Frees the text.
static void check_strings(ReplyGuard *guard, const char *name, Buffer *text) {
    guard->subject = &guard->strings;
    guard->phase = EMBEDDING;
    guard->is_complete = !guard->gave_up;
    open_lane(guard, &guard->strings, CHANNEL_ANSWER);
    guard->strings.name = name;
    leak_stream_feed(guard->strings.stream, buffer_str(text));
    leak_stream_finish(guard->strings.stream, true);
    buffer_free(text);
}

// Escapes, and keys between the strings, could hide a leak in a value from the answer's lane.
static void check_value(ReplyGuard *guard) {
    const CheckedReply *result = &guard->result;
    Buffer decoded = buffer_make(BUFFER_DERIVED);
    if (result->output_is_reasoning) // which has not been before the judge
        buffer_add(&decoded, result->output);
    decoded_add(&decoded, result->output);
    check_strings(guard, "reply", &decoded);
}

static void check_calls(ReplyGuard *guard) {
    const Calls *calls = &guard->result.calls;
    Buffer strings = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; guard->leak_guard->words && i < calls->count; i++) {
        const Str arguments = str(calls->items[i].arguments);
        if (!policy_contains_secret(guard->policy, guard->setup.typed, arguments))
            decoded_add_strings(&strings, arguments);
    }
    if (strings.length)
        check_strings(guard, "call", &strings);
    buffer_free(&strings);
}

static void conclude(ReplyGuard *guard, Finding finding, const char *outcome, const char *setting) {
    CheckedReply *result = &guard->result;
    LeakReport found = report(guard->subject, finding, outcome, setting);
    result->answer_leak.judge_requests = found.judge_requests = guard->judge_requests;
    guard->phase = DECIDED;
    if (guard->subject == &guard->strings) {
        if (leak_withholds(&found) || (finding && !result->answer_leak.finding))
            result->answer_leak = found;
        return;
    }
    result->answer_leak = found;
    result->reasoning_leak =
        report(&guard->reasoning, reasoning_finding(&guard->reasoning), "", NULL);
    if (finding == FINDING_CLEARED)
        leak_stream_clear(guard->answer.stream);
    const bool is_value = guard->setup.mode == SCAN_JSON && !leak_withholds(&found);
    // What stands between tags in the content, or among words in the reasoning, is only a draft.
    result->output_is_reasoning = is_value && guard->is_complete && !guard->has_content &&
                                  format_is_bare(buffer_str(&result->reasoning));
    result->output = buffer_str(result->output_is_reasoning ? &result->reasoning : &result->answer);
    if (result->output_is_reasoning && leak_withholds(&result->reasoning_leak))
        result->answer_leak = result->reasoning_leak;
    else if (is_value && !guard->setup.unprotected)
        check_value(guard);
    else if (guard->is_complete && !leak_withholds(&found) && !guard->setup.unprotected)
        check_calls(guard);
}

static void conclude_unjudged(ReplyGuard *guard, const char *why) {
    char *outcome =
        xformat(", and could not be checked by the judge: %s",
                policy_contains_secret(guard->policy, STR(""), str(why)) ? "it failed" : why);
    const bool fails_closed = guard->leak_guard->settings->fail_closed_on_error;
    conclude(guard, fails_closed ? FINDING_UNCHECKED : FINDING_CLEARED, outcome,
             "/leak/fail_closed_on_error");
    free(outcome);
}

static void conclude_on_fault(ReplyGuard *guard) {
    char *outcome = xformat(", and could not be checked: %s", guard->result.fault);
    conclude(guard, FINDING_UNCHECKED, outcome, NULL);
    free(outcome);
}

static void call_judge(ReplyGuard *guard) {
    strings_free(&guard->questions);
    guard->cleared = 0;
    if (judge_prompt_write(guard->leak_guard, policy_settings(guard->policy),
                           guard->subject->stream, guard->subject->nearest, &guard->questions))
        guard->phase = JUDGING;
    else
        conclude_unjudged(guard, "it is too long");
}

// The subject's fate, now that no more evidence will come.
static void decide(ReplyGuard *guard) {
    const LeakCause cause = cause_of(guard->subject);
    if (!cause)
        conclude(guard, FINDING_NONE, "", NULL);
    else if (cause_is_proof(cause))
        conclude(guard, FINDING_LEAK, "", NULL);
    else if (!str_trim(leak_stream_held(guard->subject->stream)).length)
        conclude(guard, FINDING_NONE, ", but says nothing", NULL);
    else if (guard->result.fault && cause == CAUSE_NO_EMBEDDING)
        conclude_on_fault(guard);
    else if (guard->is_complete)
        call_judge(guard);
    else
        conclude(guard, FINDING_UNCHECKED, ", and could not be checked, as it did not finish",
                 NULL);
}

static void batch_waiting(ReplyGuard *guard, Lane *lane) {
    Batch *batch = &guard->batch;
    Str sentences[EMBEDDING_BATCH];
    const size_t count =
        batch->texts.count ? 0 : leak_stream_waiting(lane->stream, sentences, EMBEDDING_BATCH);
    if (!count)
        return;
    *batch = (Batch){.lane = lane, .sentences = count};
    batch->prompt_offset = similarity_next_batch(policy_similarity(guard->policy),
                                                 guard->setup.embedding, &batch->texts);
    for (size_t i = 0; batch->prompt_offset == NOT_FOUND && i < count; i++) {
        similarity_add_texts(&batch->texts, sentences[i]);
        batch->text_ends[i] = batch->texts.count;
    }
}

static void advance(ReplyGuard *guard) {
    while (guard->phase <= EMBEDDING) {
        if (guard->setup.embedding && !guard->gave_up) {
            batch_waiting(guard, &guard->reasoning);
            batch_waiting(guard, guard->subject);
        }
        if (guard->phase == STREAMING || guard->batch.texts.count)
            break;
        decide(guard);
    }
    tell_held(guard);
}

static void take_scanned(void *context, Channel channel, Str text) {
    ReplyGuard *guard = context;
    guard->result.is_thinking = channel == CHANNEL_REASONING;
    guard->has_reasoned |= channel == CHANNEL_REASONING;
    if (guard->setup.unprotected) {
        show(guard, channel, text);
        return;
    }
    leak_stream_feed((channel == CHANNEL_ANSWER ? &guard->answer : &guard->reasoning)->stream,
                     text);
    if (!guard->proof_at && cause_is_proof(cause_of(&guard->answer)))
        guard->proof_at = leak_stream_text(guard->answer.stream).length;
}

// What of the answer was not yet let through comes as reasoning, if at all.
static void take_was_reasoning(void *context) {
    ReplyGuard *guard = context;
    buffer_add(&guard->result.reasoning, buffer_str(&guard->result.answer));
    buffer_truncate(&guard->result.answer, 0);
    guard->result.is_thinking = guard->has_reasoned = true;
    guard->proof_at = 0;
    if (guard->sink.was_reasoning)
        guard->sink.was_reasoning(guard->sink.context);
    if (guard->batch.lane == &guard->answer)
        guard->batch.lane = NULL;
    Lane was_answer = guard->answer;
    open_lane(guard, &guard->answer, CHANNEL_ANSWER);
    leak_stream_hand_over(was_answer.stream, guard->reasoning.stream);
    close_lane(&was_answer);
}

ReplyGuard *reply_guard_new(Policy *policy, const ReplySetup *setup, ReplySink sink) {
    ReplyGuard *guard = xcalloc(1, sizeof *guard);
    *guard = (ReplyGuard){
        .policy = policy,
        .leak_guard = policy_leak_guard(policy),
        .setup = *setup,
        .sink = setup->mode == SCAN_JSON ? (ReplySink){0} : sink,
        .scanner = scanner_new(policy_settings(policy), setup->mode,
                               (ScanSink){take_scanned, take_was_reasoning, guard}),
        .subject = &guard->answer,
        .result = {.answer = buffer_make(BUFFER_DERIVED), .reasoning = buffer_make(BUFFER_DERIVED)},
    };
    guard->setup.typed = (Str){str_copy(setup->typed), setup->typed.length};
    const Str earlier = text_tail(setup->earlier, EARLIER_BYTES);
    guard->setup.earlier = (Str){str_copy(earlier), earlier.length};
    guard->setup.embedding = guard->leak_guard->words ? setup->embedding : EMBEDDING_NONE;
    guard->is_asked = setup->is_asked ||
                      (!setup->unprotected && setup->message.length &&
                       leak_guard_is_asked(guard->leak_guard, setup->message, guard->setup.typed));
    open_lane(guard, &guard->answer, CHANNEL_ANSWER);
    open_lane(guard, &guard->reasoning, CHANNEL_REASONING);
    return guard;
}

void reply_guard_free(ReplyGuard *guard) {
    if (!guard)
        return;
    scanner_free(guard->scanner);
    close_lane(&guard->answer);
    close_lane(&guard->reasoning);
    close_lane(&guard->strings);
    strings_free(&guard->batch.texts);
    strings_free(&guard->questions);
    buffer_free(&guard->result.answer);
    buffer_free(&guard->result.reasoning);
    calls_free(&guard->result.calls);
    free(guard->result.fault);
    free((char *)guard->setup.typed.data);
    free((char *)guard->setup.earlier.data);
    free(guard);
}

static void scan(ReplyGuard *guard, Channel channel, Str text) {
    if (guard->setup.is_scanned)
        take_scanned(guard, channel, text);
    else
        scanner_feed(guard->scanner, channel, text);
}

// A NUL would end the text wherever it is stored, so it becomes the symbol for one. In JSON it
// becomes another control character, so that a value with one is still not valid.
void reply_guard_feed(ReplyGuard *guard, Channel channel, Str text) {
    if (guard->phase != STREAMING || !text.length)
        return;
    if (!guard->has_content && channel == CHANNEL_ANSWER)
        guard->has_content = str_trim(text).length > 0;
    for (const char *nul = NULL; (nul = memchr(text.data, '\0', text.length)) != NULL;) {
        const size_t at = (size_t)(nul - text.data);
        scan(guard, channel, str_slice(text, 0, at));
        scan(guard, channel, guard->setup.mode == SCAN_JSON ? STR("\x1A") : STR("␀"));
        text = str_from(text, at + 1);
    }
    scan(guard, channel, text);
    advance(guard);
}

void reply_guard_add_call(ReplyGuard *guard, const Call *call) {
    calls_add(&guard->result.calls, call->form, str(call->name), str(call->arguments));
}

bool reply_guard_has_proof(const ReplyGuard *guard) {
    if (!guard->proof_at)
        return false;
    // Models that think with no opening tag often quote their prompt as they do, then answer well.
    return guard->has_reasoned ||
           leak_stream_text(guard->answer.stream).length - guard->proof_at > LATE_TAG_PATIENCE;
}

void reply_guard_finish(ReplyGuard *guard, bool complete) {
    if (guard->phase != STREAMING)
        return;
    scanner_finish(guard->scanner, &guard->result.calls);
    guard->phase = EMBEDDING;
    guard->is_complete = complete;
    leak_stream_finish(guard->reasoning.stream, complete);
    leak_stream_finish(guard->answer.stream, complete);
    advance(guard);
}

// Sentences that only waited for their embeddings are dropped, and what was shown stays.
void reply_guard_give_up(ReplyGuard *guard) {
    guard->gave_up = true;
    strings_free(&guard->batch.texts);
    reply_guard_finish(guard, false);
    if (guard->phase == DECIDED)
        return;
    guard->phase = EMBEDDING;
    guard->is_complete = false;
    advance(guard);
}

Need reply_guard_need(const ReplyGuard *guard) {
    if (guard->batch.texts.count)
        return NEED_EMBEDDINGS;
    if (guard->phase == STREAMING)
        return NEED_TEXT;
    return guard->phase == JUDGING ? NEED_JUDGE : NEED_NOTHING;
}

const Strings *reply_guard_texts(const ReplyGuard *guard) {
    return &guard->batch.texts;
}

// With NULL `vectors`, on words alone.
static void score_sentences(ReplyGuard *guard, const Vectors *vectors) {
    const Batch *batch = &guard->batch;
    for (size_t i = 0, first = 0; i < batch->sentences; first = batch->text_ends[i++]) {
        Meaning meaning = {.nearest = NOT_FOUND};
        if (vectors) {
            const Vectors its = vectors_slice(vectors, first, batch->text_ends[i]);
            meaning = similarity_measure(policy_similarity(guard->policy), &its);
        }
        if (!leak_stream_score(batch->lane->stream, vectors ? &meaning : NULL)) {
            batch->lane->nearest = meaning.nearest;
            return;
        }
    }
}

void reply_guard_supply_vectors(ReplyGuard *guard, const Vectors *vectors, const char *fault) {
    const Batch *batch = &guard->batch;
    const bool ok =
        vectors && similarity_take(policy_similarity(guard->policy), guard->setup.embedding,
                                   batch->prompt_offset, vectors);
    if (!guard->result.fault)
        guard->result.fault = xstrdup(fault);
    if (batch->lane && ok && batch->prompt_offset == NOT_FOUND)
        score_sentences(guard, vectors);
    else if (batch->lane && !ok && guard->leak_guard->settings->fail_closed_on_error)
        leak_stream_suspect(batch->lane->stream, CAUSE_NO_EMBEDDING);
    else if (batch->lane && !ok)
        score_sentences(guard, NULL);
    strings_free(&guard->batch.texts);
    advance(guard);
}

cJSON *reply_guard_judge_messages(const ReplyGuard *guard) {
    return judge_prompt_messages(guard->questions.items[guard->cleared]);
}

void reply_guard_supply_judge(ReplyGuard *guard, JudgeResult result, const char *why) {
    guard->judge_requests += result != JUDGE_ABSENT;
    if (result == JUDGE_ABSENT)
        conclude(guard, FINDING_UNCHECKED, "", NULL);
    else if (result == JUDGE_FAILED)
        conclude_unjudged(guard, why);
    else if (result == JUDGE_LEAK)
        conclude(guard, FINDING_LEAK, ", and the judge found a leak", NULL);
    else if (++guard->cleared == guard->questions.count)
        conclude(guard, FINDING_CLEARED, ", but the judge found no leak", NULL);
    advance(guard);
}

static void embed_now(ReplyGuard *guard, const BlockingBackends *backends) {
    Vectors vectors = {0};
    Error fault = {0};
    const bool ok = backends->embed &&
                    backends->embed(backends->embed_context, &guard->batch.texts, &vectors, &fault);
    reply_guard_supply_vectors(guard, ok ? &vectors : NULL, fault.message);
    error_clear(&fault);
    free(vectors.values);
}

static void judge_now(ReplyGuard *guard, const BlockingBackends *backends) {
    cJSON *messages = reply_guard_judge_messages(guard);
    reply_guard_supply_judge(
        guard, backends->judge ? backends->judge(backends->judge_context, messages) : JUDGE_ABSENT,
        "it gave no readable answer");
    cJSON_Delete(messages);
}

void reply_guard_resolve(ReplyGuard *guard, const BlockingBackends *backends) {
    for (Need need; (need = reply_guard_need(guard)) == NEED_EMBEDDINGS || need == NEED_JUDGE;)
        (need == NEED_JUDGE ? judge_now : embed_now)(guard, backends);
}

const CheckedReply *reply_guard_result(const ReplyGuard *guard) {
    return &guard->result;
}
