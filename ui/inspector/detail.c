#include "ui/inspector/detail.h"

#include <inttypes.h>

#include "store/report/export.h"
#include "ui/inspector/report.h"
#include "ui/markdown/markdown.h"
#include "ui/widget/pager.h"

typedef struct {
    Terminal *terminal;
    Report report;
    RowId conversation;
    Pager *pager;
    ExplainJob *explaining; // until the explanation has come
    Explanation explanation;
} Detail;

static void lay_out_conversation(void *context, Lines *lines, size_t width) {
    Markdown *markdown = markdown_new(width);
    const Lines *rows = markdown_update(markdown, str(context));
    for (size_t i = 0; i < lines_count(rows); i++)
        lines_add(lines, lines_at(rows, i));
    markdown_free(markdown);
}

static void open_conversation(const Detail *detail) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    Error error = {0};
    char *title = xformat("Conversation %" PRId64, detail->conversation);
    char *hint = xformat("chaperone --resume %" PRId64, detail->conversation);
    if (export_conversation(detail->report.store, detail->conversation, EXPORT_MARKDOWN, &text,
                            &error))
        pager_open(detail->terminal, &(PagerSetup){.title = title,
                                                   .hint = hint,
                                                   .layout = lay_out_conversation,
                                                   .closed = free,
                                                   .context = buffer_take(&text)});
    else
        pager_show(detail->terminal, title, str(error.message));
    error_clear(&error);
    buffer_free(&text);
    free(title);
    free(hint);
}

static void lay_out(void *context, Lines *lines, size_t width) {
    Detail *detail = context;
    Error error = {0};
    detail->report.width = width;
    if (!report_layout(&detail->report, lines, &error))
        lines_wrap_labelled(lines, width, (Span){0}, (Span){STYLE_DANGER, str(error.message)});
    error_clear(&error);
}

static bool take_key(void *context, Pager *pager, const Key *key) {
    Detail *detail = context;
    if (key->code == 'c' && detail->conversation) {
        open_conversation(detail);
        return true;
    }
    if (key->code == 'r')
        detail->report.reveals = !detail->report.reveals;
    else if (key->code == 'w')
        detail->report.whole = !detail->report.whole;
    else
        return false;
    pager_refresh(pager);
    return true;
}

static bool note_conversation(void *context, const Verdict *verdict) {
    ((Detail *)context)->conversation = verdict->conversation;
    return true;
}

static void take_explanation(void *context, Explanation explanation) {
    Detail *detail = context;
    detail->explaining = NULL;
    detail->explanation = explanation;
    detail->report.explanation = &detail->explanation;
    pager_refresh(detail->pager);
}

static void free_detail(void *context) {
    Detail *detail = context;
    explain_job_cancel(detail->explaining);
    explanation_free(&detail->explanation);
    free(detail);
}

void detail_open(Terminal *terminal, Explainer *explainer, RowId verdict) {
    Store *store = explainer->store;
    Detail *detail = xcalloc(1, sizeof *detail);
    *detail =
        (Detail){.terminal = terminal,
                 .report = {.store = store, .settings = explainer->settings, .verdict = verdict},
                 .explaining = explainer_start(explainer, verdict, take_explanation, detail)};
    verdict_get(store, verdict, note_conversation, detail, NULL);
    char *withheld = verdict_withheld(store, verdict, NULL);
    char *title = xformat("Verdict %" PRId64, verdict);
    char *hint = xformat("%s%sw whole", withheld ? "r reveal  " : "",
                         detail->conversation ? "c conversation  " : "");
    detail->pager =
        pager_open(terminal, &(PagerSetup){title, hint, lay_out, take_key, free_detail, detail});
    free(withheld);
    free(title);
    free(hint);
}
