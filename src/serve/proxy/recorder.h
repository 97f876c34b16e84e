// Writes the proxy's verdicts to the log on a thread, with a connection of its own, so that neither
// the disk nor another program's lock holds up a stream.
#pragma once

#include "chat/evidence.h"

typedef struct Recorder Recorder;

// Verdicts on their way to the log. Starts zeroed, but for the first three, which each is given.
typedef struct {
    const char *client, *model;
    Str typed;
    LIST(Verdict) verdicts;
    Strings texts;        // what they point to
    const Repair *repair; // whose attempts go with the format verdict
} Records;

// Takes the verdict, and masks the credentials in it.
void records_add(Records *records, NewVerdict found);
// Leaves them empty and usable.
void records_clear(Records *records);

// `error` is NULL if all were written, and then have their ids.
typedef void Recorded(void *context, const char *error);

Recorder *recorder_new(Loop *loop, const char *log_path);
// Runs the loop until all is written.
void recorder_free(Recorder *recorder);
// The records must not be touched until `recorded` is called, which is never from inside this.
void recorder_write(Recorder *recorder, Records *records, Recorded *recorded, void *context);
// Written within a second.
void recorder_count_turn(Recorder *recorder, const char *model, const char *client);
