// What commands and searches read: a program's output, git's settings, and a glob.
#include "base/text.h"
#include "tools/command/job.h"
#include "tools/sandbox/git/config.h"
#include "tools/search/glob.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds) {
    if (!holds)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Str bytes = {(const char *)data, size};
    Buffer output = buffer_make(BUFFER_DERIVED);
    job_clean_output(bytes, &output);
    const Str text = buffer_str(&output);
    require(text_is_valid(text) && strlen(text.data) == text.length && !strchr(text.data, '\r'));

    char *config = git_filter_config(bytes, CONFIG_IN_PLACE);
    require(!strchr(config, '@') && !strstr(config, "//"));
    free(config);

    Pattern *glob = glob_compile(text, NULL);
    if (glob) {
        pattern_match(glob, STR("src/tools/tide.c"), 0, MATCH_ANYWHERE);
        pattern_free(glob);
    }
    buffer_free(&output);
    return 0;
}
