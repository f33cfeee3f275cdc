"""The gate behind `make verify`: docs/verify.md."""
