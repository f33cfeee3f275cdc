(* The meaning of the types and symbols that specs/ declares without a body. Trusted: a lemma about
   every Function is about every map from vectors to reals only because this file says so. *)
From Proofs Require Export Prelude.

Definition A_Function : Type := list R -> R.
Definition L_At (f : A_Function) (x : list R) : R := f x.
#[export] Instance unspecified_function : Unspecified A_Function := unspecified_map _ _.

Definition A_Event : Type := list Z -> Prop.
Definition L_Occurs (E : A_Event) (S : list Z) : bool := if decide (E S) then true else false.

Definition A_Statistic : Type := list Z -> R.
Definition L_ValueOn (h : A_Statistic) (S : list Z) : R := h S.

Definition A_Domain : Type := list R -> Prop.
Definition L_Contains (K : A_Domain) (x : list R) : bool := if decide (K x) then true else false.

(* The infimum of a set, if it has one. A lemma in specs/ pins down each real that is so defined. *)
Definition infimum (U : R -> Prop) : R :=
  let opposites := fun r => U (- r) in
  match decide (bound opposites), decide (exists r, opposites r) with
  | left bounded, left inhabited => - proj1_sig (completeness opposites bounded inhabited)
  | _, _ => 0
  end.

Definition L_Floor (x : R) : Z := Int_part x.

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
