(* The biased coin: the losses are plus and minus one linear function. *)
Require Import Spec.lower_bound_coin Proofs.library.hard_losses Proofs.library.heads_bounds.
Require Import Proofs.library.linear_losses Proofs.library.lp_norms.

Theorem LowerBoundCoin_General : Goal_LowerBoundCoin_General.
Proof.
  intros N d L c n slack excess delta p count dimension norm fools. unpack fools. whole n.
  rewrite floor_whole. intro suffices. assert (0 < n)%Z by (apply lt_IZR; lra).
  destruct (exposed_pair N d norm dimension) as (g & top & bottom & ? & ? & ? & high & low & short).
  pose proof (toss_distribution p ltac:(lra)) as distribution.
  set (m := Rmin c L) in *. set (loss z x := m * (2 * [0; 1].[z] - 1) * L_Dot g x).
  assert (rise : forall x, mean [1 - p; p] (fun z => loss z x - loss z bottom)
                           = m * (2 * p - 1) * (L_Dot g x + 1)).
  { intro. unfold loss. rewrite low. cbv -[m L_Dot Rplus Rminus Rmult IZR]. ring. }
  enough (1 - delta <= 1 - L_HeadsAtMost (IZR n) count p) by lra.
  rewrite heads_lower_tail. unfold L_LowerTail. rewrite <- probability_complement by (easy || lia).
  apply (suffices_for_losses _ loss bottom _ suffices); try easy.
  - apply coin_outcomes; apply multiple_admissible; try easy; fold m; cbn -[m];
      apply abs_le_iff; lra.
  - intros x (length & ?). rewrite rise. apply short, abs_le_iff in length. apply Rmult_le_pos; nra.
  - intros S length _ succeeds few. specialize (succeeds top ltac:(easy)).
    rewrite rise, high in succeeds. lapply succeeds; [lra|].
    apply Rle_trans with (4 * m * L_Total S [0; 1] - IZR n * (2 * m)).
    + rewrite total_sum, length, <- (sum_constant n) by lia. termwise i.
      unfold loss. rewrite high, low. lra.
    + unfold L_TotalAtMost, P_TotalAtMostAt in few. nra.
Qed.

Theorem LowerBoundCoin_Best : Goal_LowerBoundCoin_Best.
Proof.
  intros d n eps constant proved premises. unfold P_LowerBoundCoinProved in proved.
  unpack premises. pose proof (IZR_le 1 n ltac:(lia)).
  assert (0 < eps * eps) by nra. assert (0 < eps * eps * IZR n) by nra.
  assert (eps * eps * IZR n <= 1 / 2000) by nra. assert (eps * eps <= 1 / 2000) by nra.
  unfold P_LowerBoundCoin. rewrite <- (floor_whole n).
  apply LowerBoundCoin_General with ((1 + 81 / 4 * eps) / 2) (IZR n / 2);
    [easy | apply l2_is_norm |].
  unfold P_CoinFools. rewrite Rmin_left by lra.
  splits; try apply whole_integral; try (apply biased_heads_minority; [lia|]); (lra || nra).
Qed.

Theorem LowerBoundCoin_Printed : Goal_LowerBoundCoin_Printed.
Proof. intros d n eps constant ->. apply LowerBoundCoin_Best, Rle_refl. Qed.

Theorem LowerBoundCoin_Instance : Goal_LowerBoundCoin_Instance.
Proof. hnf. splits; (lia || lra). Qed.
