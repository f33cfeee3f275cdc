(* The meaning of the types and symbols that specs/ declares without a body. Trusted: a lemma about
   every Function is about every map from vectors to reals only because this file says so. *)
From Proofs Require Export Prelude.

Definition A_Function : Type := list R -> R.
Definition L_At (f : A_Function) (x : list R) : R := f x.
#[export] Instance unspecified_function : Unspecified A_Function := unspecified_map _ _.

Definition A_Event : Type := list Z -> Prop.
Definition L_Occurs (E : A_Event) (S : list Z) : bool := if decide (E S) then true else false.

Record A_Problem : Type := L_MakeProblem {
  L_Dim : Z;
  L_Norm : A_Function;
  L_Weights : list R;
  L_Losses : list A_Function;
  L_LipschitzConstant : R;
  L_LossBound : R;
  L_Minimizer : list R;
  L_Subgradients : list (list R);
}.

(* What the handles of src/num/num.h stand for: no proof may depend on it. *)
Definition L_Value : address -> R := unspecified.
Definition L_Coords : address -> list R := unspecified.
Definition L_RowsOf : address -> list (list R) := unspecified.
