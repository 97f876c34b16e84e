#include "ui/dashboard/dashboard.h"

#include <inttypes.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "store/time_format.h"
#include "ui/approval/dialog.h"
#include "ui/widget/words.h"

enum { MAX_ENTRIES = 500, SUBJECT_BYTES = 80, REASON_BYTES = 300, ENTRY_INDENT = 7 };

struct Dashboard {
    Terminal *terminal;
    Proxy *proxy;
    char *url, *upstream;
    Line entries[MAX_ENTRIES]; // a ring
    size_t added;
    size_t scrolled, page; // in entries back from the newest, and in rows
    Dialog *dialog;
};

bool dashboard_has_terminal(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

static size_t entry_count(const Dashboard *dashboard) {
    return size_min(dashboard->added, MAX_ENTRIES);
}

static Line *start_entry(Dashboard *dashboard) {
    Line *line = &dashboard->entries[dashboard->added++ % MAX_ENTRIES];
    if (dashboard->scrolled) // so that what is being read stays where it is
        dashboard->scrolled = size_min(dashboard->scrolled + 1, MAX_ENTRIES - 1);
    const int64_t now = clock_wall_ms();
    line_clear(line);
    line_addf(line, STYLE_QUIET, "%s  ", time_format_brief(now, now).text);
    terminal_redraw(dashboard->terminal);
    return line;
}

void dashboard_add_notice(Dashboard *dashboard, const char *text) {
    line_add(start_entry(dashboard), STYLE_WARNING, str(text));
}

static void on_notice(void *context, const char *text) {
    dashboard_add_notice(context, text);
}

static void on_verdict(void *context, const Verdict *verdict) {
    char *subject = text_excerpt(str(verdict->subject), SUBJECT_BYTES);
    char *reason = text_excerpt(str(verdict->reason), REASON_BYTES);
    Line *line = start_entry(context);
    line_add_outcome(line, verdict->outcome);
    line_addf(line, STYLE_BOLD, "  %s", subject);
    line_addf(line, STYLE_QUIET, "  #%" PRId64 " %s\n", verdict->id, verdict->client);
    line_add(line, STYLE_PLAIN, str(reason));
    free(reason);
    free(subject);
}

static void on_question(void *context, const Question *question) {
    Dashboard *dashboard = context;
    dialog_free(dashboard->dialog);
    dashboard->dialog = question ? dialog_new(dashboard->terminal, question, false) : NULL;
    if (question) // the user is most likely in the client's window
        terminal_send(dashboard->terminal, STR("\a"));
    terminal_redraw(dashboard->terminal);
}

static void on_counts_changed(void *context) {
    terminal_redraw(((Dashboard *)context)->terminal);
}

static void draw_heading(const Dashboard *dashboard, Canvas *screen) {
    Line line = {0};
    Lines lines = {0};
    line_addf(&line, STYLE_BOLD, "%s/v1", dashboard->url);
    line_addf(&line, STYLE_QUIET, " guards %s", dashboard->upstream);
    lines_wrap(&lines, line_row(&line), (Wrap){.width = screen->width});
    lines_add_blank(&lines);
    canvas_put_lines(canvas_take_top(screen, lines_count(&lines)), &lines, 0);
    lines_free(&lines);
    line_free(&line);
}

static void draw_status(const Dashboard *dashboard, Canvas row) {
    const ProxyCounts counts = proxy_counts(dashboard->proxy);
    Line line = {0};
    if (counts.asking > 1)
        line_addf(&line, STYLE_WARNING, "%zu more to ask · ", counts.asking - 1);
    if (dashboard->scrolled)
        line_addf(&line, STYLE_WARNING, "↓ %zu newer · ", dashboard->scrolled);
    line_addf(&line, STYLE_QUIET, "%zu open · %zu done · Ctrl-C stops", counts.open,
              counts.finished);
    line_clip(&line, row.width);
    canvas_put(row, 0, 0, line_row(&line));
    line_free(&line);
}

// No entry is shorter than a row, so only as many as there are rows can show.
static void draw_entries(Dashboard *dashboard, Canvas canvas) {
    const size_t shown = size_min(entry_count(dashboard) - dashboard->scrolled, canvas.height);
    const size_t end = dashboard->added - dashboard->scrolled;
    Lines lines = {0};
    Line indent = {0};
    line_pad(&indent, ENTRY_INDENT);
    for (size_t i = end - shown; i < end; i++)
        lines_wrap(&lines, line_row(&dashboard->entries[i % MAX_ENTRIES]),
                   (Wrap){.width = canvas.width, .rest = line_row(&indent)});
    if (!dashboard->added && !dashboard->dialog)
        lines_wrap_labelled(&lines, canvas.width, (Span){0},
                            (Span){STYLE_QUIET, STR("Give that address to your client. Verdicts "
                                                    "and questions will show here.")});
    dashboard->page = canvas.height;
    canvas_put_lines(canvas, &lines,
                     lines_count(&lines) - size_min(lines_count(&lines), canvas.height));
    line_free(&indent);
    lines_free(&lines);
}

static void draw(void *self, Canvas screen) {
    Dashboard *dashboard = self;
    draw_status(dashboard, canvas_take_bottom(&screen, 1));
    if (dashboard->dialog)
        dialog_draw(
            dashboard->dialog,
            canvas_take_bottom(
                &screen, size_min(dialog_height(dashboard->dialog, screen.width), screen.height)));
    draw_heading(dashboard, &screen);
    draw_entries(dashboard, screen);
}

static void answer_by_key(Dashboard *dashboard, const Key *key) {
    Dialog *dialog = dashboard->dialog;
    DialogResult result;
    if (!dialog_is_armed(dialog) || !dialog_key(dialog, key, &result))
        return;
    dashboard->dialog = NULL;
    proxy_answer(dashboard->proxy, result.answer, result.reason);
    dialog_free(dialog);
}

static void take_key(void *self, const Key *key) {
    Dashboard *dashboard = self;
    if (key->code == CONTROL('c'))
        terminal_quit(dashboard->terminal);
    else if (dashboard->dialog)
        answer_by_key(dashboard, key);
    else if (dashboard->added)
        dashboard->scrolled = key_move(dashboard->scrolled, -key_scroll(key, dashboard->page / 2),
                                       entry_count(dashboard) - 1);
}

Dashboard *dashboard_open(Loop *loop, Proxy *proxy, const char *url, const char *upstream,
                          Error *error) {
    static const ViewKind view = {.draw = draw, .key = take_key};
    Terminal *terminal = terminal_open(loop, error);
    if (!terminal)
        return NULL;
    Dashboard *dashboard = xcalloc(1, sizeof *dashboard);
    dashboard->terminal = terminal;
    dashboard->proxy = proxy;
    dashboard->url = xstrdup(url);
    dashboard->upstream = xstrdup(upstream);
    terminal_push(terminal, &view, dashboard);
    proxy_observe(
        proxy, (ProxyObserver){on_verdict, on_notice, on_question, on_counts_changed, dashboard});
    return dashboard;
}

void dashboard_run(Dashboard *dashboard) {
    terminal_run(dashboard->terminal);
}

void dashboard_close(Dashboard *dashboard) {
    if (!dashboard)
        return;
    proxy_observe(dashboard->proxy, (ProxyObserver){0});
    dialog_free(dashboard->dialog);
    terminal_close(dashboard->terminal);
    for (size_t i = 0; i < MAX_ENTRIES; i++)
        line_free(&dashboard->entries[i]);
    free(dashboard->url);
    free(dashboard->upstream);
    free(dashboard);
}
