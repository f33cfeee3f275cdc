(* A subgradient of a sum of two convex functions splits, and so subgradients exist. *)
Require Export Proofs.library.convex_sets.
Require Import Proofs.library.separation.

Definition supports (K : A_Domain) (f : A_Function) (x g : list R) : Prop :=
  forall y, K y -> f x + L_Dot g (L_Minus y x) <= f y.

Lemma sum_rule {f h K d x G} :
  convex_on (space d) f -> convex_set K d -> convex_on K h -> K x -> len G = d ->
  supports K (fun y => f y + h y) x G ->
  exists g, len g = d /\ P_Subgradient f d x g /\ supports K h x (L_Minus G g).
Proof.
  intros convex_f (sized & closed) convex_h inside ? touches. pose proof (sized x inside).
  destruct (functional_below d (fun u r => exists y, K y /\
    f (L_Plus y u) + h y - L_Dot G y <= r + f x + h x - L_Dot G x)) as (g & ? & below).
  - size.
  - intros u r v s t ? ? (y & in_y & at_y) (z & in_z & at_z) range. exists (mix t y z).
    split; [auto|]. pose proof (sized y in_y). pose proof (sized z in_z).
    replace (L_Plus (mix t y z) (mix t u v)) with (mix t (L_Plus y u) (L_Plus z v))
      by (coordinatewise i; ring).
    specialize (convex_f (L_Plus y u) (L_Plus z v) t ltac:(red; size) ltac:(red; size) range).
    specialize (convex_h y z t in_y in_z range). rewrite dot_mix by lia.
    apply (Rmult_le_compat_l t) in at_y; [|lra]. apply (Rmult_le_compat_l (1 - t)) in at_z; lra.
  - intros u _. exists (f (L_Plus x u) - f x), x. split; [easy | lra].
  - intros u r ? zero (y & in_y & at_y). pose proof (sized y in_y). specialize (touches y in_y).
    replace (L_Plus y u) with y in at_y by (coordinatewise i; rewrite zero by lia; ring).
    rewrite dot_minus in touches by lia. lra.
  - assert (apart : forall w y, len w = d -> K y -> L_Dot g w - L_Dot g y
      <= f w - f x + h y - h x - L_Dot G y + L_Dot G x).
    { intros w y ? in_y. pose proof (sized y in_y). rewrite <- dot_minus by lia.
      apply below; [size|]. exists y. split; [easy|].
      replace (L_Plus y (L_Minus w y)) with w by (coordinatewise i; ring). lra. }
    exists g. splits; [easy | |]; intros y in_y.
    + specialize (apart y x in_y inside). rewrite dot_minus by lia. unfold L_At. lra.
    + specialize (apart x y ltac:(easy) in_y). apply sized in in_y.
      rewrite dot_minus_l, !dot_minus by lia. lra.
Qed.

Lemma subgradient_exists {f d} x :
  convex_on (space d) f -> len x = d -> exists g, len g = d /\ P_Subgradient f d x g.
Proof.
  intros convex size_x.
  destruct (@sum_rule f (fun _ => 0) (eq x) d x x) as (g & ? & ? & _); eauto.
  - split; [now intros ? <-|]. intros ? ? t <- <- _. coordinatewise i. ring.
  - intros ? **. lra.
  - intros ? <-. rewrite dot_minus by easy. lra.
Qed.
