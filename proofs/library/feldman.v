(* Feldman's construction: a draw raises the loss at a random subset of some far-apart points. *)
Require Export Proofs.library.hard_losses Proofs.library.codes Proofs.library.heads.
Require Import Proofs.library.bounded_functionals.
Require Import Proofs.library.hinges Proofs.library.random_subsets.

Section Construction.
  Context {N d L c n slack excess delta} (suffices : P_Suffices N d L c n slack excess delta)
    (norm : P_IsNorm N d) (size_positive : (0 < n)%Z)
    (M : Z) (natural : (0 <= M)%Z) (tau p count : R) (threshold : 0 <= tau <= 1)
    (chance : 0 <= p <= 1) (scale : 0 < Rmin c L)
    (costly : excess < p * (Rmin c L * (1 - tau)))
    (hidden : count * (Rmin c L * (1 - tau)) <= IZR n * slack).

  Lemma cut_off_points : has_code N d M tau ->
    1 - delta <= L_NaturalPower (1 - L_HeadsAtMost (IZR n) count p) M.
  Proof.
    intros (X & G & points & apart). pose proof (Rmin_l c L). pose proof (Rmin_r c L).
    destruct (random_subset_exists p chance M natural) as (w & holds & subset).
    eapply Rle_trans; [|apply (all_held_often subset); lia].
    destruct subset as (distribution, bits, marginal, _).
    assert (weights : forall j z, 0 <= Rmin c L * holds j z <= Rmin c L)
      by (intros j z; specialize (bits j z); nra).
    set (loss z := hinges M G tau (fun j => Rmin c L * holds j z)).
    set (origin := L_Scaled 0 (X 0%Z)).
    assert (at_origin : forall z, loss z origin = 0).
    { intro. apply Rle_antisym; [|now apply hinges_nonnegative]. apply hinges_le_iff; [easy|].
      split; [lra|]. intros j _. destruct (points j) as (_ & ? & _), (points 0%Z) as ((? & _) & _).
      unfold origin. rewrite dot_scaled by lia. specialize (weights j z). nra. }
    assert (at_point : forall j z, (0 <= j < M)%Z ->
      loss z (X j) - loss z origin = Rmin c L * (1 - tau) * holds j z).
    { intros j z range. rewrite at_origin, Rminus_0_r. destruct (points j) as (_ & _ & own & _).
      pose proof (weights j z). apply Rle_antisym.
      - apply hinges_le_iff; [easy|]. split; [nra|]. intros a other.
        destruct (Z.eq_dec a j) as [-> | differ]; [rewrite own; lra|].
        generalize (apart a j other range differ), (weights a z). nra.
      - eapply Rle_trans; [|now apply piece_le_hinges with (j := j)]. rewrite own. lra. }
    apply (suffices_for_losses w loss origin _ suffices); try easy.
    - apply (origin_in_ball norm), points.
    - intros z _. apply hinges_admissible; try (easy || lra). intros j _.
      split; [easy | split; apply points].
    - intros. apply (mean_at_least distribution). intros. rewrite at_origin, Rminus_0_r.
      now apply hinges_nonnegative.
    - intros S length _ succeeds j range. apply Rnot_le_lt. unfold times_held. rewrite length.
      intro. specialize (succeeds (X j) (proj1 (points j))).
      rewrite (sum_ext _ _ _ (fun i _ => at_point j (get S i) range)), sum_scale,
        (mean_ext _ _ _ (fun z _ => at_point j z range)), mean_scale, marginal in succeeds by easy.
      assert (0 <= Rmin c L * (1 - tau)) by nra. lapply succeeds; [lra | nra].
  Qed.
End Construction.
