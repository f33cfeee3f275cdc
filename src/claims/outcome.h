/* What a statement's function returns, and what it promises of it. */
#pragma once
#include "../problem/answer.h"

/* With no mask set, the instance is undecided. */
typedef struct {
  mask holds, violated, premise_false;
  num slack; /* the larger side minus the smaller, as the statement has them */
} outcome;

/* `proved` says that the constants are ones for which specs/ proves the statement. */
// clang-format off
#define MEANS(o, premises, conclusion, proved)                     \
  (((o).holds ==> (premises) && (conclusion)) &&                   \
   ((o).violated ==> (premises) && !(conclusion) && !(proved)) &&  \
   ((o).premise_false ==> !(premises)))

#define SLACK_IS(o, value) ((o).holds || (o).violated ==> Value((o).slack) == (value))
// clang-format on

/* The verdict on "premises imply left <= right". */
/*@ assigns \nothing;
    ensures \result.holds ==> premises.yes && Value(left) <= Value(right);
    ensures \result.violated ==> premises.yes && Value(left) > Value(right);
    ensures \result.premise_false ==> premises.no;
    ensures Value(\result.slack) == Value(right) - Value(left); */
PROVED outcome judge(answer premises, num left, num right);

/* The verdict when the conclusion is out of reach. */
/*@ assigns \nothing;
    ensures !\result.holds && !\result.violated && (\result.premise_false ==> premises.no); */
PROVED outcome judge_premises(answer premises);
