(* The rules of expectation and probability over n independent draws. *)
Require Export Spec.definitions.statistics Proofs.library.expectation.

Lemma expectation_expect p n h : L_Expectation p n h = expect p n h.
Proof.
  rewrite expect_enumerated. unfold L_Expectation. generalize (L_SampleCount (len p) n) as k.
  intro. by_recursion k L_ExpectationUpto_def. unfold L_ValueOn. ring.
Qed.

Lemma expect_plus p n g h : expect p n (fun S => g S + h S) = expect p n g + expect p n h.
Proof. rewrite !expect_enumerated. termwise k. ring. Qed.

Lemma expect_minus p n g h : expect p n (fun S => g S - h S) = expect p n g - expect p n h.
Proof. rewrite !expect_enumerated. termwise k. ring. Qed.

Lemma indicator_range P : 0 <= indicator P <= 1.
Proof. unfold indicator. cases; lra. Qed.

Section Distribution.
  Context {p : list R} (distribution : P_Distribution p) {n : Z} (count : (0 <= n)%Z).

  Lemma expect_constant a : expect p n (fun _ => a) = a.
  Proof.
    revert n count. apply natural_ind; [now rewrite expect_empty|].
    intros k ? IH. now rewrite expect_succ, (mean_constant distribution).
  Qed.

  Lemma probability_range E : 0 <= L_Probability p n E <= 1.
  Proof.
    rewrite probability_expect, <- (expect_constant 0), <- (expect_constant 1).
    split; apply expect_le; auto; intros; apply indicator_range.
  Qed.

  Lemma probability_complement (E : A_Event) :
    L_Probability p n (fun S => ~ E S) = 1 - L_Probability p n E.
  Proof.
    rewrite !probability_expect, <- (expect_constant 1), <- expect_minus. apply expect_ext; [easy|].
    intros. unfold indicator. cases; (tauto || ring).
  Qed.

  Lemma probability_le (E F : A_Event) : (forall S, len S = n -> draws (len p) S -> E S -> F S) ->
    L_Probability p n E <= L_Probability p n F.
  Proof.
    intro inside. rewrite !probability_expect. apply expect_le; auto. intros.
    unfold indicator. cases; try lra. exfalso. auto.
  Qed.

  Lemma probability_never (E : A_Event) :
    (forall S, len S = n -> draws (len p) S -> ~ E S) -> L_Probability p n E = 0.
  Proof.
    intro never. rewrite probability_expect, <- (expect_constant 0). apply expect_ext; [easy|].
    intros S ? ?. unfold indicator. cases; [now destruct (never S) | easy].
  Qed.

  Lemma probability_or (E F : A_Event) :
    L_Probability p n (fun S => E S \/ F S) <= L_Probability p n E + L_Probability p n F.
  Proof.
    rewrite !probability_expect, <- expect_plus. apply expect_le; auto. intros.
    unfold indicator. cases; (lra || tauto).
  Qed.

  Lemma union_bound m (E : Z -> A_Event) :
    L_Probability p n (fun S => exists i, (0 <= i < m)%Z /\ E i S)
    <= sum m (fun i => L_Probability p n (E i)).
  Proof.
    rewrite (sum_ext _ _ _ (fun i _ => probability_expect p n (E i))), <- expect_sum.
    apply markov_inequality; auto. intros S _ _.
    split; [apply sum_nonnegative; intros; apply indicator_range|]. intros (i & ? & ?).
    apply Rle_trans with (indicator (E i S)); [unfold indicator; cases; (lra || tauto)|].
    apply (term_le_sum m (fun i => indicator (E i S))); [intros; apply indicator_range | easy].
  Qed.
End Distribution.
