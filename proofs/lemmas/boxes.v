(* The four rules that certify a net box by box. *)
Require Import Spec.lemmas.boxes Proofs.library.editing Proofs.library.covering.

Lemma in_box_iff low high x :
  P_InBox low high x <-> forall i, (0 <= i < len x)%Z -> low.[i] <= x.[i] <= high.[i].
Proof. split; intros inside i; cbv zeta; intros; split; apply inside; lia. Qed.

Lemma nearest_table low high d :
  L_Nearest low high d = table d (fun i => Rmax 0 (Rmax low.[i] (-1 * high.[i]))).
Proof. by_recursion d L_Nearest_def. Qed.

Lemma farthest_table low high y d : L_Farthest low high y d
  = table d (fun i => Rmax (high.[i] + -1 * y.[i]) (y.[i] + -1 * low.[i])).
Proof. by_recursion d L_Farthest_def. Qed.

Theorem Box_Outside : Goal_Box_Outside.
Proof.
  intros N d Y eps low high far monotone x ball box. exfalso. rewrite in_box_iff in box.
  pose proof (ball_len ball). apply ball_norm in ball.
  enough (L_At N (L_Nearest low high d) <= L_At N x) by lra.
  rewrite nearest_table. apply monotone; try size. intros i ? ?.
  specialize (box i ltac:(lia)). coords. cases; lra.
Qed.

Theorem Box_Near : Goal_Box_Near.
Proof.
  intros N d j Y eps low high near x ball box. unpack near. rewrite in_box_iff in box.
  assert (monotone : P_Monotone N d) by assumption. pose proof (ball_len ball).
  apply near_iff. exists j. split; [lia|]. eapply Rle_trans; [|eassumption].
  rewrite farthest_table. apply monotone; try size. intros i ? ?.
  specialize (box i ltac:(lia)). coords. cases; lra.
Qed.

Theorem Box_Split : Goal_Box_Split.
Proof.
  intros N d k Y eps cut low high halves x ball box. unpack halves. rewrite in_box_iff in box.
  assert (lower : P_BoxCovered N d Y eps low (L_Replaced high k cut)) by assumption.
  assert (upper : P_BoxCovered N d Y eps (L_Replaced low k cut) high) by assumption.
  pose proof (ball_len ball).
  destruct (Rle_dec x.[k] cut); [apply (lower x ball) | apply (upper x ball)];
    apply in_box_iff; intros i range; specialize (box i range); coords; cases; subst; lra.
Qed.

Theorem Box_Cube : Goal_Box_Cube.
Proof.
  intros N d Y eps cube ? covered. split; [assumption|]. intros x ball. pose proof (ball_len ball).
  apply (covered x ball), in_box_iff. intros. coords. apply within_at; auto.
Qed.
