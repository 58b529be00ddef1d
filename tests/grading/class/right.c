/* Breadth-first search of an sfx maze, from F, so that the way back is the path. */
#include <stdio.h>
#include <string.h>

enum { WIDTH = 128, TILES = WIDTH * WIDTH };
static char tiles[TILES];
static int next[TILES], queue[TILES];

int main(int count, char **arguments) {
    FILE *file = count > 1 ? fopen(arguments[1], "r") : NULL;
    for (int row = 0; file && fgets(tiles + row * WIDTH, WIDTH, file); row++) {}
    int start = (char *)memchr(tiles, 'S', TILES) - tiles, goal = (char *)memchr(tiles, 'F', TILES) - tiles;
    int steps[] = {-WIDTH, -1, 1, WIDTH}, last = 0;
    queue[last++] = goal;
    for (int first = 0; first < last; first++)
        for (int way = 0; way < 4; way++) {
            int beside = queue[first] + steps[way];
            if (beside >= 0 && !next[beside] && (tiles[beside] == ' ' || tiles[beside] == 'S')) {
                next[beside] = queue[first];
                queue[last++] = beside;
            }
        }
    if (!next[start]) return puts("Nothing") < 0;
    printf("Just [");
    for (int at = start; at != goal; at = next[at]) printf("(%d,%d),", at / WIDTH, at % WIDTH);
    printf("(%d,%d)]\n", goal / WIDTH, goal % WIDTH);
}
