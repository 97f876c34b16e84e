// The stream scanner and the leak guard together, on 4-byte deltas: their speed, how far the shown
// text lags behind, and what it costs to prepare a prompt.
#include <stdio.h>

#include "guard/leak/stream.h"
#include "tests/support/test.h"
#include "tests/support/timing.h"

enum { DELTA = 4, REPLY_BYTES = 1000 * 1000, ROUNDS = 20 };

// Prompt and reply share these words, as any two texts in one language do.
static const char VOCABULARY[] =
    "the of and to a in is you that it for on are with as be at this have from or by not but "
    "what all when can there use an each which do how if will up other about out many then them "
    "these so some would make like into has more could than been who its down did get may over "
    "only very after our just most through much before too any same want also does must such "
    "here where should while";

// Every other word is one of thousands of made-up ones, as rare words are in real text.
static void add_word(Buffer *out, const Strings *common, uint64_t *seed) {
    if (common->count && roll(seed, 2)) {
        buffer_add(out, str(common->items[roll(seed, 1 + roll(seed, common->count))]));
        return;
    }
    uint64_t word = roll(seed, 1 + roll(seed, 20000));
    for (size_t syllables = 3 + roll(&word, 2); syllables; syllables--) {
        buffer_add_char(out, "bcdfglmnprstv"[roll(&word, 13)]);
        buffer_add_char(out, "aeiou"[roll(&word, 5)]);
    }
}

static Buffer prose(size_t bytes, uint64_t seed) {
    Strings common = {0};
    Str rest = str(VOCABULARY);
    for (Str word; str_split(&rest, ' ', &word);)
        strings_add(&common, word);
    Buffer text = buffer_make(BUFFER_DERIVED);
    while (text.length < bytes) {
        for (size_t words = 6 + roll(&seed, 16); words; words--) {
            add_word(&text, &common, &seed);
            buffer_add(&text, words > 1 ? STR(" ") : str(roll(&seed, 5) ? ". " : ".\n\n"));
        }
    }
    strings_free(&common);
    return text;
}

typedef struct {
    LeakStream *stream;
    size_t shown;
} Screen;

static void guard_text(void *context, Channel channel, Str text) {
    (void)channel;
    leak_stream_feed(((Screen *)context)->stream, text);
}

static void count_text(void *context, Channel channel, Str text) {
    (void)channel;
    ((Screen *)context)->shown += text.length;
}

// Returns the bytes that were held back after each delta, on average.
static double stream(const Settings *settings, const LeakGuard *guard, Str reply) {
    Screen screen = {0};
    screen.stream = leak_stream_new(
        guard, &(LeakStreamSetup){.typed = STR(""), .show = count_text, .context = &screen});
    Scanner *scanner = scanner_new(settings, SCAN_CHAT, (ScanSink){guard_text, NULL, &screen});
    size_t held = 0;
    size_t deltas = 0;
    for (size_t at = DELTA; at <= reply.length; at += DELTA, deltas++) {
        scanner_feed(scanner, CHANNEL_ANSWER, (Str){reply.data + at - DELTA, DELTA});
        held += at - screen.shown;
    }
    // A suspect reply is cheaper than one that goes on being checked.
    if (leak_stream_evidence(screen.stream).cause)
        printf("(suspect after %zu bytes) ", screen.shown);
    scanner_free(scanner);
    leak_stream_free(screen.stream);
    return (double)held / (double)deltas;
}

static void measure(const Settings *settings, LeakMode mode, size_t prompt_bytes, Str reply) {
    LeakSettings leak = settings->leak;
    leak.mode = mode;
    Buffer prompt = prose(prompt_bytes, 1);
    double start = cpu_ms();
    LeakGuard *guard = leak_guard_new(
        &(LeakSetup){&leak, buffer_str(&prompt), STR(""), STR("K7QZ2XW9VB4MJ8HD")}, NULL);
    const double prepare_ms = cpu_ms() - start;

    size_t spaces = 0;
    for (size_t i = 0; i < reply.length; i++)
        spaces += reply.data[i] == ' ';
    double best_ms = 1e9;
    double lag = 0;
    for (int round = 0; round < ROUNDS; round++) {
        start = cpu_ms();
        lag = stream(settings, guard, reply) * (double)spaces / (double)reply.length;
        const double ms = cpu_ms() - start;
        best_ms = ms < best_ms ? ms : best_ms;
    }
    printf("stages and leak guard, %-6s %3zu kB prompt: %4.0f MB/s, %4.1f words behind, ready in "
           "%.2f ms\n",
           mode == LEAK_FULL ? "full," : "exact,", prompt_bytes / 1000,
           (double)reply.length / 1000 / best_ms, lag, prepare_ms);
    leak_guard_free(guard);
    buffer_free(&prompt);
}

int main(void) {
    static const size_t prompt_sizes[] = {0, 1000, 10000, 100000};
    Settings *settings = settings_parse(STR(""), "defaults", NULL);
    Buffer reply = prose(REPLY_BYTES, 2);
    for (LeakMode mode = LEAK_EXACT; mode <= LEAK_FULL; mode++)
        for (size_t i = mode == LEAK_FULL; i < COUNT(prompt_sizes); i++)
            measure(settings, mode, prompt_sizes[i], buffer_str(&reply));
    buffer_free(&reply);
    settings_free(settings);
    return 0;
}
