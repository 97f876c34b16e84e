#include "tools/sandbox/toolchains.h"

#include <sys/stat.h>

#include "base/path.h"
#include "os/environment.h"
#include "os/folder.h"

enum { VERSIONS_TRIED = 32 };

// Where a root also holds logins or the user's own projects, only its `parts` are shown.
static const struct {
    const char *variable; // names the root; or NULL
    const char *usual;    // in the home folder; or NULL
    const char *parts;
} toolchains[] = {
    {"RUSTUP_HOME", ".rustup", NULL},
    {"CARGO_HOME", ".cargo", NULL},
    {"PYENV_ROOT", ".pyenv", NULL},
    {"VIRTUAL_ENV", NULL, NULL},
    {"CONDA_PREFIX", NULL, NULL},
    {"MAMBA_ROOT_PREFIX", "micromamba", NULL},
    {NULL, "miniconda3", NULL},
    {NULL, "anaconda3", NULL},
    {NULL, "miniforge3", NULL},
    {NULL, ".conda", "envs"},
    {"UV_PYTHON_INSTALL_DIR", ".local/share/uv/python", NULL},
    {"PIPX_HOME", ".local/pipx", "venvs shared"},
    {NULL, ".local/share", "uv/tools pipx/venvs pipx/shared virtualenvs gem pnpm"},
    {NULL, ".local", "bin lib"},
    {NULL, ".cache/pypoetry", "virtualenvs"},
    {"NVM_DIR", ".nvm", NULL},
    {"FNM_DIR", ".local/share/fnm", NULL},
    {"VOLTA_HOME", ".volta", NULL},
    {"BUN_INSTALL", ".bun", NULL},
    {"DENO_INSTALL", ".deno", NULL},
    {NULL, ".npm-global", "bin lib"},
    {"GOROOT", NULL, NULL},
    {"GOPATH", "go", "bin pkg/mod"},
    {"JAVA_HOME", NULL, NULL},
    {"SDKMAN_DIR", ".sdkman", "candidates"},
    {NULL, ".m2", "repository"},
    {"DOTNET_ROOT", ".dotnet", NULL},
    {NULL, ".nuget", "packages"},
    {"RBENV_ROOT", ".rbenv", NULL},
    {"GEM_HOME", NULL, NULL},
    {NULL, ".ghcup", NULL},
    {"OPAMROOT", ".opam", NULL},
    {"ASDF_DATA_DIR", ".asdf", NULL},
    {"MISE_DATA_DIR", ".local/share/mise", NULL},
    {NULL, ".tool-versions", NULL},
    {NULL, ".config/git", "ignore"},
};

static const char passed_variables[] =
    "PATH HOME USER LOGNAME LANG LANGUAGE LC_* TZ CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CPATH "
    "LIBRARY_PATH LD_LIBRARY_PATH PKG_CONFIG_PATH CMAKE_PREFIX_PATH CUDA_HOME PYTHONPATH "
    "PYENV_VERSION CONDA_DEFAULT_ENV NODE_PATH RUSTFLAGS RUSTUP_TOOLCHAIN GOFLAGS GEM_PATH";

// No colours, pagers or waiting for the network, and no bytecode in the review.
static const char *const fixed_variables[] = {
    "TERM=dumb",
    "NO_COLOR=1",
    "PAGER=cat",
    "PYTHONUNBUFFERED=1",
    "PYTHONDONTWRITEBYTECODE=1",
    "PIP_RETRIES=0",
    "UV_OFFLINE=1",
    "CARGO_NET_OFFLINE=true",
    "RUSTUP_AUTO_INSTALL=0",
    "GOPROXY=off",
    "npm_config_offline=true",
    "npm_config_update_notifier=false",
    "GIT_OPTIONAL_LOCKS=0",
    "GIT_DISCOVERY_ACROSS_FILESYSTEM=1", // the workspace is a mount, and .git may be above it
};

static void add_parts(Strings *folders, const char *root, const char *parts) {
    if (!parts)
        strings_add(folders, str(root));
    Str rest = str(parts);
    for (Str part; str_split(&rest, ' ', &part);)
        strings_addf(folders, "%s/%.*s", root, STR_ARGS(part));
}

// A folder in PATH shows where a toolchain is, even outside the home folder.
static void add_root_of(Strings *folders, Str folder) {
    for (size_t i = 0; i < COUNT(toolchains); i++) {
        char *part = toolchains[i].usual ? xformat("/%s/", toolchains[i].usual) : NULL;
        const size_t at = part ? str_find(folder, str(part)) : NOT_FOUND;
        if (at != NOT_FOUND) {
            char *root = str_copy(str_slice(folder, 0, at + strlen(part) - 1));
            add_parts(folders, root, toolchains[i].parts);
            free(root);
        }
        free(part);
    }
}

// A folder such as ~/Downloads can be in PATH too, and is no toolchain.
static void add_program_folders(Strings *folders) {
    Str rest = str(getenv("PATH"));
    for (Str folder; str_split(&rest, ':', &folder);) {
        folder.length -= str_ends(folder, STR("/"));
        if (!str_starts(folder, STR("/")) ||
            !(str_ends(folder, STR("/bin")) || str_ends(folder, STR("/shims"))))
            continue;
        add_root_of(folders, folder);
        strings_add(folders, folder);
    }
}

void toolchains_folders(Strings *folders) {
    for (size_t i = 0; i < COUNT(toolchains); i++) {
        const char *set = toolchains[i].variable ? getenv(toolchains[i].variable) : NULL;
        if (set && set[0] == '/') {
            add_parts(folders, set, toolchains[i].parts);
        } else if (toolchains[i].usual) {
            char *root = xformat("%s/%s", path_home(), toolchains[i].usual);
            add_parts(folders, root, toolchains[i].parts);
            free(root);
        }
    }
    add_program_folders(folders);
}

// A version or a platform often comes between, as in /opt/ros/humble/bin.
static bool holds_software(const char *folder, size_t depth) {
    if (path_exists(folder, "bin") || path_exists(folder, "lib") || path_exists(folder, "include"))
        return true;
    Strings names = depth ? folder_list(folder) : (Strings){0};
    bool found = false;
    for (size_t i = 0; i < size_min(names.count, VERSIONS_TRIED) && !found; i++) {
        char *inner = xformat("%s/%s", folder, names.items[i]);
        found = holds_software(inner, depth - 1);
        free(inner);
    }
    strings_free(&names);
    return found;
}

static bool is_in_path(const char *folder) {
    Str rest = str(getenv("PATH"));
    for (Str entry; str_split(&rest, ':', &entry);)
        if (str_take_prefix(&entry, str(folder)) && (!entry.length || entry.data[0] == '/'))
            return true;
    return false;
}

void toolchains_installed_in(const char *place, Strings *folders) {
    Strings names = folder_list(place);
    for (size_t i = 0; i < names.count; i++) {
        char *folder = xformat("%s/%s", place, names.items[i]);
        struct stat status;
        if (stat(folder, &status) == 0 && (status.st_mode & S_IROTH) &&
            (is_in_path(folder) || holds_software(folder, 1)))
            strings_add(folders, str(folder));
        free(folder);
    }
    strings_free(&names);
}

static bool is_passed(const char *name) {
    bool passed = false;
    for (size_t i = 0; i < COUNT(toolchains) && !passed; i++)
        passed = str_is(str(toolchains[i].variable), name);
    Str rest = str(passed_variables);
    for (Str known; !passed && str_split(&rest, ' ', &known);)
        passed = str_ends(known, STR("*"))
                     ? str_starts(str(name), str_slice(known, 0, known.length - 1))
                     : str_is(known, name);
    return passed && name[0];
}

Strings toolchains_variables(const Strings *withheld) {
    Strings ours = environment_for_child(withheld, NULL);
    Strings variables = {0};
    for (size_t i = 0; i < ours.count; i++) {
        char *name = str_copy((Str){ours.items[i], strcspn(ours.items[i], "=")});
        if (is_passed(name))
            strings_add(&variables, str(ours.items[i]));
        free(name);
    }
    for (size_t i = 0; i < COUNT(fixed_variables); i++)
        strings_add(&variables, str(fixed_variables[i]));
    strings_free(&ours);
    return variables;
}
