# The fields of a dashboard's widget, which each of the four layouts holds.
alertChart.alertPolicyRef: {ref: MonitoringAlertPolicy, to: name, format: "projects/{project}/alertPolicies/{value}"}
errorReportingPanel.projectRefs: {to: projectNames}
errorReportingPanel.projectRefs[]: {ref: Project, format: "projects/{value}"}
incidentList.policyRefs: {to: policyNames}
incidentList.policyRefs[]: {ref: "MonitoringAlertPolicy alertPolicies/{id}", format: "alertPolicies/{value}"}
logsPanel.resourceNames[]: {ref: Project}
