#include "tools/web/address.h"

#include <arpa/inet.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
    unsigned char start[16];
    size_t bits;
} Range;

static bool is_in(const unsigned char *address, const Range *range) {
    const size_t whole = range->bits / 8;
    const size_t spare = 8 - range->bits % 8;
    return memcmp(address, range->start, whole) == 0 &&
           (spare == 8 || address[whole] >> spare == range->start[whole] >> spare);
}

static bool is_in_any(const unsigned char *address, const Range *ranges, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (is_in(address, &ranges[i]))
            return true;
    return false;
}

static bool is_public_v4(const unsigned char *address) {
    static const Range special[] = {
        {{0}, 8},             // this network
        {{10}, 8},            // private
        {{100, 64}, 10},      // carriers and overlay networks
        {{127}, 8},           // loopback
        {{169, 254}, 16},     // link-local
        {{172, 16}, 12},      // private
        {{192, 0, 0}, 24},    // protocol assignments
        {{192, 0, 2}, 24},    // documentation
        {{192, 168}, 16},     // private
        {{198, 18}, 15},      // benchmarks
        {{198, 51, 100}, 24}, // documentation
        {{203, 0, 113}, 24},  // documentation
        {{224}, 3},           // multicast, reserved and broadcast
    };
    return !is_in_any(address, special, COUNT(special));
}

static bool is_public_v6(const unsigned char *address) {
    static const Range mapped = {{[10] = 0xFF, 0xFF}, 96};
    static const Range nat64 = {{0x00, 0x64, 0xFF, 0x9B}, 96};
    static const Range six_to_four = {{0x20, 0x02}, 16};
    static const Range global = {{0x20}, 3};
    static const Range special[] = {
        {{0x20, 0x01, 0x00}, 23},       // protocol assignments, Teredo among them
        {{0x20, 0x01, 0x0D, 0xB8}, 32}, // documentation
    };
    if (is_in(address, &mapped) || is_in(address, &nat64))
        return is_public_v4(address + 12);
    if (is_in(address, &six_to_four))
        return is_public_v4(address + 2);
    return is_in(address, &global) && !is_in_any(address, special, COUNT(special));
}

bool address_is_public(const char *address) {
    unsigned char bytes[16];
    if (inet_pton(AF_INET, address, bytes) == 1)
        return is_public_v4(bytes);
    return inet_pton(AF_INET6, address, bytes) == 1 && is_public_v6(bytes);
}
