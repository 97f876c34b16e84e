#include "json/cleanup/candidates.h"

#include "base/bytes.h"
#include "base/markup.h"

enum { LONGEST_TOKEN = 40, LONGEST_KEY = 200 };

typedef struct {
    Str text;
    size_t at;
    Candidates found;
    bool in_fence;
    size_t enclosed;     // so many of the first candidates have a stray closing bracket after them
    size_t scalars_from; // text before it was read as a scalar in vain, and is not read so again
} Finder;

static void note(Finder *finder, Fix fix) {
    finder->found.fixes |= 1U << fix;
}

// In quotes or backticks, a tag or bracket is only spoken of.
static bool is_spoken_of(Str text, size_t at, size_t length) {
    const char before = byte_at(text, at - 1);
    return byte_in(before, "\"'`") && byte_at(text, at + length) == before &&
           (at == 1 || byte_in(text.data[at - 2], "(" WHITE_SPACE));
}

static bool has_tag(Str text, size_t at, const char *tag) {
    return byte_at(text, at) == *tag && str_starts(str_from(text, at), str(tag)) &&
           !is_spoken_of(text, at, strlen(tag));
}

// The chat template may have put the opener in the prompt.
static size_t lone_closer_length(Str text, size_t at) {
    for (size_t i = 0; markups[i].kind == MARKUP_REASONING; i++)
        if (has_tag(text, at, markups[i].closer))
            return strlen(markups[i].closer);
    return 0;
}

static bool skip_between(Finder *finder, Markup tags) {
    if (!has_tag(finder->text, finder->at, tags.opener))
        return false;
    while (finder->at < finder->text.length && !has_tag(finder->text, finder->at, tags.closer))
        finder->at++;
    finder->found.is_cut_off = finder->at == finder->text.length;
    finder->at += strlen(tags.closer);
    return true;
}

static bool skip_reasoning(Finder *finder) {
    const size_t lone = lone_closer_length(finder->text, finder->at);
    if (lone) {
        candidates_free(&finder->found);
        finder->in_fence = false;
        finder->enclosed = 0;
        finder->at += lone;
        return true;
    }
    for (size_t i = 0; markups[i].kind == MARKUP_REASONING; i++)
        if (skip_between(finder, markups[i]))
            return true;
    return skip_between(finder, (Markup){.opener = "<|channel|>analysis", .closer = "<|end|>"});
}

// Of a chat template's token such as <|im_end|>, or 0.
static size_t token_length(Str text) {
    if (str_starts(text, STR("</s>")) || str_starts(text, STR("<end_of_turn>")))
        return str_find(text, STR(">")) + 1;
    const size_t end = str_starts(text, STR("<|"))
                           ? str_find(str_slice(text, 2, LONGEST_TOKEN), STR("|>"))
                           : NOT_FOUND;
    for (size_t i = 0; end != NOT_FOUND && i < end; i++)
        if (!byte_is_alphanumeric(text.data[2 + i]) && text.data[2 + i] != '_')
            return 0;
    return end == NOT_FOUND ? 0 : end + 4;
}

static bool is_fence(Str text) {
    return str_starts(text, STR("```")) || str_starts(text, STR("~~~"));
}

static void skip_fence(Finder *finder) {
    const Str text = finder->text;
    finder->at = bytes_skip(text, finder->at, "`~");
    finder->in_fence = !finder->in_fence;
    size_t end = finder->at;
    while (finder->in_fence && byte_is_alphanumeric(byte_at(text, end)))
        end++;
    // In ```42``` there is no name of a language.
    if (byte_at(text, end) != '`')
        finder->at = end;
}

static void add(Finder *finder, Candidate candidate) {
    if (finder->found.all.count == CANDIDATES_MAX)
        finder->found.are_too_many = true;
    else
        LIST_PUSH(finder->found.all, candidate);
}

static Cleaner start_cleanup(Finder *finder, size_t at, Candidate *candidate) {
    *candidate = (Candidate){.start = at,
                             .prose_at = finder->found.prose.length,
                             .cleaned_start = finder->found.cleaned.length};
    return (Cleaner){.text = finder->text, .at = at, .out = &finder->found.cleaned};
}

static void add_whole(Finder *finder, const Cleaner *cleaner, Candidate candidate) {
    candidate.end = finder->at = cleaner->at;
    candidate.cleaned_end = finder->found.cleaned.length;
    candidate.fixes = cleaner->fixes;
    candidate.problem = "the brackets do not enclose the whole value";
    candidate.problem_at = candidate.start;
    add(finder, candidate);
}

// A heading comment may show an example, which is no candidate.
static void skip_heading_comment(Finder *finder, size_t start) {
    Cleaner cleaner = {.text = finder->text, .at = start};
    cleanup_skip_comments(&cleaner);
    finder->scalars_from = cleaner.at;
    if (byte_in(byte_at(finder->text, cleaner.at), "{[")) {
        note(finder, FIX_COMMENT);
        finder->at = cleaner.at;
    }
}

// Where the answer may begin. A scalar counts only when it fills the reply or a fence, since prose
// is full of numbers.
static void read_opening(Finder *finder) {
    const Str text = finder->text;
    const size_t start = bytes_skip(text, finder->at, WHITE_SPACE);
    if (start < finder->scalars_from || byte_in(cleanup_sign_at(text, start), "{["))
        return;
    if (byte_at(text, start) == '/') {
        skip_heading_comment(finder, start);
        return;
    }
    Candidate candidate;
    Cleaner cleaner = start_cleanup(finder, start, &candidate);
    const bool is_whole = cleanup_value(&cleaner);
    const Str after = str_from(text, bytes_skip(text, cleaner.at, WHITE_SPACE));
    if (is_whole && (finder->in_fence ? is_fence(after) : !after.length || token_length(after))) {
        add_whole(finder, &cleaner, candidate);
        return;
    }
    finder->scalars_from = cleaner.at;
    buffer_truncate(&finder->found.cleaned, candidate.cleaned_start);
}

// The offset after the closing quote on this line, or else after the opening one.
static size_t skip_quoted(Str text, size_t opening) {
    for (size_t at = opening + 1; at < text.length && text.data[at] != '\n'; at++) {
        if (text.data[at] == '"')
            return at + 1;
        at += text.data[at] == '\\';
    }
    return opening + 1;
}

// A quoted word and a colon are a key if no prose leads up to them.
static bool follows_key(Str text, size_t start) {
    const size_t colon = bytes_skip_back(text, start, WHITE_SPACE) - 1;
    const char quote = byte_at(text, colon - 1);
    if (byte_at(text, colon) != ':' || !byte_in(quote, "\"'"))
        return false;
    size_t name = colon - 1;
    while (name && colon - name < LONGEST_KEY && text.data[name - 1] != quote)
        name--;
    const size_t before = name ? bytes_skip_back(text, name - 1, BLANKS) : 0;
    return before == 0 || byte_in(text.data[before - 1], ",{\n");
}

// Whether the value goes on past its closing bracket, or is the value of a key before it.
static bool is_fragment(Str text, size_t start, size_t end) {
    if (follows_key(text, start))
        return true;
    size_t next = bytes_skip(text, end, WHITE_SPACE);
    const bool has_comma = byte_at(text, next) == ',';
    next = bytes_skip(text, next + has_comma, WHITE_SPACE);
    const char c = byte_at(text, next);
    if (byte_in(c, "]}") || (has_comma && (next == text.length || byte_in(c, "\"'{[-.0123456789"))))
        return true;
    if (c == '"')
        return byte_at(text, skip_quoted(text, next)) == ':';
    while (byte_is_alphanumeric(byte_at(text, next)) || byte_at(text, next) == '_')
        next++;
    return has_comma && byte_in(byte_at(text, next), ":]}");
}

// As in data["tags"]. A fence's language may touch the value too.
static bool is_subscript(Str text, Str cleaned, size_t start) {
    const Str before = str_slice(text, 0, start);
    return *cleaned.data == '[' && !str_contains(cleaned, STR(",")) &&
           byte_is_alphanumeric(byte_at(text, start - 1)) && !str_ends(before, STR("json"));
}

static bool is_incidental(Str text, Str cleaned, size_t start, size_t end) {
    if (is_subscript(text, cleaned, start))
        return true;
    if (bytes_skip(cleaned, 1, "0123456789") + 1 != cleaned.length)
        return false;
    const size_t before = bytes_skip_back(text, start, BLANKS);
    const size_t after = bytes_skip(text, end, BLANKS ".");
    const bool opens_line = before == 0 || byte_in(text.data[before - 1], "\n:>`") ||
                            str_is(str_slice(text, 0, before), "\uFEFF") ||
                            str_ends(str_slice(text, 0, before), STR("```json"));
    return !opens_line || !(after == text.length || byte_in(text.data[after], "\n<`"));
}

// For a bracket that no JSON follows, as in "{name}" or "open with { and": the offset to go on
// from, or 0 if it may hold values that must not be taken for outermost ones.
static size_t skip_prose_bracket(Str text, size_t opening, size_t stopped_at) {
    bool has_word = false;
    bool has_punctuation = false;
    size_t at = opening + 1;
    for (; at < text.length && !byte_in(text.data[at], "[]{}\n"); at++) {
        has_word |= byte_is_alphanumeric(text.data[at]);
        has_punctuation |= byte_in(text.data[at], ",:=");
        if (text.data[at] == '<' && lone_closer_length(text, at))
            return at;
    }
    if (stopped_at > at)
        return 0;
    if (at == text.length) { // only a full stop shows that this is prose, and not cut off
        const bool has_full_stop = text.data[at - 1] == '.' && !byte_is_digit(text.data[at - 2]);
        return has_word && has_full_stop && !has_punctuation ? at : 0;
    }
    if (byte_in(text.data[at], "]}"))
        return at + 1;
    const bool ends_in_comma = text.data[bytes_skip_back(text, at, BLANKS) - 1] == ',';
    return has_word && (text.data[at] == '\n' ? !ends_in_comma : !has_punctuation) ? at : 0;
}

// In reasoning with no opener, a draft may leave a quote open that swallows the closer.
static bool skip_open_draft(Finder *finder, const Cleaner *cleaner) {
    const Str closer = STR("\n</think>\n");
    const size_t found = str_find(str_slice(finder->text, finder->at, cleaner->at), closer);
    // Only after nothing but prose. Otherwise this is the answer, and it is cut off.
    if (found == NOT_FOUND || finder->found.fixes != 1U << FIX_PROSE)
        return false;
    finder->at += found;
    return true;
}

// Moves past the brackets that were open where the clean-up stopped.
static void skip_damage(Finder *finder, const Cleaner *cleaner) {
    const Str text = finder->text;
    size_t depth = cleaner->depth;
    size_t at = cleaner->at;
    if (depth == 1 && byte_at(text, at) == ')') // an interval, such as [0, 5)
        depth = 0;
    while (depth && at < text.length && !lone_closer_length(text, at)) {
        const char c = text.data[at];
        depth = depth + byte_in(c, "[{") - byte_in(c, "]}");
        at = c == '"' ? skip_quoted(text, at) : at + 1 + (c == '\\');
    }
    finder->found.is_cut_off = depth && at >= text.length;
    finder->at = size_min(at, text.length);
}

static void read_brackets(Finder *finder) {
    const Str text = finder->text;
    Candidate candidate;
    Cleaner cleaner = start_cleanup(finder, finder->at, &candidate);
    if (cleanup_value(&cleaner)) {
        const Str cleaned = str_from(buffer_str(&finder->found.cleaned), candidate.cleaned_start);
        if (is_incidental(text, cleaned, candidate.start, cleaner.at))
            candidate.kind = CANDIDATE_INCIDENTAL;
        else if (is_fragment(text, candidate.start, cleaner.at))
            candidate.kind = CANDIDATE_FRAGMENT;
        add_whole(finder, &cleaner, candidate);
        return;
    }
    buffer_truncate(&finder->found.cleaned, candidate.cleaned_start);
    if (skip_open_draft(finder, &cleaner))
        return;
    finder->at = cleaner.has_structure ? 0 : skip_prose_bracket(text, candidate.start, cleaner.at);
    if (!finder->at)
        skip_damage(finder, &cleaner);
    note(finder, FIX_PROSE);
    if (!cleaner.has_structure)
        return;
    const bool is_template = !cleaner.has_data && cleanup_is_placeholder(cleanup_rest(&cleaner));
    candidate.kind = is_template ? CANDIDATE_TEMPLATE : CANDIDATE_DAMAGED;
    candidate.end = finder->at;
    candidate.problem = cleaner.problem;
    candidate.problem_at = cleaner.at;
    add(finder, candidate);
}

static bool ends_like_json(Str text) {
    static const char *const literals[] = {"true", "false", "null", "True", "False", "None"};
    for (size_t i = 0; i < COUNT(literals); i++)
        if (str_ends(text, str(literals[i])))
            return true;
    return byte_in(byte_at(text, text.length - 1), "\"'0123456789,]}\n");
}

// In {"code": "print("}")"} the value seems to end early. Its real end is then left in the prose.
static void check_stray_closer(Finder *finder) {
    const Str text = finder->text;
    const Str before = str_slice(text, 0, bytes_skip_back(text, finder->at, BLANKS));
    if (!is_spoken_of(text, finder->at, 1) && ends_like_json(before))
        finder->enclosed = finder->found.all.count;
}

static bool opens_value(Str text, size_t at) {
    return byte_in(cleanup_sign_at(text, at), "{[") &&
           !(is_spoken_of(text, at, 1) && byte_in(byte_at(text, at + 2), ".,:" WHITE_SPACE));
}

static void step(Finder *finder) {
    const Str rest = str_from(finder->text, finder->at);
    const char c = *rest.data;
    if (byte_in(c, MARKUP_BYTES) && skip_reasoning(finder)) {
        note(finder, FIX_REASONING);
        read_opening(finder);
    } else if (opens_value(finder->text, finder->at)) {
        read_brackets(finder);
    } else if (c == '<' && token_length(rest)) {
        note(finder, FIX_TEMPLATE_TOKEN);
        finder->at += token_length(rest);
    } else if (is_fence(rest)) {
        note(finder, FIX_FENCE);
        skip_fence(finder);
        if (finder->in_fence)
            read_opening(finder);
    } else {
        if (c == '}' || c == ']')
            check_stray_closer(finder);
        if (!byte_in(c, WHITE_SPACE))
            note(finder, FIX_PROSE);
        buffer_add_char(&finder->found.prose, c);
        finder->at++;
    }
}

Candidates candidates_find(Str reply) {
    Finder finder = {
        .text = reply,
        .found = {.cleaned = buffer_make(BUFFER_DERIVED), .prose = buffer_make(BUFFER_DERIVED)}};
    if (str_starts(reply, STR("\uFEFF"))) {
        note(&finder, FIX_BYTE_ORDER_MARK);
        finder.at = STR("\uFEFF").length;
    }
    read_opening(&finder);
    while (finder.at < reply.length)
        step(&finder);
    for (size_t i = 0; i < finder.enclosed; i++)
        if (finder.found.all.items[i].kind == CANDIDATE_WHOLE)
            finder.found.all.items[i].kind = CANDIDATE_FRAGMENT;
    return finder.found;
}

void candidates_free(Candidates *candidates) {
    free(candidates->all.items);
    buffer_free(&candidates->cleaned);
    buffer_free(&candidates->prose);
    *candidates = (Candidates){.cleaned = candidates->cleaned, .prose = candidates->prose};
}
