BigtableGCPolicy:
  gcRules:
    values: ['{"rules": [{"max_version": 21}]}', '{"rules": [{"max_version": 42}]}']
    with: &alone {gcRules: ~, maxAge: ~, maxVersion: ~, mode: ~}
    at: &rule "columnFamilies[].gcRule"
    holds: 42
  maxAge[].days: {values: [1, 2], with: *alone, at: *rule, holds: 172800}
  maxAge[].duration: {values: [21s, 42s], with: *alone, at: *rule, holds: 42}
  maxVersion[].number: {with: *alone, at: *rule}
BigtableTable:
  deletionProtection: {values: [UNPROTECTED, PROTECTED], holds: true}
