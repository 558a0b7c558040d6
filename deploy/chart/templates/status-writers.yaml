{{- $name := printf "davit.%s.status-writers" .Release.Namespace -}}
# Other objects take values from a status, and Config Connector's cnrm-admin lets tenants write it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels:
    {{- include "davit.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups:
          {{- include "davit.resourceGroups" . | nindent 10 }}
        apiVersions: ["*"]
        resources: ["*/status"]
        operations: [UPDATE]
      - apiGroups: [davit.dev]
        apiVersions: ["*"]
        resources: [workloadidentities/status]
        operations: [UPDATE]
  matchConditions:
    - name: not-a-controller
      expression: >-
        request.userInfo.username != 'system:serviceaccount:{{ .Release.Namespace }}:davit'
        && !request.userInfo.username.matches('^system:serviceaccount:({{ concat (list "cnrm-system" .Release.Namespace) .Values.managerNamespaces | uniq | join "|" }}):cnrm-')
  validations:
    # Administrators, restore tools and other installations of Davit have this right.
    - expression: authorizer.group('apiextensions.k8s.io').resource('customresourcedefinitions').check('create').allowed()
      message: only the controller writes an object's status
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "davit.labels" . | nindent 4 }}
spec:
  policyName: {{ $name }}
  validationActions: [Deny]
  {{- with include "davit.scope" . | fromYamlArray }}
  matchResources:
    namespaceSelector:
      matchExpressions:
        {{- toYaml . | nindent 8 }}
  {{- end }}
