/* SQLite in memory: SCALE rounds of 2000 inserts, indexing, joins, grouping, windows and updates.
 */
#include "driver.h"
#include "sqlite3.h"

static int reject_open(sqlite3_vfs* vfs, const char* name, sqlite3_file* file, int flags,
                       int* output_flags) {
  return SQLITE_CANTOPEN;
}

static int fill_with_zeros(sqlite3_vfs* vfs, int length, char* output) {
  memset(output, 0, length);
  return length;
}

static int get_epoch_time(sqlite3_vfs* vfs, double* julian_day) {
  *julian_day = 2440587.5;
  return SQLITE_OK;
}

int sqlite3_os_init(void) {
  static sqlite3_vfs vfs = {.iVersion = 1,
                            .szOsFile = sizeof(sqlite3_file),
                            .mxPathname = 64,
                            .zName = "none",
                            .xOpen = reject_open,
                            .xRandomness = fill_with_zeros,
                            .xCurrentTime = get_epoch_time};
  return sqlite3_vfs_register(&vfs, 1);
}

int sqlite3_os_end(void) { return SQLITE_OK; }

static sqlite3* db;

static int checksum_row(void* user_data, int column_count, char** values, char** names) {
  for (int i = 0; i < column_count; i++)
    if (values[i]) update_checksum(values[i], strlen(values[i]) + 1);
  return 0;
}

static void execute_sql(const char* sql) {
  if (sqlite3_exec(db, sql, checksum_row, 0, 0)) {
    fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    exit(1);
  }
}

int main(int argc, char** argv) {
  int round_count = parse_scale(argc, argv);
  CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK);
  while (round_count--) {
    sqlite3_stmt* statement;
    execute_sql("CREATE TABLE t(id INTEGER PRIMARY KEY, k INT, v INT, s TEXT); BEGIN");
    CHECK(sqlite3_prepare_v2(db, "INSERT INTO t(k,v,s) VALUES(?,?,?)", -1, &statement, 0) ==
          SQLITE_OK);
    for (int i = 0; i < 2000; i++) {
      unsigned char text[32];
      generate_text(text, sizeof text);
      sqlite3_bind_int(statement, 1, next_random() % 500);
      sqlite3_bind_int(statement, 2, next_random() % 100000);
      sqlite3_bind_text(statement, 3, (char*)text, sizeof text, SQLITE_TRANSIENT);
      CHECK(sqlite3_step(statement) == SQLITE_DONE);
      sqlite3_reset(statement);
    }
    sqlite3_finalize(statement);
    execute_sql(
        "COMMIT; CREATE INDEX tk ON t(k); CREATE INDEX ts ON t(s);"
        "SELECT k, count(*), sum(v), max(s) FROM t GROUP BY k ORDER BY 3, 1;"
        "SELECT count(*), sum(a.v - b.v) FROM t a JOIN t b ON a.k = b.k WHERE a.v > b.v;"
        "SELECT count(*) FROM t WHERE s LIKE '%et%a%';"
        "SELECT sum(r * id) FROM (SELECT id, rank() OVER (PARTITION BY k % 10 ORDER BY v) r FROM t);"
        "UPDATE t SET v = v * 3 % 1001, s = upper(s) WHERE k % 3 = 0; DELETE FROM t WHERE v % 5 = 0;"
        "SELECT json_object('id', id, 's', s) FROM t ORDER BY v, id LIMIT 100; DROP TABLE t");
  }
  return print_checksum("sqlite");
}
