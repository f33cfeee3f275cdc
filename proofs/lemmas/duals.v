(* The duals of the four kinds of norm: each bound on the inner product is attained. *)
Require Import Spec.lemmas.duals Proofs.library.dual_norm.
Require Import Proofs.library.l1_linf Proofs.library.lp_norms.

Lemma exact_dual N M d : P_Standard N M d ->
  (forall g r, len g = d -> 0 <= r -> (forall x, len x = d -> L_Dot g x <= r * N x) -> M g <= r) ->
  P_ExactDual N M d.
Proof.
  intros dual%standard_dual least. pose proof (dual_is_norm dual) as norm. split; [easy|].
  intros g size_g. apply Rle_antisym.
  - apply (dual_norm_le norm _ _ size_g). intros. now apply (dual_bound_ball dual).
  - apply least; [easy | now apply dual_norm_nonnegative | intros; now apply dual_norm_bound].
Qed.

Lemma aligned_vector g (size_of : Z -> R) : (forall i, 0 <= size_of i) ->
  exists x, len x = len g /\ (forall i, (0 <= i < len g)%Z -> Rabs x.[i] = size_of i) /\
            L_Dot g x = sum (len g) (fun i => Rabs g.[i] * size_of i).
Proof.
  intro positive.
  exists (table (len g) (fun i => if Rle_dec 0 g.[i] then size_of i else - size_of i)).
  splits; [size | intros i ? | rewrite dot_sum; termwise i];
    specialize (positive i); coords; cases; nra.
Qed.

Theorem L1_Dual : Goal_L1_Dual.
Proof.
  intros d _. apply exact_dual; [apply l1_standard|]. intros g r <- ? bound.
  apply linf_le_iff. split; [easy|]. intros k range.
  destruct (aligned_vector g (fun i => if decide (i = k) then 1 else 0))
    as (x & same & sizes & dot).
  { intro. cases; lra. }
  specialize (bound x same). unfold L_L1 in bound.
  rewrite dot, l1_sum, same, (sum_ext _ _ _ sizes), (sum_select _ (fun _ => 1)) in bound by easy.
  rewrite (sum_single _ _ k) in bound; intros; revert bound; cases; (lia || lra).
Qed.

Theorem Linf_Dual : Goal_Linf_Dual.
Proof.
  intros d _. apply exact_dual; [apply linf_standard|]. intros g r <- ? bound.
  destruct (aligned_vector g (fun _ => 1) (fun _ => Rle_0_1)) as (x & same & sizes & dot).
  assert (L_LinfAt x <= 1) by (apply linf_le_iff; split; intros; rewrite ?sizes by lia; lra).
  specialize (bound x same). rewrite dot, sum_scale_r, <- l1_sum in bound.
  unfold L_L1, L_Linf in *. nra.
Qed.

Lemma lp_dual p q d : conjugates p q -> P_ExactDual (L_Lp p) (L_Lp q) d.
Proof.
  intro conjugate. pose proof conjugate as (? & ? & total).
  apply exact_dual; [now apply lp_standard|]. intros g r <- ? bound.
  destruct (aligned_vector g (fun i => L_Power (Rabs g.[i]) (q - 1))) as (x & same & sizes & dot).
  { intro. apply power_nonnegative. }
  specialize (bound x same). unfold L_Lp in *. rewrite lp_pnorm in *. unfold pnorm in *.
  pose proof (power_sum_nonnegative q (len g) (L_Coord g)) as nonnegative.
  set (s := power_sum q (len g) (L_Coord g)) in *.
  replace (L_Dot g x) with s in bound; [replace (power_sum p _ _) with s in bound|].
  - destruct nonnegative as [? | <-]; [|now rewrite power_zero].
    apply Rmult_le_reg_r with (L_Power s (1 / p)); [now apply power_positive|].
    now rewrite <- power_plus, Rplus_comm, total, power_one by lra.
  - rewrite same. apply sum_ext. intros. rewrite sizes, power_power by auto using Rabs_pos. f_equal.
    replace ((q - 1) * p) with (p * q + q - p * q * (1 / p + 1 / q)) by (field; lra).
    rewrite total. ring.
  - rewrite dot. apply sum_ext. intros. replace q with (1 + (q - 1)) at 1 by ring.
    now rewrite power_plus, power_one by apply Rabs_pos.
Qed.

Theorem L2_Dual : Goal_L2_Dual.
Proof. intros d _. rewrite l2_is_lp. apply lp_dual. repeat split; lra. Qed.

Theorem Lp_Dual : Goal_Lp_Dual.
Proof.
  intros d p ? _. apply lp_dual. unfold conjugates, L_Conjugate.
  splits; [lra | apply Rdiv_lt_0_compat; lra | field; lra].
Qed.
