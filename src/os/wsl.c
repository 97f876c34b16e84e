#include "os/wsl.h"

#include <arpa/inet.h>

#include "os/file.h"

char *wsl_read_gateway(Str routes) {
    for (Str line; str_split(&routes, '\n', &line);) {
        Str interface;
        Str destination;
        Str gateway;
        if (!str_split(&line, '\t', &interface) || !str_split(&line, '\t', &destination) ||
            !str_split(&line, '\t', &gateway) || !str_is(destination, "00000000"))
            continue;
        char *digits = str_copy(gateway);
        const struct in_addr address = {(in_addr_t)strtoul(digits, NULL, 16)};
        free(digits);
        char text[INET_ADDRSTRLEN];
        if (address.s_addr)
            return xstrdup(inet_ntop(AF_INET, &address, text, sizeof text));
    }
    return NULL;
}

char *wsl_find_windows(void) {
    Buffer release = buffer_make(KIB);
    Buffer routes = buffer_make(MIB);
    const bool is_wsl = file_read("/proc/sys/kernel/osrelease", &release, NULL) &&
                        str_contains(buffer_str(&release), STR("WSL2")) &&
                        file_read("/proc/net/route", &routes, NULL);
    char *address = is_wsl ? wsl_read_gateway(buffer_str(&routes)) : NULL;
    buffer_free(&release);
    buffer_free(&routes);
    return address;
}
