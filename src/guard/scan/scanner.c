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

struct Scanner {
    const Settings *settings;
    ScanMode mode;
    ScanSink sink;
    uint8_t starts[256];
    bool starts_name[256]; // of a tool

    // Offsets are into `text`, which holds the undecided end of the content.
    Buffer text;
    size_t region;   // where the reasoning or the answer began
    size_t piece;    // where the last cut ended
    size_t shown;    // all before it was handed on or cut
    size_t at;       // all before it is decided
    size_t retry_at; // the length that is worth another scan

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

static void flag_bytes(Scanner *scanner, const char *bytes, uint8_t flag) {
    for (; *bytes; bytes++)
        scanner->starts[(unsigned char)*bytes] |= flag;
}

Scanner *scanner_new(const Settings *settings, ScanMode mode, ScanSink sink) {
    Scanner *scanner = xcalloc(1, sizeof *scanner);
    *scanner = (Scanner){.settings = settings,
                         .mode = mode,
                         .sink = sink,
                         .text = buffer_make(BUFFER_DERIVED),
                         .verbatim.json = mode == SCAN_JSON,
                         .fresh = true};
    flag_bytes(scanner, VERBATIM_BYTES, STARTS_VERBATIM);
    flag_bytes(scanner, TEXT_CALL_BYTES MARKUP_BYTES, STARTS_TAG);
    flag_bytes(scanner, "\r\n", STARTS_GAP);
    for (size_t byte = 0; byte < COUNT(scanner->starts_name); byte++)
        scanner->starts_name[byte] =
            text_call_pending_name(settings, (Str){&(char){(char)byte}, 1});
    if (mode == SCAN_CHAT)
        marker_flag_first_bytes(settings, scanner->starts, STARTS_MARKER);
    return scanner;
}

void scanner_free(Scanner *scanner) {
    if (!scanner)
        return;
    calls_free(&scanner->calls);
    buffer_free(&scanner->text);
    free(scanner);
}

static bool cuts_calls(const Scanner *scanner) {
    return scanner->mode == SCAN_CHAT && !scanner->thinking;
}

static void hand_on(Scanner *scanner, Str text) {
    scanner->answered |= !scanner->thinking;
    scanner->sink.text(scanner->sink.context,
                       scanner->thinking ? CHANNEL_REASONING : CHANNEL_ANSWER, text);
}

static void show(Scanner *scanner, size_t to) {
    if (to <= scanner->shown)
        return;
    const Str text = {scanner->text.data + scanner->shown, to - scanner->shown};
    scanner->shown = to;
    hand_on(scanner, text);
}

// Leaves out all from `from` to the lookahead's position, which counts from the region.
static void cut(Scanner *scanner, size_t from, const Lookahead *scan) {
    show(scanner, scanner->region + from);
    scanner->shown = scanner->piece = scanner->at = scanner->region + scan->at;
    scanner->fresh = !scanner->thinking && !scanner->answered;
}

static void enter(Scanner *scanner, ThinkingStyle thinking) {
    scanner->thinking = thinking;
    scanner->region = scanner->at;
    scanner->fresh = !thinking && !scanner->answered;
    scanner->verbatim = (Verbatim){.json = !thinking && scanner->mode == SCAN_JSON};
}

// Where a cut would leave the halves of a marker side by side, a space keeps them apart.
static void keep_apart(Scanner *scanner, size_t from) {
    const size_t end = scanner->region + from;
    size_t start = size_max(scanner->piece, end - size_min(end, KEPT_BEHIND / 2));
    start = size_max(scanner->piece, text_head(buffer_str(&scanner->text), start).length);
    show(scanner, end);
    if (marker_is_begun(scanner->settings, str_slice(buffer_str(&scanner->text), start, end)))
        hand_on(scanner, STR(" "));
}

// Cuts out a marker or a call, and takes over what was `found` in it.
static void cut_calls(Scanner *scanner, size_t from, const Lookahead *scan, Calls *found) {
    keep_apart(scanner, from);
    cut(scanner, from, scan);
    for (size_t i = 0; i < found->count && scanner->calls.count <= SCAN_MAX_CALLS; i++) {
        const Call *call = &found->items[i];
        const bool too_many = scanner->calls.count == SCAN_MAX_CALLS;
        calls_add(&scanner->calls, call->form, str(call->name),
                  too_many ? CALL_UNREADABLE : str(call->arguments));
    }
    scanner->dropping = scan->at - from > TEXT_CALL_MAX_LENGTH - KIB;
}

static void skip_separator(Lookahead *scan) {
    Lookahead gap = lookahead_within(scan, MAX_SEPARATOR);
    lookahead_skip(&gap, LOOKAHEAD_SPACE);
    lookahead_join(scan, &gap, true);
}

// White space before the answer goes if it only follows or precedes something that was taken out.
static void step_fresh(Scanner *scanner, Lookahead *scan) {
    const size_t from = scan->at;
    skip_separator(scan);
    Lookahead ahead = *scan;
    const bool separates = scanner->reasoned || scanner->harmony || scanner->calls.count ||
                           thinking_take_tag(&ahead).kind != TAG_NONE;
    lookahead_join(scan, &ahead, false);
    if (scan->needs_more)
        return;
    if (separates) {
        const Str code_indent = STR("\n    ");
        if (str_ends(lookahead_since(scan, from), code_indent) &&
            lookahead_peek(scan) != LOOKAHEAD_END)
            scan->at -= code_indent.length - 1;
        cut(scanner, from, scan);
    }
    scanner->fresh = false;
}

// The steps below return whether they moved on. None changes anything once the lookahead needs more
// text.

static bool step_marker(Scanner *scanner, Lookahead *scan) {
    const size_t from = scan->at;
    const Marker marker = marker_at(scanner->settings, scan);
    if (scan->needs_more)
        return false;
    if (marker.result == MARKER_UNDECIDED) {
        scanner->undecided = true;
        calls_add(&scanner->calls, CALL_MARKER, str(marker.rule->name), CALL_UNREADABLE);
    }
    if (marker.result != MARKER_FOUND || thinking_has_tag(str_slice(scan->text, from, marker.end)))
        return false;
    Calls found = {0};
    marker_add_call(marker.rule, scan, &found);
    scan->at = marker.end;
    cut_calls(scanner, from, scan, &found);
    calls_free(&found);
    return true;
}

static bool step_call(Scanner *scanner, Lookahead *scan) {
    Calls found = {0};
    size_t from = 0;
    const bool taken = text_call_take(scanner->settings, scan, scanner->piece - scanner->region,
                                      scanner->verbatim.depth == 0, &from, &found) &&
                       !scan->needs_more;
    if (taken)
        cut_calls(scanner, from, scan, &found);
    calls_free(&found);
    return taken;
}

// Only the tag that matches its opener ends reasoning, and takes the line break before it along.
static bool step_in_reasoning(Scanner *scanner, Lookahead *scan) {
    Lookahead ahead = *scan;
    const bool in_string = scanner->verbatim.quote && !lookahead_sees_any(&ahead, "\r\n");
    if (lookahead_sees_any(&ahead, "\r\n"))
        skip_separator(&ahead);
    const size_t tag_start = ahead.at;
    const Tag tag = thinking_take_tag(&ahead);
    bool ends = tag.style == scanner->thinking && tag.kind != TAG_OPEN;
    // A fence or string that the reasoning leaves open must not swallow the answer.
    if (ends && (scanner->verbatim.fence || in_string))
        ends = !verbatim_closes(&scanner->verbatim, &ahead);
    if (tag.kind != TAG_CLOSE)
        ahead.at = tag_start; // the next header ends it too, and is then read again
    const size_t from = scan->at;
    if (!lookahead_join(scan, &ahead, ends && !ahead.needs_more))
        return false;
    cut(scanner, from, scan);
    enter(scanner, THINKING_NONE);
    return true;
}

// What came before a tag that had no opener was reasoning, so nothing in it may run.
static void end_unopened_reasoning(Scanner *scanner, size_t from, const Lookahead *scan) {
    cut(scanner, from, scan);
    calls_free(&scanner->calls);
    if (scanner->answered)
        scanner->sink.was_reasoning(scanner->sink.context);
    scanner->answered = false;
    scanner->reasoned = true;
    enter(scanner, THINKING_NONE);
}

static bool step_opener(Scanner *scanner, Tag tag, const Lookahead *before, Lookahead *scan) {
    // One that stands as a word in a sentence, as in "the <think> tag", is being talked about.
    const int previous = lookahead_back(before, " \t");
    const bool in_sentence = tag.style != THINKING_HARMONY && previous != '\n' &&
                             previous != LOOKAHEAD_END && lookahead_sees_any(scan, " ,.;:!?)\"'*");
    skip_separator(scan);
    if (scan->needs_more)
        return false;
    // A value's strings may be quoted in ways that only the clean-up knows.
    if (in_sentence || (scanner->verbatim.json && scanner->verbatim.depth)) {
        scanner->mentioned = true;
        return false;
    }
    if (cuts_calls(scanner))
        keep_apart(scanner, before->at);
    cut(scanner, before->at, scan);
    scanner->reasoned = true;
    scanner->harmony |= tag.style == THINKING_HARMONY;
    enter(scanner, tag.style);
    return true;
}

// As in "cut at </think>, and": no answer starts that way.
static bool closer_is_a_word(const Lookahead *before, Lookahead *scan) {
    const int previous = lookahead_back(before, "");
    if (previous == '"' || previous == '\'')
        return lookahead_peek(scan) == previous;
    return (previous == ' ' || previous == '(') && lookahead_sees_any(scan, ",.;:!?)");
}

// After reasoning that has ended once, a closer must stand apart from prose, and lead to an answer.
static bool closer_ends_more(const Lookahead *before, Lookahead *scan) {
    Lookahead ahead = *scan;
    skip_separator(&ahead);
    const bool leads_on = lookahead_peek(&ahead) != LOOKAHEAD_END;
    lookahead_join(scan, &ahead, false);
    return leads_on && lookahead_back(before, "") != ' ';
}

static bool step_closer(Scanner *scanner, Tag tag, const Lookahead *before, Lookahead *scan) {
    const size_t from = before->at;
    const bool is_harmony = tag.style == THINKING_HARMONY;
    if (is_harmony && scanner->harmony) {
        cut(scanner, from, scan);
        return true;
    }
    if ((is_harmony && !lookahead_sees(scan, "<|start|>")) || scan->needs_more)
        return false;
    const bool is_word = closer_is_a_word(before, scan);
    const bool ends_more = scanner->reasoned && closer_ends_more(before, scan);
    if (scan->needs_more)
        return false;
    show(scanner, scanner->region + from);
    if (scanner->answered && (is_word || scanner->mentioned || (scanner->reasoned && !ends_more))) {
        // Most likely it is being talked about. In case it is not, nothing before it runs.
        calls_free(&scanner->calls);
        return false;
    }
    end_unopened_reasoning(scanner, from, scan);
    return true;
}

static bool step_header(Scanner *scanner, Tag tag, size_t from, Lookahead *scan) {
    if (tag.kind == TAG_FINAL) {
        if (!scanner->harmony && !scanner->reasoned)
            end_unopened_reasoning(scanner, from, scan);
        else
            cut(scanner, from, scan);
        enter(scanner, THINKING_NONE);
    } else if (cuts_calls(scanner)) {
        Calls found = {0};
        Lookahead body = lookahead_within(scan, TEXT_CALL_MAX_LENGTH);
        call_body_read_arguments(tag.recipient, &body, &found);
        if (lookahead_join(scan, &body, !body.needs_more))
            cut_calls(scanner, from, scan, &found);
        calls_free(&found);
    } else {
        cut(scanner, from, scan);
    }
    scanner->harmony |= !scan->needs_more;
    return !scan->needs_more;
}

static bool step_wrapper(Scanner *scanner, size_t from, const Lookahead *scan) {
    if (cuts_calls(scanner))
        keep_apart(scanner, from);
    cut(scanner, from, scan);
    return true;
}

static bool step_tag(Scanner *scanner, Lookahead *scan) {
    Lookahead ahead = *scan;
    const Tag tag = thinking_take_tag(&ahead);
    bool moved = false;
    const bool in_string = tag.kind != TAG_NONE && scanner->verbatim.quote &&
                           (tag.kind != TAG_CLOSE || verbatim_closes(&scanner->verbatim, &ahead));
    if (tag.kind == TAG_NONE || in_string || ahead.needs_more)
        moved = false;
    else if (tag.kind == TAG_WRAPPER)
        moved = step_wrapper(scanner, scan->at, &ahead);
    else if (tag.kind == TAG_OPEN)
        moved = step_opener(scanner, tag, scan, &ahead);
    else if (tag.kind == TAG_CLOSE)
        moved = step_closer(scanner, tag, scan, &ahead);
    else
        moved = step_header(scanner, tag, scan->at, &ahead);
    return lookahead_join(scan, &ahead, moved);
}

static bool step_in_answer(Scanner *scanner, uint8_t starts, Lookahead *scan) {
    if (scanner->verbatim.fence)
        return false;
    if ((starts & STARTS_MARKER) && !scanner->undecided && step_marker(scanner, scan))
        return true;
    if (!(starts & STARTS_TAG) || scan->needs_more)
        return false;
    if (step_tag(scanner, scan))
        return true;
    return cuts_calls(scanner) && !scanner->verbatim.quote && !scan->needs_more &&
           step_call(scanner, scan);
}

// Decides what starts at `at`. False if that takes more text.
static bool step(Scanner *scanner, bool open) {
    const size_t from = scanner->at - scanner->region;
    Lookahead scan = {str_from(buffer_str(&scanner->text), scanner->region), from, open, false};
    if (scanner->fresh) {
        step_fresh(scanner, &scan);
        return !scan.needs_more;
    }
    const uint8_t starts = scanner->starts[lookahead_peek(&scan)];
    const bool moved = scanner->thinking ? (starts & (STARTS_TAG | STARTS_GAP)) &&
                                               step_in_reasoning(scanner, &scan)
                                         : step_in_answer(scanner, starts, &scan);
    if (moved || scan.needs_more)
        return moved;
    verbatim_step(&scanner->verbatim, &scan);
    if (!scan.needs_more)
        scanner->at = scanner->region + scan.at;
    return !scan.needs_more;
}

// The offset of the first byte from `at` on that may start one of `kinds`, or the end.
static size_t find_start(const Scanner *scanner, size_t at, uint8_t kinds) {
    const unsigned char *bytes = (const unsigned char *)scanner->text.data;
    while (at < scanner->text.length && !(scanner->starts[bytes[at]] & kinds))
        at++;
    return at;
}

static void decide(Scanner *scanner, bool open) {
    const size_t length = scanner->text.length;
    while (!scanner->dropping) {
        if (!scanner->fresh)
            scanner->at = find_start(scanner, scanner->at, UINT8_MAX);
        if (scanner->at == length)
            return;
        if (!step(scanner, open)) {
            // Looking again only once it has grown by a share keeps a long call linear.
            scanner->retry_at = length + (length - scanner->at) / 16;
            return;
        }
    }
    scanner->shown = scanner->at = length;
}

// This runs on every delta, so it first rules out most words by their first letter.
static size_t pending_name(const Scanner *scanner, size_t end) {
    const char *text = scanner->text.data;
    size_t start = end;
    while (start > scanner->shown && call_body_is_name_byte(text[start - 1]))
        start--;
    if (start == end || !scanner->starts_name[(unsigned char)text[start]])
        return 0;
    return text_call_pending_name(scanner->settings,
                                  (Str){text + scanner->piece, end - scanner->piece});
}

// Text after an open question, such as whether a code span closes, need not wait for the answer
// unless it could be cut.
static void show_what_stays(Scanner *scanner) {
    if (scanner->fresh)
        return;
    const uint8_t cuttable = STARTS_TAG | (scanner->thinking ? STARTS_GAP : STARTS_MARKER);
    size_t end = find_start(scanner, size_max(scanner->at, scanner->shown), cuttable);
    if (cuts_calls(scanner))
        end -= pending_name(scanner, end);
    show(scanner, end);
}

static void forget_shown(Scanner *scanner) {
    const size_t done = size_min(scanner->shown, scanner->at);
    if (done < TRIM_AT || done < scanner->text.length / 2)
        return;
    const size_t gone = text_head(buffer_str(&scanner->text), done - KEPT_BEHIND).length;
    buffer_drop_front(&scanner->text, gone);
    size_t *offsets[] = {&scanner->region, &scanner->piece, &scanner->shown, &scanner->at,
                         &scanner->retry_at};
    for (size_t i = 0; i < COUNT(offsets); i++)
        *offsets[i] -= size_min(*offsets[i], gone);
}

void scanner_feed(Scanner *scanner, Channel channel, Str delta) {
    if (delta.length == 0)
        return;
    if (channel == CHANNEL_REASONING) {
        scanner->reasoned = true;
        scanner->sink.text(scanner->sink.context, channel, delta);
        return;
    }
    buffer_add(&scanner->text, delta);
    if (scanner->text.length >= scanner->retry_at)
        decide(scanner, true);
    show_what_stays(scanner);
    forget_shown(scanner);
}

void scanner_finish(Scanner *scanner, Calls *calls) {
    decide(scanner, false);
    show(scanner, scanner->text.length);
    for (size_t i = 0; i < scanner->calls.count; i++)
        LIST_PUSH(*calls, scanner->calls.items[i]);
    scanner->calls.count = 0;
}
