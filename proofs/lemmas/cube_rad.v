(* Rad(K, n) for the cube: its exact value, and bounds on both sides. *)
Require Import Proofs.library.cube_upper Proofs.library.cube_lower Proofs.library.rad_rates.

Lemma cube_rad_value d n j i :
  L_CubeRad d n i (L_Walk j) (L_Walk (1 + j)) = (IZR d * L_Walk j + IZR i * rise j) / IZR n.
Proof. unfold L_CubeRad, rise. rewrite (Z.add_comm 1), plus_IZR, mult_IZR. f_equal. ring. Qed.

Theorem Cube_Exact : Goal_Cube_Exact.
Proof.
  intros d n j i split. unpack split. assert (count : (0 < n)%Z) by nia.
  pose proof (IZR_lt _ _ count). rewrite cube_rad_value. set (best := _ + _).
  assert (value : IZR n * (best / IZR n) = best) by (field; lra). apply Rle_antisym.
  - apply Rmult_le_reg_l with (IZR n); [easy|]. rewrite value.
    eapply Rle_trans;
      [right | apply (cube_blocks d n (fun k => (2 * j + 1) * k + 2 * Z.min k i)%Z)];
      [| lia | easy | clear value; intros; nia].
    replace d with (i + (d - i))%Z at 1 by ring. rewrite sum_split by lia.
    rewrite (sum_ext i _ (fun _ => L_Walk (j + 1))), (sum_ext (d - i) _ (fun _ => L_Walk j))
      by (intros; rewrite <- excursion_odd by lia; f_equal; lia).
    rewrite !sum_constant, minus_IZR by lia. unfold best, rise. ring.
  - apply rad_le; [apply linf_is_norm | lia | easy |]. intros. rewrite value.
    apply cube_spread_le; (easy || lia).
Qed.

Theorem Cube_Few : Goal_Cube_Few.
Proof.
  intros d n count ?. apply Rle_antisym; [apply rad_le_one; auto using linf_is_norm with zarith|].
  apply Rmult_le_reg_l with (IZR n); [now apply IZR_lt|].
  eapply Rle_trans; [right | apply (cube_blocks d n (Z.min n)); lia].
  rewrite (sum_truncate n), <- sum_constant; try lia.
  - termwise i. rewrite <- odd_walk_zero, <- excursion_odd by easy. f_equal. lia.
  - intros. rewrite <- excursion_zero. f_equal. lia.
Qed.

Lemma cube_many d n : (0 < d <= n)%Z -> IZR d <= 2 * IZR n * (L_Rad L_Linf d n * L_Rad L_Linf d n).
Proof.
  intro. assert (exists j i, P_CubeSplit d n j i) as (j & i & split).
  { exists ((n - d) / 2 / d)%Z, (((n - d) / 2) mod d)%Z. unfold P_CubeSplit. cbv zeta.
    Z.div_mod_to_equations. nia. }
  rewrite <- (Cube_Exact d n j i split), cube_rad_value. unpack split.
  assert (steps : (n <= 2 * (d * (j + 1) + i))%Z) by lia.
  assert (0 < IZR d /\ 0 < IZR n /\ 0 <= IZR i /\ 0 <= IZR j) as (? & ? & ? & pairs)
    by auto 6 using IZR_lt, IZR_le with zarith.
  apply IZR_le in steps. rewrite mult_IZR, plus_IZR, mult_IZR, plus_IZR in steps.
  destruct (odd_walk_large j) as (_ & large), (rise_value j) as (_ & slope); try easy.
  assert (cross : 1 <= 2 * rise j * L_Walk j)
    by (rewrite slope in large at 1; clear - large pairs; nra).
  set (best := IZR d * _ + _).
  assert (IZR d * (IZR d * (IZR j + 1) + IZR i) <= best * best).
  { apply (Rmult_le_compat_l (IZR d * IZR d)) in large; [|apply Rle_0_sqr].
    apply (Rmult_le_compat_l (IZR d * IZR i)) in cross; [|apply Rmult_le_pos; lra].
    pose proof (Rle_0_sqr (IZR i * rise j)). unfold best, Rsqr in *. lra. }
  apply (Rmult_le_compat_l (IZR d)) in steps; [|lra].
  apply Rmult_le_reg_r with (IZR n); [easy|]. field_simplify; lra.
Qed.

Theorem Cube_Between : Goal_Cube_Between.
Proof.
  intros d n. cbv zeta. intros count width. split; [now apply linf_rate|].
  pose proof (IZR_lt _ _ count). pose proof (IZR_lt _ _ width). rewrite plus_IZR.
  apply root_le; [lra | apply rad_nonnegative; auto using linf_is_norm with zarith |].
  destruct (Z_le_gt_dec n d); [rewrite Cube_Few by easy; lra|].
  pose proof (cube_many d n ltac:(lia)). nra.
Qed.
