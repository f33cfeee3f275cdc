(* The continued fraction for a binomial tail: its levels are ratios of hypergeometric sums. *)
Require Export Spec.lemmas.heads Proofs.library.hypergeometric.

Section Fraction.
  Context {n k p q gap : R} {rest : Z} (beyond : P_Beyond n k p (IZR rest) q gap).

  Let link := L_Link n k p (IZR rest) q gap.
  Let links := L_Links n k p (IZR rest) q gap.
  Let top j := (IZR rest - j) * (k + j) * (p / q) / ((k + 2 * j) * (k + 2 * j + 1)).
  Let shift j := (j + 1) * (n + j + 1) * (p / q) / ((k + 2 * j + 1) * (k + 2 * j + 2)).

  Local Lemma tossed : 0 < k /\ 0 < p /\ 0 < q /\ 0 <= gap /\ 0 <= IZR rest /\
    n = k + IZR rest /\ q = 1 - p /\ gap = k - n * p.
  Proof. destruct beyond as (? & toss). unpack toss. lra. Qed.

  Local Ltac facts := destruct tossed as (? & ? & ? & ? & ? & total & other & excess).
  Local Ltac positive := repeat (lra || apply Rmult_lt_0_compat || apply Rinv_0_lt_compat).

  Local Lemma shift_positive j : 0 <= j -> 0 < shift j.
  Proof. intro. facts. unfold shift. positive. Qed.

  Local Lemma top_sign j : 0 <= j -> exists scale, 0 < scale /\ top j = (IZR rest - j) * scale.
  Proof.
    intro. facts. exists ((k + j) * (p / q) / ((k + 2 * j) * (k + 2 * j + 1))).
    split; [positive | unfold top; field; lra].
  Qed.

  Local Lemma link_value j : 0 <= j -> top j < 1 /\
    forall y, link j y = Rmin 1 (1 - top j) + Rmax 0 (top j) * (shift j / (shift j + y)).
  Proof.
    intro. facts. unfold link, L_Link, L_Linked, L_LinkBase. cbv zeta.
    set (base := _ / L_LinkSpan _ q).
    assert (0 < base).
    { apply Rdiv_lt_0_compat; [|unfold L_LinkSpan; positive].
      apply Rplus_le_lt_0_compat; [apply Rmult_le_pos | apply Rmult_lt_0_compat]; nra. }
    assert (complement : base = 1 - top j)
      by (unfold base, top, L_LinkSpan; rewrite excess, total, other; field; lra).
    split; [lra|]. intro y. rewrite complement.
    replace (L_LinkShift _ _ _ _) with (shift j)
      by (unfold shift, L_LinkShift, L_LinkSpan; field; lra).
    replace (L_LinkTop _ _ _ _ _) with (Rmax 0 (top j)); [unfold Rdiv; ring|].
    destruct (top_sign j) as (scale & ? & ?); [easy|]. unfold L_LinkTop, L_LinkSpan.
    destruct (Rle_dec j (IZR rest)); [rewrite !Rmax_right by nra | rewrite !Rmax_left by nra];
      unfold top; field; lra.
  Qed.

  Lemma link_antitone j y z : 0 <= j -> 0 <= y <= z -> link j z <= link j y.
  Proof.
    intros level ?. destruct (link_value j level) as (_ & value). rewrite !value.
    pose proof (shift_positive j level).
    apply Rplus_le_compat_l, Rmult_le_compat_l; [apply Rmax_l | apply div_antitone; lra].
  Qed.

  Lemma link_range j y : 0 <= j -> 0 <= y -> 0 < link j y <= 1.
  Proof.
    intros level ?. destruct (link_value j level) as (? & ->). pose proof (shift_positive j level).
    set (share := shift j / _).
    assert (share * (shift j + y) = shift j) by (unfold share; field; lra).
    assert (0 <= share <= 1) by nra. cases; nra.
  Qed.

  Lemma links_range depth : forall j, (0 <= j)%Z -> 0 < links j depth <= 1.
  Proof.
    unfold links. induction depth as [depth ? | depth ? IH] using count_ind; intros;
      unfold_once L_Links_def; [lra|].
    apply link_range; [now apply IZR_le | apply Rlt_le, IH; lia].
  Qed.

  Local Lemma links_succ j depth : (0 <= depth)%Z ->
    links j (depth + 1) = link (IZR j) (links (j + 1) depth).
  Proof. intro. unfold links. unfold_once L_Links_def. now rewrite Z.add_comm. Qed.

  Local Lemma links_zero j : links j 0 = 1.
  Proof. unfold links. now unfold_once L_Links_def. Qed.

  (* The levels from rest on are 1, so one more changes nothing. *)
  Lemma links_unfold depth : (0 <= depth)%Z -> forall j, (0 <= j)%Z -> (rest <= j + depth)%Z ->
    links j depth = link (IZR j) (links (j + 1) depth).
  Proof.
    revert depth. refine (natural_ind _ _ _).
    - intros j level%IZR_le ?. pose proof (IZR_le rest j ltac:(lia)). rewrite !links_zero.
      destruct (link_value _ level) as (_ & ->), (top_sign _ level) as (scale & ? & ?).
      rewrite Rmin_left, Rmax_left by nra. ring.
    - intros depth ? IH j ? ?. now rewrite !links_succ, <- (IH (j + 1)%Z) by lia.
  Qed.

  Lemma links_ratio depth : (0 <= depth)%Z -> forall j, (0 <= j)%Z -> (j + depth = rest)%Z ->
    links j depth = hyper (IZR j) depth (k + 2 * IZR j) (p / q)
                    / hyper (IZR j + 1) depth (k + 2 * IZR j + 1) (p / q).
  Proof.
    revert depth. refine (natural_ind _ _ _); [intros; rewrite links_zero, !hyper_last; field|].
    intros depth count IH j level ends. facts. rewrite links_succ, IH, plus_IZR by lia.
    apply IZR_le in level. apply (f_equal IZR) in ends. rewrite !plus_IZR in ends.
    pose proof (IZR_le _ _ count). destruct (link_value _ level) as (_ & ->).
    destruct (top_sign _ level) as (scale & ? & ?). rewrite Rmin_right, Rmax_right by nra.
    rewrite (hyper_raise (IZR j)), hyper_shorten by (easy || lra).
    replace (_ / ((k + 2 * IZR j) * _)) with (top (IZR j))
      by (unfold top; rewrite <- ends; field; lra).
    replace (_ / ((k + 2 * IZR j + 1) * _)) with (shift (IZR j))
      by (unfold shift; rewrite total, <- ends; field; lra).
    replace (k + 2 * IZR j + 1 + 1) with (k + 2 * (IZR j + 1)) by ring.
    replace (k + 2 * IZR j + 2) with (k + 2 * (IZR j + 1)) by ring.
    replace (k + 2 * IZR j + 1 + 2) with (k + 2 * (IZR j + 1) + 1) by ring.
    set (above := hyper (IZR j + 1) _ _ _). set (below := hyper _ _ _ _).
    assert (0 < p / q) by positive. pose proof (shift_positive _ level).
    assert (1 <= above /\ 1 <= below) as (? & ?)
      by (split; apply hyper_at_least_one; (easy || lra)).
    field. nra.
  Qed.
End Fraction.
