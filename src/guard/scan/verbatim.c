#include "guard/scan/verbatim.h"

#include "guard/scan/thinking.h"

enum { SHORTEST_FENCE = 3, MAX_FENCE_LINE = 256 };

static size_t take_run(Look *look) {
    const char set[] = {look->text.data[look->at], '\0'};
    return look_skip(look, set).length;
}

static bool starts_line(const Look *look, const char *margin) {
    const int before = look_back(look, margin);
    return before == '\n' || before == LOOK_END;
}

static bool at_line_end(Look *look) {
    look_skip(look, " \t\r");
    return look_peek(look) == '\n' || look_peek(look) == LOOK_END;
}

// The length of the run of fence characters here, if it may stand at the edge of a fence.
static size_t take_fence_run(Look *look, const char *margin) {
    const bool placed = starts_line(look, margin);
    const size_t length = take_run(look);
    return placed && length >= SHORTEST_FENCE ? length : 0;
}

static bool open_fence(Verbatim *verbatim, Look *look) {
    Look line = look_within(look, MAX_FENCE_LINE);
    const char fence = line.text.data[line.at];
    const size_t length = take_fence_run(&line, " \t>-+*.)0123456789");
    Look info = line;
    while (length && fence == '`' && look_peek(&info) != LOOK_END && !look_sees_any(&info, "`\n"))
        info.at++;
    const bool opens = length && (fence == '~' || look_peek(&info) != '`');
    line.starved = info.starved;
    if (opens)
        *verbatim = (Verbatim){.json = verbatim->json, .fence = fence, .fence_length = length};
    return look_join(look, &line, opens);
}

typedef enum { RUN_TEXT, RUN_CLOSES, RUN_HAS_INFO } FenceRun;

static FenceRun take_run_in_fence(const Verbatim *verbatim, Look *look) {
    Look line = look_within(look, MAX_FENCE_LINE);
    FenceRun run = RUN_TEXT;
    if (take_fence_run(&line, " \t>") >= verbatim->fence_length)
        run = at_line_end(&line) ? RUN_CLOSES : RUN_HAS_INFO;
    look_join(look, &line, true);
    return run;
}

static bool fence_closes(const Verbatim *verbatim, Look *look) {
    FenceRun run = RUN_TEXT;
    while (run == RUN_TEXT && look_peek(look) != LOOK_END) {
        if (look_peek(look) == verbatim->fence)
            run = take_run_in_fence(verbatim, look);
        else
            look->at++;
    }
    return run == RUN_CLOSES;
}

// A string that goes on past the window is given the benefit of the doubt.
static bool string_closes(const Verbatim *verbatim, Look *look) {
    const size_t from = look->at;
    for (int byte = 0; (byte = look_peek(look)) != LOOK_END; look->at++)
        if (byte == verbatim->quote || (byte == '\n' && !verbatim->json))
            return byte != '\n';
    return look->at - from > VERBATIM_MAX_SPAN / 2;
}

bool verbatim_closes(const Verbatim *verbatim, Look *look) {
    Look ahead = look_within(look, VERBATIM_MAX_SPAN);
    const bool closes = (verbatim->fence ? fence_closes : string_closes)(verbatim, &ahead);
    look_join(look, &ahead, false);
    return closes;
}

// A stray backtick in reasoning must not pair with one that opens a span in the answer.
static bool is_stray(const Look *start, Look *end, size_t ticks) {
    const Str code = str_slice(end->text, start->at, end->at - ticks);
    return str_ends(code, STR(" ")) && !str_starts(code, STR(" ")) && thinking_has_tag(code) &&
           look_peek(end) > ' ';
}

// Backticks open a span only if as many close it within the paragraph.
static void pass_span(Look *look) {
    Look span = look_within(look, VERBATIM_MAX_SPAN);
    const size_t ticks = take_run(&span);
    look->at = span.at;
    bool closed = false;
    for (int byte = 0; !closed && (byte = look_peek(&span)) != LOOK_END;) {
        if (byte == '`') {
            closed = take_run(&span) == ticks;
            continue;
        }
        span.at++;
        if (byte == '\n' && (at_line_end(&span) || look_sees(&span, "```")))
            break;
    }
    look_join(look, &span, closed && !is_stray(look, &span, ticks));
}

static bool opens_string(const Verbatim *verbatim, const Look *look) {
    const int before = look_back(look, LOOK_SPACE);
    if (verbatim->depth == 0)
        return verbatim->json && before == LOOK_END;
    return before == '{' || before == '[' || before == ',' || before == ':';
}

static void step_in_prose(Verbatim *verbatim, Look *look) {
    const char byte = look->text.data[look->at];
    const bool in_value = verbatim->quote && verbatim->json;
    if ((byte == '`' || byte == '~') && !in_value && open_fence(verbatim, look))
        return;
    if (byte == '`' && !in_value) {
        pass_span(look);
        return;
    }
    if (verbatim->quote) {
        if (byte == verbatim->quote || (byte == '\n' && !in_value))
            verbatim->quote = '\0';
    } else if (byte == '"' || byte == '\'') {
        if (opens_string(verbatim, look))
            verbatim->quote = byte;
    } else if (byte == '{' || byte == '[') {
        verbatim->depth++;
    } else if ((byte == '}' || byte == ']') && verbatim->depth) {
        verbatim->depth--;
    } else if (byte == '\n' && verbatim->depth && !verbatim->json && starts_line(look, " \t\r")) {
        verbatim->depth = 0; // a bracket that prose left open ends with its paragraph
    }
    look->at++;
    if (byte == '\\' && look_sees_any(look, "\\`\"'"))
        look->at++;
}

void verbatim_step(Verbatim *verbatim, Look *look) {
    Verbatim next = *verbatim;
    if (!next.fence)
        step_in_prose(&next, look);
    else if (look_peek(look) != next.fence)
        look->at++;
    else if (take_run_in_fence(&next, look) == RUN_CLOSES)
        next.fence = '\0';
    if (!look->starved)
        *verbatim = next;
}
