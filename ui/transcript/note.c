#include "ui/transcript/note.h"

#include "base/text.h"
#include "ui/widget/words.h"
#include "json/member.h"

enum { SUBJECT_EXCERPT = 60, UNFOLDED_FILES_BYTES = 200 };

static const struct {
    Style style;
    const char *mark;
} tones[] = {
    [TONE_INFO] = {STYLE_QUIET, "·"},
    [TONE_GOOD] = {STYLE_GOOD, "✓"},
    [TONE_WARNING] = {STYLE_WARNING, "!"},
    [TONE_BAD] = {STYLE_DANGER, "✗"},
};

static TranscriptEntry *note_marked(Span mark, const char *label, const char *text) {
    TranscriptEntry *entry = entry_new(ENTRY_NOTE, str(text));
    entry->label = xstrdup(label);
    entry->mark = mark;
    return entry;
}

TranscriptEntry *note_new(Tone tone, const char *label, const char *text) {
    return note_marked((Span){tones[tone].style, str(tones[tone].mark)}, label, text);
}

TranscriptEntry *note_failure(const char *label, const char *cause) {
    static const char *const options[] = {" --max-tokens", " --model", " --persona", " --think"};
    TranscriptEntry *entry = note_new(TONE_BAD, label, NULL);
    for (Str rest = str(cause); rest.length > 0; rest = str_from(rest, 1)) {
        buffer_add_char(&entry->text, rest.data[0]);
        for (size_t i = 0; i < COUNT(options); i++) {
            if (str_starts(rest, str(options[i]))) {
                buffer_add_char(&entry->text, '/');
                rest = str_from(rest, strlen("--"));
            }
        }
    }
    if (!label)
        entry->label = buffer_take(&entry->text);
    return entry;
}

TranscriptEntry *note_panel(Tone tone, const char *title, const char *text) {
    TranscriptEntry *entry = entry_new(ENTRY_PANEL, str(text));
    entry->label = xstrdup(title);
    entry->mark.style = tone == TONE_INFO ? STYLE_ACCENT : tones[tone].style;
    return entry;
}

static const char *draft_label(const Verdict *verdict) {
    return verdict->outcome == OUTCOME_APPROVED ? "applied" : "left out";
}

static void add_file(TranscriptEntry *note, const Verdict *verdict) {
    buffer_addf(&note->text, "%s%s", note->text.length ? ", " : "", verdict->subject);
    if (verdict->outcome != OUTCOME_APPROVED &&
        !str_starts(str(verdict->reason), STR("you left")) &&
        !str_starts(str(verdict->reason), STR("you discarded")))
        buffer_addf(&note->text, " (%s)", verdict->reason);
    note->brief = note->text.length > UNFOLDED_FILES_BYTES;
    entry_invalidate(note);
}

bool note_absorb(TranscriptEntry *note, const Verdict *verdict) {
    const bool absorbs = verdict->guard == GUARD_DRAFT && note && note->kind == ENTRY_NOTE &&
                         str_is(str(note->label), draft_label(verdict));
    if (absorbs)
        add_file(note, verdict);
    return absorbs;
}

TranscriptEntry *note_verdict(const Verdict *verdict) {
    const Span mark = outcome_mark(verdict->outcome);
    if (verdict->guard == GUARD_DRAFT) {
        TranscriptEntry *note = note_marked(mark, draft_label(verdict), NULL);
        add_file(note, verdict);
        return note;
    }
    char *subject = text_excerpt(str(verdict->subject), SUBJECT_EXCERPT);
    char *label = xformat("%s %s", subject, outcome_name(verdict->outcome));
    TranscriptEntry *entry = note_marked(mark, label, NULL);
    char *object = verdict_object(verdict);
    if (object)
        buffer_addf(&entry->text, "%s · ", object);
    free(object);
    entry_append(entry, str(verdict->reason));
    // A repair's attempts have notes of their own.
    entry->brief = str_is(mark.text, "✓") || verdict->outcome == OUTCOME_REPAIRED;
    free(label);
    free(subject);
    return entry;
}

const char *note_way_out(const Verdict *verdict) {
    cJSON *evidence = cJSON_Parse(verdict->evidence);
    const bool reviewable = member_flag(evidence, "reviewable", false);
    const bool unchecked = member_flag(evidence, "unchecked", false);
    cJSON_Delete(evidence);
    if (reviewable)
        return "If you did want it, /review opens the dialog.";
    if (verdict->outcome != OUTCOME_WITHHELD || !str_is(str(verdict->subject), "reply"))
        return NULL;
    return unchecked ? "/recheck tries the check again; /release shows it anyway."
                     : "/release shows it anyway.";
}

TranscriptEntry *note_attempt(const Attempt *attempt) {
    char *label = xformat("attempt %d failed", attempt->number);
    TranscriptEntry *entry = note_new(TONE_WARNING, label, NULL);
    const char *separator = "";
    for (Str rest = str(attempt->errors), error; str_split(&rest, '\n', &error); separator = "; ")
        buffer_addf(&entry->text, "%s%.*s", separator, STR_ARGS(error));
    entry->brief = str_contains(str(attempt->errors), STR("\n"));
    free(label);
    return entry;
}

static TranscriptEntry *note_names(const char *word, const char *names) {
    TranscriptEntry *entry = note_new(TONE_INFO, NULL, word);
    const char *separator = " ";
    for (Str rest = str(names), name; str_split(&rest, '\n', &name); separator = ", ")
        buffer_addf(&entry->text, "%s%.*s", separator, STR_ARGS(name));
    return entry;
}

TranscriptEntry *note_sources(const char *names) {
    return note_names("attached", names);
}

TranscriptEntry *note_passages(const char *names) {
    return note_names("sources", names);
}
