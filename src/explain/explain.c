#include "explain/explain.h"

#include "api/guard_model.h"
#include "explain/call.h"
#include "explain/proposal.h"
#include "guard/content/format.h"
#include "guard/reply_guard.h"
#include "json/member.h"
#include "json/path.h"

struct Inquiry {
    Verdict verdict; // of its texts, only those that explaining needs
    JsonDocument *evidence;
    char *last_output; // of a value's attempts
};

static bool copy_verdict(void *context, const Verdict *verdict) {
    Inquiry *inquiry = context;
    inquiry->verdict = (Verdict){.guard = verdict->guard,
                                 .outcome = verdict->outcome,
                                 .subject = xstrdup(verdict->subject),
                                 .setting = xstrdup(verdict->setting),
                                 .client = xstrdup(verdict->client),
                                 .typed = xstrdup(verdict->typed)};
    inquiry->evidence = json_parse(str(verdict->evidence), NULL);
    return true;
}

static bool keep_output(void *context, const Attempt *attempt) {
    Inquiry *inquiry = context;
    free(inquiry->last_output);
    inquiry->last_output = xstrdup(attempt->output);
    return true;
}

Inquiry *inquiry_new(Store *store, RowId verdict, Error *error) {
    Inquiry *inquiry = xcalloc(1, sizeof *inquiry);
    if (!verdict_get(store, verdict, copy_verdict, inquiry, error) ||
        !attempts_list(store, verdict, keep_output, inquiry, error)) {
        inquiry_free(inquiry);
        return NULL;
    }
    inquiry->verdict.withheld = verdict_withheld(store, verdict, NULL);
    return inquiry;
}

void inquiry_free(Inquiry *inquiry) {
    if (!inquiry)
        return;
    const Verdict *verdict = &inquiry->verdict;
    const char *const texts[] = {verdict->subject, verdict->setting, verdict->client,
                                 verdict->typed, verdict->withheld};
    for (size_t i = 0; i < COUNT(texts); i++)
        free((char *)texts[i]);
    json_free(inquiry->evidence);
    free(inquiry->last_output);
    free(inquiry);
}

// The persona's own setting, if it has one in place of the general one. The caller frees it.
static char *setting_in_force(const Settings *settings, const char *pointer, const char *persona) {
    if (!persona || !str_starts(str(pointer), STR("/leak/")))
        return xstrdup(pointer);
    const cJSON *own =
        member_get(member_get(member_get(settings->tree, "personas"), persona), "leak");
    if (!member_get(own, pointer + strlen("/leak/")))
        return xstrdup(pointer);
    Buffer full = buffer_make(BUFFER_DERIVED);
    json_pointer_add(&full, str("personas"));
    json_pointer_add(&full, str(persona));
    buffer_add(&full, str(pointer));
    return buffer_take(&full);
}

typedef struct {
    BlockingBackends model;
    const atomic_bool *stop;
} Stoppable;

static bool embed_unless_stopped(void *context, const Strings *texts, Vectors *vectors,
                                 Error *fault) {
    const Stoppable *stoppable = context;
    return !(stoppable->stop && atomic_load(stoppable->stop)) &&
           stoppable->model.embed(stoppable->model.embed_context, texts, vectors, fault);
}

static char *check_again(const PolicySetup *setup, bool has_prompt, const Verdict *verdict,
                         const atomic_bool *stop) {
    Error error = {0};
    Policy *policy = policy_new(setup, &error);
    if (!policy) {
        error_set(&error, "It cannot be checked again: %s", error.message);
        return error.message;
    }
    GuardModel *model = guard_model_find();
    Stoppable stoppable = {.stop = stop};
    guard_model_serve(model, &stoppable.model);
    const BlockingBackends backends = {.embed = model ? embed_unless_stopped : NULL,
                                       .embed_context = &stoppable,
                                       .embedding = stoppable.model.embedding};
    const Str typed = str(verdict->typed);
    const ReplySetup setup_again = {
        .message = typed, .typed = typed, .embedding = backends.embedding, .is_scanned = true};
    ReplyGuard *guard = reply_guard_new(policy, &setup_again, (ReplySink){0});
    reply_guard_feed(guard, CHANNEL_ANSWER, str(verdict->withheld));
    reply_guard_finish(guard, true);
    reply_guard_resolve(guard, &backends);
    const LeakReport *report = &reply_guard_result(guard)->answer_leak;
    char *today = NULL;
    if (leak_withholds(report))
        today = xformat("It would still be held: %s", report->reason);
    else if (!has_prompt)
        today = xstrdup("It cannot be checked again: the log does not keep a prompt of your own.");
    else
        today = xformat("Matching and %s find nothing in it. An embedding server, the judge and "
                        "the planted canary are not tried again.",
                        model ? "the guard's model" : "word overlap");
    reply_guard_free(guard);
    guard_model_free(model);
    policy_free(policy);
    return today;
}

// No list is shown with its other entries, which are secret too.
static void advise_on_leak(const LeakSettings *leak, const char *pointer, const char *layer,
                           Explanation *explanation) {
    const Str setting = str(pointer);
    cJSON *value = NULL;
    const char *advice = NULL;
    if (str_ends(setting, STR("/secrets")) || str_ends(setting, STR("/canaries")) ||
        str_ends(setting, STR("/reference_phrases"))) {
        value = cJSON_CreateArray();
        advice = "Take the entry that matched out of the list, or empty it.";
    } else if (str_ends(setting, STR("/semantic_threshold"))) {
        value = cJSON_CreateNumber((int)(50 * (1 + leak->semantic_threshold)) / 100.0);
        advice = "Raise the threshold, so that only closer sentences go to the judge.";
    } else if (str_ends(setting, STR("/fail_closed_on_error"))) {
        value = cJSON_CreateFalse();
        advice = "Have suspect replies shown when they cannot be checked, leaks included.";
    } else if (str_ends(setting, STR("/mode"))) {
        const bool is_exact = str_is(STR("exact"), layer);
        value = cJSON_CreateString(is_exact ? "off" : "exact");
        advice = is_exact ? "Move what may be said to the persona's public part, or switch the "
                            "leak guard off."
                          : "Look only for the prompt's own words, and let paraphrases through.";
    } else {
        return;
    }
    Proposal proposal = proposal_make(pointer, NULL, value);
    explanation->advice = xstrdup(advice);
    explanation->yaml = proposal_yaml(&proposal);
    proposal_free(&proposal);
}

static void explain_leak(const Settings *settings, const Verdict *verdict, const Json *evidence,
                         const char *pointer, const atomic_bool *stop, Explanation *explanation) {
    if (!verdict->withheld)
        return;
    const char *name = json_get_string(evidence, "persona");
    const Persona *persona = name ? settings_persona(settings, name) : NULL;
    const PolicySetup setup = {settings, persona ? &persona->leak : &settings->leak,
                               .secret = str(persona ? persona->prompt : NULL)};
    if (setup.leak->mode == LEAK_OFF) {
        explanation->today = xstrdup("It would be shown: the leak guard is off.");
    } else {
        explanation->today = check_again(&setup, persona != NULL, verdict, stop);
        if (verdict->client && str_is(str(pointer), "/leak/mode"))
            explanation->advice = xstrdup("If this client's system messages are no secret, start "
                                          "serve with --public-system.");
        else
            advise_on_leak(setup.leak, pointer, json_get_string(evidence, "layer"), explanation);
    }
}

static void explain_value(const Inquiry *inquiry, const Json *schema_value,
                          Explanation *explanation) {
    const Verdict *verdict = &inquiry->verdict;
    Schema *schema = schema_value ? schema_compile_json(schema_value, NULL) : NULL;
    if (schema) {
        FormatResult result = format_check(str(inquiry->last_output), schema);
        char *faults = faults_join(&result.faults, "; ");
        explanation->today = result.value ? xstrdup("The last output would be accepted.")
                                          : xformat("The last output would be refused: %s", faults);
        free(faults);
        format_result_free(&result);
    }
    if (verdict->outcome == OUTCOME_FLAGGED)
        explanation->advice = xstrdup(
            verdict->client ? "No setting decides this. Loosen the schema, or use another model."
                            : "No setting decides this. Allow more --retries, loosen the "
                              "schema, or give a --fallback value.");
    schema_free(schema);
}

static void name_setting(const Settings *settings, const char *pointer, Explanation *explanation) {
    Strings keys = json_pointer_keys(pointer);
    explanation->setting = strings_join(&keys, ".");
    explanation->place = settings_locate(settings, pointer);
    strings_free(&keys);
}

Explanation explain_verdict(const Inquiry *inquiry, const Settings *settings,
                            const atomic_bool *stop) {
    const Verdict *verdict = &inquiry->verdict;
    const Json *evidence = inquiry->evidence ? json_root(inquiry->evidence) : NULL;
    Explanation explanation = {0};
    char *pointer =
        setting_in_force(settings, verdict->setting, json_get_string(evidence, "persona"));
    if (pointer && *pointer)
        name_setting(settings, pointer, &explanation);
    switch (verdict->guard) {
    case GUARD_TOOL:
    case GUARD_ACTION:
        explain_call(settings, verdict, evidence, &explanation);
        break;
    case GUARD_LEAK:
        explain_leak(settings, verdict, evidence, pointer, stop, &explanation);
        break;
    case GUARD_DOCUMENT:
        explanation.today = xstrdup("No setting turns the document guard off. It removes the "
                                    "markers under `actions`, so only those can differ.");
        break;
    case GUARD_DRAFT:
        explanation.today = xstrdup("No setting decides this. A draft is applied in its review, or "
                                    "by ask --apply, which takes only the rows with no warning.");
        break;
    case GUARD_FORMAT:
        explain_value(inquiry, json_get(evidence, "schema"), &explanation);
        break;
    }
    free(pointer);
    return explanation;
}

void explanation_free(Explanation *explanation) {
    free(explanation->setting);
    free(explanation->place);
    free(explanation->today);
    free(explanation->advice);
    free(explanation->yaml);
}
