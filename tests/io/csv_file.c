#include "../../src/io/csv_file.h"
#include "../support.h"
#include <string.h>

static const char CLEAN[] = "a,y,b\n1.5,2,-3\n0,1e2,7\n";

/* The rows as exact fractions, or the complaint. */
static const char *read_with(const char *text, csv_request asked) {
  static char rows[512];
  FILE *in = tmpfile();
  fputs(text, in);
  rewind(in);
  dataset *data = dataset_new();
  csv_summary summary;
  asked.target = "y";
  const bool read = csv_read(in, &asked, data, &summary);
  snprintf(rows, sizeof rows, "%s", summary.error);
  mpq_t value;
  mpq_init(value);
  for (int i = 0; read && i < data->rows * (data->dim + 1); i++) {
    cell_exact(data, data->cells[i], value);
    gmp_snprintf(rows + strlen(rows), sizeof rows - strlen(rows), "%Qd%s", value,
                 i % (data->dim + 1) == data->dim ? ";" : " ");
  }
  mpq_clear(value);
  csv_summary_clear(&summary);
  dataset_free(data);
  fclose(in);
  return rows;
}

Test(csv_file, a_file_as_people_save_it_reads_as_the_clean_one) {
  const char *const files[] = {
      CLEAN,
      "\357\273\277a,y,b\r\n1.5,2,-3\r\n0,1e2,7",
      "a,y,b\r1.5,2,-3\r0,1e2,7\r",
      "\"A\",\"Y\",\"B\"\n\"1.5\",\" 2 \",\"-3\"\n 0 , +100 ,7.\n",
      "\n\na,y,b\n\n1.5,2,-3\n,,\n  \n0,100,7\n,,\n\n",
      "a;y;b\n1.5;2;-3\n0;100;7\n",
      "a\ty\tb\n1.5\t2\t-3\n0\t100\t7\n",
      "Rents, by district\ny\n\na,y,b\n3/2,2,-3\n0,100,7\n",
      ",a,town,y,b,\n0,1.5,\"Ys, \"\"old\"\"\nquarter\",2,-3,\n1,0,NA,100,7,\n",
      "a,y,b\n1.500000000000000000000000,2,-3\n0e999,100,7\n"};
  for (int i = 0; i < COUNT(files); i++)
    cr_expect_str_eq(read_with(files[i], (csv_request){0}), "2 3/2 -3;100 0 7;", "%s", files[i]);
  cr_expect_str_eq(read_with("a;y;b\n1,5;2;-3\n0;1,0e2;7\n", (csv_request){.decimal_comma = true}),
                   "2 3/2 -3;100 0 7;");
}

Test(csv_file, the_options_choose_columns_and_rows) {
  cr_expect_str_eq(read_with(CLEAN, (csv_request){.features = "B, a", .intercept = true}),
                   "2 -3 3/2 1;100 7 0 1;");
  cr_expect_str_eq(read_with("a,y,b\n1,2,NA\n", (csv_request){.features = "a"}), "2 1;");
  cr_expect_str_eq(read_with("a,y\n,1\n2,3\n4,NA\n", (csv_request){.drop_missing = true}), "3 2;");
  cr_expect_str_eq(
      read_with("a,y\n2,0\n3,1\n", (csv_request){.labelled = true, .margin = 1, .intercept = true}),
      "1 -2 -1;1 3 1;");
}

Test(csv_file, an_error_names_its_cause_and_place) {
  const char *const cases[][2] = {
      {"", "the file is empty"},
      {"a,y\n", "no row below the header"},
      {"a;z\n1;2\n", "the columns seem to be: a, z"},
      {"y,a,y\n1,2,3\n", "several columns are named"},
      {"a,y\r\n1,2\r\n\r\n3,NA\r\n",
       "line 4, column 2 (y): \"NA\" is a missing value; give --drop-missing"},
      {"a,y\n,2\n3,4\n", "line 2, column 1 (a): \"\" is a missing value"},
      {"t,a,y\n\"two\nlines\",1,2\nu,l,4\n", "line 4, column 2 (a): \"l\" is not a number"},
      {"a,y\nabout 3,2\n3,4\n", "line 2, column 1 (a): \"about 3\" is not a number"},
      {"a;y\n1,5;2\n", "line 2, column 1 (a): \"1,5\" has a comma; give --decimal-comma"},
      {"a,y\n5%,2\n", "is not a plain number"},
      {"a,y\n1e101,2\n", "is above 1e100"},
      {"a,y\n1,5,2\n", "line 2, column 3: the header has only 2 columns"},
      {"a,y,b\n1,5\n", "line 2, column 3: the row ends"},
      {"t,a,y\n\"open,1,2\nu,3,4\n", "line 2, column 1: a quote is stray or not closed"},
      {"t,a,y\nu,1,2\nv,3,4\nTotal,4,6\n", "line 4, column 1: the last row is a total"}};
  for (int i = 0; i < COUNT(cases); i++) {
    const char *said = read_with(cases[i][0], (csv_request){0});
    cr_expect_not_null(strstr(said, cases[i][1]), "%s: %s", cases[i][0], said);
  }
  cr_expect_not_null(strstr(read_with("a;y\n1.234;2\n", (csv_request){.decimal_comma = true}),
                            "not a plain number"));
  cr_expect_not_null(
      strstr(read_with("a,y\n1,0\n1,-1\n", (csv_request){.labelled = true}), "line 3, column 2"));
}
