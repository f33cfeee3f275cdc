(* The mean square error of an average of independent draws: of numbers, and of vectors. *)
Require Export Proofs.library.probability.

Section Distribution.
  Context {p : list R} (distribution : P_Distribution p).

  Lemma mean_shifted_square v a :
    mean p (fun z => (a + v.[z])²) = (a + L_Mean p v)² + L_Variance p v.
  Proof.
    rewrite variance_mean. set (m := L_Mean p v).
    rewrite (mean_ext p _ (fun z => a² - m² + 2 * (a + m) * v.[z] + (v.[z] - m) * (v.[z] - m)))
      by (intros; unfold Rsqr; ring).
    rewrite !mean_plus, mean_scale, (mean_constant distribution), <- dot_mean.
    change (L_Dot p v) with m. unfold Rsqr. ring.
  Qed.

  Lemma total_mean_square v n : (0 <= n)%Z -> forall a,
    expect p n (fun S => (a + L_Total S v)²) = (a + IZR n * L_Mean p v)² + IZR n * L_Variance p v.
  Proof.
    revert n. refine (natural_ind _ _ _).
    - intro. rewrite expect_empty, total_nil by easy. unfold Rsqr. ring.
    - intros n count IH a. rewrite expect_succ by easy.
      rewrite (expect_ext p n _ (fun S => (a + L_Mean p v + L_Total S v)² + L_Variance p v) count).
      + rewrite expect_plus, IH, (expect_constant distribution count), plus_IZR. unfold Rsqr. ring.
      + intros S _ _. replace (_ + L_Total S v) with (a + L_Total S v + L_Mean p v) by ring.
        rewrite <- mean_shifted_square. apply mean_ext. intros. now rewrite total_snoc, Rplus_assoc.
  Qed.

  Lemma average_error v n : (0 < n)%Z ->
    expect p n (fun S => (L_Average S v - L_Dot p v)²) <= mean p (fun z => v.[z]²) / IZR n.
  Proof.
    intro count. pose proof (IZR_lt _ _ count). change (L_Dot p v) with (L_Mean p v).
    apply Rle_trans with (L_Variance p v / IZR n).
    - right.
      rewrite (expect_ext p n _ (fun S => / (IZR n)² * (- IZR n * L_Mean p v + L_Total S v)²)).
      + rewrite expect_scale, total_mean_square by lia. unfold Rsqr. field. lra.
      + lia.
      + intros S size_S _. unfold L_Average, Rsqr. rewrite size_S. field. lra.
    - apply Rmult_le_compat_r; [now apply Rlt_le, Rinv_0_lt_compat|].
      rewrite (mean_ext p _ (fun z => (0 + v.[z])²)) by (intros; now rewrite Rplus_0_l).
      rewrite mean_shifted_square. pose proof (Rle_0_sqr (0 + L_Mean p v)). lra.
  Qed.

  Lemma average_row_error A d n : P_Shaped A (len p) d -> (0 <= d)%Z -> (0 < n)%Z ->
    expect p n (fun S => let error := L_Minus (L_AverageRow S A d) (L_Mixture p A d) in
                         L_Dot error error)
    <= mean p (fun z => L_Dot (get A z) (get A z)) / IZR n.
  Proof.
    intros shaped ? ?. pose proof (shaped_rows _ _ _ shaped). rewrite (expect_ext p n _
      (fun S => sum d (fun i => (L_Average S (L_Column A i) - L_Dot p (L_Column A i))²))).
    - rewrite expect_sum. eapply Rle_trans; [apply sum_le; intros; now apply average_error | right].
      unfold Rdiv, mean. rewrite sum_scale_r, sum_swap. f_equal. termwise z.
      rewrite dot_sum, (shaped_row _ _ _ _ shaped) by easy. termwise i. now coords.
    - lia.
    - intros S _ _. cbv zeta. rewrite dot_sum, len_minus, average_row_table, len_table by easy.
      termwise i. now coords.
  Qed.
End Distribution.
