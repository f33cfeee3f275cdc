(* The mean distance of a simple random walk from its start. *)
Require Export Spec.lemmas.cube_rad Proofs.library.walks.

Definition simple (k : Z) : (R -> R) -> R := walk k (fun _ => 1).

Lemma simple_succ k f : (0 <= k)%Z -> simple (k + 1) f = simple k (stepped 1 f).
Proof. apply walk_succ. Qed.

Lemma simple_parity k : (0 <= k)%Z -> forall f g,
  (forall m, f (IZR (k + 2 * m)) = g (IZR (k + 2 * m))) -> simple k f = simple k g.
Proof.
  revert k. refine (natural_ind _ _ _).
  - intros f g same. unfold simple. rewrite !walk_empty by easy. apply (same 0%Z).
  - intros k ? IH f g same. rewrite !simple_succ by easy. apply IH. intro m. unfold stepped.
    rewrite <- plus_IZR, <- minus_IZR. replace (k + 2 * m + 1)%Z with (k + 1 + 2 * m)%Z by ring.
    replace (k + 2 * m - 1)%Z with (k + 1 + 2 * (m - 1))%Z by ring. now rewrite !same.
Qed.

Lemma simple_by_parts k : (0 <= k)%Z -> forall f,
  simple (k + 1) (fun x => x * f x) = (IZR k + 1) * simple k (fun x => (f (x + 1) - f (x - 1)) / 2).
Proof.
  revert k. refine (natural_ind _ _ _).
  - intro. rewrite simple_succ by easy. unfold simple, stepped. rewrite !walk_empty by easy. field.
  - intros k ? IH f. rewrite plus_IZR, simple_succ by lia.
    transitivity (simple (k + 1) (fun x => x * stepped 1 f x)
                  + simple (k + 1) (fun x => (f (x + 1) - f (x - 1)) / 2)).
    + unfold simple. rewrite <- walk_plus. apply walk_ext. intro. unfold stepped. field.
    + rewrite IH, simple_succ by easy. unfold simple. rewrite <- !walk_scale, <- walk_plus.
      apply walk_ext. intro x. unfold stepped. replace (x - 1 + 1) with (x + 1 - 1) by ring. field.
Qed.

Definition excursion (k : Z) : R := simple k Rabs.

Lemma excursion_zero : excursion 0 = 0.
Proof. apply Rabs_R0. Qed.

Lemma excursion_even_step j : (0 <= j)%Z -> excursion (2 * j + 1 + 1) = excursion (2 * j + 1).
Proof.
  intro. unfold excursion. rewrite simple_succ by lia. apply simple_parity; [lia|]. intro m.
  set (x := (_ + 2 * m)%Z). assert (x <= -1 \/ 1 <= x)%Z as [?%IZR_le | ?%IZR_le] by lia;
    unfold stepped; cases; lra.
Qed.

(* Either side is 2 j + 1 times the chance of being at the start after 2 j steps. *)
Lemma excursion_odd_step j : (0 <= j)%Z ->
  excursion (2 * j + 1) = (2 * IZR j + 1) * (excursion (2 * j + 1) - excursion (2 * j)).
Proof.
  intro. unfold excursion.
  transitivity (simple (2 * j + 1) (fun x => x * (if decide (x < 0) then -1 else 1))).
  { apply walk_ext. intro. cases; lra. }
  rewrite simple_by_parts, simple_succ, mult_IZR by lia. f_equal.
  apply Rplus_eq_reg_r with (simple (2 * j) Rabs). ring_simplify.
  unfold simple. rewrite <- walk_plus. apply simple_parity; [lia|]. intro m.
  set (x := (_ + 2 * m)%Z).
  assert (x <= -2 \/ x = 0 \/ 2 <= x)%Z as [?%IZR_le | [-> | ?%IZR_le]] by lia;
    unfold stepped; cases; lra.
Qed.

Lemma odd_walk_zero : L_Walk 0 = 1.
Proof. now unfold_once L_Walk_def. Qed.

Lemma odd_walk_succ j : (0 <= j)%Z -> L_Walk (j + 1) = L_Walk j + L_Walk j / (2 * IZR j + 2).
Proof.
  intro count. pose proof (IZR_le _ _ count). unfold_once L_Walk_def. rewrite plus_IZR. field. lra.
Qed.

Lemma excursion_odd j : (0 <= j)%Z -> excursion (2 * j + 1) = L_Walk j.
Proof.
  revert j. apply natural_ind.
  - rewrite odd_walk_zero. unfold excursion.
    rewrite simple_succ by easy. unfold simple, stepped. rewrite walk_empty by easy. cases; lra.
  - intros j count IH. pose proof (IZR_le _ _ count).
    pose proof (excursion_odd_step (j + 1) ltac:(lia)) as step.
    replace (excursion (2 * (j + 1))) with (L_Walk j) in step
      by (rewrite <- IH, <- excursion_even_step by easy; f_equal; ring).
    rewrite odd_walk_succ, plus_IZR in * by easy.
    apply Rmult_eq_reg_l with (2 * IZR j + 2); [field_simplify|]; lra.
Qed.

Lemma odd_walk_large j : (0 <= j)%Z -> 0 < L_Walk j /\ IZR j + 1 <= L_Walk j * L_Walk j.
Proof.
  revert j. apply natural_ind; [rewrite odd_walk_zero; lra|].
  intros j count (? & ?). pose proof (IZR_le _ _ count). rewrite odd_walk_succ, plus_IZR by easy.
  set (rise := L_Walk j / _). assert (0 < rise) by (apply Rdiv_lt_0_compat; lra).
  assert (L_Walk j = rise * (2 * IZR j + 2)) by (unfold rise; field; lra).
  assert (1 <= 2 * rise * L_Walk j); nra.
Qed.

Definition rise (j : Z) : R := L_Walk (j + 1) - L_Walk j.

Lemma rise_value j : (0 <= j)%Z -> 0 < rise j /\ L_Walk j = rise j * (2 * IZR j + 2).
Proof.
  intro count. pose proof (IZR_le _ _ count). destruct (odd_walk_large j count) as (? & _).
  assert (L_Walk j = rise j * (2 * IZR j + 2))
    by (unfold rise; rewrite odd_walk_succ by easy; field; lra).
  split; nra.
Qed.

Lemma rise_antitone j m : (0 <= j <= m)%Z -> rise m <= rise j.
Proof.
  induction m as [m ? | m count IH] using count_ind; intro; [replace j with m by lia; lra|].
  destruct (Z.eq_dec j (m + 1)) as [-> | ?]; [lra|]. eapply Rle_trans; [|apply IH; lia].
  destruct (rise_value m count), (rise_value (m + 1) ltac:(lia)) as (_ & next).
  replace (L_Walk (m + 1)) with (L_Walk m + rise m) in next by (unfold rise; ring).
  rewrite plus_IZR in next. apply IZR_le in count. nra.
Qed.

Lemma odd_walk_concave j m : (0 <= j)%Z -> (0 <= m)%Z ->
  L_Walk m <= L_Walk j + rise j * (IZR m - IZR j).
Proof.
  intros. pose (gap k := L_Walk k - rise j * IZR k).
  assert (step : forall k, gap (k + 1)%Z = gap k + rise k - rise j)
    by (intro; unfold gap, rise; rewrite plus_IZR; ring).
  assert (both : forall k, ((0 <= m <= k)%Z -> (k <= j)%Z -> gap m <= gap k) /\
                           ((j <= k)%Z -> gap k <= gap j)).
  { induction k as [k ? | k ? (below & above)] using count_ind; split; intros.
    - replace k with m by lia. lra.
    - replace k with j by lia. lra.
    - destruct (Z.eq_dec m (k + 1)) as [-> | ?]; [lra|]. rewrite step.
      pose proof (rise_antitone k j ltac:(lia)). specialize (below ltac:(lia) ltac:(lia)). lra.
    - destruct (Z.eq_dec (k + 1) j) as [-> | ?]; [lra|]. rewrite step.
      pose proof (rise_antitone j k ltac:(lia)). specialize (above ltac:(lia)). lra. }
  enough (gap m <= gap j) by (unfold gap in *; lra).
  destruct (Z_le_gt_dec m j); [apply (proj1 (both j)) | apply (proj2 (both m))]; lia.
Qed.

(* A walk of k steps has made (k - 1) / 2 pairs of steps after its first. *)
Lemma excursion_tangent j k : (0 <= j)%Z -> (0 <= k)%Z ->
  excursion k <= L_Walk j + rise j * (IZR ((k - 1) / 2) - IZR j).
Proof.
  intros count ?. remember ((k - 1) / 2)%Z as m.
  assert (k = 0 /\ m = -1 \/ 0 <= m /\ (k = 2 * m + 1 \/ k = 2 * m + 1 + 1))%Z
    as [(-> & ->) | (? & [-> | ->])] by (Z.div_mod_to_equations; lia).
  - rewrite excursion_zero. destruct (rise_value j count). apply IZR_le in count. nra.
  - rewrite excursion_odd by easy. now apply odd_walk_concave.
  - rewrite excursion_even_step, excursion_odd by easy. now apply odd_walk_concave.
Qed.
