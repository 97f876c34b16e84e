#include "chat/context/summary.h"

#include "base/tokens.h"
#include "chat/context.h"
#include "chat/context/carry_over.h"
#include "chat/context/summary_request.h"
#include "chat/context/warmup.h"
#include "chat/turn/budget.h"
#include "guard/content/document.h"
#include "store/summaries.h"

// Of the history's room. They are far apart, as each summary costs the server's cache.
static const double due_share = 0.85;
static const double kept_share = 0.25;

enum {
    MOST_REQUESTS = 4, // what is older than these can hold is dropped
    WHOLE_SHARE = 4,   // with what is carried over, a summary takes a quarter of a request's room
    EDITED_SHARE = 4,  // the user's version takes at most a quarter of the context
};

struct Summariser {
    SummaryRequest request;
    size_t goal;            // the first entry that stays
    size_t turns, dropped;  // so far
    Statements *statements; // up to the request's end
    GuardedCompletion *reply;
};

static void install(Chat *chat, size_t end, Str text) {
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    Buffer fenced = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    document_sanitize(chat->engine->settings, str_trim(text), &guarded, &removed);
    document_fence(chat->engine->settings, "summary of the conversation so far",
                   buffer_str(&guarded), &fenced);
    history_set_summary(&chat->history, end, buffer_take(&guarded), buffer_take(&fenced));
    strings_free(&removed);
}

static bool keep(Chat *chat, size_t end, Str text, Error *error) {
    install(chat, end, text);
    return summary_put(chat->engine->store, chat->conversation,
                       chat->history.entries.items[end - 1].id, chat->history.summary, error);
}

void summary_restore(Chat *chat) {
    RowId last = 0;
    char *text = summary_get(chat->engine->store, chat->conversation, &last);
    size_t end = chat->history.entries.count;
    while (end > 0 && chat->history.entries.items[end - 1].id != last)
        end--;
    if (text && end > chat->history.summarised)
        install(chat, end, str(text));
    free(text);
}

void summary_stop(Chat *chat) {
    Summariser *summariser = chat->summariser;
    if (!summariser)
        return;
    guarded_completion_free(summariser->reply);
    statements_free(summariser->statements);
    free(summariser->request.model);
    free(summariser->request.focus);
    free(summariser);
    chat->summariser = NULL;
}

static void tell(const Chat *chat, char *text) {
    if (chat->listener)
        chat->listener(chat->context, &(Event){.kind = EVENT_NOTICE, .text = str(text)});
    free(text);
}

// Between turns a failure is not told, since the turn that needs the summary tries again.
static void finish(Chat *chat, const char *failure) {
    const size_t turns = chat->summariser->turns;
    const size_t dropped = chat->summariser->dropped;
    Turn *waiting = chat->turn && chat->turn->awaits_summary ? chat->turn : NULL;
    char *why = failure && waiting ? xformat("no summary could be made: %s", failure) : NULL;
    chat->summary_has_failed = failure != NULL;
    summary_stop(chat);
    if (turns && dropped)
        tell(chat,
             xformat("the %zu oldest turns were too many to summarise, and are dropped", dropped));
    if (turns)
        tell(chat, xformat("%zu old turn%s summarised to make room; /summary shows the result",
                           turns, turns == 1 ? " was" : "s were"));
    if (why)
        tell(chat, why);
    if (waiting) {
        waiting->awaits_summary = false;
        turn_goto(waiting, waiting->state == STATE_COMPACTING ? STATE_ENDING : STATE_REQUESTING);
    }
}

static size_t count_turns(const History *history, size_t from, size_t end) {
    size_t turns = 0;
    for (size_t i = from; i < end; i++)
        turns += history->entries.items[i].role == ROLE_USER;
    return turns;
}

// With what is carried over.
static size_t whole_tokens(const Chat *chat) {
    return size_min(2 * summary_token_limit(chat), chat->summariser->request.room / WHOLE_SHARE);
}

// The user's own words say more in the same room than a small model's, which may lose half of its.
static size_t tokens_for_model(const Chat *chat) {
    const size_t limit = summary_token_limit(chat);
    const size_t whole = whole_tokens(chat);
    const size_t left = whole - size_min(statements_tokens(chat->summariser->statements), whole);
    return size_min(size_max(left, limit / 2), limit);
}

static bool take_answer(Chat *chat, Str answer, Error *error) {
    Summariser *summariser = chat->summariser;
    SummaryRequest *request = &summariser->request;
    if (policy_contains_secret(chat->engine->policy, buffer_str(&chat->typed), answer))
        return FAIL(error, "it held a secret");
    // Hidden characters go first, as they could disguise the heading of the user's statements.
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    document_sanitize(chat->engine->settings, answer, &guarded, &removed);
    const Str prose = tokens_head(buffer_str(&guarded), request->tokens + request->tokens / 2);
    char *text =
        carry_over(str(chat->history.summary), summariser->statements, prose, whole_tokens(chat));
    const bool kept =
        *text ? keep(chat, request->end, str(text), error) : FAIL(error, "the model wrote none");
    free(text);
    strings_free(&removed);
    buffer_free(&guarded);
    if (!kept)
        return false;
    summariser->turns += count_turns(&chat->history, request->from, request->end);
    request->from = request->end;
    request->as_transcript = true; // the cache has nothing that follows the new summary
    return true;
}

// Whether a request that gave no summary is worth making in another form.
static bool adapt(SummaryRequest *request, const GuardedResult *result) {
    const bool was_answered = result->ending == ENDING_COMPLETE || result->ending == ENDING_REFUSED;
    if (result->ending == ENDING_TOKEN_LIMIT && !request->uncapped)
        request->uncapped = true;
    else if ((was_answered || result->ending == ENDING_OVERFLOW) && !request->as_transcript)
        request->as_transcript = true;
    else
        return false;
    return true;
}

static void request_next(Chat *chat, LoopCallback *done) {
    const History *history = &chat->history;
    Summariser *summariser = chat->summariser;
    SummaryRequest *request = &summariser->request;
    request->end = history_next_turn(history, request->from);
    for (size_t tokens = history_tokens_between(history, request->from, request->end);
         request->end < summariser->goal;) {
        const size_t next = history_next_turn(history, request->end);
        tokens += history_tokens_between(history, request->end, next);
        if (tokens > request->room)
            break;
        request->end = next;
    }
    request->as_transcript |=
        history_tokens_between(history, request->from, request->end) > request->room;
    statements_free(summariser->statements);
    summariser->statements = carry_over_statements(chat->engine->store, history, request->end);
    request->tokens = tokens_for_model(chat);
    guarded_completion_free(summariser->reply);
    summariser->reply = guarded_completion_new(chat->engine->backends, chat->engine->policy,
                                               &(ReplySetup){.unprotected = true},
                                               (GuardedSink){.reply.context = chat, .done = done});
    summary_request_send(chat, request, summariser->reply);
}

static void on_done(void *context) {
    Chat *chat = context;
    Summariser *summariser = chat->summariser;
    const GuardedResult *result = guarded_completion_result(summariser->reply);
    const Str answer = str_trim(buffer_str(&result->reply->answer));
    const bool ended_well =
        result->ending == ENDING_COMPLETE || result->ending == ENDING_TOKEN_LIMIT;
    const bool calls_instead = result->reply->calls.count && !summariser->request.as_transcript;
    Error error = {0};
    if (ended_well && answer.length && !calls_instead)
        take_answer(chat, answer, &error);
    else if (!adapt(&summariser->request, result))
        error_set(&error, "%s", ended_well ? "the model wrote none" : result->error.message);
    if (error.message || summariser->request.from >= summariser->goal)
        finish(chat, error.message);
    else
        request_next(chat, on_done);
    error_clear(&error);
}

// The start of the first turn, up to `latest`, from which on the history takes at most `tokens`.
static size_t first_kept(const History *history, size_t from, size_t latest, size_t end,
                         size_t tokens) {
    size_t left = history_tokens_between(history, from, end);
    while (from < latest && left > tokens) {
        const size_t next = history_next_turn(history, from);
        left -= history_tokens_between(history, from, next);
        from = next;
    }
    return from;
}

// A secret prompt stays out of the request, and a character would answer in character.
static void start(Chat *chat, size_t goal, size_t context, const char *focus) {
    const History *history = &chat->history;
    const Prompt *prompt = &chat->engine->prompt;
    const size_t room = summary_request_room(chat, context);
    const size_t from = first_kept(history, history->summarised, history_last_turn(history, goal),
                                   goal, MOST_REQUESTS * room);
    summary_stop(chat);
    warmup_stop(chat);
    chat->cached = 0;
    chat->summariser = xcalloc(1, sizeof *chat->summariser);
    *chat->summariser = (Summariser){
        .request = {.model =
                        xstrdup(chat->turn ? chat->turn->request.model : chat->engine->model->name),
                    .focus = xstrdup(focus),
                    .from = from,
                    .room = room,
                    .as_transcript = *prompt->secret || prompt->card || from != history->first},
        .goal = goal,
        .dropped = count_turns(history, history->summarised, from)};
    request_next(chat, on_done);
}

// Starts on the turns before `latest`, and leaves enough room for a good many new ones.
static bool make_room(Chat *chat, size_t latest, size_t room, size_t context) {
    const History *history = &chat->history;
    if (chat->summary_has_failed || latest == NOT_FOUND ||
        !count_turns(history, history->first, latest))
        return false;
    const size_t second = history_next_turn(history, history->first);
    start(chat,
          first_kept(history, second, latest, history->entries.count,
                     (size_t)((double)room * kept_share)),
          context, "");
    return true;
}

bool summary_prepare(Chat *chat, size_t room) {
    const History *history = &chat->history;
    const size_t context = engine_context_size(chat->engine, chat->engine->model);
    return chat->summariser ||
           ((double)history->tokens > (double)room * due_share &&
            make_room(chat, history_last_turn(history, history->entries.count), room, context));
}

// The turn before the open one is what a follow-up is about, so it stays if it can. Its tool
// results can be shortened.
static size_t latest_to_keep(const Turn *turn) {
    const History *history = &turn->chat->history;
    const size_t opening = history_last_turn(history, history->entries.count);
    const size_t previous = history_last_turn(history, opening);
    if (previous == NOT_FOUND || previous < history->first)
        return opening;
    size_t tokens = history_tokens_between(history, opening, history->entries.count);
    for (size_t i = previous; i < opening; i++)
        if (history->entries.items[i].role != ROLE_TOOL)
            tokens += history->entries.items[i].tokens;
    return tokens <= budget_for_last_turns(turn) ? previous : opening;
}

bool summary_holds_turn(Turn *turn) {
    Chat *chat = turn->chat;
    const size_t room = budget_for_history(turn);
    if (chat->history.tokens <= room) {
        summary_stop(chat);
        return false;
    }
    if (!chat->summariser && !make_room(chat, latest_to_keep(turn), room, turn->context))
        return false;
    turn->awaits_summary = true;
    turn_say(turn, EVENT_PROGRESS, "summarising old turns");
    return true;
}

// The last turn stays, unless it is long or the only one.
void summary_compact(Turn *turn) {
    const History *history = &turn->chat->history;
    const size_t count = history->entries.count;
    const size_t last = history_last_turn(history, count);
    const bool keeps_last = count_turns(history, history->summarised, last) &&
                            (double)history_tokens_between(history, last, count) <=
                                (double)budget_for_history(turn) * kept_share;
    turn->awaits_summary = true;
    turn_say(turn, EVENT_PROGRESS, "summarising the conversation");
    start(turn->chat, keeps_last ? last : count, turn->context, turn->request.message.data);
}

const char *chat_summary(const Chat *chat) {
    return chat->history.summary;
}

bool chat_set_summary(Chat *chat, const char *text, Error *error) {
    if (!chat->history.summary)
        return FAIL(error, "there is no summary yet; /compact makes one");
    const size_t most = chat_context_share(chat, EDITED_SHARE);
    if (tokens_estimate(str(text)) > most)
        return FAIL(error, "a summary may take a quarter of the context, which is about %zu tokens",
                    most);
    summary_stop(chat);
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    engine_guard_text(chat->engine, str(text), &guarded, &removed);
    const bool kept = keep(chat, chat->history.summarised, buffer_str(&guarded), error);
    strings_free(&removed);
    buffer_free(&guarded);
    return kept;
}
