#include "chat/conversation/grants.h"

void grants_lapse(Grants *grants) {
    strings_free(&grants->tools);
}

void grants_free(Grants *grants) {
    free(grants->trusted_origin);
    strings_free(&grants->tools);
    *grants = (Grants){0};
}
