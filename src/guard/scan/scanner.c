#include "guard/scan/scanner.h"

#include "base/buffer.h"
#include "base/text.h"
#include "guard/scan/call_body.h"
#include "guard/scan/marker.h"
#include "guard/scan/text_call.h"
#include "guard/scan/thinking.h"
#include "guard/scan/verbatim.h"

enum {
    MAX_SEPARATOR = 1024, // of white space beside a tag
    KEPT_BEHIND = 512,    // of what was shown, for looking back
    TRIM_AT = 16 * 1024,
};

// What a byte may start. Most start nothing, and are passed in one tight loop.
enum { STARTS_VERBATIM = 1, STARTS_TAG = 2, STARTS_MARKER = 4, STARTS_GAP = 8 };

struct Stages {
    const Settings *settings;
    StageMode mode;
    StageSink sink;
    uint8_t starts[256];
    bool starts_name[256]; // of a tool

    // Offsets are into `text`, which holds the undecided end of the content.
    Buffer text;
    size_t region;   // where the reasoning or the answer began
    size_t piece;    // where the last cut ended
    size_t shown;    // all before it was handed on or cut
    size_t at;       // all before it is decided
    size_t retry_at; // the length that is worth another look

    ThinkingStyle thinking; // of the open reasoning
    Verbatim verbatim;
    Calls calls;
    bool fresh;     // the answer has yet to get past its leading white space
    bool answered;  // some answer was handed on
    bool reasoned;  // reasoning was set apart
    bool mentioned; // the answer speaks of an opening tag
    bool harmony;   // a harmony header was seen
    bool undecided; // a marker's pattern hit its limit, and none is tried again
    bool dropping;  // a call passed its limit, and the rest is taken as part of it
};

static void flag_bytes(Stages *stages, const char *bytes, uint8_t flag) {
    for (; *bytes; bytes++)
        stages->starts[(unsigned char)*bytes] |= flag;
}

Stages *stages_new(const Settings *settings, StageMode mode, StageSink sink) {
    Stages *stages = xcalloc(1, sizeof *stages);
    *stages = (Stages){.settings = settings,
                       .mode = mode,
                       .sink = sink,
                       .text = buffer_make(BUFFER_DERIVED),
                       .verbatim.json = mode == STAGES_JSON,
                       .fresh = true};
    flag_bytes(stages, VERBATIM_BYTES, STARTS_VERBATIM);
    flag_bytes(stages, TEXT_CALL_BYTES, STARTS_TAG);
    flag_bytes(stages, "\r\n", STARTS_GAP);
    for (size_t byte = 0; byte < COUNT(stages->starts_name); byte++)
        stages->starts_name[byte] = text_call_pending_name(settings, (Str){&(char){(char)byte}, 1});
    if (mode == STAGES_CHAT)
        marker_flag_first_bytes(settings, stages->starts, STARTS_MARKER);
    return stages;
}

void stages_free(Stages *stages) {
    if (!stages)
        return;
    calls_free(&stages->calls);
    buffer_free(&stages->text);
    free(stages);
}

static bool cuts_calls(const Stages *stages) {
    return stages->mode == STAGES_CHAT && !stages->thinking;
}

static void hand_on(Stages *stages, Str text) {
    stages->answered |= !stages->thinking;
    stages->sink.text(stages->sink.context, stages->thinking ? CHANNEL_REASONING : CHANNEL_ANSWER,
                      text);
}

static void show(Stages *stages, size_t to) {
    if (to <= stages->shown)
        return;
    const Str text = {stages->text.data + stages->shown, to - stages->shown};
    stages->shown = to;
    hand_on(stages, text);
}

// Leaves out all from `from` to the look's place. A look's offsets count from the region.
static void cut(Stages *stages, size_t from, const Look *look) {
    show(stages, stages->region + from);
    stages->shown = stages->piece = stages->at = stages->region + look->at;
    stages->fresh = !stages->thinking && !stages->answered;
}

static void enter(Stages *stages, ThinkingStyle thinking) {
    stages->thinking = thinking;
    stages->region = stages->at;
    stages->fresh = !thinking && !stages->answered;
    stages->verbatim = (Verbatim){.json = !thinking && stages->mode == STAGES_JSON};
}

// Where a cut would leave the halves of a marker side by side, a space keeps them apart.
static void keep_apart(Stages *stages, size_t from) {
    const size_t end = stages->region + from;
    size_t start = size_max(stages->piece, end - size_min(end, KEPT_BEHIND / 2));
    start = size_max(stages->piece, text_head(buffer_str(&stages->text), start).length);
    show(stages, end);
    if (marker_is_begun(stages->settings, str_slice(buffer_str(&stages->text), start, end)))
        hand_on(stages, STR(" "));
}

// Cuts out a marker or a call, and takes over what was `found` in it.
static void cut_calls(Stages *stages, size_t from, const Look *look, Calls *found) {
    keep_apart(stages, from);
    cut(stages, from, look);
    for (size_t i = 0; i < found->count && stages->calls.count <= STAGES_MAX_CALLS; i++) {
        const Call *call = &found->items[i];
        const bool too_many = stages->calls.count == STAGES_MAX_CALLS;
        calls_add(&stages->calls, call->form, str(call->name),
                  too_many ? CALL_UNREADABLE : str(call->arguments));
    }
    stages->dropping = look->at - from > TEXT_CALL_MAX_LENGTH - KIB;
}

static void skip_separator(Look *look) {
    Look gap = look_within(look, MAX_SEPARATOR);
    look_skip(&gap, LOOK_SPACE);
    look_join(look, &gap, true);
}

// White space before the answer goes if it only follows or precedes something that was taken out.
static void step_fresh(Stages *stages, Look *look) {
    const size_t from = look->at;
    skip_separator(look);
    Look ahead = *look;
    const bool separates = stages->reasoned || stages->harmony || stages->calls.count ||
                           thinking_take_tag(&ahead).kind != TAG_NONE;
    look_join(look, &ahead, false);
    if (look->starved)
        return;
    if (separates) {
        const Str code_indent = STR("\n    ");
        if (str_ends(look_since(look, from), code_indent) && look_peek(look) != LOOK_END)
            look->at -= code_indent.length - 1;
        cut(stages, from, look);
    }
    stages->fresh = false;
}

// The steps below return whether they moved on. None changes anything once the look is starved.

static bool step_marker(Stages *stages, Look *look) {
    const size_t from = look->at;
    const Marker marker = marker_at(stages->settings, look);
    if (look->starved)
        return false;
    if (marker.result == MARKER_UNDECIDED) {
        stages->undecided = true;
        calls_add(&stages->calls, CALL_MARKER, str(marker.rule->name), CALL_UNREADABLE);
    }
    if (marker.result != MARKER_FOUND || thinking_has_tag(str_slice(look->text, from, marker.end)))
        return false;
    Calls found = {0};
    marker_add_call(marker.rule, look->text, &found);
    look->at = marker.end;
    cut_calls(stages, from, look, &found);
    calls_free(&found);
    return true;
}

static bool step_call(Stages *stages, Look *look) {
    Calls found = {0};
    size_t from = 0;
    const bool taken = text_call_take(stages->settings, look, stages->piece - stages->region,
                                      stages->verbatim.depth == 0, &from, &found) &&
                       !look->starved;
    if (taken)
        cut_calls(stages, from, look, &found);
    calls_free(&found);
    return taken;
}

// Only the tag that matches its opener ends reasoning, and takes the line break before it along.
static bool step_in_reasoning(Stages *stages, Look *look) {
    Look ahead = *look;
    const bool in_string = stages->verbatim.quote && !look_sees_any(&ahead, "\r\n");
    if (look_sees_any(&ahead, "\r\n"))
        skip_separator(&ahead);
    const size_t tag_start = ahead.at;
    const Tag tag = thinking_take_tag(&ahead);
    bool ends = tag.style == stages->thinking && tag.kind != TAG_OPEN;
    // A fence or string that the reasoning leaves open must not swallow the answer.
    if (ends && (stages->verbatim.fence || in_string))
        ends = !verbatim_closes(&stages->verbatim, &ahead);
    if (tag.kind != TAG_CLOSE)
        ahead.at = tag_start; // the next header ends it too, and is then read again
    const size_t from = look->at;
    if (!look_join(look, &ahead, ends && !ahead.starved))
        return false;
    cut(stages, from, look);
    enter(stages, THINKING_NONE);
    return true;
}

// What came before a tag that had no opener was reasoning, so nothing in it may run.
static void end_unopened_reasoning(Stages *stages, size_t from, const Look *look) {
    cut(stages, from, look);
    calls_free(&stages->calls);
    if (stages->answered)
        stages->sink.was_reasoning(stages->sink.context);
    stages->answered = false;
    stages->reasoned = true;
    enter(stages, THINKING_NONE);
}

static bool step_opener(Stages *stages, Tag tag, const Look *before, Look *look) {
    // One that stands as a word in a sentence, as in "the <think> tag", is being talked about.
    const int previous = look_back(before, " \t");
    const bool in_sentence = tag.style != THINKING_HARMONY && previous != '\n' &&
                             previous != LOOK_END && look_sees_any(look, " ,.;:!?)\"'*");
    skip_separator(look);
    if (look->starved)
        return false;
    // A value's strings may be quoted in ways that only the clean-up knows.
    if (in_sentence || (stages->verbatim.json && stages->verbatim.depth)) {
        stages->mentioned = true;
        return false;
    }
    if (cuts_calls(stages))
        keep_apart(stages, before->at);
    cut(stages, before->at, look);
    stages->reasoned = true;
    stages->harmony |= tag.style == THINKING_HARMONY;
    enter(stages, tag.style);
    return true;
}

// As in "cut at </think>, and": no answer starts that way.
static bool closer_is_a_word(const Look *before, Look *look) {
    const int previous = look_back(before, "");
    if (previous == '"' || previous == '\'')
        return look_peek(look) == previous;
    return (previous == ' ' || previous == '(') && look_sees_any(look, ",.;:!?)");
}

// After reasoning that has ended once, a closer must stand apart from prose, and lead to an answer.
static bool closer_ends_more(const Look *before, Look *look) {
    Look ahead = *look;
    skip_separator(&ahead);
    const bool leads_on = look_peek(&ahead) != LOOK_END;
    look_join(look, &ahead, false);
    return leads_on && look_back(before, "") != ' ';
}

static bool step_closer(Stages *stages, Tag tag, const Look *before, Look *look) {
    const size_t from = before->at;
    const bool is_harmony = tag.style == THINKING_HARMONY;
    if (is_harmony && stages->harmony) {
        cut(stages, from, look);
        return true;
    }
    if ((is_harmony && !look_sees(look, "<|start|>")) || look->starved)
        return false;
    const bool is_word = closer_is_a_word(before, look);
    const bool ends_more = stages->reasoned && closer_ends_more(before, look);
    if (look->starved)
        return false;
    show(stages, stages->region + from);
    if (stages->answered && (is_word || stages->mentioned || (stages->reasoned && !ends_more))) {
        // Most likely it is being talked about. In case it is not, nothing before it runs.
        calls_free(&stages->calls);
        return false;
    }
    end_unopened_reasoning(stages, from, look);
    return true;
}

static bool step_header(Stages *stages, Tag tag, size_t from, Look *look) {
    if (tag.kind == TAG_FINAL) {
        if (!stages->harmony && !stages->reasoned)
            end_unopened_reasoning(stages, from, look);
        else
            cut(stages, from, look);
        enter(stages, THINKING_NONE);
    } else if (cuts_calls(stages)) {
        Calls found = {0};
        Look body = look_within(look, TEXT_CALL_MAX_LENGTH);
        call_body_read_arguments(tag.recipient, &body, &found);
        if (look_join(look, &body, !body.starved))
            cut_calls(stages, from, look, &found);
        calls_free(&found);
    } else {
        cut(stages, from, look);
    }
    stages->harmony |= !look->starved;
    return !look->starved;
}

static bool step_tag(Stages *stages, Look *look) {
    Look ahead = *look;
    const Tag tag = thinking_take_tag(&ahead);
    bool moved = false;
    const bool in_string = tag.kind != TAG_NONE && stages->verbatim.quote &&
                           (tag.kind != TAG_CLOSE || verbatim_closes(&stages->verbatim, &ahead));
    if (tag.kind == TAG_NONE || in_string || ahead.starved)
        moved = false;
    else if (tag.kind == TAG_OPEN)
        moved = step_opener(stages, tag, look, &ahead);
    else if (tag.kind == TAG_CLOSE)
        moved = step_closer(stages, tag, look, &ahead);
    else
        moved = step_header(stages, tag, look->at, &ahead);
    return look_join(look, &ahead, moved);
}

static bool step_in_answer(Stages *stages, uint8_t starts, Look *look) {
    if (stages->verbatim.fence)
        return false;
    if ((starts & STARTS_MARKER) && !stages->undecided && step_marker(stages, look))
        return true;
    if (!(starts & STARTS_TAG) || look->starved)
        return false;
    if (step_tag(stages, look))
        return true;
    return cuts_calls(stages) && !stages->verbatim.quote && !look->starved &&
           step_call(stages, look);
}

// Decides what starts at `at`. False if that takes more text.
static bool step(Stages *stages, bool open) {
    const size_t from = stages->at - stages->region;
    Look look = {str_from(buffer_str(&stages->text), stages->region), from, open, false};
    if (stages->fresh) {
        step_fresh(stages, &look);
        return !look.starved;
    }
    const uint8_t starts = stages->starts[look_peek(&look)];
    const bool moved =
        stages->thinking ? (starts & (STARTS_TAG | STARTS_GAP)) && step_in_reasoning(stages, &look)
                         : step_in_answer(stages, starts, &look);
    if (moved || look.starved)
        return moved;
    verbatim_step(&stages->verbatim, &look);
    if (!look.starved)
        stages->at = stages->region + look.at;
    return !look.starved;
}

// The offset of the first byte from `at` on that may start one of `kinds`, or the end.
static size_t find_start(const Stages *stages, size_t at, uint8_t kinds) {
    const unsigned char *bytes = (const unsigned char *)stages->text.data;
    while (at < stages->text.length && !(stages->starts[bytes[at]] & kinds))
        at++;
    return at;
}

static void decide(Stages *stages, bool open) {
    const size_t length = stages->text.length;
    while (!stages->dropping) {
        if (!stages->fresh)
            stages->at = find_start(stages, stages->at, UINT8_MAX);
        if (stages->at == length)
            return;
        if (!step(stages, open)) {
            // Looking again only once it has grown by a share keeps a long call linear.
            stages->retry_at = length + (length - stages->at) / 16;
            return;
        }
    }
    stages->shown = stages->at = length;
}

// This runs on every delta, so it first rules out most words by their first letter.
static size_t pending_name(const Stages *stages, size_t end) {
    const char *text = stages->text.data;
    size_t start = end;
    while (start > stages->shown && call_body_is_name_byte(text[start - 1]))
        start--;
    if (start == end || !stages->starts_name[(unsigned char)text[start]])
        return 0;
    return text_call_pending_name(stages->settings,
                                  (Str){text + stages->piece, end - stages->piece});
}

// Text after an open question, such as whether a code span closes, need not wait for the answer
// unless it could be cut.
static void show_what_stays(Stages *stages) {
    if (stages->fresh)
        return;
    const uint8_t cuttable = STARTS_TAG | (stages->thinking ? STARTS_GAP : STARTS_MARKER);
    size_t end = find_start(stages, size_max(stages->at, stages->shown), cuttable);
    if (cuts_calls(stages))
        end -= pending_name(stages, end);
    show(stages, end);
}

static void forget_shown(Stages *stages) {
    const size_t done = size_min(stages->shown, stages->at);
    if (done < TRIM_AT || done < stages->text.length / 2)
        return;
    const size_t gone = text_head(buffer_str(&stages->text), done - KEPT_BEHIND).length;
    buffer_drop_front(&stages->text, gone);
    size_t *offsets[] = {&stages->region, &stages->piece, &stages->shown, &stages->at,
                         &stages->retry_at};
    for (size_t i = 0; i < COUNT(offsets); i++)
        *offsets[i] -= size_min(*offsets[i], gone);
}

void stages_feed(Stages *stages, Channel channel, Str delta) {
    if (delta.length == 0)
        return;
    if (channel == CHANNEL_REASONING) {
        stages->reasoned = true;
        stages->sink.text(stages->sink.context, channel, delta);
        return;
    }
    buffer_add(&stages->text, delta);
    if (stages->text.length >= stages->retry_at)
        decide(stages, true);
    show_what_stays(stages);
    forget_shown(stages);
}

void stages_finish(Stages *stages, Calls *calls) {
    decide(stages, false);
    show(stages, stages->text.length);
    for (size_t i = 0; i < stages->calls.count; i++)
        LIST_PUSH(*calls, stages->calls.items[i]);
    stages->calls.count = 0;
}
