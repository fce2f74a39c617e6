number.decimal: "{{.Whole}}.{{.Cents}}"
number.three: "{{.A}}, {{.B}} and {{.C}}"
# What {{.Currency}} says unless a server has named its credits.
number.currency: credits
