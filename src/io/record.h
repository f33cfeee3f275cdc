/* What `make verify` has recorded: proofs/record.json. */
#pragma once

/* The number of goals that the record shows proved for a statement. It is 0 unless the record was
   made from sources with this digest. */
long long record_goals(const char *record, const char *digest, const char *id);
