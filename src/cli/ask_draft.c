#include "cli/ask_draft.h"

#include "chat/trust.h"

bool ask_draft_is_wanted(const Arguments *arguments) {
    return arguments_has(arguments, "diff") || arguments_has(arguments, "apply");
}

bool ask_draft_check(const Arguments *arguments, Error *error) {
    static const char *const others[] = {"schema", "each-line", "each-row", "no-tools"};
    const bool prints = arguments_has(arguments, "diff");
    for (size_t i = 0; i < COUNT(others) && ask_draft_is_wanted(arguments); i++)
        if (arguments_has(arguments, others[i]))
            return FAIL(error, "--%s does not go with --%s", prints ? "diff" : "apply", others[i]);
    if (prints && arguments_has(arguments, "json"))
        return FAIL(error, "--diff does not go with --json, as both take standard output");
    return !prints || !arguments_has(arguments, "apply") ||
           FAIL(error, "give --diff to print the changes or --apply to make them, not both");
}

static void tell(const AskDraft *draft, char *text) {
    ask_output_take(draft->output, &(Event){.kind = EVENT_NOTICE, .text = str(text)});
    free(text);
}

static void print_patch(const AskDraft *draft, const Review *review) {
    for (size_t i = 0; i < review->rows.count; i++) {
        const ReviewRow *row = &review->rows.items[i];
        if (row->kind == ROW_WARNED)
            tell(draft, xformat("look at %s before you apply the patch: %s", row->change.path,
                                row->remark));
        else if (row->kind != ROW_PLAIN)
            tell(draft, xformat("%s is not in the patch: %s", row->change.path, row->remark));
    }
    Buffer patch = buffer_make(BUFFER_DERIVED);
    Error error = {0};
    if (chat_write_patch(draft->chat, review, &patch, &error))
        ask_output_print_product(draft->output, buffer_str(&patch));
    else
        ask_output_fail(draft->output, error.message);
    error_clear(&error);
    buffer_free(&patch);
}

static void take_event(void *context, const Event *event) {
    const AskDraft *draft = context;
    ask_output_take(draft->output, event);
    if (event->kind != EVENT_REVIEW)
        return;
    if (!draft->applies)
        print_patch(draft, event->review);
    chat_answer_review(draft->chat, draft->applies ? REVIEW_APPLY : REVIEW_LATER);
}

Chat *ask_draft_open(AskDraft *draft, Engine *engine, const Arguments *arguments,
                     AskOutput *output) {
    *draft =
        (AskDraft){chat_new(engine, take_event, draft), output, arguments_has(arguments, "apply")};
    chat_use_draft(draft->chat);
    chat_set_trust(draft->chat, TRUST_CONVERSATION, NULL);
    if (!draft->applies)
        ask_output_use_errors(output);
    if (!engine_offers_tools(engine))
        tell(draft, xstrdup("this model is offered no tools, so it cannot change any file"));
    return draft->chat;
}
