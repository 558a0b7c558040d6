IAMPartialPolicy:
  bindings[].role: {values: [roles/viewer, roles/browser]}
  bindings[].members[].member: {values: ["user:sample-21@example.com", "user:sample-42@example.com"], at: "bindings[].members"}
