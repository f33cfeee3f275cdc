(* In the cube's dual ball, no rows spread more than some choice of coordinate vectors. *)
Require Export Proofs.library.simple_walk Proofs.library.explicit_duals.
Require Import Proofs.library.sums. (* Last, so that Reals does not hide our sum_plus. *)

(* The mean distance from zero after k unit steps from x. *)
Definition blurred (k : Z) (x : R) : R := simple k (fun y => Rabs (x + y)).

Lemma blurred_step k a x : (0 <= k)%Z -> Rabs a <= 1 ->
  stepped a (blurred k) x <= (1 - Rabs a) * blurred k x + Rabs a * blurred (k + 1) x.
Proof.
  intros ? short. unfold stepped at 1, blurred. rewrite simple_succ by easy. unfold simple, Rdiv.
  rewrite Rmult_comm, <- walk_plus, <- !walk_scale, <- walk_plus. apply walk_le. intro y.
  assert (mirror : forall b, Rabs (x + y + b) + Rabs (x + y - b) = 2 * Rmax (Rabs (x + y)) (Rabs b))
    by (intro; cases; lra).
  unfold stepped. replace (x + a + y) with (x + y + a) by ring.
  replace (x - a + y) with (x + y - a) by ring. replace (x + (y - 1)) with (x + y - 1) by ring.
  rewrite <- (Rplus_assoc x y 1), !mirror, Rabs_R1. clear mirror. pose proof (Rabs_pos a).
  pose proof (Rabs_pos (x + y)). unfold Rmax. destruct (Rle_dec _ _), (Rle_dec _ _); nra.
Qed.

Section Counts.
  Context (d : Z) (dimension : (0 <= d)%Z) (G : Z -> Z -> R) (total bound : R).

  Definition affordable (c : Z -> Z) (budget : R) : Prop :=
    (forall i, (0 <= c i)%Z) /\ sum d (fun i => IZR (c i)) <= budget.

  Hypothesis best : forall c, affordable c total -> sum d (fun i => excursion (c i)) <= bound.

  (* The rows from n on have been replaced: c i of them by the i-th coordinate vector. *)
  Lemma replace_rows n : (0 <= n)%Z -> unit_rows L_Linf d n G ->
    forall c, affordable c (total - IZR n) ->
    sum d (fun i => walk n (fun j => G j i) (blurred (c i))) <= bound.
  Proof.
    revert n. refine (natural_ind _ _ _).
    { intros _ c cheap. rewrite Rminus_0_r in cheap. eapply Rle_trans; [|apply best, cheap].
      termwise i. rewrite walk_empty by easy. apply walk_le. intro. rewrite Rplus_0_l. lra. }
    intros n ? IH unit c (natural & cheap). rewrite plus_IZR in cheap.
    specialize (IH ltac:(intros j ?; apply unit; lia)).
    specialize (unit n ltac:(lia)). rewrite dual_linf in unit by easy.
    pose (value i k := walk n (fun j => G j i) (blurred k)).
    pose (current := sum d (fun i => value i (c i))).
    assert (current <= bound) by (apply IH; split; [easy | lra]).
    assert (gain : forall k, (0 <= k < d)%Z ->
      value k (c k + 1)%Z - value k (c k) <= bound - current).
    { intros k range. pose (more i := if decide (i = k) then (c i + 1)%Z else c i).
      assert (change : forall f, sum d (fun i => f i (more i))
                                 = sum d (fun i => f i (c i)) + (f k (c k + 1)%Z - f k (c k))).
      { intro f. rewrite <- (sum_select d (fun i => f i (c i + 1)%Z - f i (c i))) by easy.
        termwise i. unfold more. cases; ring. }
      enough (larger : sum d (fun i => value i (more i)) <= bound)
        by (rewrite change in larger; unfold current; lra).
      apply IH. split; [intro i; specialize (natural i); unfold more; cases; lia|].
      rewrite (change (fun _ => IZR)), plus_IZR. lra. }
    apply Rle_trans with (current + sum d (fun i => Rabs (G n i)) * (bound - current)); [|nra].
    unfold current at 1. rewrite <- sum_scale_r, <- sum_plus. apply sum_le. intros i range.
    rewrite walk_succ by easy. eapply Rle_trans.
    - apply walk_le. intro. apply blurred_step; [easy|]. eapply Rle_trans; [|apply unit].
      apply (term_le_sum d (fun i => Rabs (G n i))); auto using Rabs_pos.
    - rewrite walk_plus, !walk_scale.
      apply gain, (Rmult_le_compat_l _ _ _ (Rabs_pos (G n i))) in range.
      unfold value in *. lra.
  Qed.
End Counts.

Lemma sum_integers d (c : Z -> Z) : exists k, sum d (fun i => IZR (c i)) = IZR k.
Proof.
  induction d as [d ? | d ? (k & IH)] using count_ind; eexists; [now apply sum_empty|].
  now rewrite sum_succ, IH, <- plus_IZR.
Qed.

Lemma cube_spread_le d n j i G :
  (0 <= d)%Z -> (0 <= j)%Z -> (0 <= n <= d + 2 * (j * d + i) + 1)%Z ->
  unit_rows L_Linf d n G -> spread L_Linf d n G <= IZR d * L_Walk j + IZR i * rise j.
Proof.
  intros dimension ? ? unit.
  apply Rle_trans with (sum d (fun i => walk n (fun j => G j i) (blurred 0))).
  { unfold walk. rewrite <- signs_sum. apply signs_le. intros s _. rewrite dual_linf by easy.
    termwise k. unfold blurred, simple. rewrite walk_empty, Rplus_0_r by easy. apply Rle_refl. }
  apply (replace_rows d dimension G (IZR n)) with (c := fun _ => 0%Z); try easy.
  2: { split; [easy|]. rewrite sum_zero by easy. lra. }
  intros c (natural & cheap). destruct (sum_integers d (fun k => (c k - 1) / 2)%Z) as (m & pairs).
  assert (steps : 2 * IZR m + IZR d * 1 <= IZR n).
  { eapply Rle_trans; [|apply cheap]. rewrite <- pairs, <- (sum_constant d) by easy. termwise k.
    rewrite <- mult_IZR, <- plus_IZR. apply IZR_le. Z.div_mod_to_equations. lia. }
  rewrite <- !mult_IZR, <- plus_IZR in steps. apply le_IZR in steps.
  assert (few : IZR m <= IZR j * IZR d + IZR i)
    by (rewrite <- mult_IZR, <- plus_IZR; apply IZR_le; lia).
  eapply Rle_trans; [apply sum_le; intros; now apply (excursion_tangent j)|].
  rewrite sum_plus, sum_scale, sum_minus, pairs, !sum_constant by easy.
  destruct (rise_value j) as (? & _); [easy | nra].
Qed.
