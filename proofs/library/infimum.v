(* The infimum of a set of reals, and suprema as infima of upper bounds. *)
Require Export Proofs.Model.

Lemma infimum_spec (U : R -> Prop) low a : (forall r, U r -> low <= r) -> U a ->
  (forall r, U r -> infimum U <= r) /\ low <= infimum U.
Proof.
  intros below member. unfold infimum. cbv zeta.
  assert (upper : is_upper_bound (fun r => U (- r)) (- low)) by (intros r ?%below; lra).
  destruct (decide (bound _)) as [bounded | []]; [|now exists (- low)].
  destruct (decide _) as [inhabited | []]; [|exists (- a); now rewrite Ropp_involutive].
  destruct (completeness _ _ _) as (top & above & least). cbn. apply least in upper.
  split; [|lra]. intros r ?. enough (- r <= top) by lra. apply above. now rewrite Ropp_involutive.
Qed.

Lemma infimum_le (U : R -> Prop) low r : (forall s, U s -> low <= s) -> U r -> infimum U <= r.
Proof. intros below member. now apply (infimum_spec U low r). Qed.

Lemma le_infimum (U : R -> Prop) low : (exists a, U a) -> (forall r, U r -> low <= r) ->
  low <= infimum U.
Proof. intros (a & ?) ?. now apply (infimum_spec U low a). Qed.

(* U holds of the upper bounds of f over A, so its infimum is the supremum of f. *)
Lemma supremum_least {T} (A : T -> Prop) (f : T -> R) (U : R -> Prop) :
  (forall r, U r <-> forall x, A x -> f x <= r) -> (exists x, A x) -> (exists r, U r) ->
  forall r, infimum U <= r <-> U r.
Proof.
  intros bounds (a & ?) ? r. split.
  - intro. apply bounds. intros x ?. apply Rle_trans with (infimum U); [|easy].
    apply le_infimum; [easy|]. intros s ?. now apply bounds.
  - apply (infimum_le U (f a)). intros s ?. now apply bounds.
Qed.
