(* The Huber function of one real: its tangents and its range. *)
Require Export Spec.definitions.losses Proofs.library.tactics.

Lemma clamp_range r h : 0 <= h -> Rabs (L_Clamp r h) <= h.
Proof. unfold L_Clamp. cases; lra. Qed.

Lemma clamp_cases r h : 0 <= h ->
  (r <= - h /\ L_Clamp r h = - h) \/ (- h <= r <= h /\ L_Clamp r h = r) \/
  (h <= r /\ L_Clamp r h = h).
Proof. unfold L_Clamp. cases; lra. Qed.

(* Huber is the largest of these lines, and the one of slope Clamp attains it. *)
Lemma line_le_huber slope r h : Rabs slope <= h -> slope * (r - slope / 2) <= L_Huber r h.
Proof.
  intro small. assert (- h <= slope <= h) by (revert small; cases; lra).
  unfold L_Huber. cbv zeta. pose proof (Rle_0_sqr (L_Clamp r h - slope)) as square.
  unfold Rsqr in square. assert (0 <= (L_Clamp r h - slope) * (r - L_Clamp r h)); [|lra].
  clear square small. destruct (clamp_cases r h) as [[? ->] | [[? ->] | [? ->]]]; nra.
Qed.

Lemma huber_tangent r s h : 0 <= h -> L_Huber r h + L_Clamp r h * (s - r) <= L_Huber s h.
Proof.
  intro positive. pose proof (line_le_huber _ s h (clamp_range r h positive)).
  unfold L_Huber at 1. cbv zeta. lra.
Qed.

Lemma huber_nonnegative r h : 0 <= h -> 0 <= L_Huber r h.
Proof. intro. eapply Rle_trans; [|apply (line_le_huber 0); cases]; lra. Qed.

Lemma huber_le r s h : 0 <= h -> Rabs r <= s -> L_Huber r h <= L_Huber s h.
Proof.
  intros positive smaller. eapply Rle_trans; [|apply (line_le_huber (Rabs (L_Clamp r h)))].
  - unfold L_Huber. cbv zeta. generalize (L_Clamp r h). intro slope. revert smaller. cases; nra.
  - rewrite Rabs_Rabsolu. now apply clamp_range.
Qed.
