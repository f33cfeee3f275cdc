(* Peak and Rep are suprema over K of combinations of the truncated linear parts. *)
Require Export Spec.definitions.rep Proofs.library.divergences Proofs.library.editing.
Require Export Proofs.library.suprema.

Lemma len_bumped w z a : len (L_Bumped w z a) = len w.
Proof. apply len_replaced. Qed.

#[export] Hint Rewrite len_bumped : size.

Lemma dot_bumped w z a u : (0 <= z < len w)%Z -> L_Dot (L_Bumped w z a) u = L_Dot w u + a * u.[z].
Proof.
  intro range. rewrite !dot_sum, len_bumped, <- (sum_select _ (fun i => a * u.[i]) z range).
  termwise i. unfold L_Bumped. coords. cases; subst; ring.
Qed.

Section Setting.
  Context {P : A_Problem} (setting : P_Setting P).
  Let shaped := setting_shaped setting.
  Let minimizer := setting_minimizer setting.

  Lemma coord_linear_parts x z : (0 <= z < L_Outcomes P)%Z ->
    (L_LinearParts P x).[z] = Rmax (-2 * L_LossBound P) (slopes P x).[z].
  Proof. intro. rewrite linear_parts_slopes. apply coord_floored. now rewrite len_slopes. Qed.

  Lemma loss_bound_nonnegative : 0 <= L_LossBound P.
  Proof.
    apply Rle_trans with (mean (L_Weights P) (fun _ => L_LossBound P));
      [|now rewrite (mean_constant (setting_distribution setting)); right].
    apply (mean_at_least (setting_distribution setting)). intros z range.
    pose proof (rise_range setting _ z minimizer range). lra.
  Qed.

  Lemma linear_part_range x z : P_InK P x -> (0 <= z < L_Outcomes P)%Z ->
    -2 * L_LossBound P <= (L_LinearParts P x).[z] <= 2 * L_LossBound P.
  Proof.
    intros inside range. rewrite coord_linear_parts by easy.
    pose proof (rise_range setting x z inside range).
    pose proof (slope_le_rise setting x z inside range). cases; lra.
  Qed.

  Lemma peak_bounded w : len w = L_Outcomes P -> exists r, P_PeakAtMost P w r.
  Proof.
    intro. exists (sum (len w) (fun z => Rabs w.[z] * (2 * L_LossBound P))). intros x inside.
    rewrite dot_sum. apply sum_le. intros z ?.
    pose proof (linear_part_range x z inside ltac:(lia)). cases; nra.
  Qed.

  Lemma peak_le w r : P_PeakAtMost P w r -> L_Peak P w <= r.
  Proof. exact (sup_le (P_InK P) _ _ r minimizer). Qed.

  Lemma le_peak w x :
    len w = L_Outcomes P -> P_InK P x -> L_Dot w (L_LinearParts P x) <= L_Peak P w.
  Proof. intros (r & bound)%peak_bounded. exact (le_sup (P_InK P) _ r x bound). Qed.

  Lemma peak_nonnegative w : len w = L_Outcomes P -> 0 <= L_Peak P w.
  Proof.
    intro. eapply Rle_trans; [|now apply (le_peak w (L_Minimizer P))].
    rewrite dot_sum, sum_zero; [lra|]. intros z ?. pose proof loss_bound_nonnegative.
    pose proof (shaped_row _ _ _ z shaped ltac:(lia)). pose proof (ball_len minimizer).
    rewrite coord_linear_parts, (coord_slopes shaped), dot_minus, Rmax_right by (lia || lra). ring.
  Qed.

  Lemma peak_mean_nonnegative S n : forall w, len w = L_Outcomes P -> 0 <= L_PeakMean P S w n.
  Proof.
    induction n as [n ? | n ? IH] using count_ind; intros; unfold_once L_PeakMean_def.
    - now apply peak_nonnegative.
    - apply div_nonnegative; [apply Rplus_le_le_0_compat; apply IH; size | lra].
  Qed.

  Lemma truncated_rad_nonnegative S : (0 < len S)%Z -> 0 <= L_TruncatedRadAt P S.
  Proof.
    intros ?%IZR_lt. apply div_nonnegative; [|easy].
    apply peak_mean_nonnegative, len_repeated, len_nonnegative.
  Qed.

  Lemma rep_at_weighed S q x : P_Weighs q S (L_Outcomes P) ->
    L_RepAt P S x = L_Dot (L_Minus (L_Weights P) q) (L_LinearParts P x).
  Proof.
    intro weighs. pose proof (weighs_len weighs). unfold L_RepAt, L_Mean. cbv zeta.
    rewrite dot_minus_l, (weighs_average weighs) by (size || now apply len_linear_parts). ring.
  Qed.

  Lemma rep_le S r : P_RepAtMost P S r -> L_Rep P S <= r.
  Proof. exact (sup_le (P_InK P) _ _ r minimizer). Qed.

  Lemma le_rep S x : P_IsSample S (L_Outcomes P) -> P_InK P x -> L_RepAt P S x <= L_Rep P S.
  Proof.
    intros (q & weighs & _)%empirical_distribution.
    apply (le_sup (P_InK P) (L_RepAt P S) (L_Peak P (L_Minus (L_Weights P) q))). intros.
    rewrite (rep_at_weighed S q) by easy. apply le_peak; size.
  Qed.
End Setting.
