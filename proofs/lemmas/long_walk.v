(* A long walk as a ratio of Stirling's ratios, and the cube's Rad(K, n) in terms of it. *)
Require Import Spec.lemmas.long_walk Proofs.library.simple_walk.
Require Import Proofs.lemmas.stirling Proofs.lemmas.cube_rad.

Lemma walk_ramp_value j t : (0 <= j)%Z -> (0 <= t)%Z -> L_WalkRamp (IZR j) t = L_Walk (Z.min t j).
Proof.
  intro. revert t. apply natural_ind; [|intros t count IH]; unfold_once L_WalkRamp_def.
  { now rewrite Z.min_l, odd_walk_zero. }
  rewrite IH, plus_IZR. pose proof (IZR_le _ _ count). unfold L_Step.
  destruct (Z_lt_le_dec t j) as [early | late].
  - rewrite !Z.min_l, odd_walk_succ by lia. apply Zlt_le_succ, IZR_le in early.
    rewrite succ_IZR in early. cases; [field|]; lra.
  - rewrite !Z.min_r by lia. apply IZR_le in late. cases; [|field]; lra.
Qed.

Lemma odd_walk_slow t j : (0 <= t <= j)%Z -> L_Walk t <= L_Walk j <= L_Walk t + IZR j.
Proof.
  intro. assert (count : (0 <= j)%Z) by lia.
  pose proof (odd_walk_concave j t count ltac:(lia)).
  pose proof (odd_walk_concave t j ltac:(lia) count).
  destruct (rise_value j count) as (? & _), (rise_value 0) as (_ & first); [easy|].
  rewrite odd_walk_zero in first. pose proof (rise_antitone 0 t ltac:(lia)).
  pose proof (IZR_le 0 t ltac:(lia)). pose proof (IZR_le t j ltac:(lia)). split; nra.
Qed.

Theorem Walk_Ramped : Goal_Walk_Ramped.
Proof.
  intros j ramp t. cbv zeta. intros ((<- & ?) & count & ?). whole j. apply le_IZR in count.
  rewrite floor_whole, walk_ramp_value by easy. pose proof (odd_walk_slow (Z.min t j) j ltac:(lia)).
  splits; try lra; intros ?%le_IZR; f_equal; lia.
Qed.

Lemma odd_walk_factorials j : (0 <= j)%Z -> L_Factorial (j + j)
  = L_Walk j * (L_Factorial j * L_NaturalPower 2 j) ^ 2 / (2 * IZR j + 1).
Proof.
  revert j. apply natural_ind.
  - cbn [Z.add]. rewrite factorial_zero, odd_walk_zero, natural_power_zero. field.
  - intros j count IH. replace (j + 1 + (j + 1))%Z with (j + j + 1 + 1)%Z by ring.
    rewrite !factorial_succ, IH, odd_walk_succ, natural_power_succ, !plus_IZR by lia.
    apply IZR_le in count. field. lra.
Qed.

Lemma odd_walk_stirling j : (0 <= j)%Z ->
  L_Walk j = (2 * IZR j + 1) * L_Stirling (IZR (2 * j)) / L_Stirling (IZR j) ^ 2.
Proof.
  intro count. rewrite !stirling_value. rewrite mult_IZR at 2. rewrite <- Z.add_diag.
  rewrite odd_walk_factorials, natural_power_plus, natural_power_mult, plus_IZR, exp_plus by easy.
  pose proof (self_power_positive j). pose proof (factorial_positive j).
  pose proof (exp_pos (IZR j)).
  pose proof (natural_power_positive 2 j ltac:(lra)). apply IZR_le in count. field. lra.
Qed.

Lemma walk_grown_le start m j twice once twice' once' : 0 < start -> 0 <= m -> 0 <= j ->
  0 < twice <= twice' -> 0 < once' <= once ->
  L_WalkGrown start m j twice once <= L_WalkGrown start m j twice' once'.
Proof.
  intros. unfold L_WalkGrown.
  apply Rle_trans with (start * twice * (1 + 2 * j) / (once' * once' * (1 + 2 * m))).
  - apply div_antitone; [repeat apply Rmult_le_pos; lra|].
    split; [repeat apply Rmult_lt_0_compat | apply Rmult_le_compat_r]; nra.
  - apply Rmult_le_compat_r; [apply Rlt_le, Rinv_0_lt_compat; repeat apply Rmult_lt_0_compat; lra|].
    apply Rmult_le_compat_r; nra.
Qed.

Lemma stirling_ratio m n : (8 <= m <= n)%Z -> 0 < L_Growth (IZR m) (IZR n) (-1) /\
  L_Growth (IZR m) (IZR n) (-1) <= L_Stirling (IZR n) / L_Stirling (IZR m)
  <= L_Growth (IZR m) (IZR n) 1.
Proof.
  intro anchored. split; [apply growth_positive; apply IZR_lt; lia|].
  pose proof (stirling_growth m n anchored). pose proof (stirling_positive m).
  split; apply Rmult_le_reg_l with (L_Stirling (IZR m)); try easy; field_simplify; lra.
Qed.

Theorem Walk_Between : Goal_Walk_Between.
Proof.
  intros m j start. cbv zeta. intros (((<- & later) & anchor) & ?). whole j. rewrite floor_whole.
  pose proof (le_IZR _ _ later). pose proof (IZR_le _ _ anchor).
  replace (L_Walk j) with (L_WalkGrown (L_Walk m) (IZR m) (IZR j)
    (L_Stirling (IZR (2 * j)) / L_Stirling (IZR (2 * m)))
    (L_Stirling (IZR j) / L_Stirling (IZR m))).
  - pose proof (stirling_ratio m j ltac:(lia)).
    pose proof (stirling_ratio (2 * m) (2 * j) ltac:(lia)).
    destruct (odd_walk_large m) as (? & _); [lia|]. unfold L_WalkSide. rewrite !mult_IZR in *.
    replace (-1 * -1) with 1 by ring. rewrite Rmult_1_r. split; apply walk_grown_le; lra.
  - rewrite !odd_walk_stirling by lia. unfold L_WalkGrown. pose proof (stirling_positive (2 * m)).
    pose proof (stirling_positive m). pose proof (stirling_positive j). field. lra.
Qed.

Lemma floor_quotient a b : (0 < b)%Z -> L_Floor (IZR a / IZR b) = (a / b)%Z.
Proof.
  intro positive. pose proof (IZR_lt _ _ positive). pose proof (floor_range (IZR a / IZR b)).
  assert (IZR a = IZR a / IZR b * IZR b) by (field; lra). set (q := L_Floor _) in *.
  apply Z.div_unique with (a - b * q)%Z; [left | ring].
  split; [apply le_IZR | apply lt_IZR]; rewrite minus_IZR, mult_IZR; nra.
Qed.

Lemma divided_whole d n used pairs j : P_CubeDivided d n used pairs j ->
  exists a b, (1 <= a /\ 1 <= b)%Z /\ d = IZR a /\ n = IZR b /\ used = IZR (Z.min a b) /\
    pairs = IZR ((b - Z.min a b) / 2) /\ j = IZR ((b - Z.min a b) / 2 / Z.min a b).
Proof.
  intro divided. unpack divided. whole d. whole n. exists d, n.
  assert (1 <= d /\ 1 <= n)%Z by auto using le_IZR.
  assert (least : used = IZR (Z.min d n)).
  { subst used. destruct (Z.min_spec d n) as [(?%IZR_lt & ->) | (?%IZR_le & ->)]; cases; lra. }
  assert (half : pairs = IZR ((n - Z.min d n) / 2)).
  { subst pairs. rewrite <- floor_quotient, minus_IZR, least by easy. do 2 f_equal. lra. }
  splits; try easy. subst j. now rewrite half, least, floor_quotient by lia.
Qed.

Theorem Cube_Divided : Goal_Cube_Divided.
Proof.
  intros ? ? used pairs j (d & n & ? & _ & _ & _ & _ & ->)%divided_whole.
  split; [apply IZR_le | apply whole_integral]. repeat apply Z.div_pos; lia.
Qed.

Theorem Cube_Walk : Goal_Cube_Walk.
Proof.
  intros ? ? ? ? ? (d & n & ? & -> & -> & -> & -> & ->)%divided_whole. rewrite !floor_whole.
  pose proof (IZR_le 1 n ltac:(lia)). unfold L_CubeShare. destruct (Z_le_gt_dec n d).
  - rewrite Cube_Few, Z.min_r, Z.sub_diag, !Zdiv_0_l, odd_walk_zero by lia. field. lra.
  - rewrite Z.min_l by lia. set (pairs := ((n - d) / 2)%Z). set (j := (pairs / d)%Z).
    assert (count : (0 <= j)%Z) by (repeat apply Z.div_pos; lia).
    rewrite <- (Cube_Exact d n j (pairs - j * d)%Z), cube_rad_value.
    + destruct (rise_value j count) as (_ & ->). rewrite minus_IZR, mult_IZR.
      apply IZR_le in count. field. lra.
    + unfold P_CubeSplit, j, pairs in *. cbv zeta. Z.div_mod_to_equations. lia.
Qed.
