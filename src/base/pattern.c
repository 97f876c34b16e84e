#include "base/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/clock.h"

enum { BASE_STEPS = 1000 * 1000, STEPS_PER_BYTE = 10, HEAP_LIMIT_KIB = 64 * 1024 };
enum { BASE_MS = 2000, BYTES_PER_MS = 4096, STEPS_BETWEEN_LOOKS = 64 };

// PCRE2 counts steps afresh at each place where a match might start, and takes a run such as \s+
// for one step, so only the clock bounds a whole search.
typedef struct {
    size_t steps;
    int64_t allowed_ms, deadline;
} Watch;

static int look_at_clock(pcre2_callout_block *block, void *context) {
    (void)block;
    Watch *watch = context;
    if (++watch->steps % STEPS_BETWEEN_LOOKS)
        return 0;
    if (!watch->deadline)
        watch->deadline = clock_steady_ms() + watch->allowed_ms;
    return clock_steady_ms() > watch->deadline ? PCRE2_ERROR_CALLOUT : 0;
}

struct Pattern {
    pcre2_code *code;
};

Pattern *pattern_compile(Str source, PatternDialect dialect, Error *error) {
    const uint32_t options =
        PCRE2_UTF | PCRE2_DOLLAR_ENDONLY | PCRE2_NEVER_BACKSLASH_C | PCRE2_AUTO_CALLOUT |
        (dialect == PATTERN_UNICODE ? PCRE2_UCP : PCRE2_ALT_BSUX | PCRE2_ALLOW_EMPTY_CLASS);
    int fault = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)source.data, source.length, options, &fault, &offset, NULL);
    if (!code) {
        PCRE2_UCHAR why[256];
        pcre2_get_error_message(fault, why, sizeof why);
        error_set(error, "bad pattern at character %zu: %s", offset, (const char *)why);
        return NULL;
    }
    Pattern *pattern = xcalloc(1, sizeof *pattern);
    pattern->code = code;
    return pattern;
}

void pattern_free(Pattern *pattern) {
    if (!pattern)
        return;
    pcre2_code_free(pattern->code);
    free(pattern);
}

// The span is that of group `number`, of which 0 is the whole match.
static Match match_group(const Pattern *pattern, Str text, size_t from, unsigned options,
                         size_t number) {
    pcre2_match_data *data = pcre2_match_data_create((uint32_t)number + 1, NULL);
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    if (!data || !limits)
        abort();
    const size_t steps = BASE_STEPS + STEPS_PER_BYTE * (text.length - from);
    pcre2_set_heap_limit(limits, HEAP_LIMIT_KIB);
    pcre2_set_match_limit(limits, (uint32_t)size_min(steps, UINT32_MAX));
    Watch watch = {.allowed_ms = BASE_MS + (int64_t)((text.length - from) / BYTES_PER_MS)};
    pcre2_set_callout(limits, look_at_clock, &watch);
    const uint32_t flags = (options & MATCH_ANCHORED ? PCRE2_ANCHORED : 0) |
                           (options & MATCH_STREAMING ? PCRE2_PARTIAL_HARD : 0) |
                           (options & MATCH_VALID_TEXT ? PCRE2_NO_UTF_CHECK : 0);
    const int status =
        pcre2_match(pattern->code, (PCRE2_SPTR)text.data, text.length, from, flags, data, limits);
    const PCRE2_SIZE *span = pcre2_get_ovector_pointer(data) + 2 * number;
    Match match = {.result = status == PCRE2_ERROR_NOMATCH ? MATCH_NONE : MATCH_UNDECIDED};
    if (status >= 0 || status == PCRE2_ERROR_PARTIAL)
        match = (Match){status < 0 ? MATCH_PARTIAL : MATCH_FOUND, span[0], span[1]};
    pcre2_match_context_free(limits);
    pcre2_match_data_free(data);
    return match;
}

Match pattern_match(const Pattern *pattern, Str text, size_t from, unsigned options) {
    return match_group(pattern, text, from, options, 0);
}

static uint32_t info(const Pattern *pattern, uint32_t what) {
    uint32_t value = 0;
    pcre2_pattern_info(pattern->code, what, &value);
    return value;
}

// Two bytes of group number, then the name.
static PCRE2_SPTR name_entry(const Pattern *pattern, size_t group) {
    PCRE2_SPTR table = NULL;
    pcre2_pattern_info(pattern->code, PCRE2_INFO_NAMETABLE, &table);
    return table + group * info(pattern, PCRE2_INFO_NAMEENTRYSIZE);
}

size_t pattern_group_count(const Pattern *pattern) {
    return info(pattern, PCRE2_INFO_NAMECOUNT);
}

const char *pattern_group_name(const Pattern *pattern, size_t group) {
    return (const char *)name_entry(pattern, group) + 2;
}

bool pattern_group(const Pattern *pattern, size_t group, Str text, size_t from, Str *value) {
    PCRE2_SPTR entry = name_entry(pattern, group);
    const Match match = match_group(pattern, text, from, MATCH_ANCHORED | MATCH_VALID_TEXT,
                                    (size_t)entry[0] << 8 | entry[1]);
    *value = str_slice(text, match.start, match.end);
    return match.result == MATCH_FOUND && match.start != PCRE2_UNSET;
}

int pattern_first_byte(const Pattern *pattern) {
    if (info(pattern, PCRE2_INFO_FIRSTCODETYPE) != 1)
        return -1;
    // A letter may be matched in either case, which PCRE2 does not report.
    const uint32_t byte = info(pattern, PCRE2_INFO_FIRSTCODEUNIT);
    const bool has_case = byte >= 0x80 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
    return has_case ? -1 : (int)byte;
}
