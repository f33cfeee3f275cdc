(* Gaussian elimination: a space of functionals with no common zero but 0 holds every functional. *)
Require Export Proofs.library.sums.
Require Import Classical.

Lemma functionals_span n : (0 <= n)%Z -> forall B : (Z -> R) -> Prop,
  B (fun _ => 0) -> (forall b a c, B b -> B c -> B (fun i => b i + a * c i)) ->
  (forall x, (forall b, B b -> sum n (fun i => b i * x i) = 0) ->
     forall i, (0 <= i < n)%Z -> x i = 0) ->
  forall g, exists b, B b /\ forall i, (0 <= i < n)%Z -> b i = g i.
Proof.
  revert n. refine (natural_ind _ _ _); [intros; eexists; split; [eassumption | lia]|].
  intros n ? IH B zero closed total g.
  assert (extend : forall b x a,
    sum (n + 1) (fun i => b i * (if decide (i = n) then a else x i))
    = sum n (fun i => b i * x i) + b n * a).
  { intros. rewrite sum_succ by easy. f_equal; [termwise i|]; cases; (reflexivity || lia). }
  assert (exists pivot, B pivot /\ pivot n <> 0) as (pivot & ? & ?).
  { apply NNPP. intro none.
    enough (absurd : (if decide (n = n) then 1 else 0) = 0) by (revert absurd; cases; [lra | easy]).
    apply (total (fun i => if decide (i = n) then 1 else 0)); [|lia]. intros b ?.
    rewrite (extend b (fun _ => 0)), sum_zero by (intros; ring).
    replace (b n) with 0; [ring|]. apply NNPP. eauto 6. }
  destruct (IH (fun b => B b /\ b n = 0)) with (g := fun i => g i - g n / pivot n * pivot i)
    as (b & (? & last) & agrees).
  - easy.
  - intros b a c (? & ->) (? & ->). split; [auto | ring].
  - intros x killed i ?. set (a := - sum n (fun i => pivot i * x i) / pivot n).
    transitivity (if decide (i = n) then a else x i); [cases; (reflexivity || lia)|].
    apply (total (fun i => if decide (i = n) then a else x i)); [|lia]. intros b ?.
    rewrite extend, <- (killed (fun i => b i + - b n / pivot n * pivot i))
      by (split; [auto | now field]).
    replace (b n * a) with (- b n / pivot n * sum n (fun i => pivot i * x i))
      by (unfold a; now field).
    termwise j. ring.
  - exists (fun i => b i + g n / pivot n * pivot i). split; [auto|]. intros i ?.
    destruct (Z.eq_dec i n) as [-> | ?]; [rewrite last | rewrite agrees by lia]; now field.
Qed.
