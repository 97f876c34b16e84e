// The demo: the scenes of data/demo, played by a scripted server to the real engine, in a scratch
// folder that holds its workspace, its log and its drafts.
#pragma once

#include "chat/chat.h"

typedef struct Demo Demo;

// Owned by the demo. All but the title and the text may be NULL.
typedef struct {
    const char *title, *text;
    const char *message, *attach, *schema, *lesson;
    const char *received; // after the scene, the request's line with these words is shown
    const char *show;     // a file to show first; the attached one, if there is one
    // If nobody is at the keys: whether to allow a call in a dialog, and to apply a review.
    bool allow, apply;
} Scene;

// `settings_file` stands in for the user's settings, which are never read. It may be NULL.
// Until demo_close, XDG_DATA_HOME and XDG_CACHE_HOME name the scratch folder.
Demo *demo_open(Loop *loop, const char *settings_file, Error *error);
// Removes the scratch folder. The engine must have been closed.
void demo_close(Demo *demo);
// Points into the demo.
EngineOptions demo_engine_options(const Demo *demo);

// "welcome", "farewell" or "ending".
Scene demo_words(const Demo *demo, const char *name);
// Gives the server the next scene's script. False after the last.
bool demo_next_scene(Demo *demo, Scene *scene);
// What to say after the scene, for the caller to free. NULL if there is nothing.
char *demo_lesson(const Demo *demo, const Scene *scene);
// From now until the next scene, the server has only a stock answer.
void demo_end_scene(Demo *demo);
// What the server sends for the request that has just gone out, for the caller to free. NULL
// outside a scene.
char *demo_next_sent(Demo *demo);
// The text of a file in the workspace, as it was at first.
Str demo_file(const Demo *demo, const char *name);

// The two fronts. Both take a loop that has no other work.
bool demo_show_on_screen(Demo *demo, Loop *loop, Error *error);
bool demo_print(Demo *demo, Loop *loop, Error *error);
