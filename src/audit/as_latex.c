#include "constant_text.h"
#include "report.h"

static void print_name(FILE *out, const char *name) {
  for (; *name; name++) fprintf(out, "%s%c", *name == '_' ? "\\" : "", *name);
}

static void print_entry(FILE *out, yajl_val record, const audit_entry *e) {
  const statement *s = statements + e->id;
  const int count = statement_constant_count(e->id);
  fprintf(out, record_says(record, e->id, "proved") ? "%s & %s" : "%s & \\textbf{%s}", s->id,
          record_status(record, s->id));
  if (count == 0) fputs(" & & & & \\\\\n", out);
  for (int i = 0; i < count; i++) {
    const constant_audit *c = e->constants + i;
    fputs(i ? " & & " : " & ", out);
    print_name(out, s->constants[i].name);
    fprintf(out, " & $%s$ & $%s$ & %s \\\\\n", constant_text(c->printed, AS_TEX).text,
            constant_text(c->best, AS_TEX).text, witness_effect(s->constants + i, c).text);
  }
}

void report_as_latex(FILE *out, const audit_report *report) {
  fprintf(out,
          "%% From `ermcheck audit --latex`. It needs no package.\n"
          "{\\footnotesize\\setlength{\\tabcolsep}{4pt}\\noindent\n"
          "\\begin{tabular}{@{}lllrrl@{}}\n\\hline\n"
          "Statement & Status & Constant & Printed & Best %s & Witness \\\\\n\\hline\n",
          report->record ? "proved" : "claimed");
  for (int i = 0; i < report->count; i++) print_entry(out, report->record, report->entries + i);
  fputs("\\hline\n\\multicolumn{6}{@{}l}{Where the paper prints no such constant, ``printed'' is "
        "the one that ermcheck states.}\n\\end{tabular}\\par}\n",
        out);
}
