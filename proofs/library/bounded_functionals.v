(* Every linear functional is bounded on every unit ball. The proof needs no compactness. *)
Require Export Proofs.library.norms.
Require Import Proofs.library.elimination Proofs.library.sum_rule.

Section Norm.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d).

  Lemma origin_in_ball x : len x = d -> P_InBall N d (L_Scaled 0 x).
  Proof.
    intro. unfold P_InBall. rewrite (norm_scaled norm), Rabs_R0 by easy. splits; (size || lra).
  Qed.

  Lemma norm_definite x i : len x = d -> L_At N x <= 0 -> (0 <= i < d)%Z -> x.[i] = 0.
  Proof.
    intros size_x ? ?. pose proof (norm_nonnegative norm x size_x).
    enough (0 <= x.[i] <= 0) by lra. apply within_at; [apply norm; (easy || lra) | lia].
  Qed.

  (* A subgradient of the norm at x is such a functional. *)
  Lemma norming_functional x : len x = d -> exists g, len g = d /\ L_At N x <= L_Dot g x /\
    forall y, len y = d -> L_Dot g y <= L_At N y.
  Proof.
    intro size_x. destruct (subgradient_exists x (norm_convex_on norm) size_x) as (g & ? & below).
    rewrite subgradient_iff in below by easy.
    pose proof (below (L_Scaled 0 x) ltac:(size)) as near.
    pose proof (below (L_Scaled 2 x) ltac:(size)) as far.
    rewrite dot_scaled, (norm_scaled norm), Rabs_pos_eq in near, far by (lia || lra).
    exists g. splits; [easy | lra |]. intros y ?%below. lra.
  Qed.

  Lemma functional_bounded g : len g = d -> exists r, forall x, P_InBall N d x -> L_Dot g x <= r.
  Proof.
    intro size_g. destruct (functionals_span d ltac:(size) (fun b => exists r, forall x,
      P_InBall N d x -> Rabs (sum d (fun i => b i * x.[i])) <= r)) with (g := L_Coord g)
      as (b & (r & bounded) & agrees).
    - exists 0. intros. rewrite sum_zero, Rabs_R0; intros; lra.
    - intros b a c (r & bound_b) (s & bound_c). exists (r + Rabs a * s). intros x ?.
      replace (sum d _) with (sum d (fun i => b i * x.[i]) + a * sum d (fun i => c i * x.[i]))
        by (termwise i; ring).
      eapply Rle_trans; [apply Rabs_triang|]. rewrite Rabs_mult.
      auto using Rplus_le_compat, Rmult_le_compat_l, Rabs_pos.
    - intros x killed i ?. rewrite <- (coord_table d x) by easy.
      apply norm_definite; [size | | easy].
      destruct (norming_functional (table d x)) as (h & size_h & large & short); [size|].
      rewrite <- (killed (L_Coord h)).
      + eapply Rle_trans; [exact large|]. rewrite dot_sum, size_h. termwise j. coords. lra.
      + exists 1. intros y ball. rewrite <- size_h, <- dot_sum.
        pose proof (ball_len ball) as size_y. apply ball_norm in ball.
        pose proof (short y size_y). specialize (short (L_Scaled (-1) y) ltac:(size)).
        rewrite dot_scaled, (norm_scaled norm) in short by lia. revert short. cases; lra.
    - exists r. intros x ball%bounded. apply abs_le_iff in ball as (_ & ball).
      eapply Rle_trans; [|exact ball]. rewrite dot_sum, size_g.
      termwise i. rewrite agrees; [lra | easy].
  Qed.
End Norm.
