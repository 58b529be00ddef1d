#include <stdio.h>

int main(void) {
    printf("<b>%d</b>\n", steps)
}
