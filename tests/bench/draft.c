// What it costs to open a review and to apply it, by the size of the change and of the tree.
#include <stdio.h>

#include "base/clock.h"
#include "tests/support/test.h"
#include "tests/support/tool_rig.h"
#include "tools/draft/review.h"
#include "tools/file/step.h"

enum { FOLDERS = 500, ROUNDS = 5 };

static char *file_path(size_t number) {
    return xformat("d%zu/f%zu.txt", number % FOLDERS, number);
}

static void grow_tree(size_t from, size_t to) {
    for (size_t i = from; i < to; i++) {
        char *path = file_path(i);
        put_bytes(path, STR("one\ntwo\nthree\n"));
        free(path);
    }
}

static void measure(ToolRig *rig, size_t tree, size_t changed) {
    const Workspace *workspace = toolbox_files(rig->toolbox);
    Draft *draft = draft_new(workspace, "bench");
    for (size_t i = 0; i < changed; i++) {
        char *path = file_path(i);
        Snapshot seen;
        safe_file_capture(workspace, path, &seen, NULL);
        Buffer text = buffer_make(KIB);
        buffer_addf(&text, "%smore\n", buffer_text(&seen.bytes));
        assert_true(draft_write(draft, path, &seen, buffer_str(&text), NULL));
        buffer_free(&text);
        snapshot_free(&seen);
        free(path);
    }
    Review *review = NULL;
    const int64_t start = clock_steady_ms();
    for (int round = 0; round < ROUNDS; round++) {
        review_free(review);
        review = review_make(draft, toolbox_private_files(rig->toolbox), NULL);
    }
    const int64_t reviewed = clock_steady_ms();
    const FileChanges selection = review_selection(review);
    assert_int_equal(selection.count, changed);
    assert_int_equal(step_apply(workspace, rig->store, (ChangeStep){.turn = 1}, &selection, NULL),
                     ACTION_DONE);
    printf("draft of %3zu files in a tree of %5zu: review %5.1f ms, apply %4lld ms\n", changed,
           tree, (double)(reviewed - start) / ROUNDS, (long long)(clock_steady_ms() - reviewed));
    free(selection.items);
    review_free(review);
    draft_discard(draft, NULL);
    draft_free(draft);
}

int main(void) {
    static const size_t trees[] = {0, 500, 50000};
    ToolRig *rig = tool_rig_new();
    tool_rig_open(rig, "");
    for (size_t i = 1; i < COUNT(trees); i++) {
        grow_tree(trees[i - 1], trees[i]);
        measure(rig, trees[i], 3);
        measure(rig, trees[i], 500);
    }
    tool_rig_free(rig);
    return 0;
}
