(* Codes in a unit ball, and how to pick their words greedily. *)
Require Export Proofs.library.norms.
Require Import Classical.

(* The functional G j, of dual norm at most 1, cuts the point X j off from the other points. *)
Definition has_code (N : A_Function) (d M : Z) (tau : R) : Prop := exists X G : Z -> list R,
  (forall j, P_InBall N d (X j) /\ len (G j) = d /\ L_Dot (G j) (X j) = 1 /\
     forall y, len y = d -> L_Dot (G j) y <= L_At N y) /\
  forall a b, (0 <= a < M)%Z -> (0 <= b < M)%Z -> a <> b -> L_Dot (G a) (X b) <= tau.

(* Words are added one by one, for as long as the balls around them cannot cover all words. *)
Lemma greedy_code {A} (word : A -> Prop) (far : A -> A -> Prop) ball :
  0 <= ball -> (exists w, word w) -> (forall v w, word v -> word w -> far v w -> far w v) ->
  (forall M W, (0 <= M)%Z -> (forall j, word (W j)) ->
     (forall s, word s -> exists j, (0 <= j < M)%Z /\ ~ far s (W j)) -> 1 <= IZR M * ball) ->
  forall M, (0 <= M)%Z -> (IZR M - 1) * ball < 1 -> exists W, (forall j, word (W j)) /\
    forall a b, (0 <= a < M)%Z -> (0 <= b < M)%Z -> a <> b -> far (W a) (W b).
Proof.
  intros ? (w & ?) symmetric covering. refine (natural_ind _ _ _).
  { exists (fun _ => w). split; intros; [easy | lia]. }
  intros M ? IH. rewrite plus_IZR. intro. destruct IH as (W & words & apart); [lra|].
  destruct (decide (exists s, word s /\ forall j, (0 <= j < M)%Z -> far s (W j)))
    as [(s & ? & new) | stuck].
  - exists (fun j => if decide (j = M) then s else W j).
    split; intros; repeat destruct (decide _); auto with zarith. lia.
  - enough (1 <= IZR M * ball) by lra. apply (covering M W); [easy .. |]. intros s ?.
    apply NNPP. intro. apply stuck. exists s. split; [easy|]. intros. apply NNPP. eauto.
Qed.
