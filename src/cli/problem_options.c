#include "problem_options.h"
#include "../engine/memory.h"
#include "../io/norm_name.h"
#include "../io/problem_flaw.h"
#include "../simulate/as_problem.h"
#include "../io/text_file.h"
#include "commands.h"
#include "host.h"
#include <errno.h>
#include <string.h>
#include <strings.h>

#define LOSS_CHOICES "absolute, pinball:T, hinge, logistic or huber:H"

const char PROBLEM_HELP[] =
    "For a CSV file, whose rows are the population:\n"
    "  --target COLUMN  what to predict; for hinge and logistic, -1 and 1, or 0 and 1\n"
    "  --features A,B   default: every other named column that holds numbers\n"
    "  --loss L         " LOSS_CHOICES "\n"
    "  --norm N         of the ball of weights: l1, l2, linf or lp:P; default l2\n"
    "  --radius R       of that ball; default 1\n"
    "  --no-intercept   by default it is one more weight, inside the ball\n"
    "  --drop-missing   leave out the rows that lack a value in a used column\n"
    "  --decimal-comma  read 1,5 as 1.5\n";

static const char *const NAMES[PROBLEM_OPTIONS] = {PROBLEM_OPTION_NAMES};

static bool read_loss(const char *text, dataset *data, csv_request *asked) {
  static const number_rule level = {"loss pinball:T", "a level", "0", "1", false, false};
  static const number_rule threshold = {"loss huber:H", "a threshold", "1e-30",
                                        "1e30",         false,         false};
  if (strcmp(text, "absolute") == 0) return true;
  if (strncmp(text, "pinball:", 8) == 0) {
    const bool read = read_number(&level, text + 8, data->high);
    mpq_add(data->low, data->low, data->high);
    return read;
  }
  if (strncmp(text, "huber:", 6) == 0) {
    const bool read = read_number(&threshold, text + 6, data->high);
    mpq_neg(data->low, data->high);
    data->shape = PROFILE_HUBER;
    return read;
  }
  asked->margin = strcmp(text, "hinge") == 0;
  asked->labelled = asked->margin || strcmp(text, "logistic") == 0;
  data->shape = asked->margin ? PROFILE_KINK : PROFILE_LOGISTIC;
  mpq_set_ui(data->low, 0, 1);
  return asked->labelled || !complain("--loss takes " LOSS_CHOICES ", not \"%.60s\"", text);
}

static bool read_ball(const char *const *texts, dataset *data) {
  static const number_rule radius = {"radius", "a number", "1e-30", "1e30", false, false};
  const char *norm = texts[PROBLEM_NORM];
  if (norm && !norm_read(norm, &data->norm, data->exponent))
    return !complain("--norm takes %s, not \"%.60s\"", NORM_CHOICES, norm);
  return !texts[PROBLEM_RADIUS] || read_number(&radius, texts[PROBLEM_RADIUS], data->radius);
}

static bool open_data(problem_source *source, FILE *in, const char *const *texts) {
  if (!texts[PROBLEM_TARGET] || !*texts[PROBLEM_TARGET] || !texts[PROBLEM_LOSS])
    return !complain("a CSV file needs --target COLUMN, and --loss " LOSS_CHOICES);
  csv_request asked = {.target = texts[PROBLEM_TARGET],
                       .features = texts[PROBLEM_FEATURES],
                       .intercept = !texts[PROBLEM_NO_INTERCEPT],
                       .drop_missing = texts[PROBLEM_DROP_MISSING],
                       .decimal_comma = texts[PROBLEM_DECIMAL_COMMA]};
  source->data = dataset_new();
  if (!read_loss(texts[PROBLEM_LOSS], source->data, &asked) || !read_ball(texts, source->data))
    return false;
  if (!csv_read(in, &asked, source->data, &source->columns))
    return !complain("%s: %s", source->name, source->columns.error);
  if (source->columns.dropped)
    complain("%s: rows left out for a missing value: %ld", source->name, source->columns.dropped);
  return true;
}

static bool open_file(problem_source *source, FILE *in, const char *const *texts) {
  for (int option = 0; option < PROBLEM_OPTIONS; option++)
    if (texts[option]) return !complain("--%s is for a CSV file, with --target", NAMES[option]);
  char *text;
  json_error error;
  const char *flaw = read_whole_text(in, &text);
  if (!flaw && (!problem_file_read(&source->file, text, &error) ||
                problem_has_flaw(source->file.instance, &error)))
    flaw = error.message;
  free(text);
  return !flaw || !complain("%s: %s", source->name, flaw);
}

static bool is_data(const char *name, const char *const *texts) {
  const char *ending = strrchr(name, '.');
  if (ending && strcasecmp(ending, ".json") == 0) return false;
  return texts[PROBLEM_TARGET] || texts[PROBLEM_LOSS] ||
         (ending && (strcasecmp(ending, ".csv") == 0 || strcasecmp(ending, ".tsv") == 0));
}

bool problem_open(problem_source *source, const char *name, const char *const *texts) {
  *source = (problem_source){.name = name};
  const builtin_kind kind = builtin_named(name);
  FILE *in = kind != BUILTINS         ? builtin_file(kind)
             : strcmp(name, "-") == 0 ? open_input()
                                      : fopen(name, "rbe");
  if (!in) return !complain("%s: %s", name, strerror(errno));
  const bool read = (is_data(name, texts) ? open_data : open_file)(source, in, texts);
  fclose(in);
  return read;
}

population *problem_population(const problem_source *source) {
  const batch *b = source->file.instance;
  const bool has_losses = b->shape.family == FAMILY_ERM;
  population *p = has_losses ? population_of_problem(b) : NULL;
  if (!p) complain("%s: %s", source->name, has_losses ? POPULATION_LIMITS : "it has no \"losses\"");
  return p;
}

void problem_close(problem_source *source) {
  problem_file_clear(&source->file);
  dataset_free(source->data);
  csv_summary_clear(&source->columns);
}
