(* What a sufficient sample size promises about given losses, with no mention of a Problem. *)
Require Export Spec.definitions.sufficiency Proofs.library.failure.

Lemma suffices_for_losses {N d L c n slack excess delta} w (loss : Z -> A_Function) best
    (lucky : A_Event) :
  P_Suffices N d L c n slack excess delta -> P_IsNorm N d -> (0 < n)%Z -> P_Distribution w ->
  P_InBall N d best -> (forall z, (0 <= z < len w)%Z -> P_Admissible (loss z) N d L c) ->
  (forall x, P_InBall N d x -> 0 <= mean w (fun z => loss z x - loss z best)) ->
  (forall S, len S = n -> draws (len w) S ->
     (forall x, P_InBall N d x ->
        sum n (fun i => loss (get S i) x - loss (get S i) best) <= IZR n * slack ->
        mean w (fun z => loss z x - loss z best) <= excess) -> lucky S) ->
  1 - delta <= L_Probability w n lucky.
Proof.
  intros suffices norm ? distribution inside admissible least only_lucky.
  set (P := L_MakeProblem d N w (table (len w) loss) L c best []).
  assert (rises : forall x z, (0 <= z < len w)%Z -> (L_Rises P x).[z] = loss z x - loss z best).
  { intros. rewrite coord_rises by easy. cbn [P L_Losses]. now rewrite get_table. }
  assert (excess_mean : forall x, L_Excess P x = mean w (fun z => loss z x - loss z best)).
  { intro. rewrite excess_rises, dot_mean. apply mean_ext, rises. }
  apply Rle_trans with (L_SuccessRate P n slack excess).
  - enough (1 <= delta + L_SuccessRate P n slack excess) by lra. apply suffices; try reflexivity.
    + pose proof (ball_len inside). unfold P_ConvexProblem, L_Outcomes. cbn -[table len].
      splits; try size. intros. rewrite get_table; auto.
    + split; [easy|]. intros. rewrite excess_mean. now apply least.
  - apply (probability_le distribution); [lia|]. intros S <- drawn succeeds.
    apply only_lucky; try easy. intros x ? low. rewrite <- excess_mean. apply succeeds; [|easy].
    rewrite empirical_excess_average by now apply is_sample_iff. apply average_le_iff; [easy|].
    rewrite total_sum. erewrite sum_ext; [exact low|]. intros. now apply rises, drawn.
Qed.
