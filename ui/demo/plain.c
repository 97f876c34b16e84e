// The demo as plain text, with nobody at the keys.
#include "ui/demo/demo.h"

#include <stdio.h>

#include "base/printable.h"
#include "chat/draft.h"
#include "ui/approval/diff_rows.h"
#include "ui/approval/question.h"
#include "ui/term/line.h"

enum { WIDTH = 80, LABEL_WIDTH = 14, DIFF_INDENT = LABEL_WIDTH + 4 };

typedef struct {
    Demo *demo;
    Scene scene;
    Chat *chat;
    Buffer shown;  // of the reply under way
    Buffer output; // of the command under way
} Printing;

// Frees the lines.
static void print_lines(Lines *lines, int indent) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < lines_count(lines); i++) {
        buffer_truncate(&text, 0);
        row_text(lines_at(lines, i), &text);
        printf("%*s%s\n", text.length ? indent : 0, "", buffer_text(&text));
    }
    buffer_free(&text);
    lines_free(lines);
}

static void print_field(const char *label, Str text) {
    char *padded = xformat("%-*s", *label ? LABEL_WIDTH : 0, label);
    Lines lines = {0};
    lines_wrap_labelled(&lines, WIDTH, (Span){STYLE_PLAIN, str(padded)}, (Span){STYLE_PLAIN, text});
    print_lines(&lines, 0);
    free(padded);
}

static void print_heading(Scene scene) {
    printf("== %s ==\n", scene.title);
    print_field("", str(scene.text));
    printf("\n");
}

static void print_shown(Printing *printing) {
    if (printing->output.length)
        print_field("  Output", str_trim(buffer_str(&printing->output)));
    buffer_truncate(&printing->output, 0);
    if (printing->shown.length)
        print_field("  You see", str_trim(buffer_str(&printing->shown)));
    buffer_truncate(&printing->shown, 0);
}

static void print_verdict(const Verdict *verdict) {
    char *text =
        xformat("%s %s: %s", verdict->subject, outcome_name(verdict->outcome), verdict->reason);
    print_field("  Verdict", str(text));
    free(text);
}

static void answer(const Printing *printing, const Question *question) {
    char *title = xformat("Allow %s?", question->name);
    print_field("  Dialog", str(title));
    free(title);
    Lines lines = {0};
    question_layout(question, &lines, WIDTH - LABEL_WIDTH);
    print_lines(&lines, LABEL_WIDTH);
    print_field("  You answer", str(printing->scene.allow ? "Allow once" : "Deny"));
    chat_answer(printing->chat, printing->scene.allow ? ANSWER_ALLOW : ANSWER_DENY, NULL);
}

static void answer_review(Printing *printing, const Review *review) {
    print_shown(printing);
    for (size_t i = 0; i < review->rows.count; i++) {
        const ReviewRow *row = &review->rows.items[i];
        char *text = xformat("[%c] %c %s", row->selected ? 'x' : ' ', review_row_letter(row),
                             row->change.path);
        print_field(i == 0 ? "  Review" : " ", str(text));
        free(text);
        DiffRows diff = {0};
        diff_rows(&diff, row, WIDTH - DIFF_INDENT, SIZE_MAX);
        print_lines(&diff.lines, DIFF_INDENT);
    }
    print_field("  You answer", str(printing->scene.apply ? "Apply" : "Discard"));
    chat_answer_review(printing->chat, printing->scene.apply ? REVIEW_APPLY : REVIEW_DISCARD);
}

static void print_event(void *context, const Event *event) {
    Printing *printing = context;
    if (event->kind == EVENT_WITHHELD)
        buffer_truncate(&printing->shown, 0);
    if (event->kind == EVENT_TEXT || event->kind == EVENT_WITHHELD) {
        buffer_add(&printing->shown, event->text);
    } else if (event->kind == EVENT_REPLY) {
        print_shown(printing);
        char *sent = demo_next_sent(printing->demo);
        if (sent)
            print_field("  Model sends", str(sent));
        free(sent);
    } else if (event->kind == EVENT_VERDICT) {
        print_verdict(event->verdict);
    } else if (event->kind == EVENT_QUESTION) {
        answer(printing, event->question);
    } else if (event->kind == EVENT_REVIEW) {
        answer_review(printing, event->review);
    } else if (event->kind == EVENT_OUTPUT) {
        buffer_add(&printing->output, event->text);
    } else if (event->kind == EVENT_ATTEMPT && event->attempt->failure != FAULT_NONE) {
        print_field("  Refused", str(event->attempt->errors));
    } else if (event->kind == EVENT_END) {
        const Extraction *extraction = event->end->extraction;
        if (extraction)
            buffer_truncate(&printing->shown, 0);
        if (extraction && extraction->value)
            json_write(&printing->shown, extraction->value);
        print_shown(printing);
        if (event->end->error)
            print_field("  Error", str(event->end->error));
    }
}

static void play_scene(Printing *printing, Loop *loop, Engine *engine) {
    const Scene *scene = &printing->scene;
    print_heading(*scene);
    const Str file = scene->show ? demo_file(printing->demo, scene->show) : STR("");
    const Attachment attachment = {scene->attach, file, .kind = ATTACHMENT_TEXT};
    if (scene->show) {
        char *text = xformat("%s:\n%.*s", scene->show, STR_ARGS(str_trim(file)));
        print_field(scene->attach ? "  You attach" : "  The file", str(text));
        free(text);
    }
    print_field("  You type", str(scene->message));
    Schema *schema = scene->schema ? schema_from_fields(str(scene->schema), NULL) : NULL;
    printing->chat = chat_new(engine, print_event, printing);
    chat_use_draft(printing->chat);
    chat_send(printing->chat, &(TurnRequest){.message = str(scene->message),
                                             .attachments = &attachment,
                                             .attachment_count = scene->attach != NULL,
                                             .schema = schema,
                                             .retries = REPAIR_DEFAULT_RETRIES});
    while (chat_is_busy(printing->chat))
        loop_step(loop);
    chat_free(printing->chat);
    if (schema)
        schema_free(schema);
    printf("\n");
    char *lesson = demo_lesson(printing->demo, scene);
    if (lesson) {
        print_field("", str(lesson));
        printf("\n");
    }
    free(lesson);
}

static bool print_record(void *context, const Verdict *verdict) {
    (void)context;
    printable_printf(stdout, "  %-10s%-11s%s\n", guard_name(verdict->guard),
                     outcome_name(verdict->outcome), verdict->subject);
    return true;
}

static bool play(Demo *demo, Loop *loop, Engine *engine, Error *error) {
    engine_connect(engine);
    while (engine_connection(engine) == CONNECTION_PENDING)
        loop_step(loop);
    if (engine_connection(engine) != CONNECTION_READY)
        return FAIL(error, "%s", engine_connection_error(engine));
    print_heading(demo_words(demo, "welcome"));
    Printing printing = {
        .demo = demo, .shown = buffer_make(BUFFER_DERIVED), .output = buffer_make(BUFFER_DERIVED)};
    while (demo_next_scene(demo, &printing.scene))
        play_scene(&printing, loop, engine);
    buffer_free(&printing.shown);
    buffer_free(&printing.output);
    print_heading(demo_words(demo, "farewell"));
    if (!verdicts_list(engine_store(engine), &(VerdictFilter){0}, 0, print_record, NULL, error))
        return false;
    printf("\n");
    print_heading(demo_words(demo, "ending"));
    return true;
}

bool demo_print(Demo *demo, Loop *loop, Error *error) {
    glyph_use_unicode();
    const EngineOptions options = demo_engine_options(demo);
    Engine *engine = engine_open(loop, &options, (EngineSink){0}, NULL, error);
    const bool played = engine && play(demo, loop, engine, error);
    engine_close(engine);
    return played;
}
