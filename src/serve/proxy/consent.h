// The calls that wait for the user at the terminal, and the tools that they allowed for good.
#pragma once

#include "serve/proxy/proxy.h"

typedef struct {
    Outcome outcome;
    const char *reason; // valid only during the callback
    bool was_asked;
} ConsentResult;

typedef struct {
    const Question *question;
    void (*answered)(void *context, ConsentResult result);
    void *context;
} ConsentRequest;

// Starts zeroed, but for the first two.
typedef struct {
    Loop *loop;
    const ProxyObserver *observer;
    LIST(ConsentRequest) waiting; // oldest first
    bool is_asking;               // about the first
    Strings granted;
    Timer next;
} Consents;

// The question must last until it is answered or withdrawn. No answer comes from inside this call.
void consents_ask(Consents *consents, ConsentRequest request);
// No answer follows. True if the user had it in front of them.
bool consents_withdraw(Consents *consents, const Question *question);
void consents_answer(Consents *consents, Answer answer, const char *reason);
// Call when the observer has changed.
void consents_review(Consents *consents);
void consents_free(Consents *consents);
