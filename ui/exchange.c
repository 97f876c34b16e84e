#include "ui/exchange.h"

#include "base/clock.h"
#include "ui/composer.h"
#include "ui/history.h"
#include "ui/outbox.h"

enum { TICK_MS = 100 };

// Keeps the spinner and the elapsed time going, but not while the user is the one being waited for.
static void tick(void *context) {
    ChatScreen *screen = context;
    if (!screen->exchange.question)
        loop_start_timer(screen->session.loop, &screen->exchange.tick, TICK_MS, tick, screen);
    chat_screen_redraw(screen);
}

void exchange_begin(ChatScreen *screen, const char *message) {
    screen->exchange = (Exchange){.message = xstrdup(message), .waiting_since = clock_steady_ms()};
    tick(screen);
}

static void close_question(ChatScreen *screen) {
    dialog_free(screen->exchange.dialog);
    screen->exchange.dialog = NULL;
    screen->exchange.question = NULL;
}

void exchange_free(ChatScreen *screen) {
    close_question(screen);
    loop_stop_timer(screen->session.loop, &screen->exchange.tick);
    free(screen->exchange.message);
    free(screen->exchange.progress);
    screen->exchange = (Exchange){0};
}

void exchange_answer(ChatScreen *screen, DialogResult result) {
    chat_answer(screen->session.chat, result.answer, result.reason);
    close_question(screen);
    screen->exchange.waiting_since = clock_steady_ms();
    tick(screen);
}

void exchange_cancel(ChatScreen *screen) {
    close_question(screen);
    chat_cancel(screen->session.chat);
}

static void end_reasoning(Exchange *exchange) {
    Entry *reasoning = exchange->reasoning;
    if (!reasoning || !reasoning->live)
        return;
    reasoning->live = false;
    reasoning->duration_ms += clock_steady_ms() - exchange->reasoning_since;
    entry_invalidate(reasoning);
}

static void begin_reply(Exchange *exchange) {
    end_reasoning(exchange);
    exchange->reply = exchange->reasoning = NULL;
    exchange->held = exchange->received = 0;
    exchange->first_token_at = 0;
    exchange->waiting_since = clock_steady_ms();
}

static void count_tokens(Exchange *exchange, Str text) {
    if (!exchange->first_token_at)
        exchange->first_token_at = clock_steady_ms();
    exchange->received += text.length;
}

static void add_text(ChatScreen *screen, Str text) {
    Exchange *exchange = &screen->exchange;
    count_tokens(exchange, text);
    if (!exchange->reply && str_trim(text).length == 0)
        return;
    end_reasoning(exchange);
    if (!exchange->reply)
        exchange->reply = transcript_add(&screen->transcript, entry_new(ENTRY_REPLY, STR("")));
    entry_append(exchange->reply, text);
}

static void add_reasoning(ChatScreen *screen, Str text) {
    Exchange *exchange = &screen->exchange;
    count_tokens(exchange, text);
    if (!exchange->reasoning && str_trim(text).length == 0)
        return;
    if (!exchange->reasoning) {
        exchange->reasoning =
            transcript_add(&screen->transcript, entry_new(ENTRY_REASONING, STR("")));
        exchange->reasoning->live = true;
        exchange->reasoning_since = clock_steady_ms();
    }
    entry_append(exchange->reasoning, text);
}

static void empty_reply(Exchange *exchange) {
    exchange->held = 0;
    if (!exchange->reply)
        return;
    buffer_truncate(&exchange->reply->text, 0);
    entry_invalidate(exchange->reply);
}

static void turn_reply_into_reasoning(ChatScreen *screen) {
    Exchange *exchange = &screen->exchange;
    if (exchange->reply) {
        add_reasoning(screen, buffer_str(&exchange->reply->text));
        exchange->reasoning_since = exchange->first_token_at;
    }
    empty_reply(exchange);
    exchange->reply = NULL;
}

static void refuse_too_long(ChatScreen *screen, const TurnEnd *end) {
    Outbox *outbox = &screen->outbox;
    Error error = {0};
    if (!chat_screen_replay(screen, &error))
        chat_screen_complain(screen, &error);
    chat_screen_add(screen, note_new(TONE_BAD, "not sent", end->error));
    outbox->in_parts = !outbox->in_parts && outbox->attachments.count > 0;
    if (outbox->in_parts)
        chat_screen_tell(screen, "Enter has it read in parts; /attach off takes it away.");
    outbox_recall(screen);
    if (screen->exchange.message)
        composer_give_back(screen, str(screen->exchange.message));
}

static void end_turn(ChatScreen *screen, const TurnEnd *end) {
    end_reasoning(&screen->exchange);
    if (end->status == TURN_TOO_LONG)
        refuse_too_long(screen, end);
    else if (end->status == TURN_CANCELLED)
        chat_screen_add(screen, note_new(TONE_INFO, "stopped", NULL));
    else if (end->status == TURN_FAILED)
        chat_screen_add(screen, note_new(TONE_BAD, "failed", end->error));
    if (end->status == TURN_FAILED)
        chat_screen_tell(screen, "/retry sends it again.");
    if (end->status != TURN_DONE)
        outbox_recall(screen);
    if (end->completion_tokens > 1 && end->generating_ms > 0)
        screen->tokens_per_second =
            1000.0 * (double)end->completion_tokens / (double)end->generating_ms;
    if (end->ends_chat)
        terminal_quit(screen->terminal);
    exchange_free(screen);
    screen->guide_is_due = true;
    chat_screen_advance(screen);
}

// The first event shows that the engine has taken the message and its attachments.
static void confirm_sent(ChatScreen *screen) {
    Exchange *exchange = &screen->exchange;
    history_add(session_store(&screen->session), chat_conversation(screen->session.chat),
                str(exchange->message));
    free(exchange->message);
    exchange->message = NULL;
    outbox_drop_attachments(&screen->outbox);
}

void exchange_listen(void *context, const Event *event) {
    ChatScreen *screen = context;
    Exchange *exchange = &screen->exchange;
    if (exchange->message && chat_conversation(screen->session.chat) &&
        !(event->kind == EVENT_END && event->end->status == TURN_TOO_LONG))
        confirm_sent(screen);
    free(exchange->progress);
    exchange->progress = NULL;
    switch (event->kind) {
    case EVENT_REPLY:
        begin_reply(exchange);
        break;
    case EVENT_TEXT:
        add_text(screen, event->text);
        break;
    case EVENT_REASONING:
        add_reasoning(screen, event->text);
        break;
    case EVENT_WAS_REASONING:
        turn_reply_into_reasoning(screen);
        break;
    case EVENT_HELD:
        count_tokens(exchange, STR(""));
        exchange->held = event->held;
        break;
    case EVENT_WITHHELD:
        empty_reply(exchange);
        add_text(screen, event->text);
        break;
    case EVENT_VERDICT:
        chat_screen_add(screen, note_verdict(event->verdict));
        break;
    case EVENT_QUESTION:
        end_reasoning(exchange);
        exchange->question = event->question;
        break;
    case EVENT_ATTEMPT:
        chat_screen_add(screen, note_attempt(event->attempt));
        break;
    case EVENT_PROGRESS:
        exchange->progress = str_copy(event->text);
        break;
    case EVENT_NOTICE:
        chat_screen_tell(screen, "%.*s", STR_ARGS(event->text));
        break;
    case EVENT_END:
        end_turn(screen, event->end);
        break;
    }
    chat_screen_redraw(screen);
}
