(* Feldman's construction: a draw raises the loss at a random subset of some far-apart points. *)
Require Export Proofs.library.hard_losses Proofs.library.dual_norm.
Require Export Proofs.library.signs Proofs.library.heads.
Require Import Proofs.library.hinges Proofs.library.random_subsets.

Section Construction.
  Context {N d L c n slack excess delta} (suffices : P_Suffices N d L c n slack excess delta)
    (norm : P_IsNorm N d) (dimension : (0 < d)%Z) (size_positive : (0 < n)%Z)
    (M : Z) (natural : (0 <= M)%Z) (tau p count : R) (threshold : 0 <= tau <= 1)
    (chance : 0 <= p <= 1) (scale : 0 < Rmin c L)
    (costly : excess < p * (Rmin c L * (1 - tau)))
    (hidden : count * (Rmin c L * (1 - tau)) <= IZR n * slack).

  (* The functional G j cuts the point X j off from the other points. *)
  Lemma cut_off_points (X G : Z -> list R) :
    (forall j, P_InBall N d (X j) /\ len (G j) = d /\ L_Dot (G j) (X j) = 1 /\
       forall y, len y = d -> L_Dot (G j) y <= L_At N y) ->
    (forall a b, (0 <= a < M)%Z -> (0 <= b < M)%Z -> a <> b -> L_Dot (G a) (X b) <= tau) ->
    1 - delta <= L_NaturalPower (1 - L_HeadsAtMost (IZR n) count p) M.
  Proof.
    intros points apart. pose proof (Rmin_l c L). pose proof (Rmin_r c L).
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

  Lemma cut_off_corners a (W : Z -> Z -> R) : 0 < a ->
    (forall j, L_At N (table d (W j)) <= a /\ a * L_DualNorm N d (table d (W j)) <= IZR d) ->
    (forall j i, Rabs (W j i) = 1) ->
    (forall j k, (0 <= j < M)%Z -> (0 <= k < M)%Z -> j <> k ->
       signed d (W j) (W k) <= IZR d * tau) ->
    1 - delta <= L_NaturalPower (1 - L_HeadsAtMost (IZR n) count p) M.
  Proof.
    intros positive corners unit apart. pose proof (IZR_lt _ _ dimension).
    set (X j := L_Scaled (/ a) (table d (W j))). set (G j := L_Scaled (a / IZR d) (table d (W j))).
    assert (dots : forall j k, IZR d * L_Dot (G j) (X k) = signed d (W j) (W k)).
    { intros. unfold G, X, signed. rewrite dot_scaled_l, dot_scaled, dot_sum, len_table by size.
      termwise i. coords. field. lra. }
    apply (cut_off_points X G);
      [|intros j k; generalize (apart j k); rewrite <- dots; intuition nra].
    intro j. destruct (corners j) as (short & dual_short). splits.
    - pose proof (Rinv_0_lt_compat a positive). unfold X. split; [size|].
      rewrite (norm_scaled norm), Rabs_pos_eq, <- (Rinv_l a) by (lra || size). nra.
    - unfold G. size.
    - apply (Rmult_eq_reg_l (IZR d)); [|lra]. rewrite dots, <- sum_constant by lia.
      apply sum_ext. intros i _. generalize (unit j i). cases; nra.
    - intros y length. pose proof (norm_nonnegative norm y length).
      pose proof (dual_norm_bound norm (table d (W j)) y ltac:(size) length).
      unfold G. rewrite dot_scaled_l. apply (Rmult_le_reg_l (IZR d)); [easy|].
      replace (IZR d * (a / IZR d * _)) with (a * L_Dot (table d (W j)) y) by (field; lra). nra.
  Qed.
End Construction.
