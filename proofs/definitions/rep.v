(* Rep and Peak are the least upper bounds that their lemmas describe. *)
Require Import Proofs.library.peak.

Theorem Rep_Least : Goal_Rep_Least.
Proof.
  intros P S r setting sample. split; [now apply rep_le|].
  intros ? x inside. pose proof (le_rep setting S x sample inside). lra.
Qed.

Theorem RepOf_Value : Goal_RepOf_Value.
Proof. easy. Qed.

Theorem Peak_Least : Goal_Peak_Least.
Proof.
  intros P w r ? setting. split; [now apply peak_le|].
  intros ? x inside. pose proof (le_peak setting w x ltac:(easy) inside). lra.
Qed.

Theorem TruncatedRad_Value : Goal_TruncatedRad_Value.
Proof. easy. Qed.
