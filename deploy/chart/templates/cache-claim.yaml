{{- with .Values.persistentCache }}
{{- if and .enabled (not .existingClaim) }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "davit.metadata" $ | nindent 2 }}
spec:
  accessModes: [{{ .accessMode }}]
  resources:
    requests: {storage: {{ quote .size }}}
  {{- with .storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}
