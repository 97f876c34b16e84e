#include "net/sse.h"

Sse sse_make(void) {
    return (Sse){.line = buffer_make(SSE_EVENT_LIMIT), .data = buffer_make(SSE_EVENT_LIMIT)};
}

void sse_free(Sse *sse) {
    buffer_free(&sse->line);
    buffer_free(&sse->data);
    free(sse->last_id);
}

bool sse_overflowed(const Sse *sse) {
    return sse->line.overflowed || sse->data.overflowed;
}

static void add_data(Sse *sse, Str value) {
    str_take_prefix(&value, STR(" "));
    if (sse->data.length)
        buffer_add_char(&sse->data, '\n');
    buffer_add(&sse->data, value);
}

// True if the line is blank, which ends an event.
static bool read_line(Sse *sse, Str line) {
    if (line.length && line.data[line.length - 1] == '\r')
        line.length--;
    if (line.length == 0)
        return true;
    str_take_prefix(&line, STR("\xEF\xBB\xBF"));
    if (str_take_prefix(&line, STR("data:"))) {
        add_data(sse, line);
    } else if (str_take_prefix(&line, STR("event:"))) {
        sse->is_error = str_equal(str_trim(line), STR("error"));
    } else if (str_take_prefix(&line, STR("error:"))) {
        sse->is_error = true;
        add_data(sse, line);
    } else if (str_take_prefix(&line, STR("id:"))) {
        free(sse->last_id);
        sse->last_id = str_trim(line).length ? str_copy(str_trim(line)) : NULL;
    } else if (str_take_prefix(&line, STR("retry:"))) {
        char *digits = str_copy(line);
        sse->retry_ms = strtoul(digits, NULL, 10);
        free(digits);
    }
    return false;
}

static void forget_event(Sse *sse) {
    buffer_truncate(&sse->data, 0);
    sse->is_error = sse->was_taken = false;
}

void sse_reconnect(Sse *sse) {
    buffer_truncate(&sse->line, 0);
    forget_event(sse);
}

static bool take_event(Sse *sse, SseEvent *event) {
    *event = (SseEvent){str_trim(buffer_str(&sse->data)), sse->is_error};
    if (event->is_error && event->data.length == 0)
        event->data = STR("error");
    sse->was_taken = event->data.length > 0;
    if (!sse->was_taken)
        forget_event(sse);
    return sse->was_taken;
}

bool sse_next(Sse *sse, Str *input, SseEvent *event) {
    if (sse->was_taken)
        forget_event(sse);
    while (input->length && !sse_overflowed(sse)) {
        const char *newline = memchr(input->data, '\n', input->length);
        Str line = {input->data, newline ? (size_t)(newline - input->data) : input->length};
        *input = str_from(*input, line.length + 1);
        // A line that came whole, as most do, is read where it lies.
        if (!newline || sse->line.length) {
            if (!buffer_add(&sse->line, line) || !newline)
                return false;
            line = buffer_str(&sse->line);
        }
        const bool is_blank = read_line(sse, line);
        sse->line.length = 0;
        if (is_blank && take_event(sse, event))
            return true;
    }
    return false;
}

bool sse_last(Sse *sse, SseEvent *event) {
    Str ending = STR("\n\n");
    return sse_next(sse, &ending, event);
}
