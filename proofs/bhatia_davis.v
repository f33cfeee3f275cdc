(* The Bhatia-Davis inequality, with the best and the printed constant, and an instance. *)
Require Import Spec.bhatia_davis Proofs.library.coin.

Theorem BhatiaDavis_Best : Goal_BhatiaDavis_Best.
Proof.
  intros p v low high constant proved premises. unpack premises.
  assert (distribution : P_Distribution p) by assumption.
  pose proof (bhatia_davis_inequality distribution v low high ltac:(easy) ltac:(easy)).
  pose proof (variance_nonnegative distribution v).
  unfold P_BhatiaDavis, L_BhatiaDavisBound, P_BhatiaDavisProved in *. cbv zeta. nra.
Qed.

Theorem BhatiaDavis_Printed : Goal_BhatiaDavis_Printed.
Proof.
  intros p v low high constant printed. apply BhatiaDavis_Best.
  unfold P_BhatiaDavisPrinted, P_BhatiaDavisProved in *. lra.
Qed.

Theorem BhatiaDavis_Instance : Goal_BhatiaDavis_Instance.
Proof.
  exists coin, [-1; 1], (-1), 1. unfold P_BhatiaDavisPremises. rewrite variance_mean, coin_mean.
  unfold L_Mean. rewrite coin_dot.
  splits; try apply coin_within; try apply coin_distribution; cbn; (lra || lia).
Qed.
