(* The four kinds of norm are norms, and their duals as functions of the coordinates. *)
Require Export Proofs.library.spread Proofs.library.l1_linf.
Require Import Proofs.lemmas.duals.

Lemma l1_is_norm d : P_IsNorm L_L1 d.
Proof. exact (dual_is_norm (standard_dual (l1_standard d))). Qed.

Lemma linf_is_norm d : P_IsNorm L_Linf d.
Proof. exact (dual_is_norm (standard_dual (linf_standard d))). Qed.

Lemma lp_is_norm p d : 1 < p -> (0 <= d)%Z -> P_IsNorm (L_Lp p) d.
Proof. intros. now apply Lp_Dual. Qed.

Lemma dual_linf d f : (0 <= d)%Z -> dual L_Linf d f = sum d (fun i => Rabs (f i)).
Proof.
  intro dimension. unfold dual. rewrite (proj2 (Linf_Dual d dimension)) by size.
  unfold L_At, L_L1. rewrite l1_sum, len_table by easy. termwise i. now coords.
Qed.

Lemma dual_lp p d f : 1 < p -> (0 <= d)%Z -> dual (L_Lp p) d f = pnorm (L_Conjugate p) d f.
Proof.
  intros proper dimension. unfold dual. rewrite (proj2 (Lp_Dual d p proper dimension)) by size.
  unfold L_At, L_Lp. rewrite lp_pnorm, len_table by easy. unfold pnorm, power_sum. f_equal.
  termwise i. now coords.
Qed.

Lemma dual_l1_le_iff d f b : (0 <= d)%Z ->
  dual L_L1 d f <= b <-> 0 <= b /\ forall i, (0 <= i < d)%Z -> Rabs (f i) <= b.
Proof.
  intro dimension. unfold dual. rewrite (proj2 (L1_Dual d dimension)) by size.
  unfold L_At, L_Linf. rewrite linf_le_iff, len_table by easy.
  split; intros (? & bound); (split; [easy|]); intros i range; specialize (bound i range);
    now rewrite coord_table in *.
Qed.

Lemma coord_le_dual_l1 d f i : (0 <= i < d)%Z -> Rabs (f i) <= dual L_L1 d f.
Proof. intro. apply (dual_l1_le_iff d f); (lia || lra). Qed.

Lemma dual_l1_attained d f :
  (0 < d)%Z -> exists i, (0 <= i < d)%Z /\ dual L_L1 d f <= Rabs (f i).
Proof.
  intro. set (sizes := table d (fun i => Rabs (f i))).
  assert (len sizes = d) by (unfold sizes; size).
  destruct (largest_attained sizes) as (i & ? & top); [lia|]. exists i. split; [lia|].
  apply dual_l1_le_iff; [lia|]. split; [apply Rabs_pos|]. intros k ?.
  pose proof (coord_le_largest sizes k ltac:(lia)) as below. rewrite top in below.
  unfold sizes in below. now rewrite !coord_table in below by lia.
Qed.
