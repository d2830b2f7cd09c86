// A library that the tests preload into the program, to make its disk fail at an exact moment.
//
// STEELYARD_FAULT is `kill`, `full`, `broken` (one rename fails), `scanned` (one rename finds its file in use) or
// `read-only`, and STEELYARD_FAULT_AT counts the calls that change the disk. With `held`, files whose names begin with
// "items." are open as on Windows, so nothing is renamed over them, and with `held-tight` they cannot be written
// either. With `count`, the number of such calls is printed at the end. With `no-code`, memory cannot be made
// executable, and each attempt is printed.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/types.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <sys/stat.h>

namespace {

std::atomic<long> calls = 0;

const char* setting(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets it meanwhile
    return value ? value : "";
}

bool faultIs(std::string_view kind) {
    return setting("STEELYARD_FAULT") == kind;
}

bool failsOneRename() {
    return faultIs("broken") || faultIs("scanned");
}

bool isHeld(std::string_view path) {
    return (faultIs("held") || faultIs("held-tight")) && path.find("/items.") != std::string_view::npos;
}

bool isDue() {
    static const long moment = std::strtol(setting("STEELYARD_FAULT_AT"), nullptr, 10);
    return ++calls >= moment;
}

template <typename Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int failWith(int error) {
    errno = error;
    return -1;
}

template <typename Write>
ssize_t faultyWrite(int file, size_t size, const Write& write) {
    struct stat status{};
    if (file <= 2 || fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || !isDue())
        return write(size);
    if (faultIs("kill")) {
        write(size / 2);
        (void)std::raise(SIGKILL);
    }
    return faultIs("full") ? failWith(ENOSPC) : write(size);
}

template <typename... Arguments>
int faultyChange(const char* name, Arguments... arguments) {
    if (!failsOneRename() && isDue() && faultIs("kill"))
        (void)std::raise(SIGKILL);
    return faultIs("read-only") ? failWith(EROFS) : real<int(Arguments...)>(name)(arguments...);
}

[[gnu::destructor]] void printCount() {
    if (faultIs("count"))
        (void)std::fprintf(stderr, "calls %ld\n", calls.load());
}

} // namespace

// The assembler names stand in for the C library's functions without clashing with their declarations.
extern "C" {
ssize_t onWrite(int file, const void* bytes, size_t size) __asm__("write");
ssize_t onWriteAt(int file, const void* bytes, size_t size, off_t at) __asm__("pwrite64");
int onRename(const char* from, const char* to) __asm__("rename");
int onLink(int fromFolder, const char* from, int toFolder, const char* to, int flags) __asm__("linkat");
int onUnlink(const char* path) __asm__("unlink");
int onProtect(void* address, size_t size, int access) __asm__("mprotect");
int onOpen(const char* path, int flags, mode_t mode) __asm__("open64");
}

ssize_t onWrite(int file, const void* bytes, size_t size) {
    return faultyWrite(file, size, [&](size_t part) { return real<decltype(onWrite)>("write")(file, bytes, part); });
}

ssize_t onWriteAt(int file, const void* bytes, size_t size, off_t at) {
    return faultyWrite(file, size,
                       [&](size_t part) { return real<decltype(onWriteAt)>("pwrite64")(file, bytes, part, at); });
}

int onRename(const char* from, const char* to) {
    static std::atomic<bool> hasFailed = false;
    if (failsOneRename() && isDue() && !hasFailed.exchange(true))
        return failWith(faultIs("broken") ? EIO : EACCES);
    if (isHeld(to))
        return failWith(EACCES);
    return faultyChange("rename", from, to);
}

int onLink(int fromFolder, const char* from, int toFolder, const char* to, int flags) {
    return faultyChange("linkat", fromFolder, from, toFolder, to, flags);
}

int onUnlink(const char* path) {
    return faultyChange("unlink", path);
}

int onProtect(void* address, size_t size, int access) {
    if (!faultIs("no-code") || (access & PROT_EXEC) == 0)
        return real<decltype(onProtect)>("mprotect")(address, size, access);
    (void)std::fputs("refused to make code\n", stderr);
    return failWith(EACCES);
}

int onOpen(const char* path, int flags, mode_t mode) {
    if (faultIs("read-only") && (flags & O_ACCMODE) != O_RDONLY)
        return failWith(EROFS);
    if (faultIs("held-tight") && isHeld(path) && (flags & O_ACCMODE) != O_RDONLY)
        return failWith(EACCES);
    return real<int(const char*, int, ...)>("open64")(path, flags, mode);
}
