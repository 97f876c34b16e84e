// What the kinds of tool share. Nothing outside this folder includes it.
#pragma once

#include "document/excerpt.h"
#include "guard/private_files.h"
#include "tools/action.h"
#include "tools/file/swap.h"
#include "tools/sandbox/sandbox.h"

// One kind of tool.
typedef struct {
    // Looks, changes nothing, and fills in the plan.
    ActionStatus (*plan)(Plan *plan, Error *error);
    // Ends, at once or later, in running_finish or running_fail.
    void (*run)(Running *running);
} Runner;

extern const Runner read_file_runner, list_dir_runner, write_file_runner, edit_file_runner,
    delete_file_runner, fetch_url_runner, open_runner, shutdown_runner, command_runner,
    remember_runner, run_command_runner, search_runner, find_files_runner;

bool run_command_leaves_draft(Toolbox *toolbox, const Json *arguments);

typedef struct {
    Tool tool; // first, so that a Tool leads back to its entry
    const Runner *runner;
} ToolEntry;

typedef struct McpTools McpTools;

struct Toolbox {
    ToolboxSetup setup;
    Workspace workspace;
    PrivateFiles *private_files;
    Sandbox *sandbox;
    Strings key_variables;
    LIST(ToolEntry) own; // from the settings
    McpTools *mcp;       // NULL until the servers are started
};

struct Plan {
    Toolbox *toolbox;
    const ToolEntry *entry;
    const Json *arguments;
    FileSession *files;
    Draft *draft; // NULL if the conversation has none
    GateAction decided;
    bool on_draft;   // it must leave the real files alone
    Consent consent; // these two are set by the approval
    RowId verdict;

    Buffer effect;
    bool grantable_tool;
    Preview preview; // of the two above

    char *path;        // a file tool's, as workspace_locate gives it
    FileChange change; // of that path
    size_t first_line; // that the change touches
    Buffer after;
    Strings command;
};

struct Running {
    Plan *plan;
    size_t room;
    size_t line_width; // see LineRange
    // Told which lines running_finish_lines gives; may be NULL.
    void (*lines_shown)(const Running *running, LinesShown shown);
    uint64_t file_hash; // for read_file
    // What it waits for. `stop` is called once, whether it finishes or is cancelled.
    void *work;
    void (*stop)(void *work);

    ActionStatus status;
    Buffer output;
    Timer timer;
    ActionDone *done;
    ActionOutput *show; // or NULL
    void *context;
};

ActionStatus plan_text(const Plan *plan, const char *argument, const char **text, Error *error);
// Sets `path` from the argument of that name.
ActionStatus plan_locate(Plan *plan, Error *error);
// See draft_layer.
const Workspace *plan_layer(const Plan *plan);

// Passes on more of what a command prints, for the screen.
void running_show(const Running *running, Str text);
// `output` may be any bytes. What does not fit is left out of its middle.
void running_finish(Running *running, ActionStatus status, Str output);
// The same for a job's output, after a heading that always stays whole. Frees the heading.
void running_finish_output(Running *running, ActionStatus status, Buffer *heading, Str output);
// Clears the error.
void running_fail(Running *running, ActionStatus status, Error *error);
// With the lines that start_line and end_line ask for.
void running_finish_lines(Running *running, Str text);
// Finishes with the lines of `bytes` as text; see source_read_bytes.
void running_finish_source(Running *running, Str bytes, const char *name, const char *type);
