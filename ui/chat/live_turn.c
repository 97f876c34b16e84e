#include "ui/chat/live_turn.h"

#include "base/clock.h"
#include "chat/context.h"
#include "ui/chat/input/attach.h"
#include "ui/chat/input/composer.h"
#include "ui/chat/input/outbox.h"
#include "ui/chat/review.h"
#include "ui/chat/rewind.h"
#include "ui/transcript/output.h"

enum { SHORTEST_TIMED_MS = 100 }; // a reply that comes at once has no speed

static void close_question(ChatScreen *screen) {
    dialog_free(screen->turn.dialog);
    screen->turn.dialog = NULL;
    screen->turn.question = NULL;
    review_close(screen);
}

void live_turn_free(ChatScreen *screen) {
    close_question(screen);
    loop_stop_timer(screen->session.loop, &screen->turn.tick);
    free(screen->turn.message);
    free(screen->turn.progress);
    free(screen->turn.undone);
    screen->turn = (LiveTurn){0};
}

void live_turn_answer(ChatScreen *screen, DialogResult result) {
    chat_answer(screen->session.chat, result.answer, result.reason);
    close_question(screen);
    screen->turn.waiting_since = clock_steady_ms();
    screen->transcript.scrolled = false;
    chat_screen_tick(screen);
}

void live_turn_cancel(ChatScreen *screen) {
    close_question(screen);
    chat_cancel(screen->session.chat);
}

static void end_reasoning(LiveTurn *turn) {
    TranscriptEntry *reasoning = turn->reasoning;
    if (!reasoning || !reasoning->live)
        return;
    reasoning->live = false;
    reasoning->duration_ms += clock_steady_ms() - turn->reasoning_since;
    entry_invalidate(reasoning);
}

static void begin_reply(LiveTurn *turn) {
    end_reasoning(turn);
    turn->reply = turn->reasoning = NULL;
    turn->held = turn->received = 0;
    turn->first_token_at = 0;
    turn->waiting_since = clock_steady_ms();
}

static void count_tokens(LiveTurn *turn, Str text) {
    if (!turn->first_token_at)
        turn->first_token_at = clock_steady_ms();
    turn->received += text.length;
}

static void add_text(ChatScreen *screen, Str text) {
    LiveTurn *turn = &screen->turn;
    count_tokens(turn, text);
    if (!turn->reply && str_trim(text).length == 0)
        return;
    end_reasoning(turn);
    if (!turn->reply)
        turn->reply = transcript_add(&screen->transcript, entry_new(ENTRY_REPLY, STR("")));
    turn->reply->is_json = screen->outbox.schema && entry_is_json(text);
    entry_append(turn->reply, text);
}

static void add_reasoning(ChatScreen *screen, Str text) {
    LiveTurn *turn = &screen->turn;
    count_tokens(turn, text);
    if (!turn->reasoning && str_trim(text).length == 0)
        return;
    if (!turn->reasoning) {
        turn->reasoning = transcript_add(&screen->transcript, entry_new(ENTRY_REASONING, STR("")));
        turn->reasoning->live = true;
        turn->reasoning_since = clock_steady_ms();
    }
    entry_append(turn->reasoning, text);
}

static void empty_reply(LiveTurn *turn) {
    turn->held = 0;
    if (!turn->reply)
        return;
    buffer_truncate(&turn->reply->text, 0);
    entry_invalidate(turn->reply);
}

static void turn_reply_into_reasoning(ChatScreen *screen) {
    LiveTurn *turn = &screen->turn;
    if (turn->reply) {
        add_reasoning(screen, buffer_str(&turn->reply->text));
        turn->reasoning_since = turn->first_token_at;
    }
    empty_reply(turn);
    turn->reply = NULL;
}

// A tool that refuses a call as unsafe overturns the verdict that let it through.
static void add_verdict(ChatScreen *screen, const Verdict *verdict) {
    LiveTurn *turn = &screen->turn;
    if (note_absorb(turn->last_verdict_note, verdict))
        return;
    TranscriptEntry *note = note_verdict(verdict);
    if (turn->last_verdict_note && turn->last_verdict == verdict->id) {
        const TranscriptEntry overturned = *turn->last_verdict_note;
        entry_invalidate(turn->last_verdict_note);
        *turn->last_verdict_note = *note;
        *note = (TranscriptEntry){.text = overturned.text, .label = overturned.label};
        entry_free(note);
    } else {
        turn->last_verdict = verdict->id;
        turn->last_verdict_note = transcript_add(&screen->transcript, note);
    }
    const char *way_out = note_way_out(verdict);
    if (way_out)
        chat_screen_tell(screen, "%s", way_out);
}

// The message leaves the transcript, and is a draft again, with its attachments.
static void take_back(ChatScreen *screen, const TurnEnd *end) {
    const LiveTurn *turn = &screen->turn;
    Outbox *outbox = &screen->outbox;
    Error error = {0};
    if (!chat_screen_replay(screen, &error))
        chat_screen_complain(screen, &error);
    chat_screen_add(screen, note_failure("not sent", end->error));
    outbox->in_parts =
        end->status == TURN_TOO_LONG && !outbox->in_parts && outbox->attaching.ready.count > 0;
    if (outbox->in_parts)
        chat_screen_tell(screen, "Enter has it read in parts; /attach off takes it away.");
    if (turn->message && turn->sending == SENDING_REPLACEMENT)
        outbox->editing = EDITING_MESSAGE;
    if (turn->message)
        composer_give_back(screen, str(turn->message));
}

static void end_turn(ChatScreen *screen, const TurnEnd *end) {
    end_reasoning(&screen->turn);
    if (end->status != TURN_DONE)
        composer_recall_queue(screen);
    if (end->sources)
        chat_screen_add(screen, note_passages(end->sources));
    if (screen->turn.sending != SENDING_NOTHING) {
        take_back(screen, end);
    } else if (end->status == TURN_CANCELLED) {
        chat_screen_add(screen, note_new(TONE_INFO, "stopped", NULL));
    } else if (end->failed_on_files) {
        chat_screen_add(screen, note_failure(NULL, end->error));
    } else if (end->status != TURN_DONE) {
        chat_screen_add(screen, note_failure("failed", end->error));
        chat_screen_tell(screen, chat_has_reply_to_continue(screen->session.chat)
                                     ? "/continue goes on from there; /retry sends it again."
                                     : "/retry sends it again.");
        engine_connect(screen->session.engine); // the server, or the model, may have gone
    }
    if (end->completion_tokens > 1 && end->generating_ms >= SHORTEST_TIMED_MS)
        screen->tokens_per_second =
            1000.0 * (double)end->completion_tokens / (double)end->generating_ms;
    if (screen->turn.undone && screen->turn.rewinds)
        rewind_to(screen, screen->rewind_target);
    if (screen->turn.undone)
        chat_screen_add(screen, note_new(TONE_GOOD, "undone", screen->turn.undone));
    if (end->ends_chat)
        terminal_quit(screen->terminal);
    live_turn_free(screen);
    screen->guide_is_due = true;
    chat_screen_advance(screen);
}

static void confirm_sent(ChatScreen *screen) {
    LiveTurn *turn = &screen->turn;
    turn->sending = SENDING_NOTHING;
    attach_note_sent(screen);
    screen->outbox.in_parts = false;
    if (turn->message)
        composer_remember(screen, str(turn->message));
    composer_save(screen);
}

void live_turn_listen(void *context, const Event *event) {
    ChatScreen *screen = context;
    LiveTurn *turn = &screen->turn;
    if (event->kind != EVENT_OUTPUT) {
        free(turn->progress);
        turn->progress = NULL;
        turn->output = NULL;
    }
    switch (event->kind) {
    case EVENT_STORED:
        confirm_sent(screen);
        break;
    case EVENT_REPLY:
        begin_reply(turn);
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
        count_tokens(turn, STR(""));
        turn->held = event->held;
        break;
    case EVENT_WITHHELD:
        empty_reply(turn);
        add_text(screen, event->text);
        break;
    case EVENT_VERDICT:
        add_verdict(screen, event->verdict);
        break;
    case EVENT_QUESTION:
        end_reasoning(turn);
        turn->question = event->question;
        break;
    case EVENT_REVIEW:
        end_reasoning(turn);
        turn->review = event->review;
        turn->last_verdict_note = NULL;
        break;
    case EVENT_UNDONE:
        turn->undone = str_copy(event->text);
        break;
    case EVENT_ATTEMPT:
        if (event->attempt->failure != FAULT_NONE) // else the verdict says it all
            chat_screen_add(screen, note_attempt(event->attempt));
        break;
    case EVENT_OUTPUT:
        if (!turn->output)
            turn->output = transcript_add(&screen->transcript, output_new(true));
        output_append(turn->output, event->text);
        break;
    case EVENT_PROGRESS:
        turn->progress = str_copy(event->text);
        break;
    case EVENT_NOTICE:
        chat_screen_tell(screen, "%.*s", STR_ARGS(event->text));
        chat_screen_advance(screen); // it may tell of a summary
        break;
    case EVENT_END:
        end_turn(screen, event->end);
        break;
    }
    if (screen->guide.event)
        screen->guide.event(screen->guide.context, screen, event);
    chat_screen_redraw(screen);
}
