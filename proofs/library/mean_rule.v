(* A subgradient of a weighted sum of convex functions is the weighted sum of subgradients. *)
Require Export Proofs.library.sum_rule.

Lemma sum_convex K m (w : Z -> R) (f : Z -> A_Function) :
  (forall z, (0 <= z < m)%Z -> 0 <= w z /\ convex_on K (f z)) ->
  convex_on K (fun x => sum m (fun z => w z * f z x)).
Proof.
  intros parts x y t in_x in_y range. termwise z. destruct (parts z) as (? & convex); [easy|].
  specialize (convex x y t in_x in_y range). nra.
Qed.

Lemma flat_subgradient f d x g i : (forall y, f y = 0) -> len x = d -> len g = d ->
  supports (space d) f x g -> (0 <= i < d)%Z -> g.[i] = 0.
Proof.
  intros flat ? ? below ?. specialize (below (L_Plus x g) ltac:(red; size)).
  replace (L_Minus (L_Plus x g) x) with g in below by (coordinatewise j; ring).
  rewrite !flat, dot_sum in below.
  pose proof (term_le_sum (len g) (fun j => g.[j] * g.[j]) i (fun j _ => Rle_0_sqr _) ltac:(lia)).
  nra.
Qed.

Lemma scale_rule {f d} w x G : convex_on (space d) f -> 0 <= w -> len x = d -> len G = d ->
  supports (space d) (fun y => w * f y) x G ->
  exists g, len g = d /\ P_Subgradient f d x g /\ forall i, (0 <= i < d)%Z -> G.[i] = w * g.[i].
Proof.
  intros convex [? | <-] size_x ? below.
  - exists (L_Scaled (/ w) G). splits; [size | | intros; coords; field; lra].
    intros y ?%below. rewrite dot_scaled_l. apply Rmult_le_reg_l with w; [easy|].
    unfold L_At. now rewrite Rmult_plus_distr_l, <- Rmult_assoc, Rinv_r, Rmult_1_l by lra.
  - destruct (subgradient_exists x convex size_x) as (g & ? & ?). exists g. splits; try easy.
    intros. rewrite Rmult_0_l. apply (flat_subgradient (fun y => 0 * f y) d x); auto with real.
Qed.

Lemma mean_rule d x (w : Z -> R) (f : Z -> A_Function) m : len x = d -> (0 <= m)%Z ->
  (forall z, (0 <= z < m)%Z -> 0 <= w z /\ convex_on (space d) (f z)) ->
  forall G, len G = d -> supports (space d) (fun y => sum m (fun z => w z * f z y)) x G ->
  exists g, (forall z, (0 <= z < m)%Z -> len (g z) = d /\ P_Subgradient (f z) d x (g z)) /\
            forall i, (0 <= i < d)%Z -> G.[i] = sum m (fun z => w z * (g z).[i]).
Proof.
  intro size_x. revert m. refine (natural_ind _ _ _).
  { intros _ G size_G below. exists (fun _ => G). split; [lia|]. intro i.
    now apply (flat_subgradient _ d x G i (fun _ => eq_refl)). }
  intros m ? IH parts G size_G below. destruct (parts m) as (weight & convex); [lia|].
  destruct (@sum_rule (fun y => sum m (fun z => w z * f z y)) (fun y => w m * f m y) (space d)
    d x G) as (front & ? & ? & rest_below); auto using space_convex, sum_convex with zarith.
  - intros u v t in_u in_v range. specialize (convex u v t in_u in_v range). nra.
  - intros y at_y%below. now rewrite !sum_succ in at_y.
  - destruct IH with (G := front) as (g & each & total); auto with zarith.
    apply scale_rule in rest_below as (last & ? & ? & rest); try (easy || size).
    exists (fun z => if decide (z = m) then last else g z). split.
    + intros z ?. cases; [now subst z | apply each; lia].
    + intros i range. specialize (rest i range). rewrite coord_minus, total in rest by lia.
      rewrite sum_succ, (sum_ext _ _ (fun z => w z * (g z).[i]));
        intros; cases; (lia || lra).
Qed.
