(* Two random variables that give each value the same mass have the same means. *)
Require Export Proofs.library.means.

Definition mass (p v : list R) (y : R) (n : Z) : R :=
  sum n (fun z => if decide (v.[z] = y) then p.[z] else 0).

Definition restricted (values : list R) (g : R -> R) (y : R) : R :=
  if decide (In y values) then g y else 0.

Lemma mean_restricted_cons p v y values g :
  mean p (fun z => restricted (y :: values) g v.[z]) =
  mean p (fun z => restricted values g v.[z])
  + (g y - restricted values g y) * mass p v y (len p).
Proof.
  unfold mean, mass, restricted. termwise z. cbn [In].
  cases; subst; first [ring | exfalso; intuition congruence].
Qed.

Lemma means_of_masses p v w u : (forall y, mass p v y (len p) = mass w u y (len w)) ->
  forall g, mean p (fun z => g v.[z]) = mean w (fun z => g u.[z]).
Proof.
  intros same g.
  assert (partial : forall values,
    mean p (fun z => restricted values g v.[z]) = mean w (fun z => restricted values g u.[z])).
  { induction values as [|y values IH]; [|now rewrite !mean_restricted_cons, IH, same].
    unfold mean, restricted. rewrite !sum_zero; intros; cases; (easy || ring). }
  specialize (partial (table (len p) (L_Coord v) ++ table (len w) (L_Coord u))).
  etransitivity; [|etransitivity; [exact partial|]]; apply mean_ext; intros;
    unfold restricted; destruct decide as [|[]]; auto using in_or_app, in_table.
Qed.
