#include "store/verdicts.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/text.h"
#include "store/search.h"
#include "store/time_format.h"

enum { OBJECT_BYTES = 80 };

const char *const guard_names[GUARD_COUNT] = {"tool",     "action", "leak",
                                              "document", "format", "draft"};
const char *const outcome_names[OUTCOME_COUNT] = {
    "allowed",  "approved",  "declined", "blocked", "withheld", "cleared",
    "released", "sanitized", "valid",    "cleaned", "repaired", "flagged",
};

const char *guard_name(Guard guard) {
    return guard_names[guard];
}

const char *outcome_name(Outcome outcome) {
    return outcome_names[outcome];
}

unsigned guard_outcomes(Guard guard) {
    static const struct {
        Outcome first, last;
    } ranges[GUARD_COUNT] = {
        [GUARD_TOOL] = {OUTCOME_ALLOWED, OUTCOME_BLOCKED},
        [GUARD_ACTION] = {OUTCOME_ALLOWED, OUTCOME_BLOCKED},
        [GUARD_LEAK] = {OUTCOME_WITHHELD, OUTCOME_RELEASED},
        [GUARD_DOCUMENT] = {OUTCOME_SANITIZED, OUTCOME_SANITIZED},
        [GUARD_FORMAT] = {OUTCOME_VALID, OUTCOME_FLAGGED},
        [GUARD_DRAFT] = {OUTCOME_APPROVED, OUTCOME_DECLINED},
    };
    return (2U << ranges[guard].last) - (1U << ranges[guard].first);
}

char *verdict_object(const Verdict *verdict) {
    if (verdict->guard != GUARD_TOOL && verdict->guard != GUARD_ACTION)
        return NULL;
    cJSON *tree = cJSON_Parse(verdict->evidence);
    const cJSON *arguments = cJSON_GetObjectItem(tree, "arguments");
    const cJSON *path = cJSON_GetObjectItem(arguments, "path");
    const char *value = cJSON_GetStringValue(path ? path : cJSON_GetArrayItem(arguments, 0));
    char *object = value && *value ? text_excerpt(str(value), OBJECT_BYTES) : NULL;
    cJSON_Delete(tree);
    return object;
}

cJSON *verdict_json(const Verdict *verdict) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "id", (double)verdict->id);
    cJSON_AddStringToObject(object, "time", time_format_utc(verdict->time).text);
    cJSON_AddItemToObject(object, "conversation",
                          verdict->conversation ? cJSON_CreateNumber((double)verdict->conversation)
                                                : cJSON_CreateNull());
    cJSON_AddStringToObject(object, "guard", guard_name(verdict->guard));
    cJSON_AddStringToObject(object, "subject", str(verdict->subject).data);
    cJSON_AddStringToObject(object, "outcome", outcome_name(verdict->outcome));
    cJSON_AddStringToObject(object, "reason", str(verdict->reason).data);
    json_add_text(object, "model", verdict->model);
    json_add_text(object, "client", verdict->client);
    json_add_text(object, "setting", verdict->setting);
    return object;
}

static bool insert_verdict(Store *store, Verdict *verdict, Error *error) {
    verdict->time = clock_wall_ms();
    return sql_insert(store,
                      "INSERT INTO verdicts (time, conversation, message, guard, outcome, model,"
                      " subject, setting, reason, typed, client, was_asked, judge_requests)"
                      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      SQL_VALUES(sql_integer(verdict->time), sql_id(verdict->conversation),
                                 sql_id(verdict->message), sql_text(guard_name(verdict->guard)),
                                 sql_text(outcome_name(verdict->outcome)), sql_text(verdict->model),
                                 sql_prose(verdict->subject), sql_text(verdict->setting),
                                 sql_prose(verdict->reason), sql_prose(verdict->typed),
                                 sql_text(verdict->client), sql_integer(verdict->was_asked),
                                 sql_size(verdict->judge_requests)),
                      &verdict->id, error) &&
           sql_run(store, "INSERT INTO evidence (verdict, details, withheld) VALUES (?, ?, ?)",
                   SQL_VALUES(sql_id(verdict->id), sql_prose(verdict->evidence),
                              sql_prose(verdict->withheld)),
                   error);
}

// An id that was never committed will be given to another verdict.
static bool commit_verdict(Store *store, bool ok, Verdict *verdict, Error *error) {
    ok = sql_end(store, ok, error);
    if (!ok && verdict)
        verdict->id = 0;
    return ok;
}

bool verdict_add(Store *store, Verdict *verdict, Error *error) {
    const bool runs = verdict->outcome == OUTCOME_ALLOWED || verdict->outcome == OUTCOME_APPROVED;
    const bool ok = sql_begin(store, runs ? SURVIVES_POWER_CUT : SURVIVES_KILL, error) &&
                    insert_verdict(store, verdict, error);
    return commit_verdict(store, ok, verdict, error);
}

bool verdicts_add(Store *store, Verdict *verdicts, size_t count, Error *error) {
    bool ok = sql_begin(store, SURVIVES_POWER_CUT, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = insert_verdict(store, &verdicts[i], error);
    return sql_end(store, ok, error);
}

bool verdicts_withdraw(Store *store, const Verdict *verdicts, size_t count, const char *reason,
                       Error *error) {
    bool ok = sql_begin(store, SURVIVES_KILL, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = sql_run(store, "UPDATE verdicts SET outcome = 'declined', reason = ? WHERE id = ?",
                     SQL_VALUES(sql_prose(reason), sql_id(verdicts[i].id)), error);
    return sql_end(store, ok, error);
}

static bool insert_attempt(Store *store, const Verdict *verdict, RowId message,
                           const Attempt *attempt, Error *error) {
    return sql_run(
        store,
        "INSERT INTO attempts (time, verdict, message, model, number, failure, prompt_tokens,"
        " completion_tokens, duration_ms, fixes, errors, output)"
        " VALUES (?1, ?2, ?3, coalesce(?4, (SELECT model FROM messages WHERE id = ?3)),"
        " ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
        SQL_VALUES(sql_integer(verdict ? verdict->time : clock_wall_ms()),
                   sql_id(verdict ? verdict->id : 0), sql_id(message),
                   sql_text(verdict ? verdict->model : NULL), sql_integer(attempt->number),
                   sql_text(attempt->failure ? fault_kind_name(attempt->failure) : NULL),
                   sql_size(attempt->prompt_tokens), sql_size(attempt->completion_tokens),
                   sql_integer(attempt->duration_ms), sql_text(attempt->fixes),
                   sql_prose(attempt->errors), sql_prose(attempt->output)),
        error);
}

bool attempts_add(Store *store, Verdict *verdict, RowId message, const Attempt *attempts,
                  size_t count, Error *error) {
    bool ok = sql_begin(store, SURVIVES_KILL, error) &&
              (!verdict || insert_verdict(store, verdict, error));
    for (size_t i = 0; ok && i < count; i++)
        ok = insert_attempt(store, verdict, message, &attempts[i], error);
    return commit_verdict(store, ok, verdict, error);
}

static bool fail_missing(RowId id, Error *error) {
    return FAIL(error, "there is no verdict %" PRId64 "; `chaperone log` lists them", id);
}

bool verdict_overturn(Store *store, RowId id, const char *reason, Error *error) {
    return sql_run(store,
                   "UPDATE verdicts SET outcome = 'blocked', reason = ?, setting = NULL"
                   " WHERE id = ?",
                   SQL_VALUES(sql_prose(reason), sql_id(id)), error) &&
           (sql_changed(store) || fail_missing(id, error));
}

bool turn_count_add(Store *store, const char *model, const char *client, Error *error) {
    const bool ok =
        sql_begin(store, SURVIVES_KILL, error) &&
        sql_run(store, "INSERT INTO turns (time, model, client) VALUES (?, ?, ?)",
                SQL_VALUES(sql_integer(clock_wall_ms()), sql_text(model), sql_text(client)), error);
    return sql_end(store, ok, error);
}

#define VERDICTS                                                                                   \
    "SELECT id, time, conversation, message, guard, outcome, model, subject, setting, reason,"     \
    " typed, (SELECT details FROM evidence WHERE verdict = id), client, was_asked,"                \
    " judge_requests FROM verdicts"

static Verdict read_verdict(Query *query) {
    return (Verdict){
        .id = query_integer(query, 0),
        .time = query_integer(query, 1),
        .conversation = query_integer(query, 2),
        .message = query_integer(query, 3),
        .guard = query_name(query, 4, guard_names, GUARD_COUNT),
        .outcome = query_name(query, 5, outcome_names, OUTCOME_COUNT),
        .model = query_text(query, 6),
        .subject = query_text(query, 7),
        .setting = query_text(query, 8),
        .reason = query_text(query, 9),
        .typed = query_text(query, 10),
        .evidence = query_text(query, 11),
        .client = query_text(query, 12),
        .was_asked = query_integer(query, 13) != 0,
        .judge_requests = query_size(query, 14),
    };
}

bool verdict_get(Store *store, RowId id, VerdictVisitor *visit, void *context, Error *error) {
    Query query = query_start(store, VERDICTS " WHERE id = ?", SQL_VALUES(sql_id(id)));
    const bool found = query_next(&query);
    if (found) {
        const Verdict verdict = read_verdict(&query);
        if (!query_failed(&query))
            visit(context, &verdict);
    }
    return query_end(&query, error) && (found || fail_missing(id, error));
}

// The + keeps SQLite to the order of the ids, which is quicker than sorting by them.
static void add_set(Buffer *sql, const char *column, unsigned set, const char *const *names) {
    if (!set)
        return;
    buffer_addf(sql, " AND +%s IN (", column);
    for (; set; set >>= 1, names++)
        if (set & 1)
            buffer_addf(sql, "'%s'%c", *names, set > 1 ? ',' : ')');
}

static char *filtered_sql(const char *select, const VerdictFilter *filter, size_t limit) {
    Buffer where = buffer_make(BUFFER_DERIVED);
    buffer_addf(&where, "%s%s%s", filter->since ? " AND time >= ?1" : "",
                filter->model ? " AND model = ?2" : "",
                filter->conversation ? " AND conversation = ?3" : "");
    buffer_add(&where, STR(" AND (?6 IS NULL OR client = ?6)"));
    add_set(&where, "guard", filter->guards, guard_names);
    add_set(&where, "outcome", filter->outcomes, outcome_names);
    buffer_add(&where, STR(" AND (NOT ?4 OR has_words(?5, subject, reason, typed))"));
    char *sql = limit ? xformat("%s WHERE id IN (SELECT id FROM verdicts WHERE true%s"
                                " ORDER BY id DESC LIMIT %zu) ORDER BY id",
                                select, where.data, limit)
                      : xformat("%s WHERE true%s ORDER BY id", select, where.data);
    buffer_free(&where);
    return sql;
}

static Query start_filtered(Store *store, const char *select, const VerdictFilter *filter,
                            size_t limit, Search *search) {
    char *sql = filtered_sql(select, filter, limit);
    const Query query =
        query_start(store, sql,
                    SQL_VALUES(sql_integer(filter->since), sql_text(filter->model),
                               sql_id(filter->conversation), sql_integer(search != NULL),
                               sql_search(search), sql_text(filter->client)));
    free(sql);
    return query;
}

bool verdicts_find(Store *store, const VerdictFilter *filter, RowIds *ids, Error *error) {
    Search *search = NULL;
    if (!search_compile(filter->text, &search, error))
        return false;
    Query query = start_filtered(store, "SELECT id FROM verdicts", filter, 0, search);
    while (query_next(&query))
        LIST_PUSH(*ids, query_integer(&query, 0));
    search_free(search);
    return query_end(&query, error);
}

bool verdicts_list(Store *store, const VerdictFilter *filter, size_t limit, VerdictVisitor *visit,
                   void *context, Error *error) {
    Search *search = NULL;
    if (!search_compile(filter->text, &search, error))
        return false;
    Query query = start_filtered(store, VERDICTS, filter, limit, search);
    for (bool more = true; more && query_next(&query);) {
        const Verdict verdict = read_verdict(&query);
        more = !query_failed(&query) && visit(context, &verdict);
    }
    search_free(search);
    return query_end(&query, error);
}

bool verdicts_of_conversation(Store *store, RowId conversation, VerdictVisitor *visit,
                              void *context, Error *error) {
    const VerdictFilter filter = {.conversation = conversation};
    return !conversation || verdicts_list(store, &filter, 0, visit, context, error);
}

bool verdicts_models(Store *store, Strings *models, Error *error) {
    Query query = query_start(
        store, "SELECT DISTINCT model FROM verdicts WHERE model IS NOT NULL ORDER BY +model",
        SQL_NO_VALUES);
    while (query_next(&query))
        strings_add(models, str(query_text(&query, 0)));
    return query_end(&query, error);
}

char *verdict_withheld(Store *store, RowId id, Error *error) {
    Query query = query_start(store, "SELECT withheld FROM evidence WHERE verdict = ?",
                              SQL_VALUES(sql_id(id)));
    char *text = query_next(&query) ? xstrdup(query_text(&query, 0)) : NULL;
    if (query_end(&query, error) && !text)
        error_set(error, "verdict %" PRId64 " keeps no withheld text", id);
    return text;
}

FaultKind failure_named(const char *name) {
    for (FaultKind kind = FAULT_SYNTAX; name && kind <= FAULT_EMPTY; kind++)
        if (strcmp(name, fault_kind_name(kind)) == 0)
            return kind;
    return FAULT_NONE;
}

bool attempts_list(Store *store, RowId verdict, AttemptVisitor *visit, void *context,
                   Error *error) {
    Query query = query_start(store,
                              "SELECT number, failure, prompt_tokens, completion_tokens,"
                              " duration_ms, fixes, errors, output"
                              " FROM attempts WHERE verdict = ? ORDER BY id",
                              SQL_VALUES(sql_id(verdict)));
    for (bool more = true; more && query_next(&query);) {
        const Attempt attempt = {
            .verdict = verdict,
            .number = (int)query_integer(&query, 0),
            .failure = failure_named(query_text(&query, 1)),
            .prompt_tokens = query_size(&query, 2),
            .completion_tokens = query_size(&query, 3),
            .duration_ms = query_integer(&query, 4),
            .fixes = query_text(&query, 5),
            .errors = query_text(&query, 6),
            .output = query_text(&query, 7),
        };
        more = visit(context, &attempt);
    }
    return query_end(&query, error);
}
