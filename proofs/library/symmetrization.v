(* Symmetrization for any bounded family of functions, one draw at a time. *)
Require Export Proofs.library.sign_suprema Proofs.library.probability.

Section Family.
  Context {T : Type} (K : T -> Prop) (point : T) (inside : K point).
  Context (p : list R) (distribution : P_Distribution p) (l : T -> Z -> R) (b : R).
  Context (range : forall x z, K x -> (0 <= z < len p)%Z -> - b <= l x z <= b).

  (* How far the total of the first n draws falls short of its mean. *)
  Definition shortfall S n x : R := sum n (fun j => mean p (l x) - l x (get S j)).

  Local Lemma member_bounded z : (0 <= z < len p)%Z -> bounded_on K (fun x => l x z).
  Proof. exists b. auto. Qed.

  Lemma shortfall_bounded S : draws (len p) S -> bounded_on K (shortfall S (len S)).
  Proof.
    intro drawn. exists (sum (len S) (fun _ => 2 * b)). intros x in_x.
    assert (- b <= mean p (l x) <= b)
      by (split; [apply mean_at_least | apply mean_at_most]; auto; intros; now apply range).
    replace (- sum _ _) with (-1 * sum (len S) (fun _ => 2 * b)) by ring.
    unfold shortfall. split; termwise j; pose proof (range x (get S j) in_x ltac:(auto)); lra.
  Qed.

  Let peak A S n := sup K (fun x => A x + A x + shortfall S n x).

  Local Lemma symmetrize_last A S n : bounded_on K A -> len S = n -> draws (len p) S ->
    mean p (fun z => peak A (S ++ [z]) (n + 1))
    <= mean p (fun z => / 2 * (peak (fun x => A x + l x z) S n + peak (fun x => A x - l x z) S n)).
  Proof.
    intros ? <- ?. set (up z := peak (fun x => A x + l x z) S (len S)).
    set (down z := peak (fun x => A x - l x z) S (len S)).
    assert (attained : forall B x, bounded_on K B -> K x ->
      B x + B x + shortfall S (len S) x <= peak B S (len S)).
    { intros B x ?. apply (bounded_le_sup K (fun x => B x + B x + shortfall S (len S) x)).
      auto using bounded_plus, shortfall_bounded. }
    apply Rle_trans with (mean p (fun z => / 2 * (mean p up + down z)));
      [|rewrite !mean_scale, !mean_plus, (mean_constant distribution); apply Rle_refl].
    apply (mean_le distribution). intros z ?. apply (sup_le K _ point _ inside). intros x in_x.
    replace (shortfall _ _ x) with (shortfall S (len S) x + (mean p (l x) - l x z)).
    - assert (A x - l x z + (A x - l x z) + shortfall S (len S) x <= down z)
        by (apply (attained (fun x => A x - l x z)); auto using bounded_minus, member_bounded).
      enough (bound : mean p (fun y => A x + l x y + (A x + l x y) + shortfall S (len S) x)
        <= mean p up) by (rewrite !mean_plus, !(mean_constant distribution) in bound; lra).
      apply (mean_le distribution). intros y ?.
      apply (attained (fun x => A x + l x y)); auto using bounded_plus, member_bounded.
    - unfold shortfall. rewrite sum_succ, get_last by size. f_equal. termwise j.
      now rewrite get_app_l.
  Qed.

  Lemma symmetrization_lemma n : (0 <= n)%Z -> forall A, bounded_on K A ->
    expect p n (fun S => sup K (fun x => A x + A x + shortfall S n x))
    <= 2 * expect p n (fun S => sign_sup K (fun j x => l x (get S j)) n A).
  Proof.
    revert n. refine (natural_ind _ _ _).
    { intros A ?. rewrite !expect_empty, sign_sup_empty by easy. apply (sup_le K _ point _ inside).
      intros x in_x. pose proof (bounded_le_sup K A x ltac:(easy) in_x).
      unfold shortfall. rewrite sum_empty by easy. lra. }
    intros n ? IH A ?. rewrite !expect_succ by easy.
    eapply Rle_trans; [apply expect_le; auto; intros S; now apply symmetrize_last|].
    rewrite !expect_mean, <- mean_scale. apply (mean_le distribution). intros z ?.
    pose proof (IH (fun x => A x + l x z) ltac:(auto using bounded_plus, member_bounded)) as up.
    pose proof (IH (fun x => A x - l x z) ltac:(auto using bounded_minus, member_bounded)) as down.
    rewrite expect_scale, expect_plus.
    eapply Rle_trans; [apply Rmult_le_compat_l; [lra | exact (Rplus_le_compat _ _ _ _ up down)]|].
    rewrite <- !expect_scale, <- expect_plus, <- expect_scale. apply expect_le; auto. intros S ? _.
    rewrite sign_sup_succ, get_last by easy.
    rewrite !(sign_sup_ext K (fun j x => l x (get (S ++ [z]) j)) (fun j x => l x (get S j)))
      by (intros; now rewrite get_app_l by lia).
    lra.
  Qed.
End Family.
