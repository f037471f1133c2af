import Library.Theorems.Digits
import Library.Theorems.Totient

/-! All of the elementary number theory. -/
