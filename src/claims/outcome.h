/* What a statement's function returns, and what it promises of it. */
#pragma once
#include "../problem/bracket.h"

/* With no mask set, the instance is undecided. */
typedef struct {
  mask holds, violated, premise_false;
  num slack;   /* the larger side minus the smaller, as the statement has them */
  num smaller; /* that side, by which a search scales the slack; nothing is promised of it */
} outcome;

/* `proved` says that the constants are ones for which specs/ proves the statement. */
// clang-format off
#define MEANS(o, premises, conclusion, proved)                     \
  (((o).holds ==> (premises) && (conclusion)) &&                   \
   ((o).violated ==> (premises) && !(conclusion) && !(proved)) &&  \
   ((o).premise_false ==> !(premises)))

#define SLACK_IS(o, value) ((o).holds || (o).violated ==> Value((o).slack) == (value))

/* Where a side is known only within a bracket, the slack is the part of it that is certain. */
#define SLACK_WITHIN(o, value)                                     \
  (((o).holds ==> 0.0 <= Value((o).slack) <= (value)) &&           \
   ((o).violated ==> (value) <= Value((o).slack) < 0.0))

#define DECIDES_PREMISES(o, premises)                              \
  (((o).holds || (o).violated ==> (premises)) && ((o).premise_false ==> !(premises)))
// clang-format on

/* The verdict on "premises imply left <= right". */
/*@ assigns \nothing;
    ensures \result.holds ==> premises.yes && Value(left) <= Value(right);
    ensures \result.violated ==> premises.yes && Value(left) > Value(right);
    ensures \result.premise_false ==> premises.no;
    ensures Value(\result.slack) == Value(right) - Value(left); */
PROVED outcome judge(answer premises, num left, num right);

/* The verdict on "premises imply small <= most and least < large". */
/*@ assigns \nothing;
    ensures \let both = Value(small) <= Value(most) && Value(least) < Value(large);
      (\result.holds ==> premises.yes && both) && (\result.violated ==> premises.yes && !both);
    ensures \result.premise_false ==> premises.no;
    ensures Value(\result.slack) ==
      \min(Value(most) - Value(small), Value(large) - Value(least)); */
PROVED outcome judge_both(answer premises, num small, num most, num least, num large);

/* The verdict on "premises imply left <= right", from a bracket of each. */
/*@ assigns \nothing;
    ensures \result.holds ==> premises.yes && Value(left.high) <= Value(right.low);
    ensures \result.violated ==> premises.yes && Value(left.low) > Value(right.high);
    ensures \result.premise_false ==> premises.no;
    ensures Value(\result.slack) == (\result.holds ? Value(right.low) - Value(left.high)
                                                   : Value(right.high) - Value(left.low)); */
PROVED outcome judge_brackets(answer premises, bracket left, bracket right);

/* The verdict on an existence: one certificate confirms both the premises and the conclusion. */
/*@ assigns \nothing;
    ensures (\result.holds ==> certificate.yes) && (\result.premise_false ==> certificate.no);
    ensures !\result.violated && Value(\result.slack) == 0.0; */
PROVED outcome judge_certificate(answer certificate);

/* The verdict when the conclusion is out of reach. */
/*@ assigns \nothing;
    ensures !\result.holds && !\result.violated && (\result.premise_false ==> premises.no); */
PROVED outcome judge_premises(answer premises);
