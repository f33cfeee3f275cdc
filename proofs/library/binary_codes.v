(* The Gilbert-Varshamov bound: many sign vectors, any two of which differ in k places. *)
Require Export Proofs.library.signs Proofs.library.heads.
Require Export Proofs.library.codes Proofs.library.dual_norm.
Require Import Proofs.library.probability.

(* The share of sign vectors that differ from w in fewer than k places. *)
Lemma hamming_ball w d : (forall i, Rabs (w i) = 1) -> (0 <= d)%Z -> forall k,
  signs d (fun s => indicator (IZR d - 2 * IZR k < signed d s w))
  <= L_HeadsAtMost (IZR d) (IZR k - 1) (1 / 2).
Proof.
  intro unit. revert d. refine (natural_ind _ _ _).
  - intro k. unfold signed. rewrite signs_empty, sum_empty, heads_zero by lia.
    unfold indicator, L_Step.
    assert (k <= 0 \/ 1 <= k)%Z as [?%IZR_le | ?%IZR_le] by lia; cases; lra.
  - intros d ? IH k. rewrite signs_succ, heads_succ by easy.
    set (near k s := indicator (IZR d - 2 * IZR k < signed d s w)).
    apply Rle_trans with (signs d (fun s => 1 / 2 * (near k s + near (k - 1)%Z s))).
    + apply signs_le. intros s _. unfold near, indicator.
      rewrite !signed_succ, plus_IZR, minus_IZR by easy. generalize (unit d). cases; lra.
    + rewrite signs_scale, signs_plus. generalize (IH k), (IH (k - 1)%Z).
      fold (near k) (near (k - 1)%Z). rewrite minus_IZR. lra.
Qed.

Lemma binary_code d k ball M :
  (0 <= d)%Z -> 0 <= ball -> L_HeadsAtMost (IZR d) (IZR k - 1) (1 / 2) <= ball ->
  (0 <= M)%Z -> (IZR M - 1) * ball < 1 ->
  exists W, (forall j i, Rabs (W j i) = 1) /\
    forall a b, (0 <= a < M)%Z -> (0 <= b < M)%Z -> a <> b ->
    signed d (W a) (W b) <= IZR d - 2 * IZR k.
Proof.
  intros dimension ? small. apply (greedy_code (fun w => forall i : Z, Rabs (w i) = 1)
    (fun v w => signed d v w <= IZR d - 2 * IZR k)); [easy | | |].
  - exists (fun _ => 1). intro. apply Rabs_R1.
  - intros v w _ _. now rewrite signed_comm.
  - intros m W ? unit covered. set (near j s := indicator (IZR d - 2 * IZR k < signed d s (W j))).
    apply Rle_trans with (signs d (fun s => sum m (fun j => near j s))).
    + rewrite <- (signs_constant d 1). apply signs_le. intros s (j & range & ?)%covered.
      generalize (term_le_sum m (fun j => near j s) j (fun _ _ => proj1 (indicator_range _)) range).
      unfold near at 1, indicator. cases; lra.
    + rewrite signs_sum, <- sum_constant by easy. termwise j.
      exact (Rle_trans _ _ _ (hamming_ball (W j) d (unit j) dimension k) small).
Qed.

Lemma corner_code N d M tau a (W : Z -> Z -> R) : P_IsNorm N d -> (0 < d)%Z -> 0 < a ->
  (forall j, L_At N (table d (W j)) <= a /\ a * L_DualNorm N d (table d (W j)) <= IZR d) ->
  (forall j i, Rabs (W j i) = 1) ->
  (forall j k, (0 <= j < M)%Z -> (0 <= k < M)%Z -> j <> k ->
     signed d (W j) (W k) <= IZR d * tau) ->
  has_code N d M tau.
Proof.
  intros norm dimension positive corners unit apart. pose proof (IZR_lt _ _ dimension).
  set (X j := L_Scaled (/ a) (table d (W j))). set (G j := L_Scaled (a / IZR d) (table d (W j))).
  assert (dots : forall j k, IZR d * L_Dot (G j) (X k) = signed d (W j) (W k)).
  { intros. unfold G, X, signed. rewrite dot_scaled_l, dot_scaled, dot_sum, len_table by size.
    termwise i. coords. field. lra. }
  exists X, G. split; [|intros j k; generalize (apart j k); rewrite <- dots; intuition nra].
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
