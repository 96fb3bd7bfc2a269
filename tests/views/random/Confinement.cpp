#include "tests/views/random/Confinement.h"

#ifdef Q_OS_LINUX

#include <QFile>

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace sluice::testing {
namespace {

bool confineWrites(const QString& folder)
{
    const landlock_ruleset_attr changes{LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                        LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                        LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SYM};
    const int rules = int(syscall(SYS_landlock_create_ruleset, &changes, sizeof changes, 0));
    const landlock_path_beneath_attr inside{changes.handled_access_fs, open(QFile::encodeName(folder), O_PATH)};
    const bool isDone = syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &inside, 0) == 0 &&
                        syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    close(inside.parent_fd);
    close(rules);
    return isDone;
}

bool forbidProgramsAndSockets()
{
    std::vector<sock_filter> filter{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
    for (const unsigned call : {SYS_execve, SYS_execveat, SYS_socket}) {
        filter.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
        filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM));
    }
    filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    const sock_fprog program{quint16(filter.size()), filter.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

} // namespace

bool confineTo(const QString& folder)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && confineWrites(folder) && forbidProgramsAndSockets();
}

} // namespace sluice::testing

#else

bool sluice::testing::confineTo(const QString&)
{
    return false;
}

#endif
