(* Rad(K, n) is a supremum, and its inverse is a minimum. *)
Require Import Proofs.library.infimum Proofs.library.spread.

Theorem Rad_Least : Goal_Rad_Least.
Proof.
  intros N d n r count dimension norm. symmetry. pose proof (IZR_lt _ _ count).
  apply (supremum_least (unit_rows N d n) (fun G => spread N d n G / IZR n)).
  - intro s. rewrite rad_at_most_iff by easy.
    enough (same : forall x, x <= IZR n * s <-> x / IZR n <= s) by now setoid_rewrite same.
    intro x. assert (x / IZR n * IZR n = x) by (field; lra). split; nra.
  - eexists. now apply unit_rows_zero.
  - exists 1. apply rad_at_most_iff; auto using spread_le_count with zarith.
Qed.

Lemma least_integer (P : Z -> Prop) n : (forall k, P k -> 0 <= k)%Z -> P n ->
  exists k, P k /\ forall m, P m -> (k <= m)%Z.
Proof.
  intro natural. induction n as [n IH] using (well_founded_ind (Z.lt_wf 0)). intro.
  destruct (decide (exists m, P m /\ (m < n)%Z)) as [(m & ? & ?) | none]; [now apply (IH m); auto|].
  exists n. split; [easy|]. intros. apply Z.nlt_ge. eauto.
Qed.

Theorem RadInverse_Least : Goal_RadInverse_Least.
Proof.
  intros N d t r ? dimension norm.
  destruct (rad_at_most_vanishes norm dimension (t / 2)) as (n & ? & small); [lra|].
  apply Rad_Least in small; auto.
  destruct (least_integer (fun k => (0 < k)%Z /\ L_Rad N d k < t) n) as (k & (? & ?) & least);
    [intros; lia | split; [easy | lra] |].
  assert (bounds : forall s, P_RadInverseAtMost N d t s <-> IZR k <= s).
  { split; [|now exists k]. intros (m & (? & ?) & ?). apply Rle_trans with (IZR m); [|easy].
    now apply IZR_le, least. }
  rewrite bounds. enough (L_RadInverse N d t = IZR k) as -> by easy.
  assert (P_RadInverseAtMost N d t (IZR k)) by apply bounds, Rle_refl.
  apply Rle_antisym; [apply (infimum_le _ (IZR k)) | apply le_infimum]; eauto; apply bounds.
Qed.
