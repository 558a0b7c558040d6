kind: IdentityPlatformConfig
twins: [IdentityPlatformProjectDefaultConfig.identityplatform.cnrm.cloud.google.com]
name: projects/{project}/config
secrets:
  response: {client.apiKey: text, signIn.hashConfig.signerKey: text}
  status: [client.apiKey, signIn.email.hashConfig.signerKey, signIn.hashConfig.signerKey]

# Turning Identity Platform on changes the project's billing and cannot be undone, so it is left to the user.
update: {call: "PATCH {name}", mask: query.updateMask, maskDepth: 4}
delete: ~
checks:
  - phase: create
    fail: "Identity Platform is not enabled in {project}; enable it in the console, or with initializeAuth"

# Google decides whether a project may edit these bodies.
mutable:
  - notification.sendEmail.changeEmailTemplate.body
  - notification.sendEmail.revertSecondFactorAdditionTemplate.body
  - notification.sendEmail.verifyEmailTemplate.body
sets: [authorizedDomains]
together: [[notification.sendEmail.method, notification.sendEmail.smtp]]
fields:
  blockingFunctions.triggers{}.functionUriRef: {ref: "CloudFunctionsFunction {status.httpsTrigger.url}", compare: text}
  blockingFunctions.triggers{}.updateTime: {inert: Google sets it}
  multiTenant.defaultTenantLocationRef: {ref: ["Folder folders/{id}", "Organization organizations/{id}"]}
  quota.signUpQuotaConfig: {mask: quota.signUpQuotaConfig}
status:
  signIn.email.hashConfig: ../hashConfig
