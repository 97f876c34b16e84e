#include "guard/content/format.h"

#include "base/bytes.h"
#include "base/text.h"
#include "json/cleanup/candidates.h"
#include "json/cleanup/prose.h"
#include "json/syntax.h"

enum { LONGEST_ASIDE = 500 };

static const char *const fix_names[FIX_COUNT] = {
    [FIX_BYTE_ORDER_MARK] = "removed a byte-order mark",
    [FIX_REASONING] = "removed reasoning",
    [FIX_TEMPLATE_TOKEN] = "removed chat-template tokens",
    [FIX_FENCE] = "removed a code fence",
    [FIX_PROSE] = "removed text around the value",
    [FIX_REPEAT] = "removed a repeat of the value",
    [FIX_COMMENT] = "removed comments",
    [FIX_TRAILING_COMMA] = "removed trailing commas",
    [FIX_MISSING_COMMA] = "added commas at line ends",
    [FIX_SINGLE_QUOTES] = "replaced single quotes",
    [FIX_CURLY_QUOTES] = "replaced curly quotes",
    [FIX_INNER_QUOTES] = "escaped quotes inside a string",
    [FIX_BARE_KEY] = "quoted bare keys",
    [FIX_LITERAL] = "replaced Python literals",
    [FIX_RAW_WHITE_SPACE] = "escaped raw newlines or tabs",
    [FIX_BACKSLASH] = "mended backslashes",
    [FIX_ODD_SPACE] = "replaced no-break spaces",
    [FIX_FULL_WIDTH] = "replaced full-width punctuation",
};

// A candidate, parsed and checked.
typedef struct {
    const Candidate *candidate;
    JsonDocument *document; // NULL if it is damaged
    Fit fit;
    Faults faults;
} Reading;

// A schema that requires nothing fits itself, and small models do send it back.
static bool is_echo(const Schema *schema, const Json *value) {
    return schema && json_get(value, "properties") && json_equal(value, schema_json(schema));
}

static Fit judge(const Schema *schema, const Json *value, Faults *faults) {
    if (is_echo(schema, value)) {
        faults_add(faults, FAULT_TYPE, "expected a value that fits the schema, got the schema");
        return FIT_NO;
    }
    return schema ? schema_fit(schema, value, faults) : FIT_YES;
}

static void add_syntax_fault(Faults *faults, Str text, const Candidate *candidate) {
    Error error = {0};
    json_error_at(&error, text, candidate->problem_at, candidate->problem);
    const Str from_there = str_slice(text, candidate->problem_at, candidate->end);
    char *excerpt = text_excerpt(text_head(from_there, 200), 40);
    if (*excerpt)
        error_set(&error, "%s, near: %s", error.message, excerpt);
    faults_add(faults, FAULT_SYNTAX, error.message);
    free(excerpt);
    error_clear(&error);
}

static Reading read_candidate(const Candidates *found, size_t index, const Schema *schema) {
    const Candidate *candidate = &found->all.items[index];
    Reading reading = {.candidate = candidate};
    if (candidate->kind == CANDIDATE_DAMAGED || candidate->kind == CANDIDATE_TEMPLATE)
        return reading;
    const Str cleaned =
        str_slice(buffer_str(&found->cleaned), candidate->cleaned_start, candidate->cleaned_end);
    Error error = {0};
    size_t stopped_at = 0;
    reading.document = json_read(cleaned, &error, &stopped_at);
    if (reading.document)
        reading.fit = judge(schema, json_root(reading.document), &reading.faults);
    else
        faults_add(&reading.faults, FAULT_SYNTAX, error.message);
    error_clear(&error);
    return reading;
}

static bool share_a_key(const Json *a, const Json *b) {
    for (size_t i = 0; a->type == JSON_OBJECT && i < a->count; i++)
        if (json_find(b, a->items[i].key))
            return true;
    return false;
}

static bool has_word(Str text, Str word) {
    for (size_t at = 0; at < text.length; at++)
        if (!byte_is_alphanumeric(byte_at(text, at - 1)) && str_starts(str_from(text, at), word) &&
            !byte_is_alphanumeric(byte_at(text, at + word.length)))
            return true;
    return false;
}

// Whether text that cannot be cleaned may be meant as the answer, or hold it. Code and asides such
// as {key: value} cannot, if they name none of the fields that the schema requires.
static bool may_be_meant(Str damaged, const Schema *schema, const Json *chosen) {
    if (chosen->type != JSON_OBJECT)
        return chosen->type != JSON_ARRAY || str_contains(damaged, STR("["));
    if (*damaged.data != '{')
        return false;
    const Json *required = schema ? json_get(schema_json(schema), "required") : NULL;
    if (!required || !required->count || damaged.length > LONGEST_ASIDE)
        return true;
    for (size_t i = 0; i < required->count; i++)
        if (has_word(damaged, required->items[i].text))
            return true;
    return false;
}

// Whether `other`, which is not the same value, may be the answer or a part of it.
static bool is_rival(Str text, const Schema *schema, const Reading *answer, const Reading *other) {
    const Candidate *own = answer->candidate;
    const Candidate *its = other->candidate;
    if (other->fit != FIT_NO)
        return true;
    if (its->kind == CANDIDATE_TEMPLATE || its->kind == CANDIDATE_INCIDENTAL)
        return false;
    const Json *chosen = json_root(answer->document);
    if (!other->document)
        return may_be_meant(str_slice(text, its->start, its->end), schema, chosen);
    const Json *value = json_root(other->document);
    const bool is_alike =
        value->type == JSON_ARRAY ? chosen->type == JSON_ARRAY : share_a_key(value, chosen);
    // One like it that does not fit is a discarded draft only if words lead from it to the answer.
    return is_alike && !is_echo(schema, value) &&
           (its->start > own->start || bytes_skip(text, its->end, "," WHITE_SPACE) == own->start);
}

static void take_faults(FormatResult *result, Str text, Reading *reading) {
    if (!reading->faults.count)
        add_syntax_fault(&reading->faults, text, reading->candidate);
    result->faults = reading->faults;
    reading->faults = (Faults){0};
}

static bool has_list(const Json *value) {
    bool found = value->type == JSON_ARRAY && value->count;
    for (size_t i = 0; !found && i < value->count; i++)
        found = has_list(&value->items[i]);
    return found;
}

// Why the words around the value show that it is not the whole answer, or NULL.
static const char *disclaimer(const Candidates *found, const Reading *answer) {
    const Str before =
        str_trim(str_slice(buffer_str(&found->prose), 0, answer->candidate->prose_at));
    const Str after = str_trim(str_from(buffer_str(&found->prose), answer->candidate->prose_at));
    if (!before.length && !after.length)
        return NULL;
    if (prose_says_example(before, after))
        return "that is only an example; give the real value, and nothing else";
    // A repeat of the value settles a doubt before it.
    const size_t last = found->all.items[found->all.count - 1].prose_at;
    if (prose_takes_back(str_from(buffer_str(&found->prose), last)))
        return "the value is taken back after it; give the right one, and nothing else";
    if (has_list(json_root(answer->document)) &&
        (prose_goes_on(after) || prose_says_shortened(before) || prose_says_shortened(after)))
        return "something is left out; write every item in full, and nothing else";
    return NULL;
}

static void accept_unless_rivalled(FormatResult *result, Str text, const Schema *schema,
                                   const Candidates *found, Reading *readings, Reading *answer) {
    unsigned fixes = found->fixes | answer->candidate->fixes;
    for (Reading *other = readings; other < readings + found->all.count; other++) {
        if (other == answer)
            continue;
        const bool is_repeat = other->fit == FIT_YES &&
                               json_equal(json_root(other->document), json_root(answer->document));
        if (other->candidate->kind == CANDIDATE_FRAGMENT && is_repeat) {
            take_faults(result, text, other);
            return;
        }
        if (!is_repeat && is_rival(text, schema, answer, other)) {
            if (other->fit != FIT_YES)
                take_faults(result, text, other);
            faults_add(&result->faults, FAULT_SYNTAX, "expected one JSON value, got several");
            return;
        }
        fixes |= 1U << (is_repeat ? FIX_REPEAT : FIX_PROSE);
    }
    const char *why = disclaimer(found, answer);
    if (why) {
        faults_add(&result->faults, FAULT_SYNTAX, why);
        return;
    }
    for (Fix fix = 0; fix < FIX_COUNT; fix++)
        if (fixes & 1U << fix)
            strings_add(&result->fixes, str(fix_names[fix]));
    result->value = answer->document;
    answer->document = NULL;
}

// With no answer, the faults worth telling are those of the longest real attempt at one.
static size_t seriousness(const Schema *schema, const Reading *reading) {
    const Candidate *candidate = reading->candidate;
    if (candidate->kind == CANDIDATE_INCIDENTAL)
        return 0;
    if (candidate->kind == CANDIDATE_TEMPLATE || is_echo(schema, json_root(reading->document)))
        return 1;
    return 1 + candidate->end - candidate->start;
}

static void choose(FormatResult *result, Str text, const Schema *schema, const Candidates *found) {
    Reading *readings = xcalloc(found->all.count, sizeof *readings);
    Reading *answer = NULL;
    Reading *attempt = NULL;
    for (size_t i = 0; i < found->all.count; i++) {
        Reading *reading = &readings[i];
        *reading = read_candidate(found, i, schema);
        if (reading->fit == FIT_UNDECIDED) {
            answer = NULL;
            attempt = reading;
            break;
        }
        if (!answer && reading->fit == FIT_YES && reading->candidate->kind == CANDIDATE_WHOLE)
            answer = reading;
        if (seriousness(schema, reading) > (attempt ? seriousness(schema, attempt) : 0))
            attempt = reading;
    }
    if (answer)
        accept_unless_rivalled(result, text, schema, found, readings, answer);
    else if (attempt)
        take_faults(result, text, attempt);
    else if (found->all.count || found->fixes & 1U << FIX_PROSE)
        faults_add(&result->faults, FAULT_SYNTAX, "expected a JSON value, got only text");
    else
        faults_add(&result->faults, FAULT_EMPTY, "expected a JSON value, got an empty answer");
    for (size_t i = 0; i < found->all.count; i++) {
        json_free(readings[i].document);
        faults_free(&readings[i].faults);
    }
    free(readings);
}

FormatResult format_check(Str text, const Schema *schema) {
    FormatResult result = {0};
    if (text.length > FORMAT_MAX_BYTES) {
        faults_add(&result.faults, FAULT_SYNTAX, "the output is too large to check");
        return result;
    }
    JsonDocument *document = json_parse(text, NULL);
    if (document) {
        if (judge(schema, json_root(document), &result.faults) == FIT_YES)
            result.value = document;
        else
            json_free(document);
        return result;
    }
    Candidates found = candidates_find(text);
    if (found.is_cut_off)
        faults_add(&result.faults, FAULT_CUT_OFF,
                   "the output ends before its brackets, quotes or reasoning are closed");
    else if (found.are_too_many)
        faults_add(&result.faults, FAULT_SYNTAX, "expected one JSON value, got very many");
    else
        choose(&result, text, schema, &found);
    candidates_free(&found);
    return result;
}

void format_result_free(FormatResult *result) {
    json_free(result->value);
    strings_free(&result->fixes);
    faults_free(&result->faults);
    result->value = NULL;
}

bool format_is_bare(Str text) {
    Candidates found = candidates_find(text);
    const bool is_bare = found.all.count == 1 && !(found.fixes & 1U << FIX_PROSE);
    candidates_free(&found);
    return is_bare;
}
