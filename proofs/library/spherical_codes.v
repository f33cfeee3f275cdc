(* Many points of the Euclidean sphere, with pairwise inner products of at most tau. *)
Require Export Proofs.library.codes Proofs.library.lp_norms.
Require Import Proofs.library.translates.

Section Sphere.
  Context (d : Z) (dimension : (0 < d)%Z).
  Let on_sphere w := len w = d /\ L_Dot w w = 1.

  Lemma sphere_inhabited : exists w, on_sphere w.
  Proof.
    exists (table d (fun i => if decide (i = 0%Z) then 1 else 0)). split; [size|].
    rewrite dot_sum, len_table, (sum_single _ _ 0) by (lia || intros; coords; cases; (lia || ring)).
    coords. cases; (lia || ring).
  Qed.

  Lemma polar_form x : len x = d -> exists u, on_sphere u /\ x = L_Scaled (L_L2At x) u.
  Proof.
    intro. pose proof (l2_square x) as square. destruct (Req_dec (L_L2At x) 0) as [zero | ?].
    - destruct sphere_inhabited as (u & ? & ?). exists u. split; [easy|]. coordinatewise i.
      pose proof (term_le_sum _ (fun i => x.[i] * x.[i]) i (fun i _ => Rle_0_sqr _) range) as term.
      rewrite <- dot_sum, <- square, zero in *. nra.
    - exists (L_Scaled (/ L_L2At x) x). split; [split; [size|] | coordinatewise i; now field].
      rewrite dot_scaled_l, dot_scaled, <- square by easy. now field.
  Qed.

  (* The cone over the cap around w lies within r of t w. *)
  Lemma caps_cover t r M W : 0 <= t <= r -> t * t + r * r = 1 -> (forall j, on_sphere (W j)) ->
    (forall u, on_sphere u -> exists j, (0 <= j < M)%Z /\ t <= L_Dot u (W j)) ->
    @covered L_L2 d r M.
  Proof.
    intros ? ? words caps. assert (0 < r) by nra. exists (fun j i => t * (W j).[i]).
    intros x (length & short). change (L_L2At x <= 1) in short. pose proof (l2_nonnegative x).
    destruct (polar_form x length) as (u & sphere & polar). set (s := L_L2At x) in *.
    destruct (caps u sphere) as (j & ? & near), sphere as (? & unit_u), (words j) as (? & unit_w).
    exists j. split; [easy|]. set (gap := L_Minus x (L_Scaled t (W j))).
    assert (len gap = d) by (unfold gap; size). exists (L_Scaled (/ r) gap).
    split; [split; [size|] | intros; unfold gap; coords; field; lra].
    assert (L_L2At gap * L_L2At gap <= r * r).
    { rewrite l2_square. unfold gap. rewrite polar, dot_minus_l, !dot_minus, !dot_scaled_l by size.
      rewrite !dot_scaled, (dot_comm (W j) u), unit_u, unit_w by lia.
      assert (0 <= s * t * (L_Dot u (W j) - t)) by (apply Rmult_le_pos; nra).
      assert (0 <= (1 - s) * (s + (r * r - t * t))) by (apply Rmult_le_pos; nra). nra. }
    pose proof (Rinv_0_lt_compat r ltac:(easy)). assert (L_L2At gap <= r) by nra.
    rewrite (norm_scaled (l2_is_norm d)), Rabs_pos_eq, <- (Rinv_l r) by (easy || lra).
    apply Rmult_le_compat_l; [lra | easy].
  Qed.

  Lemma spherical_code tau ball M : 0 <= tau ->
    L_Power (Rmax (1 / 2) (1 - tau * tau)) (IZR d / 2) <= ball ->
    (0 <= M)%Z -> (IZR M - 1) * ball < 1 -> has_code L_L2 d M tau.
  Proof.
    set (square := Rmax _ _). intros ? small ? ?.
    assert (1 / 2 <= square <= 1 /\ 1 - tau * tau <= square) by (unfold square; cases; nra).
    pose proof (sqrt_sqrt square ltac:(lra)). pose proof (sqrt_lt_R0 square ltac:(lra)).
    pose proof (sqrt_sqrt (1 - square) ltac:(lra)). pose proof (sqrt_pos (1 - square)).
    assert (sqrt (1 - square) <= tau) by nra.
    destruct (greedy_code on_sphere (fun v w => L_Dot v w <= tau) ball) with (M := M)
      as (W & words & apart); try assumption.
    - eapply Rle_trans; [apply power_nonnegative | apply small].
    - apply sphere_inhabited.
    - intros v w (? & _) (? & _). now rewrite dot_comm by lia.
    - intros m W natural words caps. apply Rle_trans with (IZR m * L_NaturalPower (sqrt square) d).
      + apply (covered_bound (l2_is_norm d)); [apply l2_standard | lia | easy | easy |].
        apply (caps_cover (sqrt (1 - square)) _ _ W); [nra | lra | easy |].
        intros u (j & ? & ?)%caps. exists j. split; [easy | lra].
      + apply Rmult_le_compat_l; [now apply IZR_le|]. eapply Rle_trans; [right | apply small].
        rewrite <- power_half, !power_exp, natural_power_exp by (lia || lra). f_equal. lra.
    - exists W, W. split; [|easy]. intro j. destruct (words j) as (? & unit).
      assert (length : L_L2At (W j) = 1) by (unfold L_L2At; now rewrite unit, sqrt_1).
      splits; try easy; [split; [easy | now right]|]. intros y ?.
      generalize (cauchy_schwarz (W j) y ltac:(lia)). rewrite length.
      change (L_At L_L2 y) with (L_L2At y). cases; lra.
  Qed.
End Sphere.
