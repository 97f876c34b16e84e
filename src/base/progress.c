#include "base/progress.h"

#include "base/text.h"

char *progress_amount(const Progress *progress) {
    if (!progress->total)
        return xstrdup("");
    const double share = (double)progress->done / (double)progress->total;
    char *size = text_size((size_t)progress->total);
    char *amount = xformat("%d%% of %s", share < 1 ? (int)(100 * share) : 100, size);
    free(size);
    return amount;
}
