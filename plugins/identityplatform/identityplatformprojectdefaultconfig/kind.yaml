kind: IdentityPlatformProjectDefaultConfig
twins: [IdentityPlatformConfig.identityplatform.cnrm.cloud.google.com]
name: projects/{project}/config
secrets:
  response: {client.apiKey: text, notification.sendEmail.smtp.password: text, signIn.hashConfig.signerKey: text}

# Turning Identity Platform on changes the project's billing and cannot be undone, so it is left to the user.
update: {call: "PATCH {name}", mask: query.updateMask, maskDepth: 4}
delete: ~
checks:
  - phase: create
    fail: "Identity Platform is not enabled in {project}; enable it in the console, or with initializeAuth"

fields:
  resourceID: {inert: a project has one configuration}
  signIn.hashConfig: {inert: Google sets it}
  signIn.hashConfig[].signerKey: {sensitive: true}

export:
  skip: [{because: an IdentityPlatformConfig has the same settings}]
