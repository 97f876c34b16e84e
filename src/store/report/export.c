#include "store/report/export.h"

#include "base/printable.h"
#include "base/text.h"
#include "store/branches.h"
#include "store/report/export_prose.h"
#include "store/summaries.h"
#include "store/time_format.h"
#include "store/verdicts.h"

enum { LINE_BYTES = 1000 };

// A verdict, waiting for its place among the messages.
typedef struct {
    RowId message;
    int64_t time;
    char *text;
} Note;

typedef struct {
    Buffer text;
    LIST(Note) notes;
    size_t notes_written;
} Markdown;

// On one line, and with nothing that Markdown would take for markup.
static void add_plain(Buffer *out, const char *text) {
    char *line = text_excerpt(str(text), LINE_BYTES);
    for (const char *c = line; *c; c++) {
        if (strchr("\\`*[]<", *c))
            buffer_add_char(out, '\\');
        buffer_add_char(out, *c);
    }
    free(line);
}

static void add_aside(Buffer *out, const char *label, const char *text) {
    buffer_addf(out, "\n> **%s**", label);
    if (text && *text) {
        buffer_add(out, STR(": "));
        add_plain(out, text);
    }
    buffer_add_char(out, '\n');
}

static void add_prefixed(Buffer *out, const char *prefix, Str text) {
    for (Str line; str_split(&text, '\n', &line);)
        buffer_addf(out, "%s%.*s\n", prefix, STR_ARGS(line));
}

static bool add_title(void *context, const Conversation *conversation) {
    Buffer *out = &((Markdown *)context)->text;
    buffer_add(out, STR("# "));
    add_plain(out, conversation->title ? conversation->title : "Conversation");
    buffer_addf(out, "\n\nStarted %s.\n", time_format_local(conversation->started).text);
    return true;
}

static bool keep_note(void *context, const Verdict *verdict) {
    Markdown *markdown = context;
    Buffer note = buffer_make(BUFFER_DERIVED);
    buffer_addf(&note, "\n> **%s** ", outcome_name(verdict->outcome));
    add_plain(&note, verdict->subject);
    buffer_add(&note, STR(": "));
    add_plain(&note, verdict->reason);
    buffer_add_char(&note, '\n');
    LIST_PUSH(markdown->notes, (Note){verdict->message, verdict->time, buffer_take(&note)});
    return true;
}

// Those about earlier messages than `next`, or all that are left if it is NULL.
static void add_notes(Markdown *markdown, const Message *next) {
    for (; markdown->notes_written < markdown->notes.count; markdown->notes_written++) {
        const Note *note = &markdown->notes.items[markdown->notes_written];
        if (next && (note->message ? note->message >= next->id : note->time > next->time))
            return;
        buffer_add(&markdown->text, str(note->text));
        free(note->text);
    }
}

static void add_speaker(Buffer *out, const Message *message) {
    buffer_add(out, STR("\n## "));
    if (message->role == ROLE_TOOL) {
        buffer_add(out, STR("Result of "));
        add_plain(out, message->sources ? message->sources : "a call");
    } else if (message->role == ROLE_USER) {
        buffer_add(out, STR("You"));
    } else {
        add_plain(out, message->model ? message->model : "Assistant");
    }
    buffer_add_char(out, '\n');
}

static bool add_message(void *context, const Message *message) {
    Markdown *markdown = context;
    Buffer *out = &markdown->text;
    const Str text = str(message->text);
    add_notes(markdown, message);
    add_speaker(out, message);
    if (str(message->reasoning).length) {
        add_aside(out, "reasoning", NULL);
        add_prefixed(out, "> ", STR("\n"));
        add_prefixed(out, "> > ", str_trim(str(message->reasoning)));
    }
    if (message->role == ROLE_TOOL) {
        buffer_add_char(out, '\n');
        add_prefixed(out, "    ", text);
        return true;
    }
    if (text.length) {
        buffer_add_char(out, '\n');
        export_add_prose(out, text);
    }
    for (Str sources = str(message->sources), source; str_split(&sources, '\n', &source);) {
        char *name = str_copy(source);
        add_aside(out, "attached", name);
        free(name);
    }
    if (message->status == MESSAGE_FAILED || message->status == MESSAGE_CANCELLED)
        add_aside(out, message_status_name(message->status), message->error);
    return true;
}

// The branches other than the current one. Their texts are not kept.
typedef LIST(Branch) Branches;

static bool keep_branch(void *context, const Branch *branch) {
    Branches *branches = context;
    if (!branch->is_current)
        LIST_PUSH(*branches, (Branch){.last = branch->last, .parting_turn = branch->parting_turn});
    return true;
}

static bool add_branches(Store *store, RowId id, Markdown *markdown, Error *error) {
    Branches branches = {0};
    bool ok = branches_list(store, id, keep_branch, &branches, error);
    for (size_t i = 0; ok && i < branches.count; i++) {
        buffer_addf(&markdown->text, "\n# Another branch, from turn %zu\n",
                    branches.items[i].parting_turn);
        ok = messages_list_branch(store, branches.items[i].last, add_message, markdown, error);
    }
    free(branches.items);
    return ok;
}

static bool export_markdown(Store *store, RowId id, Buffer *out, Error *error) {
    Markdown markdown = {.text = buffer_make(BUFFER_DERIVED)};
    bool ok = conversation_get(store, id, add_title, &markdown, error) &&
              verdicts_of_conversation(store, id, keep_note, &markdown, error) &&
              messages_list(store, id, OLDEST_FIRST, add_message, &markdown, error);
    add_notes(&markdown, NULL);
    ok = ok && add_branches(store, id, &markdown, error);
    if (ok)
        printable_add(out, buffer_str(&markdown.text));
    free(markdown.notes.items);
    buffer_free(&markdown.text);
    return ok;
}

static void add_if_set(cJSON *object, const char *key, const char *text) {
    if (text && *text)
        cJSON_AddStringToObject(object, key, text);
}

cJSON *export_heading(const Conversation *conversation) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "id", (double)conversation->id);
    cJSON_AddStringToObject(object, "title", str(conversation->title).data);
    cJSON_AddStringToObject(object, "started", time_format_utc(conversation->started).text);
    cJSON_AddStringToObject(object, "updated", time_format_utc(conversation->updated).text);
    cJSON_AddStringToObject(object, "front", frontend_name(conversation->frontend));
    add_if_set(object, "persona", conversation->persona);
    add_if_set(object, "workspace", conversation->workspace);
    add_if_set(object, "excerpt", conversation->excerpt);
    return object;
}

static bool start_json(void *context, const Conversation *conversation) {
    *(cJSON **)context = export_heading(conversation);
    return true;
}

static bool add_message_json(void *context, const Message *message) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "id", (double)message->id);
    cJSON_AddStringToObject(object, "time", time_format_utc(message->time).text);
    cJSON_AddStringToObject(object, "role", role_name(message->role));
    cJSON_AddStringToObject(object, "status", message_status_name(message->status));
    cJSON_AddStringToObject(object, "text", str(message->text).data);
    add_if_set(object, "reasoning", message->reasoning);
    add_if_set(object, "sources", message->sources);
    add_if_set(object, "call_id", message->call_id);
    add_if_set(object, "error", message->error);
    add_if_set(object, "model", message->model);
    if (message->calls)
        cJSON_AddItemToObject(object, "calls", cJSON_Parse(message->calls));
    if (message->role == ROLE_ASSISTANT) {
        cJSON_AddNumberToObject(object, "prompt_tokens", (double)message->prompt_tokens);
        cJSON_AddNumberToObject(object, "completion_tokens", (double)message->completion_tokens);
        cJSON_AddNumberToObject(object, "duration_ms", (double)message->duration_ms);
    }
    return cJSON_AddItemToArray(context, object);
}

static bool add_verdict_json(void *context, const Verdict *verdict) {
    return cJSON_AddItemToArray(context, verdict_json(verdict));
}

static bool add_branches_json(Store *store, RowId id, cJSON *array, Error *error) {
    Branches branches = {0};
    bool ok = branches_list(store, id, keep_branch, &branches, error);
    for (size_t i = 0; ok && i < branches.count; i++) {
        cJSON *branch = cJSON_CreateObject();
        cJSON_AddItemToArray(array, branch);
        cJSON_AddNumberToObject(branch, "from_turn", (double)branches.items[i].parting_turn);
        ok = messages_list_branch(store, branches.items[i].last, add_message_json,
                                  cJSON_AddArrayToObject(branch, "messages"), error);
    }
    free(branches.items);
    return ok;
}

static bool export_json(Store *store, RowId id, Buffer *out, Error *error) {
    cJSON *root = NULL;
    const bool ok = conversation_get(store, id, start_json, &root, error) &&
                    messages_list(store, id, OLDEST_FIRST, add_message_json,
                                  cJSON_AddArrayToObject(root, "messages"), error) &&
                    verdicts_of_conversation(store, id, add_verdict_json,
                                             cJSON_AddArrayToObject(root, "verdicts"), error) &&
                    add_branches_json(store, id, cJSON_AddArrayToObject(root, "branches"), error);
    if (ok) {
        char *summary = summary_get(store, id, &(RowId){0});
        add_if_set(root, "summary", summary);
        free(summary);
        json_write_cjson(out, root);
        buffer_add_char(out, '\n');
    }
    cJSON_Delete(root);
    return ok;
}

bool export_conversation(Store *store, RowId id, ExportForm form, Buffer *out, Error *error) {
    const bool ok = form == EXPORT_JSON ? export_json(store, id, out, error)
                                        : export_markdown(store, id, out, error);
    return ok && (!out->overflowed || FAIL(error, "the conversation is too long to export"));
}
