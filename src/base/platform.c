#include "src/base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

static const char *write_all(int descriptor, vld_text text);

#ifdef PHP_WIN32
#include <io.h>
#include <process.h>

int vld_platform_open_private(const char *path, vld_open_mode mode, const char **reason)
{
	zend_stat_t status;

	if (php_sys_lstat(path, &status) == 0 && S_ISLNK(status.st_mode)) {
		*reason = "it is a symbolic link";
		return -1;
	}
	/* The file gets the access list of its folder. */
	int flags = O_WRONLY | O_CREAT | O_BINARY | O_NOINHERIT | (mode == VLD_OPEN_APPEND ? O_APPEND : O_TRUNC);
	int descriptor = php_win32_ioutil_open(path, flags, _S_IREAD | _S_IWRITE);

	*reason = descriptor < 0 ? strerror(errno) : NULL;
	return descriptor;
}

int vld_platform_duplicate(int descriptor)
{
	return _dup(descriptor);
}

static bool wait_until_writable(int descriptor)
{
	return false;
}

zend_long vld_platform_parent_process_id(void)
{
	return 0;
}

void vld_platform_watch_forks(void (*on_fork)(void))
{
}

const char *vld_platform_write(int descriptor, vld_text text)
{
	return write_all(descriptor, text);
}

#else
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

#define PRIVATE (S_IRUSR | S_IWUSR)

/* Above the numbers that a script may count on getting. */
#define FIRST_DESCRIPTOR 64

static const char *make_private(int descriptor)
{
	zend_stat_t status;

	if (zend_fstat(descriptor, &status) != 0) {
		return strerror(errno);
	}
	/* A device such as /dev/null keeps nothing. */
	if (S_ISCHR(status.st_mode)) {
		return NULL;
	}
	if (status.st_uid != geteuid()) {
		return "it belongs to another user";
	}
	if (status.st_nlink > 1) {
		return "it has another hard link";
	}
	return (status.st_mode & (S_IRWXG | S_IRWXO)) && fchmod(descriptor, PRIVATE) != 0 ? strerror(errno) : NULL;
}

int vld_platform_open_private(const char *path, vld_open_mode mode, const char **reason)
{
	/* Without O_NONBLOCK, a named pipe that nobody reads would stop the script for good. */
	int flags = O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC | O_NOCTTY | O_NONBLOCK;
	zend_stat_t status;
	bool exists = php_sys_lstat(path, &status) == 0;

	if (exists && S_ISLNK(status.st_mode)) {
		*reason = "it is a symbolic link";
		return -1;
	}
	/* A new file is out of reach of whoever has the old one open, another writer included. */
	if (mode == VLD_OPEN_REPLACE && exists && unlink(path) != 0 && errno != ENOENT) {
		*reason = strerror(errno);
		return -1;
	}
	int descriptor = open(path, flags | (mode == VLD_OPEN_APPEND ? O_APPEND : O_EXCL), PRIVATE);

	*reason = descriptor < 0 ? strerror(errno) : make_private(descriptor);
	if (descriptor < 0) {
		return -1;
	}
	/* Where the script has closed stdout, the file has taken its number and would get its output. */
	int copy = *reason ? -1 : vld_platform_duplicate(descriptor);

	*reason = *reason || copy >= 0 ? *reason : strerror(errno);
	close(descriptor);
	return copy;
}

int vld_platform_duplicate(int descriptor)
{
	int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_DESCRIPTOR);

	return copy >= 0 ? copy : fcntl(descriptor, F_DUPFD_CLOEXEC, VLD_STDERR + 1);
}

static bool wait_until_writable(int descriptor)
{
	struct pollfd request = {.fd = descriptor, .events = POLLOUT};

	return errno == EAGAIN && (poll(&request, 1, -1) >= 0 || errno == EINTR);
}

zend_long vld_platform_parent_process_id(void)
{
	return getppid();
}

void vld_platform_watch_forks(void (*on_fork)(void))
{
	pthread_atfork(NULL, NULL, on_fork);
}

/* A closed pipe and a file past `ulimit -f` raise these, which end the process or call the script's handler. */
const char *vld_platform_write(int descriptor, vld_text text)
{
	sigset_t signals, before, pending;

	if (!text.length) {
		return NULL;
	}
	sigemptyset(&signals);
	sigaddset(&signals, SIGPIPE);
	sigaddset(&signals, SIGXFSZ);
	sigprocmask(SIG_BLOCK, &signals, &before);

	const char *reason = write_all(descriptor, text);

	if (reason && sigpending(&pending) == 0 && (sigismember(&pending, SIGPIPE) || sigismember(&pending, SIGXFSZ))) {
		sigwait(&signals, &(int){0});
	}
	sigprocmask(SIG_SETMASK, &before, NULL);
	return reason;
}

#endif

#ifdef MADV_HUGEPAGE
#define HUGE_PAGE ((size_t) 2 * 1024 * 1024)
#define IS_LARGE(size) ((size) >= HUGE_PAGE / 8)

/* Not through posix_memalign(), whose gaps would triple the heap of a process that dumps many files. */
void *vld_platform_allocate(size_t *size)
{
	if (!IS_LARGE(*size)) {
		return pemalloc(*size, true);
	}
	*size = ZEND_MM_ALIGNED_SIZE_EX(*size, HUGE_PAGE);

	char *start = mmap(NULL, *size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	/* As pemalloc() does. */
	if (start == MAP_FAILED) {
		write_all(VLD_STDERR, VLD_TEXT("Out of memory\n"));
		exit(1);
	}
	size_t lead = -(uintptr_t) start % HUGE_PAGE;

	if (lead) {
		munmap(start, lead);
	}
	munmap(start + lead + *size, HUGE_PAGE - lead);
	madvise(start + lead, *size, MADV_HUGEPAGE);
	return start + lead;
}

void vld_platform_free(void *memory, size_t size)
{
	if (IS_LARGE(size)) {
		munmap(memory, size);
	} else {
		pefree(memory, true);
	}
}
#else
void *vld_platform_allocate(size_t *size)
{
	return pemalloc(*size, true);
}

void vld_platform_free(void *memory, size_t size)
{
	pefree(memory, true);
}
#endif

void vld_platform_close(int descriptor)
{
	close(descriptor);
}

static const char *write_all(int descriptor, vld_text text)
{
	while (text.length) {
		ssize_t written = write(descriptor, text.data, (unsigned) MIN(text.length, INT_MAX));

		if (written >= 0) {
			text = (vld_text){text.data + written, text.length - (size_t) written};
		} else if (errno != EINTR && !wait_until_writable(descriptor)) {
			return strerror(errno);
		}
	}
	return NULL;
}

void vld_platform_step_back(int descriptor, size_t length)
{
	zend_lseek(descriptor, -(zend_off_t) length, SEEK_CUR);
}

bool vld_platform_is_terminal(int descriptor)
{
	return isatty(descriptor);
}

zend_long vld_platform_process_id(void)
{
	return getpid();
}

bool vld_platform_file_holds(const char *path, vld_text text, time_t since)
{
	zend_stat_t status;
	char chunk[BUFSIZ];

	if (php_sys_stat(path, &status) != 0 || !S_ISREG(status.st_mode) || (size_t) status.st_size != text.length) {
		return false;
	}
	/* The times of files can lag a little behind the clock. */
	if (MAX(status.st_mtime, status.st_ctime) < since - 1) {
		return true;
	}
	FILE *file = fopen(path, "rb");

	while (file && text.length) {
		size_t length = fread(chunk, 1, MIN(sizeof(chunk), text.length), file);

		if (!length || memcmp(chunk, text.data, length) != 0) {
			break;
		}
		text = (vld_text){text.data + length, text.length - length};
	}
	return file && fclose(file) == 0 && !text.length;
}
