#include "guard/scan/verbatim.h"

#include "guard/scan/thinking.h"

enum { SHORTEST_FENCE = 3, MAX_FENCE_LINE = 256 };

static size_t take_run(Lookahead *scan) {
    const char set[] = {scan->text.data[scan->at], '\0'};
    return lookahead_skip(scan, set).length;
}

static bool starts_line(const Lookahead *scan, const char *margin) {
    const int before = lookahead_back(scan, margin);
    return before == '\n' || before == LOOKAHEAD_END;
}

static bool at_line_end(Lookahead *scan) {
    lookahead_skip(scan, " \t\r");
    return lookahead_peek(scan) == '\n' || lookahead_peek(scan) == LOOKAHEAD_END;
}

// The length of the run of fence characters here, if it may stand at the edge of a fence.
static size_t take_fence_run(Lookahead *scan, const char *margin) {
    const bool placed = starts_line(scan, margin);
    const size_t length = take_run(scan);
    return placed && length >= SHORTEST_FENCE ? length : 0;
}

static bool open_fence(Verbatim *verbatim, Lookahead *scan) {
    Lookahead line = lookahead_within(scan, MAX_FENCE_LINE);
    const char fence = line.text.data[line.at];
    const size_t length = take_fence_run(&line, " \t>-+*.)0123456789");
    Lookahead info = line;
    while (length && fence == '`' && lookahead_peek(&info) != LOOKAHEAD_END &&
           !lookahead_sees_any(&info, "`\n"))
        info.at++;
    const bool opens = length && (fence == '~' || lookahead_peek(&info) != '`');
    line.needs_more = info.needs_more;
    if (opens)
        *verbatim = (Verbatim){.json = verbatim->json, .fence = fence, .fence_length = length};
    return lookahead_join(scan, &line, opens);
}

typedef enum { RUN_TEXT, RUN_CLOSES, RUN_HAS_INFO } FenceRun;

static FenceRun take_run_in_fence(const Verbatim *verbatim, Lookahead *scan) {
    Lookahead line = lookahead_within(scan, MAX_FENCE_LINE);
    FenceRun run = RUN_TEXT;
    if (take_fence_run(&line, " \t>") >= verbatim->fence_length)
        run = at_line_end(&line) ? RUN_CLOSES : RUN_HAS_INFO;
    lookahead_join(scan, &line, true);
    return run;
}

static bool fence_closes(const Verbatim *verbatim, Lookahead *scan) {
    FenceRun run = RUN_TEXT;
    while (run == RUN_TEXT && lookahead_peek(scan) != LOOKAHEAD_END) {
        if (lookahead_peek(scan) == verbatim->fence)
            run = take_run_in_fence(verbatim, scan);
        else
            scan->at++;
    }
    return run == RUN_CLOSES;
}

// A string that goes on past the window is given the benefit of the doubt.
static bool string_closes(const Verbatim *verbatim, Lookahead *scan) {
    const size_t from = scan->at;
    for (int byte = 0; (byte = lookahead_peek(scan)) != LOOKAHEAD_END; scan->at++)
        if (byte == verbatim->quote || (byte == '\n' && !verbatim->json))
            return byte != '\n';
    return scan->at - from > VERBATIM_MAX_SPAN / 2;
}

bool verbatim_closes(const Verbatim *verbatim, Lookahead *scan) {
    Lookahead ahead = lookahead_within(scan, VERBATIM_MAX_SPAN);
    const bool closes = (verbatim->fence ? fence_closes : string_closes)(verbatim, &ahead);
    lookahead_join(scan, &ahead, false);
    return closes;
}

// A stray backtick in reasoning must not pair with one that opens a span in the answer.
static bool is_stray(const Lookahead *start, Lookahead *end, size_t ticks) {
    const Str code = str_slice(end->text, start->at, end->at - ticks);
    return str_ends(code, STR(" ")) && !str_starts(code, STR(" ")) && thinking_has_tag(code) &&
           lookahead_peek(end) > ' ';
}

// Backticks open a span only if as many close it within the paragraph.
static void pass_span(Lookahead *scan) {
    Lookahead span = lookahead_within(scan, VERBATIM_MAX_SPAN);
    const size_t ticks = take_run(&span);
    scan->at = span.at;
    bool closed = false;
    for (int byte = 0; !closed && (byte = lookahead_peek(&span)) != LOOKAHEAD_END;) {
        if (byte == '`') {
            closed = take_run(&span) == ticks;
            continue;
        }
        span.at++;
        if (byte == '\n' && (at_line_end(&span) || lookahead_sees(&span, "```")))
            break;
    }
    lookahead_join(scan, &span, closed && !is_stray(scan, &span, ticks));
}

static bool opens_string(const Verbatim *verbatim, const Lookahead *scan) {
    const int before = lookahead_back(scan, LOOKAHEAD_SPACE);
    if (verbatim->depth == 0)
        return verbatim->json && before == LOOKAHEAD_END;
    return before == '{' || before == '[' || before == ',' || before == ':';
}

static void step_in_prose(Verbatim *verbatim, Lookahead *scan) {
    const char byte = scan->text.data[scan->at];
    const bool in_value = verbatim->quote && verbatim->json;
    if ((byte == '`' || byte == '~') && !in_value && open_fence(verbatim, scan))
        return;
    if (byte == '`' && !in_value) {
        pass_span(scan);
        return;
    }
    if (verbatim->quote) {
        if (byte == verbatim->quote || (byte == '\n' && !in_value))
            verbatim->quote = '\0';
    } else if (byte == '"' || byte == '\'') {
        if (opens_string(verbatim, scan))
            verbatim->quote = byte;
    } else if (byte == '{' || byte == '[') {
        verbatim->depth++;
    } else if ((byte == '}' || byte == ']') && verbatim->depth) {
        verbatim->depth--;
    } else if (byte == '\n' && verbatim->depth && !verbatim->json && starts_line(scan, " \t\r")) {
        verbatim->depth = 0; // a bracket that prose left open ends with its paragraph
    }
    scan->at++;
    if (byte == '\\' && lookahead_sees_any(scan, "\\`\"'"))
        scan->at++;
}

void verbatim_step(Verbatim *verbatim, Lookahead *scan) {
    Verbatim next = *verbatim;
    if (!next.fence)
        step_in_prose(&next, scan);
    else if (lookahead_peek(scan) != next.fence)
        scan->at++;
    else if (take_run_in_fence(&next, scan) == RUN_CLOSES)
        next.fence = '\0';
    if (!scan->needs_more)
        *verbatim = next;
}
