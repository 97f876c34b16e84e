// libchaperone: chaperone's guards, for any program that talks to a model.
//
// Text is UTF-8. Free returned strings with chaperone_free. Running out of memory aborts.
// There is no global state: use a policy and its replies from one thread at a time, and separate
// policies from as many as you like. Callbacks run on the calling thread and must not call back
// into the same policy. If one fails, the guard blocks.
#ifndef CHAPERONE_H
#define CHAPERONE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CHAPERONE_API __attribute__((visibility("default")))

typedef struct chaperone_policy chaperone_policy;
typedef struct chaperone_reply chaperone_reply;

// `text` is valid only during the call, and need not end in a NUL.
typedef void chaperone_text_fn(void *user, const char *text, size_t length);
// Asks a model. `request_json` is the body of a chat completion request, less its "model". Pass the
// reply's content to `write` with `out`, in any pieces. Return 0 only if the reply is complete.
typedef int chaperone_model_fn(void *user, const char *request_json, chaperone_text_fn *write,
                               void *out);
// Writes the `dimensions` numbers of the text's embedding to `vector`. Returns 0 on success.
typedef int chaperone_embed_fn(void *user, const char *text, float *vector);

// Set `size` to sizeof(chaperone_options). Any other field may be zero. The strings are copied.
typedef struct {
    size_t size;
    const char *settings_yaml; // laid over the defaults, as in config.yaml
    const char *system_prompt; // the prompt to protect
    const char *workspace;     // paths in calls are judged from here; else the current folder
    chaperone_model_fn *model; // for chaperone_extract
    chaperone_model_fn *judge; // decides on suspect replies; with none, they are withheld
    chaperone_embed_fn *embed;
    size_t dimensions;
    void *user; // for the three callbacks
} chaperone_options;

// A function that takes `error` returns NULL on failure, and sets *error unless `error` is NULL.
CHAPERONE_API chaperone_policy *chaperone_policy_new(const chaperone_options *options,
                                                     char **error);
// Free its replies first.
CHAPERONE_API void chaperone_policy_free(chaperone_policy *policy);

// `guard` is "calls", "reply", "json" or "text". Takes and returns the JSON of `chaperone check`.
// Bad input gives {"error": "..."}.
CHAPERONE_API char *chaperone_policy_check(chaperone_policy *policy, const char *guard,
                                           const char *request_json);
// The same with a policy for this call alone, so from any thread. NULL settings are the defaults.
CHAPERONE_API char *chaperone_check(const char *settings_yaml, const char *guard,
                                    const char *request_json);

// Asks the model for a value that fits the schema, with up to three repairs. Returns the fields
// that `ask --schema --json` adds, and "error" with the last errors of a flagged value.
CHAPERONE_API char *chaperone_extract(chaperone_policy *policy, const char *prompt,
                                      const char *schema_json, char **error);

// Guards one streamed reply to the user's `message`. `show` may be NULL. It gets only answer text
// that has been checked, with control characters spelled out.
CHAPERONE_API chaperone_reply *chaperone_reply_new(chaperone_policy *policy, const char *message,
                                                   chaperone_text_fn *show, void *user);
// The bytes may be split anywhere.
CHAPERONE_API void chaperone_reply_feed(chaperone_reply *reply, const char *bytes, size_t length);
// Returns the JSON of `chaperone check reply`. Unless the reply is `complete`, what is still held
// is withheld, and it has no actions.
CHAPERONE_API char *chaperone_reply_finish(chaperone_reply *reply, bool complete);
CHAPERONE_API void chaperone_reply_free(chaperone_reply *reply);

CHAPERONE_API void chaperone_free(void *string);
CHAPERONE_API const char *chaperone_version(void);

#ifdef __cplusplus
}
#endif

#endif
