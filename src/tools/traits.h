// What a kind of tool does, so that no code outside the toolbox tests a tool's name.
#pragma once

#include "json/json.h"

typedef struct Toolbox Toolbox;

typedef enum {
    DRAFT_NEVER,
    DRAFT_ALWAYS,
    DRAFT_IF_TRUSTED, // without trust it acts on the real files, through the gate's table
} DraftUse;

// All zero for the user's own tools and for MCP tools.
typedef struct {
    bool reads_files; // its result or its errors show the workspace, so it needs leave to read
    bool changes_files;
    bool runs_commands;
    bool needs_review;       // if it acts on the real files, the draft is reviewed first
    const char *always_asks; // why no setting, trust or option stands in for the dialog; or NULL
    DraftUse draft;
    // Whether this call acts on the real files after all; NULL if none does.
    bool (*leaves_draft)(Toolbox *toolbox, const Json *arguments);
    const char *path_argument;   // names the file or folder that it acts on; or NULL
    const char *source_argument; // names what its result is the text of; or NULL
} ToolTraits;
