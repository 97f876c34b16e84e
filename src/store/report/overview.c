#include "store/report/overview.h"

#include "base/clock.h"
#include "store/sql.h"
#include "store/time_format.h"

#define SHORTEST_TIMELINE_MS (5 * MINUTE_MS)
#define IN_SCOPE "time >= ?1 AND (?2 IS NULL OR model = ?2)"

// The condition of the index verdicts_that_interrupt, which SQLite uses only if it is spelled out.
#define MAY_INTERRUPT "(was_asked OR judge_requests OR client IS NOT NULL)"

static const char *const interrupt_names[INTERRUPT_KIND_COUNT] = {"dialogs", "blocks",
                                                                  "judge_requests"};

// What is counted.
typedef struct {
    Store *store;
    SqlValue since, model;
} Scope;

static ModelRecord *record_of(Overview *overview, const char *model) {
    const char *name = model ? model : "unknown";
    for (size_t i = 0; i < overview->models.count; i++)
        if (strcmp(overview->models.items[i].name, name) == 0)
            return &overview->models.items[i];
    LIST_PUSH(overview->models, (ModelRecord){.name = xstrdup(name)});
    return &overview->models.items[overview->models.count - 1];
}

static bool find_start(const Scope *scope, Overview *overview, Error *error) {
    Query query =
        query_start(scope->store, "SELECT time FROM verdicts ORDER BY id LIMIT 1", SQL_NO_VALUES);
    const int64_t first = query_next(&query) ? query_integer(&query, 0) : overview->to;
    const int64_t latest = overview->to - SHORTEST_TIMELINE_MS;
    overview->from = scope->since.integer ? scope->since.integer : first;
    if (overview->from > latest)
        overview->from = latest;
    return query_end(&query, error);
}

// A clock that was changed can put a time outside the range.
static size_t period_of(const Overview *overview, int64_t time) {
    if (time >= overview->to)
        return OVERVIEW_PERIODS - 1;
    if (time <= overview->from)
        return 0;
    return (size_t)((time - overview->from) * OVERVIEW_PERIODS / (overview->to - overview->from));
}

static void count_value(ModelRecord *record, Outcome outcome) {
    record->values++;
    record->first_try += outcome == OUTCOME_VALID || outcome == OUTCOME_CLEANED;
    record->repaired += outcome == OUTCOME_REPAIRED;
    record->flagged += outcome == OUTCOME_FLAGGED;
}

// Counting here takes one pass over an index, where GROUP BY would sort it.
static bool count_outcome(const Scope *scope, Outcome outcome, Overview *overview, Error *error) {
    Query query = query_start(
        scope->store, "SELECT time, guard, model FROM verdicts WHERE outcome = ?3 AND " IN_SCOPE,
        SQL_VALUES(scope->since, scope->model, sql_text(outcome_name(outcome))));
    while (query_next(&query)) {
        const Guard guard = query_name(&query, 1, guard_names, GUARD_COUNT);
        overview->total++;
        overview->counts[guard][outcome]++;
        overview->timeline[outcome][period_of(overview, query_integer(&query, 0))]++;
        if (guard == GUARD_FORMAT)
            count_value(record_of(overview, query_text(&query, 2)), outcome);
    }
    return query_end(&query, error);
}

static bool count_blocked(const Scope *scope, Overview *overview, Error *error) {
    Query query = query_start(scope->store,
                              "SELECT subject, count(*) FROM verdicts"
                              " WHERE outcome = 'blocked' AND subject IS NOT NULL AND " IN_SCOPE
                              " GROUP BY subject ORDER BY count(*) DESC, subject LIMIT ?3",
                              SQL_VALUES(scope->since, scope->model, sql_integer(OVERVIEW_TOOLS)));
    while (query_next(&query))
        LIST_PUSH(overview->blocked,
                  (Tally){xstrdup(query_text(&query, 0)), query_size(&query, 1)});
    return query_end(&query, error);
}

static bool count_attempts(const Scope *scope, Overview *overview, Error *error) {
    Query query = query_start(scope->store,
                              "SELECT model, failure, number, count(*),"
                              " sum(prompt_tokens + completion_tokens), sum(duration_ms)"
                              " FROM attempts WHERE " IN_SCOPE " GROUP BY model, failure, number",
                              SQL_VALUES(scope->since, scope->model));
    while (query_next(&query)) {
        ModelRecord *record = record_of(overview, query_text(&query, 0));
        const size_t count = query_size(&query, 3);
        record->attempts += count;
        record->failures[failure_named(query_text(&query, 1))] += count;
        if (query_integer(&query, 2) > 1) {
            record->repairs += count;
            record->extra_tokens += query_size(&query, 4);
            record->extra_ms += query_integer(&query, 5);
        }
    }
    return query_end(&query, error);
}

// `sql` gives one row, with a column for each of the sums, to which it is added.
static bool add_sums(const Scope *scope, const char *sql, size_t *const *sums, Error *error) {
    Query query = query_start(scope->store, sql, SQL_VALUES(scope->since, scope->model));
    if (query_next(&query))
        for (int column = 0; sums[column]; column++)
            *sums[column] += query_size(&query, column);
    return query_end(&query, error);
}

static bool count_interruptions(const Scope *scope, Overview *overview, Error *error) {
    Interruptions *dialogs = &overview->interruptions[INTERRUPT_DIALOG];
    Interruptions *blocks = &overview->interruptions[INTERRUPT_BLOCK];
    Interruptions *judged = &overview->interruptions[INTERRUPT_JUDGE];
    const struct {
        const char *sql;
        size_t *sums[5];
    } counts[] = {
        {"SELECT count(*) FROM turns WHERE " IN_SCOPE, {&overview->turns}},
        {"SELECT sum(was_asked), sum(was_asked AND outcome != 'declined' AND guard != 'draft'),"
         " sum(judge_requests),"
         " sum(was_asked AND outcome = 'approved' AND (SELECT json_valid(details) AND"
         " json_extract(details, '$.reviewed') FROM evidence WHERE verdict = id))"
         " FROM verdicts WHERE " MAY_INTERRUPT " AND " IN_SCOPE,
         {&dialogs->count, &dialogs->overruled, &judged->count, &blocks->overruled}},
        {"SELECT count(*) FROM verdicts WHERE outcome = 'withheld' AND subject = 'reply' "
         "AND " IN_SCOPE,
         {&blocks->count}},
        {"SELECT count(*), sum(EXISTS (SELECT 1 FROM verdicts AS judged WHERE judge_requests AND"
         " conversation = released.conversation AND message = released.message))"
         " FROM verdicts AS released WHERE outcome = 'released' AND " IN_SCOPE,
         {&blocks->overruled, &judged->overruled}},
    };
    blocks->count = overview_count(overview, OUTCOME_BLOCKED);
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT(counts); i++)
        ok = add_sums(scope, counts[i].sql, counts[i].sums, error);
    return ok;
}

static bool count_clients(const Scope *scope, Overview *overview, Error *error) {
    Query query = query_start(
        scope->store,
        "SELECT client, sum(turn), sum(NOT turn), sum(refused) FROM ("
        " SELECT client, 1 AS turn, 0 AS refused FROM turns WHERE client IS NOT NULL AND " IN_SCOPE
        " UNION ALL SELECT client, 0, outcome IN ('blocked', 'declined', 'withheld', 'flagged')"
        " FROM verdicts WHERE " MAY_INTERRUPT " AND client IS NOT NULL AND " IN_SCOPE
        ") GROUP BY client ORDER BY count(*) DESC, client LIMIT ?3",
        SQL_VALUES(scope->since, scope->model, sql_integer(OVERVIEW_CLIENTS)));
    while (query_next(&query))
        LIST_PUSH(overview->clients,
                  (ClientRecord){xstrdup(query_text(&query, 0)), query_size(&query, 1),
                                 query_size(&query, 2), query_size(&query, 3)});
    return query_end(&query, error);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const ModelRecord *)a)->name, ((const ModelRecord *)b)->name);
}

bool overview_read(Store *store, int64_t since, const char *model, Overview *overview,
                   Error *error) {
    *overview = (Overview){.to = clock_wall_ms()};
    const Scope scope = {store, sql_integer(since), sql_text(model)};
    // One transaction, so that the figures agree while other copies write.
    bool ok = sql_script(store, "BEGIN", error) && find_start(&scope, overview, error);
    for (unsigned outcome = 0; ok && outcome < OUTCOME_COUNT; outcome++)
        ok = count_outcome(&scope, outcome, overview, error);
    ok = ok && count_blocked(&scope, overview, error) && count_attempts(&scope, overview, error) &&
         count_interruptions(&scope, overview, error) && count_clients(&scope, overview, error);
    if (overview->models.count)
        qsort(overview->models.items, overview->models.count, sizeof(ModelRecord), by_name);
    return sql_end(store, ok, error);
}

void overview_free(Overview *overview) {
    for (size_t i = 0; i < overview->blocked.count; i++)
        free(overview->blocked.items[i].name);
    for (size_t i = 0; i < overview->models.count; i++)
        free(overview->models.items[i].name);
    for (size_t i = 0; i < overview->clients.count; i++)
        free(overview->clients.items[i].name);
    free(overview->clients.items);
    free(overview->blocked.items);
    free(overview->models.items);
    *overview = (Overview){0};
}

size_t overview_count(const Overview *overview, Outcome outcome) {
    size_t count = 0;
    for (size_t guard = 0; guard < GUARD_COUNT; guard++)
        count += overview->counts[guard][outcome];
    return count;
}

double overview_rate(size_t part, size_t whole) {
    return whole ? (double)part / (double)whole : 0;
}

static void add_count(cJSON *object, const char *key, size_t count) {
    cJSON_AddNumberToObject(object, key, (double)count);
}

static cJSON *model_json(const ModelRecord *record) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "model", record->name);
    add_count(object, "values", record->values);
    add_count(object, "first_try", record->first_try);
    add_count(object, "repaired", record->repaired);
    add_count(object, "flagged", record->flagged);
    add_count(object, "attempts", record->attempts);
    add_count(object, "repairs", record->repairs);
    cJSON_AddNumberToObject(object, "first_try_rate",
                            overview_rate(record->first_try, record->values));
    cJSON_AddNumberToObject(object, "repair_rate",
                            overview_rate(record->repairs, record->attempts));
    cJSON *failures = cJSON_AddObjectToObject(object, "failures");
    for (unsigned kind = FAULT_SYNTAX; kind < FAULT_KIND_COUNT; kind++)
        add_count(failures, fault_kind_name(kind), record->failures[kind]);
    add_count(object, "extra_tokens", record->extra_tokens);
    add_count(object, "extra_ms", (size_t)record->extra_ms);
    return object;
}

static void add_outcomes(cJSON *root, const Overview *overview) {
    cJSON *outcomes = cJSON_AddObjectToObject(root, "outcomes");
    cJSON *guards = cJSON_AddObjectToObject(root, "guards");
    cJSON *timeline = cJSON_AddObjectToObject(root, "timeline");
    for (unsigned outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        add_count(outcomes, outcome_name(outcome), overview_count(overview, outcome));
        cJSON *periods = cJSON_AddArrayToObject(timeline, outcome_name(outcome));
        for (size_t i = 0; i < OVERVIEW_PERIODS; i++)
            cJSON_AddItemToArray(periods,
                                 cJSON_CreateNumber((double)overview->timeline[outcome][i]));
    }
    for (unsigned guard = 0; guard < GUARD_COUNT; guard++) {
        cJSON *counts = cJSON_AddObjectToObject(guards, guard_name(guard));
        for (unsigned outcome = 0; outcome < OUTCOME_COUNT; outcome++)
            if (guard_outcomes(guard) & 1U << outcome)
                add_count(counts, outcome_name(outcome), overview->counts[guard][outcome]);
    }
}

static void add_interruptions(cJSON *root, const Overview *overview) {
    add_count(root, "turns", overview->turns);
    cJSON *all = cJSON_AddObjectToObject(root, "interruptions");
    for (unsigned kind = 0; kind < INTERRUPT_KIND_COUNT; kind++) {
        const Interruptions *found = &overview->interruptions[kind];
        cJSON *object = cJSON_AddObjectToObject(all, interrupt_names[kind]);
        add_count(object, "count", found->count);
        cJSON_AddNumberToObject(object, "per_100_turns",
                                overview_rate(100 * found->count, overview->turns));
        add_count(object, "overruled", found->overruled);
    }
}

static void add_clients(cJSON *root, const Overview *overview) {
    cJSON *clients = cJSON_AddArrayToObject(root, "clients");
    for (size_t i = 0; i < overview->clients.count; i++) {
        const ClientRecord *record = &overview->clients.items[i];
        cJSON *client = cJSON_CreateObject();
        cJSON_AddStringToObject(client, "client", record->name);
        add_count(client, "turns", record->turns);
        add_count(client, "verdicts", record->verdicts);
        add_count(client, "refused", record->refused);
        cJSON_AddItemToArray(clients, client);
    }
}

cJSON *overview_json(const Overview *overview) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "from", time_format_utc(overview->from).text);
    cJSON_AddStringToObject(root, "to", time_format_utc(overview->to).text);
    add_count(root, "verdicts", overview->total);
    add_outcomes(root, overview);
    add_interruptions(root, overview);
    add_clients(root, overview);
    cJSON *blocked = cJSON_AddArrayToObject(root, "most_blocked");
    for (size_t i = 0; i < overview->blocked.count; i++) {
        cJSON *tool = cJSON_CreateObject();
        cJSON_AddStringToObject(tool, "subject", overview->blocked.items[i].name);
        add_count(tool, "count", overview->blocked.items[i].count);
        cJSON_AddItemToArray(blocked, tool);
    }
    cJSON *models = cJSON_AddArrayToObject(root, "models");
    for (size_t i = 0; i < overview->models.count; i++)
        cJSON_AddItemToArray(models, model_json(&overview->models.items[i]));
    return root;
}
