// A command, its options, and what every command needs to read them.
#pragma once

#include "engine/engine.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_USAGE = 2,   // bad usage, settings or input file
    EXIT_GUARDED = 3, // a guard withheld, blocked, declined or flagged something
} ExitStatus;

typedef struct {
    const char *name;  // without the dashes
    const char *value; // such as FILE; NULL for a switch
    const char *help;
    char letter; // or 0
} Option;

// Sets of options that several commands take.
typedef enum {
    TAKES_CONFIG = 1,    // --config
    TAKES_DB = 2,        // --db
    TAKES_WORKSPACE = 4, // --workspace
    TAKES_SERVER = 8,    // --url, --model
    TAKES_PROMPT = 16,   // --system, --persona
    TAKES_SAMPLING = 32, // --temperature, --max-tokens, --think
    TAKES_TOOLS = 64,    // --no-tools
    TAKES_ALL = 127,
} SharedOptions;

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands; // for the usage line, such as "ID"; NULL if it takes none
    const char *summary;
    const Option *options; // its own, ending in a zeroed one; or NULL
    unsigned shared;       // a set of SharedOptions
    ExitStatus (*run)(const Arguments *arguments);
} Command;

// In the order of --help, ending in NULL. The first is the chat, which needs no name.
extern const Command *const commands[];

// The command's options, its own and then the shared ones, by index. NULL after the last.
const Option *command_option(const Command *command, size_t index);

// The last value given, or NULL. A switch that was given has the value "".
const char *arguments_value(const Arguments *arguments, const char *name);
bool arguments_has(const Arguments *arguments, const char *name);
// Appends every value of an option that may be repeated.
void arguments_all(const Arguments *arguments, const char *name, Strings *values);
const Strings *arguments_operands(const Arguments *arguments);
// Leaves `*value` alone if the option was not given.
bool arguments_integer(const Arguments *arguments, const char *name, long least, long most,
                       long *value, Error *error);
// The one operand, as the id of a row.
bool arguments_id(const Arguments *arguments, RowId *id, Error *error);
bool arguments_sampling(const Arguments *arguments, Sampling *sampling, Error *error);
// Points into the arguments and the environment.
EngineOptions arguments_engine(const Arguments *arguments, Frontend frontend);

// Prints the error on standard error, clears it, and returns `status`.
ExitStatus command_fail(ExitStatus status, Error *error);
// Prints one line of JSON on standard output, and deletes the value.
void command_print_json(cJSON *value);
// Prints a line on standard error.
void command_notice(const char *text);
// Connects, and shows any progress on standard error. engine_connection tells how it went.
void command_await_connection(Engine *engine, Loop *loop);
// Opens an engine, with its notices on standard error, and waits until its link is ready. On
// failure it sets `*status` and the error.
Engine *command_connect(Loop *loop, const EngineOptions *options, ExitStatus *status, Error *error);
