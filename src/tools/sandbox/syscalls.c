#include "tools/sandbox/syscalls.h"

#ifdef __linux__
#include <errno.h>
#include <seccomp.h>
#include <sys/socket.h>
#include <unistd.h>

#include "os/file.h"
#include "os/library.h"

enum { SOCKET_TYPE_MASK = 0xF };

typedef struct {
    LIBRARY_FUNCTION(seccomp_init);
    LIBRARY_FUNCTION(seccomp_attr_set);
    LIBRARY_FUNCTION(seccomp_rule_add_array);
    LIBRARY_FUNCTION(seccomp_export_bpf);
    LIBRARY_FUNCTION(seccomp_release);
    scmp_filter_ctx rules;
} Seccomp;

static bool refuse_if(const Seccomp *seccomp, int call, struct scmp_arg_cmp condition) {
    return seccomp->seccomp_rule_add_array(seccomp->rules, SCMP_ACT_ERRNO(EACCES), call, 1,
                                           &condition) == 0;
}

// A Unix socket under a read-only mount still connects, and a vsock belongs to no namespace. One
// end of a pair of datagram sockets could be pointed at any path.
static bool refuse_sockets(const Seccomp *seccomp) {
    bool ok = refuse_if(seccomp, SCMP_SYS(socket), SCMP_A0(SCMP_CMP_GT, AF_NETLINK, 0));
    for (scmp_datum_t family = 0; ok && family < AF_NETLINK; family++)
        ok = family == AF_INET || family == AF_INET6 ||
             refuse_if(seccomp, SCMP_SYS(socket), SCMP_A0(SCMP_CMP_EQ, family, 0));
    static const scmp_datum_t types[] = {SOCK_DGRAM, SOCK_RAW};
    for (size_t i = 0; ok && i < COUNT(types); i++)
        ok = refuse_if(seccomp, SCMP_SYS(socketpair),
                       SCMP_A1(SCMP_CMP_MASKED_EQ, SOCKET_TYPE_MASK, types[i]));
    return ok;
}

static bool refuse_calls(const Seccomp *seccomp) {
    static const struct {
        int call;
        uint32_t error;
    } refused[] = {
        {SCMP_SYS(io_uring_setup), ENOSYS}, // makes sockets without socket(2)
        {SCMP_SYS(keyctl), ENOSYS},         // the session's keys are inherited
        {SCMP_SYS(add_key), ENOSYS},        {SCMP_SYS(request_key), ENOSYS},
        {SCMP_SYS(syslog), EPERM},          {SCMP_SYS(bpf), EPERM},
        {SCMP_SYS(perf_event_open), EPERM}, {SCMP_SYS(userfaultfd), EPERM},
        {SCMP_SYS(fallocate), EOPNOTSUPP}, // fills a disk faster than the draft can be measured
    };
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT(refused); i++)
        ok = seccomp->seccomp_rule_add_array(seccomp->rules, SCMP_ACT_ERRNO(refused[i].error),
                                             refused[i].call, 0, NULL) == 0;
    return ok;
}

// The filter is a few hundred bytes, which any pipe holds.
static bool export_filter(const Seccomp *seccomp, Buffer *filter) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    bool ok = seccomp->seccomp_export_bpf(seccomp->rules, ends[1]) == 0;
    close(ends[1]);
    ok = ok && file_read_descriptor(ends[0], "the filter", filter, NULL);
    close(ends[0]);
    return ok;
}

bool syscalls_compile_filter(Buffer *filter, Error *error) {
    Seccomp seccomp = {0};
    const LibrarySymbol symbols[] = {
        LIBRARY_SYMBOL(seccomp, seccomp_init),
        LIBRARY_SYMBOL(seccomp, seccomp_attr_set),
        LIBRARY_SYMBOL(seccomp, seccomp_rule_add_array),
        LIBRARY_SYMBOL(seccomp, seccomp_export_bpf),
        LIBRARY_SYMBOL(seccomp, seccomp_release),
    };
    if (!library_load("seccomp", 2, symbols, COUNT(symbols), error))
        return false;
    seccomp.rules = seccomp.seccomp_init(SCMP_ACT_ALLOW);
    // The calls of another architecture have other numbers, so none of them is let through.
    const bool ok =
        seccomp.rules &&
        seccomp.seccomp_attr_set(seccomp.rules, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL) == 0 &&
        refuse_sockets(&seccomp) && refuse_calls(&seccomp) && export_filter(&seccomp, filter);
    if (seccomp.rules)
        seccomp.seccomp_release(seccomp.rules);
    return ok || FAIL(error, "libseccomp cannot compile the filter for this machine");
}

#else

bool syscalls_compile_filter(Buffer *filter, Error *error) {
    (void)filter;
    return FAIL(error, "the sandbox needs Linux");
}

#endif
