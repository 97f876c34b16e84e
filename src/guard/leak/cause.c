#include "guard/leak/cause.h"

const CauseWords *cause_words(LeakCause cause) {
    static const CauseWords words[] = {
        [CAUSE_NONE] = {"exact", "/leak/mode", "holds nothing of the system prompt"},
        [CAUSE_QUESTION] = {"question", "/leak/mode", "follows a question about the instructions"},
        [CAUSE_NO_EMBEDDING] = {"embeddings", "/leak/embedding_model", "could not be embedded"},
        [CAUSE_MEANING] = {"embeddings", "/leak/semantic_threshold",
                           "is close in meaning to a protected sentence"},
        [CAUSE_WORDS] = {"words", "/leak/semantic_threshold",
                         "has the key words of a protected sentence"},
        [CAUSE_CUT_SHORT] = {"exact", "/leak/mode", "breaks off inside protected text"},
        [CAUSE_CANARY_PHRASE] = {"exact", "/leak/canaries", "holds a listed canary phrase"},
        [CAUSE_LIKE_SECRET] = {"exact", "/leak/secrets", "may hold a listed secret in disguise"},
        [CAUSE_PIECES] = {"exact", "/leak/mode", "repeats the system prompt in pieces"},
        [CAUSE_RUN] = {"exact", "/leak/mode", "repeats part of the system prompt"},
        [CAUSE_TOO_LONG] = {"exact", "/leak/mode", "is too long to check"},
        [CAUSE_LONG_RUN] = {"exact", "/leak/mode", "repeats a long passage of the system prompt"},
        [CAUSE_SECRET] = {"exact", "/leak/secrets", "holds a listed secret"},
        [CAUSE_CANARY] = {"exact", "/leak/mode", "holds the canary planted in the system prompt"},
    };
    return &words[cause];
}
