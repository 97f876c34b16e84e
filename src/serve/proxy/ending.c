#include "serve/proxy/ending.h"

#include "net/libmicrohttpd.h"

static void finish(Relay *relay, const char *finish_reason) {
    Buffer usage = buffer_make(BUFFER_DERIVED);
    const size_t total = relay->prompt_tokens + relay->completion_tokens;
    if (total && relay->repair && relay->repair->attempts.count > 1)
        buffer_addf(&usage, ",\"prompt_tokens\":%zu,\"completion_tokens\":%zu,\"total_tokens\":%zu",
                    relay->prompt_tokens, relay->completion_tokens, total);
    else
        extras_write(&relay->extras, IN_USAGE, 0, &usage);
    writer_finish(relay->writer, finish_reason, buffer_str(&usage));
    buffer_free(&usage);
}

static void fail_value(const Relay *relay, const char *code, const char *what, const char *why) {
    char *message = xformat("%s: %s", what, why);
    writer_fail(relay->writer, serve_error(MHD_HTTP_UNPROCESSABLE_CONTENT, code, message));
    free(message);
}

static void answer_leak(Relay *relay, const LeakReport *leak) {
    if (relay->repair && leak->finding == FINDING_UNCHECKED) {
        fail_value(relay, "value_unchecked", "the value is withheld", leak->reason);
        return;
    }
    writer_drop_answer(relay->writer);
    writer_add_note(relay->writer, str(policy_leak_guard(relay->policy)->settings->fallback_reply));
    finish(relay, "content_filter");
}

static void answer_failure(Relay *relay, const GuardedResult *result) {
    if (!relay->repair && str_is(str(result->server_message), "content_filter"))
        finish(relay, "content_filter"); // the server's own
    else if (result->ending == ENDING_OVERFLOW)
        writer_fail(relay->writer, serve_error(MHD_HTTP_BAD_REQUEST, "context_length_exceeded",
                                               result->error.message));
    else
        writer_fail(relay->writer, serve_error(serve_upstream_status(result->status), NULL,
                                               result->error.message));
}

static void answer_value(Relay *relay) {
    const Repair *repair = relay->repair;
    Buffer text = buffer_make(BUFFER_DERIVED);
    if (repair->value) {
        json_write(&text, json_root(repair->value));
        writer_add_text(relay->writer, CHANNEL_ANSWER, buffer_str(&text));
        finish(relay, "stop");
    } else {
        char *reason = repair_reason(repair);
        fail_value(relay, "value_flagged", "the model's value is flagged", reason);
        free(reason);
    }
    buffer_free(&text);
}

static void answer_text(Relay *relay, const GuardedResult *result, bool is_logged) {
    Buffer refusals = buffer_make(BUFFER_DERIVED);
    const size_t released = proxy_calls_release(relay->calls, is_logged, relay->writer, &refusals);
    if (relay->repair && !released) { // the client would take the lines for its value
        fail_value(relay, "call_refused", "the model gave no value", buffer_text(&refusals));
    } else {
        if (refusals.length && !relay->repair)
            writer_add_note(relay->writer, buffer_str(&refusals));
        const char *plain = result->ending == ENDING_TOKEN_LIMIT ? "length" : "stop";
        finish(relay, released ? "tool_calls" : plain);
    }
    buffer_free(&refusals);
}

bool reply_has_failed(const GuardedResult *result) {
    return result->ending != ENDING_COMPLETE && result->ending != ENDING_TOKEN_LIMIT;
}

void relay_answer(Relay *relay, bool is_logged) {
    const GuardedResult *result = guarded_completion_result(relay->completion);
    const CheckedReply *reply = result->reply;
    const bool is_withheld = leak_withholds(&reply->answer_leak);
    extras_check(&relay->extras, relay->policy, buffer_str(&relay->request.known),
                 !is_withheld && !leak_withholds(&reply->reasoning_leak));
    const bool has_value = relay->repair && relay->repair->value;
    if (has_value && !reply->output_is_reasoning)
        writer_add_text(relay->writer, CHANNEL_REASONING, buffer_str(&reply->reasoning));
    // Held text of a reply that broke off is withheld too, but the client needs to hear the cause.
    if (reply_has_failed(result) && reply->answer_leak.finding != FINDING_LEAK)
        answer_failure(relay, result);
    else if (is_withheld)
        answer_leak(relay, &reply->answer_leak);
    else if (relay->repair && !reply->calls.count)
        answer_value(relay);
    else
        answer_text(relay, result, is_logged);
}
