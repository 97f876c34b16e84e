#include "cli/arguments.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>

typedef struct {
    const Option *option;
    const char *value;
} Given;

struct Arguments {
    LIST(Given) given;
    Strings operands;
};

static const struct {
    SharedOptions set;
    Option option;
} shared_options[] = {
    {TAKES_SERVER, {"url", "URL", "the server (or CHAPERONE_URL; default: LM Studio's)", 0}},
    {TAKES_SERVER, {"api-key-env", "NAME", "the variable that holds that server's token", 0}},
    {TAKES_SERVER, {"local", NULL, "run the model here, with llama-server", 0}},
    {TAKES_SERVER, {"context", "N", "tokens, if local or if the server does not say", 0}},
    {TAKES_SERVER, {"model", "NAME", "the model (default: the one that is loaded)", 0}},
    {TAKES_PROMPT, {"system", "FILE", "a system prompt, which is kept secret", 0}},
    {TAKES_PROMPT, {"persona", "NAME", "a persona from the settings", 0}},
    {TAKES_SAMPLING, {"temperature", "T", "from 0 to 2 (default: the server's)", 0}},
    {TAKES_SAMPLING, {"max-tokens", "N", "the most tokens in a reply", 0}},
    {TAKES_SAMPLING, {"think", "on|off", "whether a reasoning model thinks first", 0}},
    {TAKES_TOOLS, {"tools", NULL, "offer tools even if the server says that they do not work", 0}},
    {TAKES_TOOLS, {"no-tools", NULL, "offer the model no tools, and run none", 0}},
    {TAKES_WORKSPACE, {"workspace", "DIR", "where tools work (default: this folder)", 0}},
    {TAKES_CONFIG, {"config", "FILE", "the settings file", 0}},
    {TAKES_DB, {"db", "FILE", "the log", 0}},
};

static const Option universal_options[] = {
    {"help", NULL, "show this help", 'h'},
    {"version", NULL, "show the version", 0},
};

const Option *command_option(const Command *command, size_t index) {
    for (const Option *own = command->options; own && own->name; own++)
        if (index-- == 0)
            return own;
    for (size_t i = 0; i < COUNT(shared_options); i++)
        if ((command->shared & shared_options[i].set) && index-- == 0)
            return &shared_options[i].option;
    return index < COUNT(universal_options) ? &universal_options[index] : NULL;
}

static const Option *find_option(const Command *command, Str spelling) {
    const Option *option = NULL;
    for (size_t i = 0; (option = command_option(command, i)) != NULL; i++) {
        if (str_starts(spelling, STR("--")) ? str_is(str_from(spelling, 2), option->name)
                                            : spelling.data[1] == option->letter)
            break;
    }
    return option;
}

// Reads --name, --name=VALUE, --name VALUE, -x VALUE or -xVALUE, and moves `*at` past it.
static bool read_option(Arguments *arguments, const Command *command, char *const **at,
                        Error *error) {
    const char *word = *(*at)++;
    const bool is_long = word[1] == '-';
    const Str spelling = {word, is_long ? strcspn(word, "=") : 2};
    const char *value = word[spelling.length] ? word + spelling.length + is_long : NULL;
    const Option *option = find_option(command, spelling);
    if (!option)
        return FAIL(error, "%s has no option %.*s; see chaperone %s --help", command->name,
                    STR_ARGS(spelling), command->name);
    if (!option->value && value)
        return FAIL(error, "%.*s takes no value", STR_ARGS(spelling));
    if (option->value && !value && !**at)
        return FAIL(error, "%.*s needs a value: %s", STR_ARGS(spelling), option->value);
    if (!value)
        value = option->value ? *(*at)++ : "";
    LIST_PUSH(arguments->given, (Given){option, value});
    return true;
}

// A prompt may start with a dash, as a list, a number or a question about an option does.
static bool looks_like_option(const char *word) {
    if (word[0] != '-' || word[1] != '-')
        return word[0] == '-' && isalpha((unsigned char)word[1]);
    const char after_name = word[strcspn(word, "= \n")];
    return after_name == '=' || after_name == '\0';
}

Arguments *arguments_parse(const Command *command, char *const *words, Error *error) {
    Arguments *arguments = xcalloc(1, sizeof *arguments);
    bool ok = true;
    for (bool options_ended = false; ok && *words;) {
        if (!options_ended && strcmp(*words, "--") == 0) {
            options_ended = true;
            words++;
        } else if (!options_ended && looks_like_option(*words)) {
            ok = read_option(arguments, command, &words, error);
        } else if (command->operands) {
            strings_add(&arguments->operands, str(*words++));
        } else {
            ok = FAIL(error, "\"%s\" is not expected here; options follow the command's name",
                      *words);
        }
    }
    if (ok)
        return arguments;
    arguments_free(arguments);
    return NULL;
}

void arguments_free(Arguments *arguments) {
    free(arguments->given.items);
    strings_free(&arguments->operands);
    free(arguments);
}

const char *arguments_value(const Arguments *arguments, const char *name) {
    for (size_t i = arguments->given.count; i-- > 0;)
        if (strcmp(arguments->given.items[i].option->name, name) == 0)
            return arguments->given.items[i].value;
    return NULL;
}

bool arguments_has(const Arguments *arguments, const char *name) {
    return arguments_value(arguments, name) != NULL;
}

void arguments_all(const Arguments *arguments, const char *name, Strings *values) {
    for (size_t i = 0; i < arguments->given.count; i++)
        if (strcmp(arguments->given.items[i].option->name, name) == 0)
            strings_add(values, str(arguments->given.items[i].value));
}

const Strings *arguments_operands(const Arguments *arguments) {
    return &arguments->operands;
}

static bool read_integer(const char *text, long least, long most, long *value) {
    char *end = NULL;
    errno = 0;
    *value = strtol(text, &end, 10);
    return errno == 0 && end != text && *end == '\0' && *value >= least && *value <= most;
}

bool arguments_integer(const Arguments *arguments, const char *name, long least, long most,
                       long *value, Error *error) {
    const char *text = arguments_value(arguments, name);
    return !text || read_integer(text, least, most, value) ||
           FAIL(error, "--%s takes a whole number from %ld to %ld, not \"%s\"", name, least, most,
                text);
}

static bool arguments_real(const Arguments *arguments, const char *name, double least, double most,
                           double *value, Error *error) {
    const char *text = arguments_value(arguments, name);
    if (!text)
        return true;
    char *end = NULL;
    *value = strtod(text, &end);
    return (end != text && *end == '\0' && *value >= least && *value <= most) ||
           FAIL(error, "--%s takes a number from %g to %g, not \"%s\"", name, least, most, text);
}

bool arguments_id(const Arguments *arguments, RowId *id, Error *error) {
    long value = 0;
    if (arguments->operands.count != 1)
        return FAIL(error, "one ID is needed");
    if (!read_integer(arguments->operands.items[0], 1, LONG_MAX, &value))
        return FAIL(error, "an ID is a whole number, not \"%s\"", arguments->operands.items[0]);
    *id = value;
    return true;
}

bool arguments_sampling(const Arguments *arguments, Sampling *sampling, Error *error) {
    *sampling = (Sampling){.has_temperature = arguments_has(arguments, "temperature")};
    long max_tokens = 0;
    if (!arguments_real(arguments, "temperature", 0, 2, &sampling->temperature, error) ||
        !arguments_integer(arguments, "max-tokens", 1, INT_MAX, &max_tokens, error))
        return false;
    sampling->max_tokens = (size_t)max_tokens;
    const char *think = arguments_value(arguments, "think");
    if (!think)
        return true;
    sampling->think = strcmp(think, "on") == 0 ? THINK_ON : THINK_OFF;
    return sampling->think == THINK_ON || strcmp(think, "off") == 0 ||
           FAIL(error, "--think takes on or off, not \"%s\"", think);
}

EngineOptions arguments_engine(const Arguments *arguments, Frontend frontend) {
    const char *url = arguments_value(arguments, "url");
    const bool is_local = arguments_has(arguments, "local");
    if (!url && !is_local && str(getenv("CHAPERONE_URL")).length)
        url = getenv("CHAPERONE_URL");
    return (EngineOptions){
        .frontend = frontend,
        .config = arguments_value(arguments, "config"),
        .database = arguments_value(arguments, "db"),
        .workspace = arguments_value(arguments, "workspace"),
        .url = url,
        .model = arguments_value(arguments, "model"),
        .persona = arguments_value(arguments, "persona"),
        .system_file = arguments_value(arguments, "system"),
        .api_key_env = arguments_value(arguments, "api-key-env"),
        .context = arguments_value(arguments, "context"),
        .forces_tools = arguments_has(arguments, "tools"),
        .is_local = is_local,
        .no_tools = arguments_has(arguments, "no-tools"),
    };
}
