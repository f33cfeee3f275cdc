(* Bernstein's inequality for a finite distribution with mean zero. *)
Require Export Proofs.library.chernoff.
Require Import Proofs.library.exp_quadratic.

Lemma exp_le_parabola M s c a : 0 <= s -> M * s < 3 -> c * (3 - M * s) = 3 / 2 * s * s -> a <= M ->
  exp (s * a) <= 1 + s * a + c * (a * a).
Proof.
  intros ? ? value ?. assert (s * a <= M * s) by nra. assert (0 <= c) by nra.
  assert (0 <= c * (a * a)) by (apply Rmult_le_pos; [easy | apply Rle_0_sqr]).
  assert (0 <= c * (a * a) * (M * s - s * a)) by (apply Rmult_le_pos; lra).
  assert (c * (a * a) * (3 - M * s) = 3 / 2 * s * s * (a * a)) by (rewrite <- value; ring).
  pose proof (exp_quadratic (s * a)). apply Rmult_le_reg_l with (3 - s * a); lra.
Qed.

(* w is the variance of the total. The usual rate t / (w + M t / 3) needs 0 < w. *)
Lemma bernstein_rate M w t : 0 < M -> 0 <= w -> 0 < t ->
  exists s c, 0 <= s /\ M * s < 3 /\ c * (3 - M * s) = 3 / 2 * s * s /\
              c * w - s * t = - (t * t / (2 * w + 2 / 3 * M * t)).
Proof.
  intros ? [? | <-] ?.
  - assert (0 < M * t) by nra. set (s := 3 * t / (3 * w + M * t)).
    assert (s * (3 * w + M * t) = 3 * t) by (unfold s; field; lra).
    assert (0 < s) by nra. exists s, (s * t / (2 * w)).
    splits; [lra | nra | unfold s; field; lra ..].
  - exists (3 / (2 * M)), (9 / (4 * M * M)).
    assert (M * (3 / (2 * M)) = 3 / 2) by (field; lra).
    splits; [nra | lra | field; lra ..].
Qed.

Lemma bernstein_inequality p v M n t :
  P_Distribution p -> L_Mean p v = 0 -> (forall z, (0 <= z < len p)%Z -> v.[z] <= M) ->
  0 < M -> (0 <= n)%Z -> 0 < t ->
  L_Probability p n (fun S => t <= L_Total S v)
  <= exp (- (t * t / (2 * (L_Variance p v * IZR n) + 2 / 3 * M * t))).
Proof.
  intros distribution centered bounded ? ? ?.
  destruct (bernstein_rate M (L_Variance p v * IZR n) t) as (s & c & ? & ? & ? & <-); auto.
  { apply Rmult_le_pos; [now apply variance_nonnegative | now apply IZR_le]. }
  replace (c * (L_Variance p v * IZR n)) with (IZR n * (c * L_Variance p v)) by ring.
  apply (chernoff_bound p v); auto using Rmult_le_compat_l.
  eapply Rle_trans; [apply (mean_le_parabola distribution v _ 1 s c)|]; rewrite centered.
  - intros. rewrite Rminus_0_r. apply (exp_le_parabola M); auto.
  - eapply Rle_trans; [|apply exp_ineq1_le]. lra.
Qed.
