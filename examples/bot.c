/* A Battleship bot: a checkerboard hunt, then the neighbours of each hit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 26

static int rows, cols, may_touch, fleet[MAX_SIDE * MAX_SIDE], ships;
/* The square with the highest priority is shot next. One that has been shot has 0. */
static int priority[MAX_SIDE][MAX_SIDE];

/* Flotilla writes its JSON with no spaces, so a value starts right after its key. */
static char *value_of(char *line, const char *key) {
  char quoted[32];
  snprintf(quoted, sizeof quoted, "\"%s\":", key);
  char *found = strstr(line, quoted);
  return found ? found + strlen(quoted) : "";
}

static void start_game(char *line) {
  unsigned seed = 0;
  for (char *c = value_of(line, "seed") + 1; *c != '"'; c++) seed = 31 * seed + *c;
  srand(seed);
  rows = atoi(value_of(line, "rows"));
  cols = atoi(value_of(line, "cols"));
  may_touch = *value_of(line, "touching") == 't';
  ships = 0;
  for (char *c = value_of(line, "fleet"); *c == '[' || *c == ',';) fleet[ships++] = strtol(c + 1, &c, 10);
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++) priority[row][col] = 1 + rand() % 100 + 100 * ((row + col) % 2);
}

/* Redraws the whole fleet until no ship clashes with another. */
static void place(void) {
  int top[MAX_SIDE * MAX_SIDE], left[MAX_SIDE * MAX_SIDE], bottom[MAX_SIDE * MAX_SIDE], right[MAX_SIDE * MAX_SIDE];
  int gap = may_touch ? 0 : 1;
  for (int ship = 0; ship < ships;) {
    int across = rand() % 2;
    top[ship] = rand() % rows;
    left[ship] = rand() % cols;
    bottom[ship] = top[ship] + (across ? 0 : fleet[ship] - 1);
    right[ship] = left[ship] + (across ? fleet[ship] - 1 : 0);
    int fits = bottom[ship] < rows && right[ship] < cols;
    for (int other = 0; other < ship; other++)
      fits &= top[ship] > bottom[other] + gap || top[other] > bottom[ship] + gap ||
              left[ship] > right[other] + gap || left[other] > right[ship] + gap;
    ship = fits ? ship + 1 : 0;
  }
  printf("{\"ships\":[");
  for (int ship = 0; ship < ships; ship++)
    printf("%s{\"row\":%d,\"col\":%d,\"direction\":\"%s\"}", ship ? "," : "", top[ship], left[ship],
           top[ship] == bottom[ship] ? "across" : "down");
  puts("]}");
}

static void shoot(void) {
  int best_row = 0, best_col = 0;
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++)
      if (priority[row][col] > priority[best_row][best_col]) best_row = row, best_col = col;
  priority[best_row][best_col] = 0;
  printf("{\"row\":%d,\"col\":%d}\n", best_row, best_col);
}

static void favour_neighbours(int hit_row, int hit_col) {
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++)
      if (priority[row][col] && abs(row - hit_row) + abs(col - hit_col) == 1) priority[row][col] += 1000;
}

static int is(char *line, const char *key, const char *quoted) {
  return strncmp(value_of(line, key), quoted, strlen(quoted)) == 0;
}

int main(void) {
  static char line[1 << 16];
  while (fgets(line, sizeof line, stdin)) {
    if (is(line, "type", "\"game\"")) start_game(line);
    else if (is(line, "type", "\"place\"")) place();
    else if (is(line, "type", "\"shoot\"")) shoot();
    else if (is(line, "type", "\"result\"") && is(line, "outcome", "\"hit\""))
      favour_neighbours(atoi(value_of(line, "row")), atoi(value_of(line, "col")));
    fflush(stdout);
  }
  return 0;
}
