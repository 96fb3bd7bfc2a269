// QProcess starts a program from a child that shares its memory. The thread sanitizer takes that for a fork, resets its
// own state in what is also the parent's memory, and gives up. Here the child gets a copy, as it would from a fork.

#include <dlfcn.h>
#include <linux/sched.h>

extern "C" [[gnu::visibility("default")]] int clone(int (*run)(void*), void* stack, int flags, void* argument,
                                                    void* parentId, void* local, void* childId)
{
    static const auto real = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return real(run, stack, (flags & CLONE_VFORK) != 0 ? flags & ~CLONE_VM : flags, argument, parentId, local, childId);
}
