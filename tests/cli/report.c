/* The site itself is tested in a browser: tests/report/browser.py. */
#include "tool.h"

/* With a folder that holds an old index.html and the given file, and with no program to run. */
static void report_over(const char *file) {
  char command[400];
  snprintf(command, sizeof command,
           "d=$(mktemp -d); echo old >$d/index.html; touch $d/katex.js $d/%s; "
           "PATH=$d build/ermcheck report --out $d --katex $d 2>&1; "
           "echo status $? $(cat $d/index.html); rm -r $d",
           file);
  run_command(command);
  cr_assert(strstr(output, "status 2 old"), "%s", output);
}

Test(cli, report_leaves_a_folder_of_other_files_alone) {
  report_over("thesis.tex");
  cr_assert(strstr(output, "is not an earlier report"), "%s", output);
}

Test(cli, report_names_the_package_that_it_lacks_and_keeps_the_old_pages) {
  report_over(".ermcheck-report");
  cr_assert(strstr(output, "in the package cmark-gfm"), "%s", output);
}

Test(cli, report_refuses_bad_usage) {
  const char *const cases[][2] = {{"report site", "give --out site"},
                                  {"report --katex /", "package libjs-katex"},
                                  {"report --out a --out b", "given twice"}};
  expect_refusals(cases, COUNT(cases));
  cr_assert(ermcheck("report --help") == 0 && strstr(output, "Example"));
}
