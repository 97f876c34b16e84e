#include "ui/chat/status.h"

#include "base/clock.h"
#include "base/path.h"

enum {
    BYTES_PER_TOKEN = 4, // for the speed shown before the server has counted
    SPEED_AFTER_MS = 500,
    SPINNER_STEP_MS = 100,
    METER_CELLS = 6,
    NEARLY_FULL_PERCENT = 85,
    LEAST_MODEL_COLUMNS = 14,
    BYTES_PER_CELL = 4,
    HELD_ROWS = 3,
};

// In the order they stand. Those from PART_ACTIVITY on are at the right.
typedef enum {
    PART_MODEL,
    PART_PERSONA,
    PART_GUARDS,
    PART_SAMPLING,
    PART_DRAFT,
    PART_ACTIVITY,
    PART_METER,
    PART_CONTEXT,
    PART_HINT,
    PART_COUNT,
} Part;

// What gives way first in a narrow terminal.
static const Part expendable[] = {PART_METER,   PART_HINT,   PART_SAMPLING,
                                  PART_PERSONA, PART_GUARDS, PART_CONTEXT};

char *status_tokens(size_t count) {
    const size_t thousand = count % 1024 == 0 ? 1024 : 1000;
    return count < 1000 ? xformat("%zu", count)
                        : xformat("%zuk", (count + thousand / 2) / thousand);
}

static void describe_model(const ChatScreen *screen, Line *line) {
    const Model *model = engine_model(screen->session.engine);
    if (screen->session.progress) {
        line_addf(line, STYLE_ACCENT, "◌ %s", screen->session.progress);
    } else if (model) {
        line_add(line, STYLE_GOOD, STR("● "));
        // llama-server may name a model by its file's whole path.
        line_add(line, STYLE_PLAIN,
                 str(*model->name == '/' ? path_last_part(model->name) : model->name));
    } else if (engine_connection(screen->session.engine) == CONNECTION_NO_SERVER) {
        line_add(line, STYLE_DANGER, STR("○ not connected"));
    } else if (engine_connection(screen->session.engine) == CONNECTION_NO_MODEL) {
        line_add(line, STYLE_WARNING, STR("○ no model"));
    } else {
        line_add(line, STYLE_QUIET, STR("○ connecting"));
    }
}

static void describe_sampling(const Sampling *sampling, Line *line) {
    if (sampling->has_temperature)
        line_addf(line, STYLE_QUIET, "temp %g", sampling->temperature);
    if (sampling->max_tokens)
        line_addf(line, STYLE_QUIET, "%smax %zu", line->width ? ", " : "", sampling->max_tokens);
    if (sampling->think != THINK_DEFAULT)
        line_addf(line, STYLE_QUIET, "%sthink %s", line->width ? ", " : "",
                  sampling->think == THINK_ON ? "on" : "off");
}

static void describe_draft(const ChatScreen *screen, Line *line) {
    const size_t size = chat_draft_size(screen->session.chat);
    if (size == 0 || screen->turn.review)
        return;
    line_add(line, STYLE_WARNING, STR("draft"));
    if (size != NOT_FOUND)
        line_addf(line, STYLE_WARNING, " of %zu", size);
    line_add(line, STYLE_WARNING, STR(": /diff"));
}

static void describe_activity(const ChatScreen *screen, Line *line) {
    static const char *const spinner[] = {"⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"};
    const LiveTurn *turn = &screen->turn;
    if (live_turn_waits(turn)) {
        line_add(line, STYLE_WARNING, STR("waiting for you"));
        return;
    }
    if (screen->shell.job) {
        line_add(line, STYLE_PLAIN, STR("running"));
        return;
    }
    if (!chat_is_busy(screen->session.chat)) {
        if (screen->tokens_per_second > 0)
            line_addf(line, STYLE_QUIET, "%.0f tok/s", screen->tokens_per_second);
        return;
    }
    const int64_t now = clock_steady_ms();
    const int64_t writing_ms = now - turn->first_token_at;
    line_addf(line, STYLE_ACCENT, "%s ", spinner[(size_t)now / SPINNER_STEP_MS % COUNT(spinner)]);
    if (turn->progress)
        line_add(line, STYLE_PLAIN, str(turn->progress));
    else if (!turn->first_token_at)
        line_addf(line, STYLE_PLAIN, "waiting %.1f s", (double)(now - turn->waiting_since) / 1000);
    else if (writing_ms < SPEED_AFTER_MS || turn->held > 0)
        line_add(line, STYLE_PLAIN, STR("writing"));
    else
        line_addf(line, STYLE_PLAIN, "~%.0f tok/s",
                  1000.0 * (double)turn->received / BYTES_PER_TOKEN / (double)writing_ms);
}

static void describe_context(ContextUse use, Line *meter, Line *words) {
    char *tokens = status_tokens(use.size ? use.size : use.used);
    if (use.size == 0) {
        line_addf(words, STYLE_QUIET, "%s tokens", tokens);
    } else {
        const size_t percent = size_min(100 * use.used / use.size, 100);
        const size_t filled = (percent * METER_CELLS + 99) / 100;
        line_repeat(meter, percent < NEARLY_FULL_PERCENT ? STYLE_ACCENT : STYLE_WARNING, "━",
                    filled);
        line_repeat(meter, STYLE_BORDER, "─", METER_CELLS - filled);
        line_addf(words, STYLE_QUIET, "%zu%% of %s", percent, tokens);
    }
    free(tokens);
}

static void describe(const ChatScreen *screen, Line parts[PART_COUNT]) {
    const Engine *engine = screen->session.engine;
    const char *persona = engine_persona(engine);
    const char *layers = engine_leak_layers(engine);
    describe_model(screen, &parts[PART_MODEL]);
    if (!str_is(str(persona), "default"))
        line_add(&parts[PART_PERSONA], STYLE_QUIET, str(persona ? persona : "own prompt"));
    line_addf(&parts[PART_GUARDS], str_is(str(layers), "off") ? STYLE_WARNING : STYLE_QUIET,
              "gate, leak %s", layers);
    describe_sampling(&screen->outbox.sampling, &parts[PART_SAMPLING]);
    describe_draft(screen, &parts[PART_DRAFT]);
    describe_activity(screen, &parts[PART_ACTIVITY]);
    if (engine_model(engine))
        describe_context(screen->context_use, &parts[PART_METER], &parts[PART_CONTEXT]);
    if (!live_turn_waits(&screen->turn))
        line_add(&parts[PART_HINT], STYLE_QUIET,
                 chat_is_busy(screen->session.chat) || screen->shell.job ? STR("Esc stops")
                                                                         : STR("F1 help"));
}

static Line join(const Line parts[PART_COUNT], Part from, Part to) {
    Line line = {0};
    for (Part part = from; part < to; part++) {
        if (parts[part].width == 0)
            continue;
        const bool follows_meter = part == PART_CONTEXT && parts[PART_METER].width > 0;
        if (line.width > 0)
            line_add(&line, STYLE_QUIET, follows_meter ? STR(" ") : STR(" · "));
        line_add_row(&line, line_row(&parts[part]), 0);
    }
    return line;
}

static size_t excess(const Line parts[PART_COUNT], size_t width) {
    Line all = join(parts, 0, PART_COUNT);
    const size_t needed = all.width;
    line_free(&all);
    return needed - size_min(needed, width);
}

static void shorten(Line *part, size_t by, size_t least) {
    line_clip(part, size_max(part->width - size_min(part->width, by), least));
}

void status_draw(const ChatScreen *screen, Canvas row) {
    row = canvas_part(row, 1, 0, size_max(row.width, 2) - 2, 1);
    Line parts[PART_COUNT] = {0};
    describe(screen, parts);
    for (size_t i = 0; i < COUNT(expendable) && excess(parts, row.width) > 0; i++) {
        if (expendable[i] == PART_GUARDS && !screen->session.progress)
            shorten(&parts[PART_MODEL], excess(parts, row.width), LEAST_MODEL_COLUMNS);
        if (excess(parts, row.width) > 0)
            line_clear(&parts[expendable[i]]);
    }
    shorten(&parts[PART_MODEL], excess(parts, row.width), LEAST_MODEL_COLUMNS);
    shorten(&parts[PART_ACTIVITY], excess(parts, row.width), 0);

    Line left = join(parts, 0, PART_ACTIVITY);
    Line right = join(parts, PART_ACTIVITY, PART_COUNT);
    canvas_put(row, 0, 0, line_row(&left));
    canvas_put(row, row.width - size_min(row.width, right.width), 0, line_row(&right));
    line_free(&left);
    line_free(&right);
    for (Part part = 0; part < PART_COUNT; part++)
        line_free(&parts[part]);
}

static size_t held_columns(size_t width) {
    return size_max(width, 2 * ENTRY_GUTTER + 1) - 2 * ENTRY_GUTTER;
}

size_t status_held_height(size_t held, size_t width) {
    return held ? size_min(held / BYTES_PER_CELL / held_columns(width) + 1, HELD_ROWS) + 1 : 0;
}

void status_draw_held(size_t held, Canvas canvas) {
    if (held == 0)
        return;
    const size_t columns = held_columns(canvas.width);
    const size_t rows = status_held_height(held, canvas.width) - 1;
    Line line = {0};
    for (size_t y = 0; y < rows; y++) {
        line_repeat(&line, STYLE_QUIET, "░",
                    y + 1 < rows ? columns : held / BYTES_PER_CELL % columns + 1);
        canvas_put(canvas, ENTRY_GUTTER, y, line_row(&line));
        line_clear(&line);
    }
    canvas_put_text(canvas, ENTRY_GUTTER, rows, STYLE_QUIET | STYLE_ITALIC,
                    "held until it is checked");
    line_free(&line);
}
