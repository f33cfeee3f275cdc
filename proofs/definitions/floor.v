(* The floor of a real, and the reals that are whole. *)
Require Export Spec.definitions.floor.

Lemma floor_range x : IZR (L_Floor x) <= x < IZR (L_Floor x) + 1.
Proof. unfold L_Floor. pose proof (base_Int_part x). lra. Qed.

Theorem Floor_Range : Goal_Floor_Range.
Proof. intro x. cbv zeta. rewrite plus_IZR. pose proof (floor_range x). lra. Qed.

Lemma floor_greatest n x : IZR n <= x -> (n <= L_Floor x)%Z.
Proof. intro. apply Z.lt_succ_r, lt_IZR. rewrite succ_IZR. pose proof (floor_range x). lra. Qed.

Lemma floor_whole n : L_Floor (IZR n) = n.
Proof. apply Z.le_antisymm; [apply le_IZR, floor_range | apply floor_greatest, Rle_refl]. Qed.

Lemma whole_integral n : P_Integral (IZR n).
Proof. unfold P_Integral. now rewrite floor_whole. Qed.

Lemma integral_whole x : P_Integral x -> exists n, x = IZR n.
Proof. now exists (L_Floor x). Qed.

(* Replace the real variable x, which a hypothesis says is whole, by an integer of that name. *)
Ltac whole x :=
  let n := fresh in
  destruct (integral_whole x ltac:(assumption)) as (n & ->); rename n into x.
