(* Terminating hypergeometric sums, and Gauss's two contiguous relations. *)
Require Export Proofs.library.sums Proofs.library.reals.

Definition hyper_term (a b c z : R) : Z -> R :=
  upto 1 (fun term i => term * ((a + IZR i) * (b + IZR i) * z / ((c + IZR i) * (IZR i + 1)))).

Lemma hyper_term_zero a b c z : hyper_term a b c z 0 = 1.
Proof. reflexivity. Qed.

Lemma hyper_term_succ a b c z i : (0 <= i)%Z -> hyper_term a b c z (i + 1)
  = hyper_term a b c z i * ((a + IZR i) * (b + IZR i) * z / ((c + IZR i) * (IZR i + 1))).
Proof. exact (upto_succ _ _ i). Qed.

Lemma hyper_term_symmetric a b c z i : (0 <= i)%Z -> hyper_term a b c z i = hyper_term b a c z i.
Proof.
  revert i. apply natural_ind; [easy|]. intros i ? IH.
  now rewrite !hyper_term_succ, IH, (Rmult_comm (a + _)).
Qed.

Lemma hyper_term_contiguous a b c z i : 0 < c -> (0 <= i)%Z ->
  hyper_term (a + 1) b (c + 1) z (i + 1) = hyper_term a b c z (i + 1)
  + b * z * (c - a) / (c * (c + 1)) * hyper_term (a + 1) (b + 1) (c + 2) z i.
Proof.
  intros ? count. set (next := hyper_term _ _ (c + 2) z).
  enough (hyper_term a b c z (i + 1)
          = next i * (a * b * z * (c + 1 + IZR i) / (c * (c + 1) * (IZR i + 1))) /\
          hyper_term (a + 1) b (c + 1) z (i + 1)
          = next i * ((a + 1 + IZR i) * b * z / ((c + 1) * (IZR i + 1)))) as (-> & ->)
    by (apply IZR_le in count; field; lra).
  unfold next. revert i count. apply natural_ind.
  - rewrite !hyper_term_succ, !hyper_term_zero by easy. split; field; lra.
  - intros i count (first & second). pose proof (IZR_le _ _ count).
    rewrite !(hyper_term_succ _ _ _ _ (i + 1)), first, second, hyper_term_succ, plus_IZR by lia.
    split; field; lra.
Qed.

(* 2F1 (a, - m; c; - x), whose terms are positive. *)
Definition hyper (a : R) (m : Z) (c x : R) : R := sum (m + 1) (hyper_term a (- IZR m) c (- x)).

Lemma hyper_at_least_one a m c x : 0 <= a -> (0 <= m)%Z -> 0 < c -> 0 <= x -> 1 <= hyper a m c x.
Proof.
  intros. apply (term_le_sum _ (hyper_term _ _ _ _) 0); [|lia]. intros i (count & early).
  revert i count early. refine (natural_ind _ _ _); [rewrite hyper_term_zero; lra|].
  intros i count IH ?. rewrite hyper_term_succ by easy. apply Rmult_le_pos; [apply IH; lia|].
  pose proof (IZR_le i m ltac:(lia)). apply IZR_le in count. apply div_nonnegative; [|nra].
  rewrite Rmult_assoc. apply Rmult_le_pos; nra.
Qed.

Lemma hyper_last a c x : hyper a 0 c x = 1.
Proof. unfold hyper. now rewrite (sum_single _ _ 0) by lia. Qed.

Lemma hyper_first m c x : (0 <= m)%Z -> hyper 0 m c x = 1.
Proof.
  intro. unfold hyper. rewrite sum_first, sum_zero, hyper_term_zero; [ring | | easy].
  intros i (count & _). revert i count.
  apply natural_ind; [|intros i ? IH]; rewrite hyper_term_succ, ?IH by lia; unfold Rdiv; ring.
Qed.

Lemma hyper_raise a m c x : 0 < c -> (0 <= m)%Z -> hyper a (m + 1) c x
  = hyper (a + 1) (m + 1) (c + 1) x
    - (IZR m + 1) * (c - a) * x / (c * (c + 1)) * hyper (a + 1) m (c + 2) x.
Proof.
  intros. unfold hyper. rewrite !(sum_first (m + 1)), !hyper_term_zero by lia.
  match goal with |- 1 + ?s = 1 + ?t - ?u => enough (s = t - u) by lra end.
  termwise i. rewrite hyper_term_contiguous, plus_IZR by (lia || easy).
  replace (- (IZR m + 1) + 1) with (- IZR m) by ring. field. lra.
Qed.

Lemma hyper_shorten a m c x : 0 < c -> (0 <= m)%Z -> hyper a (m + 1) c x
  = hyper a m (c + 1) x + a * (c + IZR m + 1) * x / (c * (c + 1)) * hyper (a + 1) m (c + 2) x.
Proof.
  intros. unfold hyper at 2. rewrite <- (sum_truncate (m + 1) (m + 1 + 1)); [|lia|].
  - unfold hyper. rewrite !(sum_first (m + 1)), !hyper_term_zero, (Rplus_assoc 1) by lia. f_equal.
    termwise i. rewrite !(hyper_term_symmetric a), (hyper_term_symmetric (a + 1)), plus_IZR by lia.
    replace (- IZR m) with (- (IZR m + 1) + 1) by ring.
    rewrite hyper_term_contiguous by (lia || easy). field. lra.
  - intros i ?. replace i with (m + 1)%Z by lia. rewrite hyper_term_succ by easy. unfold Rdiv. ring.
Qed.
