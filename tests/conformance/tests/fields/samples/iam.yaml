IAMPartialPolicy:
  bindings[].role: {values: [roles/viewer, roles/browser]}
  bindings[].members[].member: {values: ["user:sample-21@example.com", "user:sample-42@example.com"], at: "bindings[].members"}
IAMAuditConfig:
  auditLogConfigs[].exemptedMembers: &exempted
    values: [["user:sample-21@example.com"], ["user:sample-42@example.com"]]
    at: auditConfigs[].auditLogConfigs[].exemptedMembers
  auditLogConfigs[].logType: &logType {values: [DATA_READ, ADMIN_READ], at: "auditConfigs[].auditLogConfigs[].logType"}
IAMPolicy:
  auditConfigs: {with: {resourceRef: {apiVersion: ~, kind: Project, name: ~, external: "projects/{project}"}}}
  auditConfigs[].auditLogConfigs[].exemptedMembers: *exempted
  auditConfigs[].auditLogConfigs[].logType: *logType
  bindings[].members: {values: [["user:sample-21@example.com"], ["user:sample-42@example.com"]]}
  bindings[].role: {values: [roles/viewer, roles/browser]}
