(* The Hahn-Banach theorem in R^d, one coordinate at a time. *)
Require Export Proofs.library.convex_sets.
Require Import Proofs.library.infimum.

Lemma chord_slopes a b r s : a < 0 < b ->
  (forall t, 0 <= t <= 1 -> t * a + (1 - t) * b = 0 -> 0 <= t * r + (1 - t) * s) -> r / a <= s / b.
Proof.
  intros ? crossing. set (t := b / (b - a)).
  assert (weight : t * (b - a) = b) by (unfold t; field; lra). assert (0 < t < 1) by nra.
  specialize (crossing t ltac:(lra) ltac:(lra)).
  replace (t * r + (1 - t) * s) with (t * - a * (s / b - r / a)) in crossing
    by (unfold t; field; lra).
  assert (0 < t * - a) by nra. apply Rmult_le_reg_l with (t * - a); lra.
Qed.

(* A convex set of the plane that meets the vertical axis only above zero lies above a line. *)
Lemma line_below (C : R -> R -> Prop) :
  (forall a r b s t, C a r -> C b s -> 0 <= t <= 1 ->
     C (t * a + (1 - t) * b) (t * r + (1 - t) * s)) ->
  (forall a, exists r, C a r) -> (forall r, C 0 r -> 0 <= r) ->
  exists slope, forall a r, C a r -> slope * a <= r.
Proof.
  intros convex wide above. set (rising q := exists b s, 0 < b /\ C b s /\ q = s / b).
  assert (ordered : forall a r, a < 0 -> C a r -> forall q, rising q -> r / a <= q).
  { intros a r ? ? q (b & s & ? & ? & ->). apply chord_slopes; [easy|].
    intros t ? zero. apply above. rewrite <- zero. now apply convex. }
  exists (infimum rising). intros a r member. destruct (Rtotal_order a 0) as [? | [-> | ?]].
  - replace r with (r / a * a) by (field; lra). enough (r / a <= infimum rising) by nra.
    apply le_infimum; [|now apply ordered].
    destruct (wide 1) as (s & ?). exists (s / 1), 1, s. auto with real.
  - apply above in member. lra.
  - replace r with (r / a * a) by (field; lra). apply Rmult_le_compat_r; [lra|].
    destruct (wide (-1)) as (s & ?). apply (infimum_le _ (s / -1)); [|now exists a, r].
    apply ordered; [lra | easy].
Qed.

(* The same in R^d x R, where the set lies above a linear functional. *)
Lemma functional_below d (C : list R -> R -> Prop) : (0 <= d)%Z ->
  (forall u r v s t, len u = d -> len v = d -> C u r -> C v s -> 0 <= t <= 1 ->
     C (mix t u v) (t * r + (1 - t) * s)) ->
  (forall u, len u = d -> exists r, C u r) ->
  (forall u r, len u = d -> (forall i, (0 <= i < d)%Z -> u.[i] = 0) -> C u r -> 0 <= r) ->
  exists g, len g = d /\ forall u r, len u = d -> C u r -> L_Dot g u <= r.
Proof.
  intros ? convex wide above.
  enough (partial : forall k, (0 <= k)%Z -> (k <= d)%Z -> exists g, len g = k /\ forall u r,
    len u = d -> (forall i, (k <= i < d)%Z -> u.[i] = 0) -> C u r -> L_Dot g u <= r).
  { destruct (partial d) as (g & ? & below); try lia. exists g. split; [easy|].
    intros. apply below; (easy || lia). }
  refine (natural_ind _ _ _).
  { exists []. split; [easy|]. intros u r. rewrite dot_sum, sum_empty by easy. apply above. }
  intros k ? IH ?. destruct IH as (g & size_g & below); [lia|].
  destruct (line_below (fun a r => exists u, len u = d /\ u.[k] = a /\
    (forall i, (k + 1 <= i < d)%Z -> u.[i] = 0) /\ C u (r + L_Dot g u))) as (slope & line).
  - intros a r b s t (u & ? & <- & zero_u & ?) (v & ? & <- & zero_v & ?) ?. exists (mix t u v).
    splits; [size | now coords | intros; coords; rewrite zero_u, zero_v by easy; ring |].
    replace (L_Dot g (mix t u v)) with (t * L_Dot g u + (1 - t) * L_Dot g v)
      by (rewrite !dot_sum; termwise i; coords; ring).
    replace (_ + _) with (t * (r + L_Dot g u) + (1 - t) * (s + L_Dot g v)) by ring. auto.
  - intro a. set (u := table d (fun i => if decide (i = k) then a else 0)).
    destruct (wide u) as (r & ?); [unfold u; size|]. exists (r - L_Dot g u), u.
    replace (r - _ + _) with r by ring.
    splits; [unfold u; size | | | easy]; intros; unfold u; coords; cases; (reflexivity || lia).
  - intros r (u & ? & ? & zero & member). apply below in member; [lra | easy |].
    intros i ?. destruct (Z.eq_dec i k) as [-> | ?]; [easy | apply zero; lia].
  - exists (g ++ [slope]). split; [size|]. intros u r ? ? ?.
    replace (L_Dot (g ++ [slope]) u) with (L_Dot g u + slope * u.[k]).
    + enough (slope * u.[k] <= r - L_Dot g u) by lra. apply line. exists u.
      now replace (r - _ + _) with r by ring.
    + rewrite !dot_sum, len_snoc, size_g, sum_succ by easy. unfold L_Coord.
      rewrite get_last by easy. f_equal. termwise i. now rewrite get_app_l by lia.
Qed.
