(* The Gilbert-Varshamov bound: many sign vectors, any two of which differ in k places. *)
Require Export Proofs.library.signs Proofs.library.heads.
Require Import Proofs.library.probability Classical.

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

(* Words are added one by one, for as long as the balls around them cannot cover the cube. *)
Lemma greedy_code d k ball :
  (0 <= d)%Z -> 0 <= ball -> L_HeadsAtMost (IZR d) (IZR k - 1) (1 / 2) <= ball ->
  forall M, (0 <= M)%Z -> (IZR M - 1) * ball < 1 ->
  exists W, (forall j i, Rabs (W j i) = 1) /\
    forall a b, (0 <= a < M)%Z -> (0 <= b < M)%Z -> a <> b ->
    signed d (W a) (W b) <= IZR d - 2 * IZR k.
Proof.
  intros dimension ? small. refine (natural_ind _ _ _).
  { exists (fun _ _ => 1). split; intros; [apply Rabs_R1 | lia]. }
  intros M ? IH. rewrite plus_IZR. intro. destruct IH as (W & unit & apart); [lra|].
  assert (exists s, (forall i, Rabs (s i) = 1) /\
    forall j, (0 <= j < M)%Z -> signed d s (W j) <= IZR d - 2 * IZR k) as (s & ? & far).
  { apply NNPP. intro covered. set (near j s := indicator (IZR d - 2 * IZR k < signed d s (W j))).
    enough (1 <= IZR M * ball) by lra.
    apply Rle_trans with (signs d (fun s => sum M (fun j => near j s))).
    - rewrite <- (signs_constant d 1). apply signs_le. intros s ?. apply Rnot_lt_le. intro.
      apply covered. exists s. split; [easy|]. intros j range.
      generalize (term_le_sum M (fun j => near j s) j (fun _ _ => proj1 (indicator_range _)) range).
      unfold near at 1, indicator. cases; lra.
    - rewrite signs_sum, <- sum_constant by easy. termwise j.
      exact (Rle_trans _ _ _ (hamming_ball (W j) d (unit j) dimension k) small). }
  exists (fun j => if decide (j = M) then s else W j). split; intros; repeat destruct (decide _);
    auto with zarith; [lia | rewrite signed_comm; auto with zarith].
Qed.
