/* The start of the AppImage. It mounts the SquashFS that follows it in the same file, and runs its AppRun.
   The format is type 2 of https://github.com/AppImage/AppImageSpec, and squashfuse does the reading. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <squashfuse/ll.h>

extern const ElfW(Ehdr) __ehdr_start; /* this program's own header, from the linker */

static struct fuse_lowlevel_ops operations = {
    .lookup = sqfs_ll_op_lookup,
    .forget = sqfs_ll_op_forget,
    .getattr = sqfs_ll_op_getattr,
    .readlink = sqfs_ll_op_readlink,
    .open = sqfs_ll_op_open,
    .read = sqfs_ll_op_read,
    .release = sqfs_ll_op_release,
    .opendir = sqfs_ll_op_opendir,
    .readdir = sqfs_ll_op_readdir,
    .releasedir = sqfs_ll_op_releasedir,
};

static _Noreturn void fail(const char *why) {
    fprintf(stderr, "Iron Cross Poker cannot start: %s\n", why);
    exit(127);
}

/* Until the game ends, however it ends, which closes the other end of `lifeline`. */
static void serve_files(struct fuse_session *session, int lifeline) {
    struct pollfd watched[] = {{fuse_session_fd(session), POLLIN, 0}, {lifeline, POLLIN, 0}};
    struct fuse_buf request = {0};
    while (!fuse_session_exited(session) && poll(watched, 2, -1) > 0 && !watched[1].revents) {
        if (fuse_session_receive_buf(session, &request) > 0) fuse_session_process_buf(session, &request);
    }
}

/* So that Ctrl+C does not stop it before it has unmounted, and nobody waits for its output. */
static void leave_the_terminal(void) {
    setsid();
    int nowhere = open("/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) dup2(nowhere, stream);
}

int main(int count, char **arguments) {
    size_t offset = __ehdr_start.e_shoff + (size_t)__ehdr_start.e_shnum * __ehdr_start.e_shentsize;
    if (count == 2 && !strcmp(arguments[1], "--appimage-offset")) return printf("%zu\n", offset) < 0;

    char *image = realpath("/proc/self/exe", NULL), *folder, *program;
    sqfs_ll *files = image ? sqfs_ll_open(image, offset) : NULL;
    if (!files) fail("the file is damaged. Download it again.");

    const char *temporary = getenv("TMPDIR");
    if (asprintf(&folder, "%s/.mount_ironcross-XXXXXX", temporary && *temporary ? temporary : "/tmp") < 0 ||
        !mkdtemp(folder) || asprintf(&program, "%s/AppRun", folder) < 0)
        fail("it cannot make a temporary folder.");

    char *options[] = {"ironcross", "-o", "ro"};
    struct fuse_args parsed = FUSE_ARGS_INIT(3, options);
    sqfs_ll_chan mount;
    if (sqfs_ll_mount(&mount, folder, &parsed, &operations, sizeof operations, files) != SQFS_OK) {
        rmdir(folder);
        fail("an AppImage needs FUSE. Install the fuse3 package, or use the .tar.xz archive instead.");
    }

    int lifeline[2];
    pid_t server = pipe(lifeline) ? -1 : fork();
    if (server > 0) {
        close(lifeline[0]);
        close(fuse_session_fd(mount.session));
        setenv("APPIMAGE", image, 1);
        setenv("APPDIR", folder, 1);
        execv(program, arguments);
        fail(strerror(errno));
    }
    if (server == 0) {
        close(lifeline[1]);
        leave_the_terminal();
        serve_files(mount.session, lifeline[0]);
    }
    sqfs_ll_unmount(&mount, folder);
    rmdir(folder);
    if (server) fail("it cannot start a process.");
}
