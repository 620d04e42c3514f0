// Preloaded into a program, it moves that program's clocks. The file that STEPPED_CLOCK names holds the
// seconds to add to the wall clock and to the steady clock, as two 64-bit numbers, and may change at any
// time.

#include <fcntl.h>
#include <linux/sockios.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdarg>
#include <cstdint>
#include <cstdlib>
#include <ctime>

namespace {

struct Steps {
    std::int64_t wall, steady;
};

const volatile Steps& steps() {
    static const char* const file = std::getenv("STEPPED_CLOCK");
    if (!file) std::abort();
    static const void* const mapped =
        mmap(nullptr, sizeof(Steps), PROT_READ, MAP_SHARED, open(file, O_RDONLY), 0);
    return *static_cast<const Steps*>(mapped);
}

}  // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's names are reserved.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    const auto result = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    time->tv_sec += clock == CLOCK_REALTIME ? steps().wall : clock == CLOCK_MONOTONIC ? steps().steady : 0;
    return result;
}

// ENet's clock.
extern "C" int gettimeofday(timeval* time, void* zone) noexcept {
    const auto result = static_cast<int>(syscall(SYS_gettimeofday, time, zone));
    time->tv_sec += steps().wall;
    return result;
}

// The system stamps datagrams by the wall clock too.
extern "C" int ioctl(int file, unsigned long request, ...) noexcept {
    std::va_list arguments;
    va_start(arguments, request);
    void* argument = va_arg(arguments, void*);
    va_end(arguments);
    const auto result = static_cast<int>(syscall(SYS_ioctl, file, request, argument));
    if (result == 0 && request == SIOCGSTAMPNS) static_cast<timespec*>(argument)->tv_sec += steps().wall;
    return result;
}
