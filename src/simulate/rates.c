/* The two experiments on rates. */
#include "sweep.h"

void study_law(findings *out, const experiment_setting *setting) {
  sweep plan = {false,
                2,
                {{"coin", "coin", BUILTIN_COIN, WORST_ERM, false, 2},
                 {"feldman", "Feldman’s construction", BUILTIN_FELDMAN, WORST_ERM, false, 1}}};
  fputs("The worst ERM needs about 1/epsilon^2 samples on the coin, and d/epsilon on Feldman's\n"
        "construction.\n",
        out->caption);
  introduce_sweep(out, &plan, setting);
  run_sweep(out, &plan, setting);
  plan.of_dim = true;
  plan.lines[0].theory = 0;
  if (!out->flaw) run_sweep(out, &plan, setting);
}

void study_separation(findings *out, const experiment_setting *setting) {
  static const sweep plan = {
      false,
      3,
      {{"erm", "worst ERM, rare hinges", BUILTIN_FELDMAN, WORST_ERM, false, 1},
       {"uniform_fair", "uniform convergence, fair hinges", BUILTIN_FELDMAN, UNIFORM_CONVERGENCE,
        true, 2},
       {"erm_fair", "worst ERM, fair hinges", BUILTIN_FELDMAN, WORST_ERM, true, 0}}};
  fputs("On Feldman's construction, ERMs need about d/epsilon samples, and uniform convergence\n"
        "d/epsilon^2. It fails if F exceeds F^ somewhere by more than the excess. Rare hinges are\n"
        "hardest for ERMs (`erm`), and fair ones for uniform convergence.\n",
        out->caption);
  introduce_sweep(out, &plan, setting);
  run_sweep(out, &plan, setting);
}
