// Myers's greedy algorithm on what lies between the common start and the common end.
#include "tools/file/diff.h"

enum { CONTEXT = 3, DIFF_EDIT_LIMIT = 2000, DIFF_STEP_LIMIT = 20000000 };

typedef struct {
    Str text; // with its newline
    bool changed;
} Line;

typedef LIST(Line) Lines;

// Line numbers from 0, in the old and the new text.
typedef struct {
    size_t before, after;
} Position;

typedef struct {
    Lines before, after;
} Diff;

static Lines split_lines(Str text) {
    Lines lines = {0};
    Str rest = text;
    for (Str line; str_split(&rest, '\n', &line);) {
        line.length += line.data + line.length < text.data + text.length;
        LIST_PUSH(lines, (Line){line, false});
    }
    return lines;
}

// Narrows both texts to whole lines around the part that differs, so that a small change to a huge
// file costs no table of its lines. Returns how many lines were dropped from the start.
static size_t trim_common(Str *a, Str *b) {
    const size_t shorter = size_min(a->length, b->length);
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && a->data[head] == b->data[head])
        head++;
    while (head + tail < shorter && a->data[a->length - tail - 1] == b->data[b->length - tail - 1])
        tail++;
    for (int seen = 0; head > 0 && (a->data[head - 1] != '\n' || seen++ < CONTEXT);)
        head--;
    for (int seen = 0; tail > 0 && seen <= CONTEXT; tail--)
        seen += a->data[a->length - tail] == '\n';
    size_t dropped = 0;
    for (size_t i = 0; i < head; i++)
        dropped += a->data[i] == '\n';
    *a = str_slice(*a, head, a->length - tail);
    *b = str_slice(*b, head, b->length - tail);
    return dropped;
}

// `reach` holds a row for each number of edits d: how far into the old text each diagonal
// k = -d, -d + 2 … d gets.
static long *cell(long *reach, long d, long k) {
    return &reach[d * (d + 1) / 2 + (k + d) / 2];
}

static bool comes_by_insertion(long *reach, long d, long k) {
    return k == -d || (k != d && *cell(reach, d - 1, k - 1) < *cell(reach, d - 1, k + 1));
}

// The least number of edits, or -1 past the limits.
static long search(const Diff *diff, long *reach) {
    const long n = (long)diff->before.count;
    const long m = (long)diff->after.count;
    long steps = 0;
    for (long d = 0; d <= DIFF_EDIT_LIMIT && steps < DIFF_STEP_LIMIT; d++) {
        for (long k = -d; k <= d; k += 2) {
            long x = 0;
            if (d > 0)
                x = comes_by_insertion(reach, d, k) ? *cell(reach, d - 1, k + 1)
                                                    : *cell(reach, d - 1, k - 1) + 1;
            for (; x < n && x - k < m &&
                   str_equal(diff->before.items[x].text, diff->after.items[x - k].text);
                 x++)
                steps++;
            *cell(reach, d, k) = x;
            if (x == n && x - k == m)
                return d;
        }
    }
    return -1;
}

static void mark_all(Lines *lines) {
    for (size_t i = 0; i < lines->count; i++)
        lines->items[i].changed = true;
}

static void mark_changes(Diff *diff) {
    const size_t most = size_min(diff->before.count + diff->after.count, DIFF_EDIT_LIMIT);
    long *reach = xcalloc((most + 1) * (most + 2) / 2, sizeof *reach);
    long d = diff->before.count && diff->after.count ? search(diff, reach) : -1;
    if (d < 0) {
        mark_all(&diff->before);
        mark_all(&diff->after);
    }
    for (long k = (long)diff->before.count - (long)diff->after.count; d > 0; d--) {
        const bool inserted = comes_by_insertion(reach, d, k);
        k += inserted ? 1 : -1;
        const long x = *cell(reach, d - 1, k);
        (inserted ? &diff->after.items[x - k] : &diff->before.items[x])->changed = true;
    }
    free(reach);
}

static bool is_changed(const Lines *lines, size_t at) {
    return at < lines->count && lines->items[at].changed;
}

// How many lines from here on are the same in both.
static size_t count_same(const Diff *diff, Position at) {
    size_t same = 0;
    while (at.before + same < diff->before.count && !is_changed(&diff->before, at.before + same) &&
           !is_changed(&diff->after, at.after + same))
        same++;
    return same;
}

static bool is_end(const Diff *diff, Position at) {
    return at.before == diff->before.count && at.after == diff->after.count;
}

static Position advance(Position at, size_t lines) {
    return (Position){at.before + lines, at.after + lines};
}

// From a changed line to the end of its hunk.
static Position find_hunk_end(const Diff *diff, Position at) {
    for (;;) {
        while (is_changed(&diff->before, at.before))
            at.before++;
        while (is_changed(&diff->after, at.after))
            at.after++;
        const size_t same = count_same(diff, at);
        if (same > 2 * CONTEXT || is_end(diff, advance(at, same)))
            return advance(at, size_min(same, CONTEXT));
        at = advance(at, same);
    }
}

static void write_line(Buffer *out, char sign, const Line *line) {
    buffer_add_char(out, sign);
    buffer_add(out, line->text);
    if (!str_ends(line->text, STR("\n")))
        buffer_add(out, STR("\n\\ No newline at end of file\n"));
}

static void write_hunk(const Diff *diff, Position at, Position end, size_t dropped, Buffer *out,
                       DiffCount *count) {
    buffer_addf(out, "@@ -%zu,%zu +%zu,%zu @@\n", dropped + at.before + (end.before > at.before),
                end.before - at.before, dropped + at.after + (end.after > at.after),
                end.after - at.after);
    while (at.before < end.before || at.after < end.after) {
        if (is_changed(&diff->before, at.before)) {
            write_line(out, '-', &diff->before.items[at.before++]);
            count->removed++;
        } else if (is_changed(&diff->after, at.after)) {
            write_line(out, '+', &diff->after.items[at.after++]);
            count->added++;
        } else {
            write_line(out, ' ', &diff->before.items[at.before]);
            at = advance(at, 1);
        }
    }
}

DiffCount diff_write(Str before, Str after, Buffer *out) {
    const size_t dropped = trim_common(&before, &after);
    Diff diff = {split_lines(before), split_lines(after)};
    mark_changes(&diff);
    DiffCount count = {0};
    for (Position at = {0};;) {
        const size_t same = count_same(&diff, at);
        if (is_end(&diff, advance(at, same)))
            break;
        const Position end = find_hunk_end(&diff, advance(at, same));
        write_hunk(&diff, advance(at, same - size_min(same, CONTEXT)), end, dropped, out, &count);
        at = end;
    }
    free(diff.before.items);
    free(diff.after.items);
    return count;
}

// Bytes `from` to `to` of the old text, which are whole lines, become `with`.
typedef struct {
    size_t from, to;
    Str with;
} Edit;

typedef LIST(Edit) Edits;

static const char *line_start(const Lines *lines, size_t at, Str text) {
    return at < lines->count ? lines->items[at].text.data : text.data + text.length;
}

static Edits find_edits(Str before, Str after) {
    const char *start = before.data;
    trim_common(&before, &after);
    Diff diff = {split_lines(before), split_lines(after)};
    mark_changes(&diff);
    Edits edits = {0};
    for (Position at = {0}; !is_end(&diff, at = advance(at, count_same(&diff, at)));) {
        const char *old = line_start(&diff.before, at.before, before);
        const char *new = line_start(&diff.after, at.after, after);
        while (is_changed(&diff.before, at.before))
            at.before++;
        while (is_changed(&diff.after, at.after))
            at.after++;
        LIST_PUSH(edits, (Edit){(size_t)(old - start),
                                (size_t)(line_start(&diff.before, at.before, before) - start),
                                {new, (size_t)(line_start(&diff.after, at.after, after) - new)}});
    }
    free(diff.before.items);
    free(diff.after.items);
    return edits;
}

bool diff_merge(Str base, Str mine, Str theirs, Buffer *out) {
    const Edits a = find_edits(base, mine);
    const Edits b = find_edits(base, theirs);
    size_t copied = 0;
    bool ok = true;
    for (size_t i = 0, j = 0; ok && (i < a.count || j < b.count);) {
        const bool takes_a = j == b.count || (i < a.count && a.items[i].from <= b.items[j].from);
        const Edit edit = takes_a ? a.items[i++] : b.items[j++];
        const Edits *others = takes_a ? &b : &a;
        size_t *next = takes_a ? &j : &i;
        if (*next < others->count && others->items[*next].from <= edit.to) {
            const Edit other = others->items[(*next)++];
            ok = other.from == edit.from && other.to == edit.to && str_equal(other.with, edit.with);
        }
        buffer_add(out, str_slice(base, copied, edit.from));
        buffer_add(out, edit.with);
        copied = edit.to;
    }
    buffer_add(out, str_from(base, copied));
    free(a.items);
    free(b.items);
    return ok;
}
