(* Merging the outcomes of equal value keeps the law, and so the tail. *)
Require Import Spec.lemmas.merging.
Require Import Proofs.library.editing Proofs.library.laws Proofs.library.tails.

Lemma mass_upto p v y n : L_MassUpto p v y n = mass p v y n.
Proof. unfold mass. by_recursion n L_MassUpto_def. Qed.

Lemma same_law_iff p v n w u : P_SameLaw p v n w u <->
  (0 <= n)%Z /\ len u = len w /\ forall y, mass w u y (len w) = mass p v y n.
Proof. unfold P_SameLaw. cbv zeta. setoid_rewrite mass_upto. intuition. Qed.

Theorem SameLaw_Start : Goal_SameLaw_Start.
Proof.
  intros p v w u starts. unpack starts. apply same_law_iff. splits; [lia .. |]. intro y.
  unfold mass. rewrite (sum_empty 0), (sum_single _ _ 0) by lia. now cases.
Qed.

Theorem SameLaw_Open : Goal_SameLaw_Open.
Proof.
  intros p v w u w2 u2 n opens. unpack opens. subst w2 u2.
  assert (P_SameLaw p v n w u) as (? & ? & same)%same_law_iff by assumption.
  apply same_law_iff. rewrite !len_snoc, (Z.add_comm 1). splits; [lia .. |]. intro y.
  unfold mass in *. rewrite !sum_succ, <- same by size. unfold L_Coord. rewrite !get_last by easy.
  f_equal. termwise z. now rewrite !get_app_l by lia.
Qed.

Theorem SameLaw_Join : Goal_SameLaw_Join.
Proof.
  intros p v w u w2 n k joins. unpack joins. subst w2.
  assert (P_SameLaw p v n w u) as (? & ? & same)%same_law_iff by assumption.
  apply same_law_iff. rewrite len_replaced, (Z.add_comm 1). splits; [lia .. |]. intro y.
  unfold mass in *. rewrite sum_succ, <- same by easy.
  rewrite <- (sum_select (len w) (fun _ => if decide (v.[n] = y) then p.[n] else 0) k) by lia.
  termwise z. coords. cases; subst; lra.
Qed.

Theorem SameLaw_Tail : Goal_SameLaw_Tail.
Proof.
  intros p v w u n t ? (_ & _ & same)%same_law_iff.
  apply lower_tail_law; [now apply means_of_masses | easy].
Qed.
