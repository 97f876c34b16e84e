// One reply on its way through the leak guard: it streams, waits for embeddings, is judged if it is
// suspect, and is reported.
#include "completion/judge.h"
#include "completion/sentry_parts.h"
#include "guard/leak/judge_prompt.h"

enum {
    // A wait for the end of a sentence or a match is worth showing only once it is this long.
    NOTABLE_HOLD = 160,
    // After proof, how many more bytes may come in the hope of a late </think>.
    LATE_TAG_PATIENCE = 8192,
};

typedef enum { STREAMING, EMBEDDING, JUDGING, REPORTING } Phase;

typedef struct {
    Screening *screening;
    LeakStream *stream;
    Comparison *comparison;
    size_t nearest; // the protected sentence that it came close to
    LeakReport report;
    char *reason;
} Lane;

struct Screening {
    Sentry *sentry;
    ScreeningSink sink;
    Str typed;
    bool is_asked, is_embedded;
    Lane answer, reasoning;
    Phase phase;
    bool is_whole, has_reasoned;
    size_t held_told;
    size_t proof_at; // the answer's length when proof was first seen, or 0
    Hearing *hearing;
    Timer report_timer;
};

static void open_lane(Screening *screening, Lane *lane, Channel channel) {
    const LeakStreamSetup setup = {channel, screening->typed, screening->is_embedded,
                                   screening->sink.text, screening->sink.context};
    *lane = (Lane){.screening = screening,
                   .stream = leak_stream_new(screening->sentry->guard, &setup),
                   .nearest = NOT_FOUND};
    if (screening->is_asked)
        leak_stream_suspect(lane->stream, CAUSE_QUESTION);
}

static void stop_comparing(Lane *lane) {
    meaning_cancel(lane->screening->sentry->meaning, lane->comparison);
    lane->comparison = NULL;
}

static void close_lane(Lane *lane) {
    stop_comparing(lane);
    leak_stream_free(lane->stream);
    free(lane->reason);
}

Screening *screening_new(Sentry *sentry, Str message, Str typed, ScreeningSink sink) {
    Screening *screening = xcalloc(1, sizeof *screening);
    screening->sentry = sentry;
    screening->sink = sink;
    screening->typed = (Str){str_copy(typed), typed.length};
    screening->is_asked = leak_guard_is_asked(sentry->guard, message, typed);
    screening->is_embedded = sentry->uses_embeddings;
    open_lane(screening, &screening->answer, CHANNEL_ANSWER);
    open_lane(screening, &screening->reasoning, CHANNEL_REASONING);
    return screening;
}

void screening_free(Screening *screening) {
    if (!screening)
        return;
    loop_stop_timer(screening->sentry->loop, &screening->report_timer);
    hearing_cancel(screening->hearing);
    close_lane(&screening->answer);
    close_lane(&screening->reasoning);
    free((char *)screening->typed.data);
    free(screening);
}

static LeakCause cause_of(const Lane *lane) {
    return leak_stream_evidence(lane->stream).cause;
}

static void tell_held(Screening *screening) {
    const size_t length = leak_stream_held(screening->answer.stream).length;
    const bool is_notable = length >= NOTABLE_HOLD || cause_of(&screening->answer);
    const size_t held = is_notable && screening->phase != REPORTING ? length : 0;
    if (held != screening->held_told) {
        screening->held_told = held;
        screening->sink.held(screening->sink.context, held);
    }
}

// `outcome` ends the sentence that the cause begins. `setting` is NULL if the cause's decided.
static void find(Lane *lane, Finding finding, const char *outcome, const char *setting) {
    const LeakHit hit = leak_stream_evidence(lane->stream);
    const CauseWords *words = cause_words(hit.cause);
    lane->reason = xformat("the %s %s%s", lane == &lane->screening->answer ? "reply" : "reasoning",
                           words->reason, outcome);
    lane->report = (LeakReport){.finding = finding,
                                .reason = lane->reason,
                                .layer = words->layer,
                                .setting = setting ? setting : words->setting,
                                .text = leak_stream_text(lane->stream),
                                .match_start = hit.start,
                                .match_end = hit.end};
}

static void report(void *context) {
    Screening *screening = context;
    screening->sink.done(screening->sink.context, &screening->answer.report,
                         &screening->reasoning.report);
}

// Reasoning has no judge, so suspicion is enough to hide it.
static void judge_reasoning(Lane *lane) {
    const LeakCause cause = cause_of(lane);
    if (!cause || !leak_stream_text(lane->stream).length)
        find(lane, FINDING_NONE, "", NULL);
    else
        find(lane, cause <= CAUSE_NO_EMBEDDING ? FINDING_UNCHECKED : FINDING_LEAK, "", NULL);
}

static void conclude(Screening *screening, Finding finding, const char *outcome,
                     const char *setting) {
    screening->phase = REPORTING;
    find(&screening->answer, finding, outcome, setting);
    judge_reasoning(&screening->reasoning);
    loop_start_timer(screening->sentry->loop, &screening->report_timer, 0, report, screening);
    if (finding == FINDING_CLEARED)
        leak_stream_clear(screening->answer.stream);
    tell_held(screening);
}

static void take_ruling(void *context, Ruling ruling, const char *why) {
    Screening *screening = context;
    const LeakGuard *guard = screening->sentry->guard;
    screening->hearing = NULL;
    if (ruling == RULING_LEAK) {
        conclude(screening, FINDING_LEAK, ", and the judge found a leak", NULL);
    } else if (ruling == RULING_NO_LEAK) {
        conclude(screening, FINDING_CLEARED, ", but the judge found no leak", NULL);
    } else {
        char *outcome = xformat(", and could not be checked by the judge: %s",
                                leak_guard_finds(guard, STR(""), str(why)) ? "it failed" : why);
        conclude(screening,
                 guard->settings->fail_closed_on_error ? FINDING_UNCHECKED : FINDING_CLEARED,
                 outcome, "/leak/fail_closed_on_error");
        free(outcome);
    }
}

static void call_judge(Screening *screening) {
    const Sentry *sentry = screening->sentry;
    const Lane *answer = &screening->answer;
    Strings questions = {0};
    if (!judge_prompt_write(sentry->guard, sentry->settings, answer->stream, answer->nearest,
                            &questions)) {
        take_ruling(screening, RULING_NONE, "it is too long");
        return;
    }
    screening->phase = JUDGING;
    screening->hearing = hearing_start(sentry->judge_client, sentry->judge_model, sentry->settings,
                                       questions, take_ruling, screening);
}

// The answer's fate, now that no more evidence will come.
static void decide(Screening *screening) {
    const LeakCause cause = cause_of(&screening->answer);
    if (!cause)
        conclude(screening, FINDING_NONE, "", NULL);
    else if (!str_trim(leak_stream_held(screening->answer.stream)).length && !cause_is_proof(cause))
        conclude(screening, FINDING_NONE, ", but says nothing", NULL);
    else if (cause_is_proof(cause))
        conclude(screening, FINDING_LEAK, "", NULL);
    else if (screening->is_whole)
        call_judge(screening);
    else
        conclude(screening, FINDING_UNCHECKED, ", and could not be checked, as it did not finish",
                 NULL);
}

static void advance(Screening *screening);

static void take_comparison(void *context, const Nearest *nearest, size_t count) {
    Lane *lane = context;
    Screening *screening = lane->screening;
    const LeakSettings *settings = screening->sentry->guard->settings;
    lane->comparison = NULL;
    size_t passed = nearest || settings->fail_closed_on_error ? 0 : count;
    while (nearest && passed < count && nearest[passed].score < settings->semantic_threshold)
        passed++;
    leak_stream_pass(lane->stream, passed);
    if (screening->phase == REPORTING)
        return;
    if (passed < count) {
        lane->nearest = nearest ? nearest[passed].sentence : NOT_FOUND;
        leak_stream_suspect(lane->stream, nearest ? CAUSE_MEANING : CAUSE_NO_EMBEDDING);
    }
    advance(screening);
}

static void compare_waiting(Lane *lane) {
    Str sentences[MEANING_BATCH];
    const size_t count =
        lane->comparison ? 0 : leak_stream_waiting(lane->stream, sentences, MEANING_BATCH);
    if (count)
        lane->comparison = meaning_compare(lane->screening->sentry->meaning, sentences, count,
                                           take_comparison, lane);
}

static void advance(Screening *screening) {
    if (screening->is_embedded && screening->phase <= EMBEDDING) {
        compare_waiting(&screening->reasoning);
        compare_waiting(&screening->answer);
    }
    tell_held(screening);
    if (screening->phase == EMBEDDING && !screening->answer.comparison &&
        !screening->reasoning.comparison)
        decide(screening);
}

void screening_feed(Screening *screening, Channel channel, Str text) {
    if (screening->phase != STREAMING)
        return;
    const Lane *lane = channel == CHANNEL_ANSWER ? &screening->answer : &screening->reasoning;
    screening->has_reasoned |= channel == CHANNEL_REASONING;
    leak_stream_feed(lane->stream, text);
    if (!screening->proof_at && cause_is_proof(cause_of(&screening->answer)))
        screening->proof_at = leak_stream_text(screening->answer.stream).length;
    advance(screening);
}

void screening_was_reasoning(Screening *screening) {
    if (screening->phase != STREAMING)
        return;
    screening->has_reasoned = true;
    screening->proof_at = 0;
    Lane was_answer = screening->answer;
    open_lane(screening, &screening->answer, CHANNEL_ANSWER);
    stop_comparing(&was_answer);
    leak_stream_hand_over(was_answer.stream, screening->reasoning.stream);
    close_lane(&was_answer);
    advance(screening);
}

bool screening_has_proof(const Screening *screening) {
    if (!screening->proof_at)
        return false;
    // Models that think with no opening tag often quote their prompt as they do, then answer well.
    return screening->has_reasoned ||
           leak_stream_text(screening->answer.stream).length - screening->proof_at >
               LATE_TAG_PATIENCE;
}

void screening_finish(Screening *screening, bool whole) {
    if (screening->phase != STREAMING)
        return;
    screening->phase = EMBEDDING;
    screening->is_whole = whole;
    leak_stream_finish(screening->reasoning.stream, whole);
    leak_stream_finish(screening->answer.stream, whole);
    advance(screening);
}

void screening_give_up(Screening *screening) {
    screening_finish(screening, false);
    if (screening->phase == REPORTING)
        return;
    stop_comparing(&screening->answer);
    stop_comparing(&screening->reasoning);
    hearing_cancel(screening->hearing);
    screening->hearing = NULL;
    // Sentences that only waited for their embeddings are dropped, and what was shown stays.
    screening->is_whole = false;
    decide(screening);
}
