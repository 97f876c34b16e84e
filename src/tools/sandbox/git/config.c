#include "tools/sandbox/git/config.h"

#include "os/file.h"

typedef struct {
    const char *name;
    const char *keys;
    const char *layout_keys; // these do not hold for a copy
} KeptSection;

static const KeptSection sections[] = {
    {"core", "repositoryformatversion filemode ignorecase symlinks precomposeunicode autocrlf eol",
     "bare worktree sparsecheckout sparsecheckoutcone"},
    {"extensions", "objectformat", "refstorage worktreeconfig partialclone relativeworktrees"},
    {"index", "", "sparse"},
    {"branch", "", "remote merge"},
    {"remote", "", "fetch promisor"},
    {"submodule", "active", ""},
};

static const KeptSection *find_section(Str header) {
    const Str inside = str_slice(header, 1, header.length - 1);
    const Str name = str_slice(inside, 0, str_find(inside, STR(" ")));
    for (size_t i = 0; i < COUNT(sections); i++)
        if (str_equal_any_case(name, str(sections[i].name)) && !str_contains(inside, STR("]")))
            return &sections[i];
    return NULL;
}

static bool is_kept(Str key, const KeptSection *section, ConfigUse use) {
    return str_is_one_of_any_case(key, str(section->keys)) ||
           (use == CONFIG_IN_PLACE && str_is_one_of_any_case(key, str(section->layout_keys)));
}

char *git_filter_config(Str config, ConfigUse use) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    const KeptSection *section = NULL;
    if (str_starts(config, STR("\xEF\xBB\xBF")))
        config = str_from(config, 3);
    for (Str line; str_split(&config, '\n', &line);) {
        line = str_slice(line, 0, str_find(line, STR(" #")));
        line = str_trim(str_slice(line, 0, str_find(line, STR(" ;"))));
        const bool is_plain = !str_contains(line, STR("@")) && !str_contains(line, STR("//")) &&
                              !str_contains(line, STR("\\"));
        const bool is_header = str_starts(line, STR("["));
        if (is_header)
            section = is_plain && str_ends(line, STR("]")) ? find_section(line) : NULL;
        const Str key = str_trim(str_slice(line, 0, str_find(line, STR("="))));
        if (section && is_plain && (is_header || is_kept(key, section, use)))
            buffer_addf(&out, "%.*s\n", STR_ARGS(line));
    }
    return buffer_take(&out);
}

char *git_read_config(const char *path, ConfigUse use) {
    Buffer config = buffer_make(MIB);
    file_read(path, &config, NULL);
    char *kept = git_filter_config(buffer_str(&config), use);
    buffer_free(&config);
    return kept;
}
