#include "steps.h"
#include "../bounds/plan_numbers.h"

enum { SHARED_STEPS = 13 };

static const proof_step SHARED[SHARED_STEPS] = {
    {"net-slack", "erm_slack >= 1 + net_radius"},
    {"net-excess", "constant >= net_excess + net_radius"},
    {"large-divergence", "gap >= erm_slack + rep_bound"},
    {"small-divergence", "seen_gap >= erm_slack + rep_bound"},
    {"inclusion-large", "net_excess >= divergence + gap"},
    {"inclusion-small", "seen_divergence >= seen_gap"},
    {"halving", "divergence >= 2 seen_divergence"},
    {"chernoff", "chernoff >= 8 / (1 - ln 2)"},
    {"rate", "rate divergence >= chernoff"},
    {"cover", "cover_base >= 1 and cover_numerator >= 2"},
    {"net-size", "net_size >= cover_base / u + cover_numerator / net_radius"},
    {"union-rate", "net_term >= rate"},
    {"union-size", "net_term ln(log_term u) >= rate ln(net_size u)"}};

static const proof_step FIRST[PLAN_1_STEPS - SHARED_STEPS] = {
    {"variance", "concentration >= 1"},
    {"total", "1/4 >= 4 concentration / (rep_bound^2 noise_term) + exp(-noise_term u / rate)"}};

static const proof_step SECOND[PLAN_2_STEPS - SHARED_STEPS] = {
    {"rep-tail", "concentration >= 8"},
    {"rep-bound", "rep_bound >= 2 / rad_scale + sqrt(concentration / noise_term)"},
    {"rad-inverse", "rad_term >= 1"},
    {"odds", "odds >= 2"},
    {"confidence", "noise_term u >= rate"}};

const proof_step *step_of(int theorem, int step) {
  return step < SHARED_STEPS ? SHARED + step
                             : (theorem == 1 ? FIRST : SECOND) + step - SHARED_STEPS;
}
