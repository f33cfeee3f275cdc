(* A rational bound on exp: the gap between its two sides is convex, and flat at 0. *)
Require Export Proofs.Model.

(* The gap and its two derivatives all have this form. *)
Local Definition form a b c d y := (y + a) * exp y + (b * y + c) * y + d.

Local Lemma form_derivative a b c d y :
  derivable_pt_lim (form a b c d) y (form (a + 1) 0 (2 * b) c y).
Proof.
  replace (form (a + 1) 0 (2 * b) c y) with
    ((1 + 0) * exp y + (y + a) * exp y + ((0 * y + b * 1 + 0) * y + (b * y + c) * 1) + 0)
    by (unfold form; ring).
  change (form a b c d) with
    ((id + fct_cte a) * exp + (fct_cte b * id + fct_cte c) * id + fct_cte d)%F.
  repeat first [ apply derivable_pt_lim_const | apply derivable_pt_lim_id
               | apply derivable_pt_lim_exp | apply derivable_pt_lim_plus
               | apply (derivable_pt_lim_mult (id + fct_cte a)%F)
               | apply (derivable_pt_lim_mult (fct_cte b * id + fct_cte c)%F id)
               | apply (derivable_pt_lim_mult (fct_cte b) id) ].
Qed.

(* The mean value theorem between 0 and y, for either sign of y. *)
Lemma mean_value f f' y : (forall z, derivable_pt_lim f z (f' z)) -> y <> 0 ->
  exists z, 0 < z * y /\ f y = f 0 + f' z * y.
Proof.
  intros derivative ?. assert (y < 0 \/ 0 < y) as [sign | sign] by lra;
    destruct (MVT_cor2 f f' _ _ sign (fun z _ => derivative z)) as (z & ? & ?);
    exists z; split; nra.
Qed.

Local Lemma gap_convex y : 0 <= form (-1) 0 0 1 y.
Proof.
  assert (exp y * exp (- y) = 1) by now rewrite <- exp_plus, Rplus_opp_r, exp_0.
  pose proof (exp_ineq1_le (- y)). pose proof (exp_pos y). unfold form. nra.
Qed.

Local Lemma gap_nonnegative y : 0 <= form (-3) (1 / 2) 2 3 y.
Proof.
  destruct (Req_dec y 0) as [-> | nonzero]; [unfold form; rewrite exp_0; lra|].
  destruct (mean_value _ _ y (form_derivative (-3) (1 / 2) 2 3) nonzero) as (z & ? & ->).
  edestruct (mean_value _ _ z (form_derivative (-3 + 1) 0 (2 * (1 / 2)) 2)) as (w & _ & ->); [nra|].
  pose proof (gap_convex w). unfold form in *. rewrite exp_0. nra.
Qed.

Lemma exp_quadratic y : (1 - y / 3) * (exp y - 1 - y) <= y * y / 2.
Proof. pose proof (gap_nonnegative y). unfold form in *. lra. Qed.
