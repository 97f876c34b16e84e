// Screen tests written as data. A file maps names to scenes, and each is played at 80 and at 40
// columns, by 24 rows. A scene has the keys of a rig's set-up (rig.h), `args` for the program, and
// `steps`: maps whose keys are carried out in order. Each value may be a list of them.
//
//   say, type, paste: TEXT   `say` adds Enter
//   press: KEY               by its tmux name
//   see, gone: TEXT          waits until it is on the screen, or no longer is, however it wraps
//   lacks: TEXT              is not on the screen now
//   row: TEXT                waits for exactly this within one row
//   sent: TEXT               waits until it is in the last chat request, as JSON; `unsent` is not
//   requests: N              waits until there have been so many chat requests
//   release: N               lets so many held replies go on
//   file: {PATH: TEXT}       waits until the file holds the text, or with null is gone
//   write: {PATH: CONTENT}
//   logged: TEXT             waits for a verdict, such as "tool blocked"
//   resize: COLUMNSxROWS
//   kill: SIGNAL             a number; it waits for the program's end
//   exit: STATUS             waits for the program's end
//   start: WORDS             runs the program anew, with these arguments
#pragma once

// The result is for `main` to return. SCENE=NAME in the environment plays only that one.
int scenes_play(const char *path);
