(* The shares of a sample's draws weigh it, and the drawn rows are those that it names. *)
Require Import Spec.lemmas.tally Proofs.library.drawn_rad Proofs.library.editing.

Lemma draws_tallied S m n : (0 <= m)%Z -> draws m S -> (n <= len S)%Z ->
  len (L_DrawsTallied S m n) = m /\
  forall v, L_Dot (L_DrawsTallied S m n) v = sum n (fun j => v.[get S j]).
Proof.
  intros ? range.
  induction n as [n ? | n ? IH] using count_ind; intro; unfold_once L_DrawsTallied_def.
  - split; [now apply len_repeated|]. intro. now rewrite dot_zeros, sum_empty.
  - destruct IH as (size_tally & total); [lia|]. unfold L_Bumped. split; [size|]. intro.
    rewrite sum_succ, <- total, !dot_sum, len_replaced, size_tally by easy.
    rewrite <- (sum_select m (L_Coord v)) by (apply range; lia).
    termwise z. coords. cases; subst; ring.
Qed.

Theorem Shares_Weigh : Goal_Shares_Weigh.
Proof.
  intros S m sample. destruct (proj1 (is_sample_iff S m) sample) as (? & range).
  destruct (draws_tallied S m (len S)) as (? & total); [specialize (range 0%Z); lia | easy .. |].
  unfold P_Weighs, L_Shares. cbv zeta. splits; try size.
  intros v _. unfold L_Average. rewrite dot_scaled_l, total, total_sum. lra.
Qed.

Theorem Drawn_Length : Goal_Drawn_Length.
Proof. intros A S. rewrite drawn_table. size. Qed.

Theorem Drawn_Nth : Goal_Drawn_Nth.
Proof. intros A S j ? ?. now apply get_drawn. Qed.
