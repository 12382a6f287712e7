// Stands in for Linux's pad devices in one process, so that the real GLFW reads pads from plain files. It is loaded
// with LD_PRELOAD, creates no device and needs no privileges. FakePads.java builds it and writes the files.
//
// In the folder that FAKE_PADS names, pad N has these files:
//   eventN       "bus vendor product version buttons axes hats resting name". The first four numbers and "resting"
//                are hexadecimal. Bit i of "resting" says that axis i starts at its lowest value.
//   eventN.ev    the input_event structures that the pad has sent. Axes run from -100 to 100.
//   eventN.gone  if it exists, reading the pad fails as it does when the plug has just been pulled.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define DEVICES "/dev/input"
#define MOST_FILES 1024
#define AXIS_END 100

// Declares "real" as the C library's function of that name.
#define FIND_REAL(function)                \
    static __typeof__(&function) real;     \
    if (!real) real = dlsym(RTLD_NEXT, #function)

// The pads that are open, by file descriptor.
static struct pad {
    bool open;
    struct input_id id;
    int buttons, axes, hats;
    unsigned resting;
    char name[100];
    char *gone;
} pads[MOST_FILES];

static struct pad *pad_of(int fd) { return fd >= 0 && fd < MOST_FILES && pads[fd].open ? &pads[fd] : NULL; }

static const char *folder(void) {
    const char *path = getenv("FAKE_PADS");
    if (!path) {
        fputs("fake-pads: FAKE_PADS must name a folder.\n", stderr);
        abort();
    }
    return path;
}

static const char *redirect(const char *path) { return strcmp(path, DEVICES) ? path : folder(); }

DIR *opendir(const char *path) {
    FIND_REAL(opendir);
    return real(redirect(path));
}

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
    FIND_REAL(inotify_add_watch);
    return real(fd, redirect(path), mask);
}

static bool describe(struct pad *pad, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) return false;
    int fields = fscanf(file, "%hx %hx %hx %hx %d %d %d %x %99[^\n]", &pad->id.bustype, &pad->id.vendor,
                        &pad->id.product, &pad->id.version, &pad->buttons, &pad->axes, &pad->hats, &pad->resting,
                        pad->name);
    fclose(file);
    return fields == 9;
}

static int open_pad(const char *name) {
    char description[PATH_MAX], events[PATH_MAX];
    snprintf(description, sizeof description, "%s/%s", folder(), name);
    snprintf(events, sizeof events, "%s/%s.ev", folder(), name);
    struct pad pad = {.open = true};
    int fd = describe(&pad, description) ? open(events, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0) return -1;
    if (fd >= MOST_FILES || asprintf(&pad.gone, "%s.gone", description) < 0) abort();
    pads[fd] = pad;
    return fd;
}

int open(const char *path, int flags, ...) {
    FIND_REAL(open);
    if (!strncmp(path, DEVICES "/", sizeof DEVICES)) return open_pad(path + sizeof DEVICES);
    va_list rest;
    va_start(rest, flags);
    mode_t mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return real(path, flags, mode);
}

int close(int fd) {
    FIND_REAL(close);
    struct pad *pad = pad_of(fd);
    if (pad) {
        free(pad->gone);
        pad->open = false;
    }
    return real(fd);
}

ssize_t read(int fd, void *buffer, size_t size) {
    FIND_REAL(read);
    struct pad *pad = pad_of(fd);
    if (!pad) return real(fd, buffer, size);
    bool gone = access(pad->gone, F_OK) == 0;
    ssize_t count = gone ? -1 : real(fd, buffer, size);
    if (count > 0) return count;
    errno = gone ? ENODEV : EAGAIN;
    return -1;
}

static void set_bits(char *bits, int first, int count) {
    for (int bit = first; bit < first + count; bit++) bits[bit / 8] |= 1 << bit % 8;
}

int ioctl(int fd, unsigned long request, ...) {
    FIND_REAL(ioctl);
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    va_end(rest);
    struct pad *pad = pad_of(fd);
    if (!pad) return real(fd, request, answer);

    unsigned number = _IOC_NR(request);
    unsigned axis = number - _IOC_NR(EVIOCGABS(0));
    if (number == _IOC_NR(EVIOCGID)) {
        memcpy(answer, &pad->id, sizeof pad->id);
    } else if (number == _IOC_NR(EVIOCGNAME(0))) {
        snprintf(answer, _IOC_SIZE(request), "%s", pad->name);
    } else if (number == _IOC_NR(EVIOCGBIT(0, 0))) {
        set_bits(answer, EV_KEY, 1);
        set_bits(answer, EV_ABS, 1);
    } else if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        set_bits(answer, BTN_JOYSTICK, pad->buttons);
    } else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        set_bits(answer, 0, pad->axes);
        set_bits(answer, ABS_HAT0X, 2 * pad->hats);
    } else if (axis < ABS_CNT) {
        bool rests_low = axis < (unsigned) pad->axes && pad->resting >> axis & 1;
        *(struct input_absinfo *) answer =
                (struct input_absinfo) {.value = rests_low ? -AXIS_END : 0, .minimum = -AXIS_END, .maximum = AXIS_END};
    } else {
        errno = EINVAL;
        return -1;
    }
    return 0;
}
