(* Both sides of Peak, truncating one outcome at a time. *)
Require Import Spec.lemmas.peak Proofs.library.peak Proofs.library.dual_norm.

Lemma partly_sum P w z x : L_PartlyTruncated P w z x
  = L_Dot w (slopes P x) + sum z (fun i => w.[i] * ((L_LinearParts P x).[i] - (slopes P x).[i])).
Proof.
  assert (upto_sum : forall v, L_DotUpto w v z = sum z (fun i => w.[i] * v.[i]))
    by (intro; by_recursion z L_DotUpto_def).
  unfold L_PartlyTruncated. cbv zeta. fold (slopes P x).
  rewrite !upto_sum, (Rplus_comm (sum z _)), Rplus_assoc. f_equal. termwise i. ring.
Qed.

Lemma partly_whole P w x : L_PartlyTruncated P w (len w) x = L_Dot w (L_LinearParts P x).
Proof. unfold L_PartlyTruncated, L_Dot. cbv zeta. ring. Qed.

Lemma partly_without P w z x : (0 <= z < len w)%Z ->
  L_PartlyTruncated P (L_Replaced w z 0) z x = L_PartlyTruncated P w z x - w.[z] * (slopes P x).[z].
Proof.
  intro. replace (L_Replaced w z 0) with (L_Bumped w z (- w.[z]))
    by (unfold L_Bumped; f_equal; ring).
  rewrite !partly_sum, dot_bumped by easy.
  erewrite sum_ext; [|intros; unfold L_Bumped; coords; destruct (decide _); [lia | reflexivity]].
  ring.
Qed.

Section Outcome.
  Context {P : A_Problem} (setting : P_Setting P) {z : Z} (range : (0 <= z < L_Outcomes P)%Z).
  Let g := get (L_Subgradients P) z.

  Lemma partly_next w x : L_PartlyTruncated P w (1 + z) x
    = L_PartlyTruncated P w z x + w.[z] * ((L_LinearParts P x).[z] - (slopes P x).[z]).
  Proof. rewrite !partly_sum, Z.add_comm, sum_succ by lia. ring. Qed.

  Lemma truncation_range x : P_InK P x ->
    0 <= (L_LinearParts P x).[z] - (slopes P x).[z] <= L_Depth P g /\
    -2 * L_LossBound P <= (L_LinearParts P x).[z] <= L_Height P g.
  Proof.
    intro inside. pose proof (setting_shaped setting) as shaped.
    pose proof (setting_minimizer setting) as minimizer.
    pose proof (shaped_row _ _ _ z shaped range) as row.
    pose proof (ball_len inside). pose proof (ball_len minimizer).
    pose proof (fun y => dual_bound_ball (dual_norm_pair (setting_norm setting)) g y row) as reach.
    generalize (reach _ inside) (reach _ minimizer) (loss_bound_nonnegative setting).
    rewrite (coord_linear_parts setting), (coord_slopes shaped), dot_minus by lia.
    unfold L_Depth, L_Height, L_At, g. cases; lra.
  Qed.

  Lemma shifted_low w low r : (forall s, P_PartlyAtMost P w z s -> low <= s) ->
    P_PartlyAtMost P w (1 + z) r -> L_Lowered low w.[z] (L_Depth P g) <= r.
  Proof.
    intros least above. unfold L_Lowered. enough (low <= r - L_Depth P g * Rmin 0 w.[z]) by lra.
    apply least. intros x inside. destruct (truncation_range x inside) as (? & _).
    generalize (above x inside). rewrite partly_next. cases; nra.
  Qed.
End Outcome.

Theorem Partly_Linear : Goal_Partly_Linear.
Proof.
  intros P w r (size_w & <-) setting. pose proof (setting_norm setting) as norm.
  pose proof (ball_len (setting_minimizer setting)). unfold L_Height. set (g := L_Mixture _ _ _).
  assert (size_g : len g = L_Dim P) by (unfold g; size).
  assert (value : forall x, P_InK P x ->
    L_PartlyTruncated P w 0 x = L_Dot g x - L_Dot g (L_Minimizer P)).
  { intros x ?%ball_len. rewrite partly_sum, sum_empty, <- dot_minus by lia.
    rewrite <- (mixture_slopes (setting_shaped setting)) by easy. apply Rplus_0_r. }
  split.
  - intros x inside. rewrite value by easy.
    pose proof (dot_le_dual_norm norm g x size_g inside). lra.
  - intros r above.
    enough (L_DualNorm (L_Norm P) (L_Dim P) g <= r + L_Dot g (L_Minimizer P)) by lra.
    apply (dual_norm_le norm _ _ size_g). intros x inside. specialize (above x inside).
    rewrite value in above by easy. lra.
Qed.

Theorem Partly_Shift : Goal_Partly_Shift.
Proof.
  intros P w z low high low2 high2 shifts setting. unpack shifts. subst low2 high2.
  assert (range : (0 <= z < L_Outcomes P)%Z) by lia.
  assert (between : P_PartlyBetween P w z low high) by assumption.
  destruct (between setting) as (above & least). split; [|intro; now apply shifted_low].
  intros x inside. destruct (truncation_range setting range x inside) as (? & _).
  specialize (above x inside). rewrite (partly_next range). unfold L_Raised. cases; nra.
Qed.

Theorem Partly_Split : Goal_Partly_Split.
Proof.
  intros P w z low high low0 high0 low2 high2 (parts & choice) setting. unpack parts. subst low2.
  assert (range : (0 <= z < L_Outcomes P)%Z) by lia.
  assert (between : P_PartlyBetween P w z low high) by assumption.
  assert (between0 : P_PartlyBetween P (L_Replaced w z 0) z low0 high0) by assumption.
  destruct (between setting) as (above & least), (between0 setting) as (above0 & least0). split.
  - intros x inside. generalize (above x inside) (above0 x inside).
    rewrite (partly_next range), partly_without, (coord_linear_parts setting) by lia.
    replace (L_Raised _ _ _) with (high0 + -2 * L_LossBound P * w.[z]) in choice
      by (unfold L_Raised, L_Lowered; cases; lra || nra).
    destruct choice as [<- | (<- & ?)]; cases; nra.
  - intros r above2. apply Rmax_lub; [now apply shifted_low|]. unfold L_Raised, L_Lowered.
    set (height := L_Height _ _).
    enough (low0 <= r - height * Rmin 0 w.[z] + 2 * L_LossBound P * Rmax 0 w.[z]) by lra.
    apply least0. intros x inside. destruct (truncation_range setting range x inside) as (_ & ?).
    generalize (above2 x inside). rewrite (partly_next range), partly_without by lia.
    unfold height. cases; nra.
Qed.

Theorem Partly_Whole : Goal_Partly_Whole.
Proof.
  intros P w low high peak ((size_w & setting) & between). rewrite size_w in between.
  destruct (between setting) as (above & least). split; [|apply Rmax_lub].
  - apply (peak_le setting). intros x ?. rewrite <- partly_whole. auto.
  - now apply peak_nonnegative.
  - apply least. intros x ?. rewrite partly_whole. now apply le_peak.
Qed.

Theorem Rep_Peak : Goal_Rep_Peak.
Proof.
  intros P S q (setting & weighs).
  apply Rle_antisym; [apply (peak_le setting) | apply (rep_le setting)]; intros x ?.
  - rewrite <- (rep_at_weighed setting S) by easy. apply le_rep; try easy. apply weighs.
  - rewrite (rep_at_weighed setting S q) by easy. apply le_peak; size.
Qed.
