// `chaperone bench`: what the format guard does for a model, on prompts with known answers.
#include <inttypes.h>
#include <math.h>
#include <signal.h>

#include "base/clock.h"
#include "base/printable.h"
#include "chat/chat.h"
#include "cli/bench/chart.h"
#include "cli/bench/table.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "os/file.h"

enum { MAX_FAILURES_IN_A_ROW = 3, PROGRESS_WIDTH = 24 };

typedef struct {
    const char *folder;
    Strings models;
    LIST(Price) prices; // none, one for all models, or one for each
    long limit, retries;
    Sampling sampling;
    bool native;
} Plan;

typedef struct {
    const Plan *plan;
    Loop *loop;
    Engine *engine;
    Trials trials;
    size_t failures, failures_in_a_row;
    Error halt; // why no further prompt will run

    // The prompt under way.
    BenchRow *row;
    size_t prompt;
    Chat *chat;
    bool has_ended;
} Bench;

static bool read_price(const char *text, Price *price, Error *error) {
    char *end = NULL;
    *price = (Price){.is_known = true, .input = strtod(text, &end), .output = -1};
    if (end != text && end[0] == '/' && end[1])
        price->output = strtod(end + 1, &end);
    return (!*end && price->input >= 0 && price->output >= 0 &&
            isfinite(price->input + price->output)) ||
           FAIL(error,
                "--price takes the prices of a million tokens in and out, such as 0.15/0.60, "
                "not \"%s\"",
                text);
}

static bool read_prices(const Arguments *arguments, Plan *plan, Error *error) {
    Strings texts = {0};
    arguments_all(arguments, "price", &texts);
    bool are_read = texts.count <= 1 || texts.count == plan->models.count ||
                    FAIL(error, "give --price once for all models, or once for each --model");
    for (size_t i = 0; are_read && i < texts.count; i++) {
        Price price;
        are_read = read_price(texts.items[i], &price, error);
        LIST_PUSH(plan->prices, price);
    }
    strings_free(&texts);
    return are_read;
}

static bool read_plan(const Arguments *arguments, Plan *plan, Error *error) {
    *plan = (Plan){.folder = arguments_value(arguments, "out"),
                   .limit = INT32_MAX,
                   .retries = REPAIR_DEFAULT_RETRIES,
                   .native = arguments_has(arguments, "native")};
    arguments_all(arguments, "model", &plan->models);
    if (!str(plan->folder).length)
        return FAIL(error, "name a folder for the results with --out DIR");
    return arguments_integer(arguments, "limit", 1, INT32_MAX, &plan->limit, error) &&
           arguments_integer(arguments, "retries", 0, REPAIR_MAX_RETRIES, &plan->retries, error) &&
           arguments_sampling(arguments, &plan->sampling, error) &&
           read_prices(arguments, plan, error);
}

// All that makes trials comparable. The caller frees it.
static char *describe_setup(const Plan *plan, const BenchPrompts *prompts) {
    Buffer setup = buffer_make(BUFFER_DERIVED);
    buffer_addf(&setup, "prompts %08" PRIx32 ", retries %ld", (uint32_t)prompts->version,
                plan->retries);
    if (plan->sampling.has_temperature)
        buffer_addf(&setup, ", temperature %g", plan->sampling.temperature);
    if (plan->sampling.max_tokens)
        buffer_addf(&setup, ", max tokens %zu", plan->sampling.max_tokens);
    if (plan->sampling.think != THINK_DEFAULT)
        buffer_addf(&setup, ", think %s", plan->sampling.think == THINK_ON ? "on" : "off");
    return buffer_take(&setup);
}

static void show_progress(const Bench *bench, size_t done_before, int64_t started) {
    const size_t total = bench->trials.prompts->all.count;
    size_t done = 0;
    size_t valid = 0;
    for (size_t i = 0; i < total; i++) {
        done += bench->row->trials[i].is_done;
        valid += bench->row->trials[i].tallies[TALLY_VALID_AFTER];
    }
    Buffer line = buffer_make(BUFFER_DERIVED);
    bench_bar_add(&line, (double)done / (double)total, PROGRESS_WIDTH);
    buffer_addf(&line, " %zu/%zu, %zu valid", done, total, valid);
    if (done > done_before) {
        const size_t each_ms = (size_t)(clock_steady_ms() - started) / (done - done_before);
        buffer_addf(&line, ", about %zu min left", each_ms * (total - done) / 60000 + 1);
    }
    meter_draw(buffer_text(&line));
    buffer_free(&line);
}

// A server's failure says nothing of the model's JSON, so the prompt is left for a later run.
static void note_failure(Bench *bench, const char *cause) {
    bench->failures++;
    meter_clear();
    printable_printf(stderr, "chaperone: %s: %s\n",
                     bench->trials.prompts->all.items[bench->prompt].id, cause);
    if (++bench->failures_in_a_row == MAX_FAILURES_IN_A_ROW)
        error_set(&bench->halt, "stopped after %d failures in a row", MAX_FAILURES_IN_A_ROW);
}

static void on_event(void *context, const Event *event) {
    Bench *bench = context;
    if (event->kind != EVENT_END)
        return;
    bench->has_ended = true;
    const TurnEnd *end = event->end;
    if (end->status == TURN_DONE && end->extraction) {
        bench->failures_in_a_row = 0;
        trials_record(&bench->trials, bench->row, bench->prompt, end->extraction, &bench->halt);
    } else if (end->status != TURN_CANCELLED) {
        note_failure(bench, end->error ? end->error : "the reply was withheld");
    }
}

static void on_interrupt(void *context) {
    Bench *bench = context;
    error_set(&bench->halt, "interrupted");
    if (bench->chat)
        chat_cancel(bench->chat);
}

static void run_prompt(Bench *bench) {
    const BenchPrompt *prompt = &bench->trials.prompts->all.items[bench->prompt];
    bench->has_ended = false;
    bench->chat = chat_new(bench->engine, on_event, bench);
    chat_send(bench->chat, &(TurnRequest){.message = prompt->text,
                                          .untyped = true,
                                          .sampling = bench->plan->sampling,
                                          .model = bench->row->model,
                                          .schema = prompt->schema,
                                          .retries = (int)bench->plan->retries,
                                          .no_native_format = !bench->row->native,
                                          .unattended = true});
    loop_run_until(bench->loop, &bench->has_ended);
    chat_free(bench->chat);
    bench->chat = NULL;
}

static void run_row(Bench *bench, size_t model, bool native) {
    const Plan *plan = bench->plan;
    BenchRow *row = bench->row = trials_row(&bench->trials, plan->models.items[model], native);
    if (plan->prices.count)
        row->price = plan->prices.items[size_min(model, plan->prices.count - 1)];
    const size_t total = bench->trials.prompts->all.count;
    size_t done = 0;
    for (size_t i = 0; i < total; i++)
        done += row->trials[i].is_done;
    if (done == total || bench->halt.message)
        return;
    printable_printf(stderr, "%s%s: %zu of %zu prompts to run\n", row->model,
                     native ? " with response_format" : "", total - done, total);
    const int64_t started = clock_steady_ms();
    for (bench->prompt = 0; bench->prompt < total && !bench->halt.message; bench->prompt++) {
        if (row->trials[bench->prompt].is_done)
            continue;
        show_progress(bench, done, started);
        run_prompt(bench);
    }
    meter_clear();
}

static bool save(const Bench *bench, const char *name, Buffer *text, Error *error) {
    char *path = xformat("%s/%s", bench->plan->folder, name);
    const bool is_saved = file_replace(path, buffer_str(text), error);
    free(path);
    buffer_free(text);
    return is_saved;
}

static bool report(const Bench *bench, Error *error) {
    const BenchSummaries summaries = bench_summarise(&bench->trials);
    if (!summaries.count)
        return true;
    cJSON *results = cJSON_CreateObject();
    cJSON_AddStringToObject(results, "setup", bench->trials.setup);
    cJSON *rows = cJSON_AddArrayToObject(results, "rows");
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < summaries.count; i++) {
        cJSON_AddItemToArray(rows, bench_summary_json(&summaries.items[i]));
        bench_table_add(&text, &summaries.items[i]);
        buffer_add_char(&text, '\n');
    }
    printf("%sIn brackets: 95%% intervals.\n", buffer_text(&text));
    buffer_truncate(&text, 0);
    json_write_cjson(&text, results);
    buffer_add_char(&text, '\n');
    bool is_saved = save(bench, "results.json", &text, error);
    if (is_saved) {
        bench_chart_add(&text, &summaries);
        is_saved = save(bench, "chart.svg", &text, error);
    }
    cJSON_Delete(results);
    free(summaries.items);
    return is_saved;
}

// Every name is checked before the first prompt, so that a slip does not show up an hour later.
static bool choose_models(const Engine *engine, Strings *names, Error *error) {
    if (engine_is_local(engine) && names->count > 1)
        return FAIL(error, "--local runs one model; run bench once for each");
    if (engine_is_local(engine))
        strings_free(names);
    if (!names->count)
        strings_add(names, str(engine_model(engine)->name));
    for (size_t i = 0; i < names->count; i++) {
        const Model *model = models_choose(engine_models(engine), names->items[i], error);
        if (!model)
            return false;
        free(names->items[i]);
        names->items[i] = xstrdup(model->name);
    }
    return true;
}

static bool run_rows(Bench *bench, Error *error) {
    loop_on_signal(bench->loop, SIGINT, on_interrupt, bench);
    loop_on_signal(bench->loop, SIGTERM, on_interrupt, bench);
    for (size_t i = 0; i < bench->plan->models.count; i++) {
        run_row(bench, i, false);
        if (bench->plan->native)
            run_row(bench, i, true);
    }
    if (!report(bench, error))
        return false;
    return (!bench->halt.message && !bench->failures) ||
           FAIL(error, "%s; run the same command again to go on",
                bench->halt.message ? bench->halt.message : "some prompts failed");
}

static ExitStatus run_plan(const Arguments *arguments, Plan *plan, Error *error) {
    BenchPrompts prompts = bench_prompts_load((size_t)plan->limit);
    char *setup = describe_setup(plan, &prompts);
    Bench bench = {.plan = plan, .loop = loop_new()};
    EngineOptions options = arguments_engine(arguments, FRONTEND_BENCH);
    options.no_tools = true;
    ExitStatus status = EXIT_USAGE;
    if (trials_open(&bench.trials, plan->folder, &prompts, setup, error))
        bench.engine = command_connect(bench.loop, &options, &status, error);
    if (bench.engine) {
        const bool is_done =
            choose_models(bench.engine, &plan->models, error) && run_rows(&bench, error);
        status = is_done ? EXIT_DONE : EXIT_FAILED;
        engine_close(bench.engine);
    }
    error_clear(&bench.halt);
    trials_close(&bench.trials);
    loop_free(bench.loop);
    free(setup);
    bench_prompts_free(&prompts);
    return status;
}

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    Plan plan;
    const ExitStatus status =
        read_plan(arguments, &plan, &error) ? run_plan(arguments, &plan, &error) : EXIT_USAGE;
    strings_free(&plan.models);
    free(plan.prices.items);
    return status == EXIT_DONE ? status : command_fail(status, &error);
}

static const Option options[] = {
    {"out", "DIR", "where the results and the checkpoint go", 0},
    {"limit", "N", "run only the first N of the 200 prompts", 0},
    {"retries", "N", "repair requests for each prompt (default: 3)", 0},
    {"native", NULL, "add a row that uses the server's own response_format", 0},
    {"price", "IN/OUT", "of a million tokens; once, or once for each --model", 0},
    {0},
};

const Command bench_command = {
    .name = "bench",
    .summary = "measure what the format guard does for each --model",
    .options = options,
    .shared = TAKES_CONFIG | TAKES_DB | TAKES_SERVER | TAKES_SAMPLING,
    .run = run,
};
