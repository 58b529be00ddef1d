/* Takes a gibibyte, and keeps it. */
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    volatile char *memory = malloc(1 << 30);
    for (int at = 0; at < 1 << 30; at += 4096) memory[at] = 1;
    pause();
}
